//! Reads puzzles as programs and forums write them, by content alone and in constant memory.
//!
//! A puzzle is one line of 81 cells, or nine rows of nine. Titles, comments,
//! borders and further columns are passed over; anything that looks like a
//! damaged puzzle is an error, so that no cell is ever silently moved.

mod error;
mod line;
#[cfg(test)]
mod tests;

use std::io::Read;

pub use error::{Problem, ReadError};
use line::{Content, Row};

use super::Grid;
use crate::lines::Lines;

/// A puzzle, and the line on which it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Found {
    pub line: usize,
    pub grid: Grid,
}

/// The puzzles of a file, in order. An error is the last item, and a file without a puzzle is one.
pub struct Puzzles<R> {
    lines: Lines<R>,
    /// A line that ended a grid, and has yet to be read for itself.
    held: Option<(usize, Content)>,
    /// The rows so far of the grid being read, each with its line.
    rows: Vec<(usize, Row)>,
    /// How many of those rows lie above the last empty line among them.
    gap: Option<usize>,
    /// Inside a section such as `[State]`, whose grid is not the puzzle.
    is_skipping: bool,
    /// How many rows to come begin with their own number.
    indexed: usize,
    last: Option<Grid>,
    /// What to say if the file turns out to hold no puzzle.
    if_none: ReadError,
    is_done: bool,
}

impl<R: Read> Puzzles<R> {
    pub fn new(source: R) -> Self {
        Self {
            lines: Lines::new(source),
            held: None,
            rows: Vec::new(),
            gap: None,
            is_skipping: false,
            indexed: 0,
            last: None,
            if_none: ReadError::NoPuzzle,
            is_done: false,
        }
    }

    fn next_content(&mut self) -> Result<Option<(usize, Content)>, ReadError> {
        while self.held.is_none() {
            let Some(line) = self.lines.next().transpose()? else { break };
            let content = line::classify(if self.indexed > 0 { line::without_index(&line.text) } else { &line.text });
            self.indexed = match content {
                Ok(Content::IndexHeader) => 9,
                Ok(Content::Row(_)) => self.indexed.saturating_sub(1),
                Ok(Content::Empty | Content::Decoration) => self.indexed,
                _ => 0,
            };
            self.held = match content {
                Ok(Content::Section(name)) => {
                    self.is_skipping = ["state", "solution", "pencil", "note", "candidate", "colo"]
                        .iter()
                        .any(|skipped| name.starts_with(skipped));
                    Some((line.number, Content::Section(name)))
                }
                _ if self.is_skipping => None,
                content => Some((line.number, content.map_err(|problem| ReadError::At(line.number, problem))?)),
            };
        }
        Ok(self.held.take())
    }

    fn read(&mut self) -> Result<Option<Found>, ReadError> {
        while let Some((line, content)) = self.next_content()? {
            let is_inside = self.rows.iter().any(|(_, row)| !row.may_be_heading());
            match content {
                Content::Decoration => {}
                // A tenth row shows that the first was a heading.
                Content::Row(row) if self.rows.len() < 9 || (self.rows[0].1.may_be_heading() && !row.is_doubtful()) => {
                    self.add_row(line, row);
                }
                Content::Row(row) if is_inside && self.rows[0].1.is_doubtful() && self.rows[0].1.mark == row.mark => {
                    return Err(ReadError::At(line, Problem::EmptyRows));
                }
                // The ninth row was borrowed from the next grid, so the empty line was this one's end.
                Content::Row(row) if self.gap.is_some() && !row.is_doubtful() => {
                    self.rows.truncate(self.gap.unwrap_or_default());
                    return Err(self.too_few_rows());
                }
                _ if self.rows.len() == 9 && is_inside => {
                    self.held = Some((line, content));
                    if let found @ Some(_) = self.take_grid() {
                        return Ok(found);
                    }
                }
                Content::Row(row) => self.add_row(line, row),
                Content::Scrap(cells) if is_inside => return Err(ReadError::At(line, Problem::RowLength(cells))),
                Content::Text | Content::IndexHeader | Content::Section(_) | Content::Puzzle(_) if is_inside => {
                    return Err(self.too_few_rows());
                }
                Content::Empty => self.gap = is_inside.then_some(self.rows.len()),
                Content::Text | Content::IndexHeader | Content::Section(_) => self.rows.clear(),
                Content::Scrap(cells) => self.if_none = ReadError::At(line, Problem::PuzzleLength(cells)),
                Content::Puzzle(grid) => {
                    self.rows.clear();
                    self.last = Some(grid);
                    return Ok(Some(Found { line, grid }));
                }
            }
        }
        match self.rows.len() {
            _ if self.rows.iter().all(|(_, row)| row.is_doubtful()) => {}
            9 => return Ok(self.take_grid()),
            _ => return Err(self.too_few_rows()),
        }
        if self.last.is_none() { Err(std::mem::replace(&mut self.if_none, ReadError::NoPuzzle)) } else { Ok(None) }
    }

    /// A row without digits counts only if it writes its blanks as the other rows do.
    fn add_row(&mut self, line: usize, row: Row) {
        self.rows.push((line, row));
        if let Some(mark) = self.rows.iter().filter(|(_, row)| !row.is_doubtful()).find_map(|(_, row)| row.mark) {
            self.rows.retain(|(_, row)| !row.is_doubtful() || row.mark == Some(mark));
        }
        self.rows.drain(..self.rows.len().saturating_sub(9));
    }

    /// The grid of the nine rows, unless it is the solution of the puzzle above it.
    fn take_grid(&mut self) -> Option<Found> {
        let (line, mut grid) = (self.rows.first()?.0, Grid::EMPTY);
        for (cells, (_, row)) in grid.0.chunks_exact_mut(9).zip(self.rows.drain(..)) {
            cells.copy_from_slice(&row.digits);
        }
        self.gap = None;
        let is_answer = self.last.replace(grid).is_some_and(|last| last != grid && grid.solves(&last));
        (!is_answer).then_some(Found { line, grid })
    }

    fn too_few_rows(&self) -> ReadError {
        ReadError::At(self.rows.first().map_or(0, |(line, _)| *line), Problem::Rows(self.rows.len()))
    }
}

impl<R: Read> Iterator for Puzzles<R> {
    type Item = Result<Found, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = if self.is_done { None } else { self.read().transpose() };
        self.is_done = !matches!(item, Some(Ok(_)));
        item
    }
}

/// The first puzzle in `bytes`.
pub fn first_puzzle(bytes: &[u8]) -> Result<Grid, ReadError> {
    Ok(Puzzles::new(bytes).next().unwrap_or(Err(ReadError::NoPuzzle))?.grid)
}
