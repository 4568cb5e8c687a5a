//! The whole console playing shades.
