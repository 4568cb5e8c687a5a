//! Chooses the reader for a file.

use std::{
    io::{self, BufRead, Chain, Cursor, Read},
    vec,
};

use super::{
    error::{Problem, ReadError},
    found::{Found, Reading},
    json, open_sudoku,
    text::TextPuzzles,
};
use crate::{
    lines::{self, Decoded, LineError, MAX_LINE},
    rules::sudoku::Position,
};

/// The most JSON or XML that is held in memory, in bytes.
const MAX_DOCUMENT: usize = 8 << 20;
/// What begins a comment or a Markdown fence, and no line of JSON.
const REMARK_OPENERS: [char; 3] = ['#', '/', '`'];

/// The puzzles of a file, in order. An error is the last item, and a file without a puzzle is one.
pub struct Puzzles<R>(Source<R>);

/// What was looked at to choose the reader, and then the rest.
type Rewound<R> = Chain<Cursor<Vec<u8>>, Decoded<R>>;

enum Source<R> {
    Parsed(vec::IntoIter<Found>, Option<ReadError>),
    /// With what to say in place of an error, if the text began like a document and was not one.
    Text(Box<TextPuzzles<Rewound<R>>>, Option<ReadError>),
}

impl<R: Read> Puzzles<R> {
    pub fn new(source: R) -> Self {
        let mut rest = lines::decoded(source);
        let parsed = |(found, error): Reading| Self(Source::Parsed(found.into_iter(), error));
        let head = match read_head(&mut rest) {
            Ok(head) => head,
            Err(error) => return parsed((Vec::new(), Some(LineError::Io(error).into()))),
        };
        let (found, excuse) = read_document(&head);
        if !found.is_empty() {
            return parsed((found, excuse));
        }
        match excuse {
            // Much that only looks like JSON, such as a list in a program, reads well as text.
            None | Some(ReadError::At(_, Problem::Syntax(..) | Problem::TooLarge)) => {
                Self(Source::Text(Box::new(TextPuzzles::new(Cursor::new(head).chain(rest))), excuse))
            }
            error => parsed((found, error)),
        }
    }

    fn next_with_sequels(&mut self) -> Option<Result<Found, ReadError>> {
        match &mut self.0 {
            Source::Parsed(found, error) => found.next().map(Ok).or_else(|| error.take().map(Err)),
            Source::Text(puzzles, excuse) => {
                let item = puzzles.next()?;
                let is_too_large = matches!(excuse, Some(ReadError::At(_, Problem::TooLarge)));
                // Once a puzzle has been read as text, that is what the file is.
                let excuse = excuse.take_if(|_| item.is_err() || !is_too_large);
                Some(item.map_err(|error| excuse.filter(|_| !is_about_a_grid(&error)).unwrap_or(error)))
            }
        }
    }
}

impl<R: Read> Iterator for Puzzles<R> {
    type Item = Result<Found, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        std::iter::from_fn(|| self.next_with_sequels()).find(|item| !item.as_ref().is_ok_and(|found| found.is_sequel))
    }
}

fn is_about_a_grid(error: &ReadError) -> bool {
    matches!(error, ReadError::At(_, Problem::RowLength(7..) | Problem::PuzzleLength(45..)))
}

/// The white space and remarks that a file begins with, and if a document follows, all of it that there is room for.
fn read_head(source: &mut impl BufRead) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    while let Some(&byte) = source.fill_buf()?.first().filter(|_| head.len() < MAX_LINE) {
        if matches!(byte, b'[' | b'{' | b'<') {
            source.take(MAX_DOCUMENT as u64 + 1).read_to_end(&mut head)?;
        }
        if REMARK_OPENERS.contains(&char::from(byte)) {
            source.take(MAX_LINE as u64).read_until(b'\n', &mut head)?;
        } else if byte.is_ascii_whitespace() {
            head.push(byte);
            source.consume(1);
        } else {
            break;
        }
    }
    Ok(head)
}

fn read_document(head: &[u8]) -> Reading {
    let text = String::from_utf8_lossy(head);
    let lines =
        text.split_inclusive('\n').map(|line| if line.trim_start().starts_with(REMARK_OPENERS) { "\n" } else { line });
    let text = if open_sudoku::begins(&text) { text.to_string() } else { lines.collect() };
    let is_json = json::begins(&text);
    if !is_json && !open_sudoku::begins(&text) {
        (Vec::new(), None)
    } else if head.len() > MAX_DOCUMENT {
        (Vec::new(), Some(ReadError::At(1, Problem::TooLarge)))
    } else if is_json {
        json::read(&text)
    } else {
        open_sudoku::read(&text)
    }
}

/// The first puzzle in `bytes`, with whatever progress on it is written there.
pub fn first_position(bytes: &[u8]) -> Result<Position, ReadError> {
    let mut puzzles = Puzzles::new(bytes);
    let first = puzzles.next().unwrap_or(Err(ReadError::NoPuzzle))?;
    let givens = first.grid;
    // Some programs print the grid so far between the givens and the pencil marks.
    let later = std::iter::from_fn(|| puzzles.next_with_sequels()?.ok()).take(2).find(|found| found.is_sequel);
    let later = later.map(Found::position).or_else(|| state_section(bytes));
    let continued = later.filter(|later| later.entries.keeps(&givens) && first.progress.is_none());
    Ok(continued.map_or_else(|| first.position(), |later| Position { givens, ..later }))
}

/// The grid under `[State]` in an `.sdk` file.
fn state_section(bytes: &[u8]) -> Option<Position> {
    let lines = lines::Lines::new(bytes).map_while(Result::ok).map(|line| line.text);
    let section = lines.skip_while(|line| !line.trim().eq_ignore_ascii_case("[state]")).skip(1);
    let rows: String = section.take(20).map(|line| line + "\n").collect();
    Some(TextPuzzles::new(rows.as_bytes()).next()?.ok()?.position())
}
