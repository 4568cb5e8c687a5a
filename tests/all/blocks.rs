//! The whole console playing blocks.
