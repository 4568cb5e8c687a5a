//! The whole console playing moon.
