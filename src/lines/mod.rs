//! Reads text that people typed or saved, a line at a time, in constant memory.

#[cfg(test)]
mod tests;

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The longest line accepted, in bytes.
pub const MAX_LINE: usize = 64 * 1024;

/// One line, without its ending.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    pub text: String,
}

#[derive(Debug, thiserror::Error)]
pub enum LineError {
    #[error("line {0} is longer than 64 KB")]
    TooLong(usize),
    #[error("{0}")]
    Io(#[from] io::Error),
}

/// A source as UTF-8, without its byte order mark.
pub type Decoded<R> = BufReader<DecodeReaderBytes<R, Vec<u8>>>;

pub fn decoded<R: Read>(source: R) -> Decoded<R> {
    BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source))
}

/// The lines of UTF-8, or of UTF-16 with a byte order mark, ended by LF, CRLF
/// or CR. Bytes that are not text become U+FFFD. An error is the last item.
pub struct Lines<R> {
    reader: Decoded<R>,
    number: usize,
    /// The last line ended in CR, so an LF that comes next belongs to it.
    after_return: bool,
    failed: bool,
}

impl<R: Read> Lines<R> {
    pub fn new(source: R) -> Self {
        Self { reader: decoded(source), number: 0, after_return: false, failed: false }
    }

    fn read_line(&mut self) -> Result<Option<Vec<u8>>, LineError> {
        let mut line = Vec::new();
        loop {
            let chunk = self.reader.fill_buf()?;
            if chunk.is_empty() {
                return Ok((!line.is_empty()).then_some(line));
            }
            if std::mem::take(&mut self.after_return) && chunk[0] == b'\n' {
                self.reader.consume(1);
                continue;
            }
            let end = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(chunk.len());
            if line.len() + length > MAX_LINE {
                return Err(LineError::TooLong(self.number));
            }
            line.extend_from_slice(&chunk[..length]);
            self.after_return = chunk.get(length) == Some(&b'\r');
            self.reader.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(line));
            }
        }
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = Result<Line, LineError>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.failed {
            return None;
        }
        self.number += 1;
        let bytes = self.read_line().transpose()?;
        self.failed = bytes.is_err();
        Some(bytes.map(|bytes| Line { number: self.number, text: String::from_utf8_lossy(&bytes).into_owned() }))
    }
}

/// `line` up to its comment. A `#` starts one unless it is inside a word, as in `F#4`.
pub fn without_comment(line: &str) -> &str {
    let starts_word = |&(at, _): &(usize, &str)| at == 0 || line[..at].ends_with(char::is_whitespace);
    line.match_indices('#').find(starts_word).map_or(line, |(at, _)| &line[..at])
}
