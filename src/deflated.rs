//! Large files that are embedded deflated, by `build.rs`, and inflated when first read.

use std::sync::LazyLock;

pub type Bytes = LazyLock<Vec<u8>>;
pub type Text = LazyLock<String>;

pub fn inflate(deflated: &[u8]) -> Vec<u8> {
    let mut bytes = miniz_oxide::inflate::decompress_to_vec(deflated).expect("build.rs deflated it");
    bytes.shrink_to_fit();
    bytes
}

/// A file's bytes, by its path in the project, which may come in pieces.
macro_rules! read {
    ($($path:literal),+) => {
        $crate::deflated::inflate(include_bytes!(concat!(env!("OUT_DIR"), "/", $($path),+)))
    };
}

/// The same, as a string.
macro_rules! read_to_string {
    ($($path:literal),+) => {
        String::from_utf8($crate::deflated::read!($($path),+)).expect("our own text is UTF-8")
    };
}

/// The same, as a [`Text`] that is kept once it has been read.
macro_rules! text {
    ($($path:literal),+) => {
        $crate::deflated::Text::new(|| $crate::deflated::read_to_string!($($path),+))
    };
}

pub(crate) use {read, read_to_string, text};
