//! The whole console playing words.
