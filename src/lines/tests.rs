//! Line endings, encodings, comments and limits.

use std::io::{self, Read};

use super::{LineError, Lines, without_comment};

fn texts(bytes: &[u8]) -> Vec<String> {
    Lines::new(bytes).map(|line| line.unwrap().text).collect()
}

#[test]
fn every_line_ending_and_encoding_reads_the_same() {
    let utf16: Vec<u8> = "\u{feff}a\r\n\r\né".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in ["a\n\né\n".as_bytes(), "\u{feff}a\r\n\r\né".as_bytes(), "a\r\ré\r".as_bytes(), &utf16] {
        assert_eq!(texts(bytes), ["a", "", "é"]);
    }
}

#[test]
fn a_comment_starts_only_at_the_start_of_a_word() {
    assert_eq!(["F#4 # sharp", "# all", "none"].map(without_comment), ["F#4 ", "", "none"]);
}

#[test]
fn an_endless_line_is_refused_at_once() {
    let mut lines = Lines::new(b"ok\n".chain(io::repeat(b'x')));
    assert!(lines.next().unwrap().is_ok());
    assert!(matches!(lines.next(), Some(Err(LineError::TooLong(2)))));
    assert!(lines.next().is_none());
}
