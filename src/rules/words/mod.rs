//! The rules of words.
