//! Reads puzzles from lines of text. Titles, comments, borders and further columns are passed over.

use std::{collections::VecDeque, io::Read};

use super::{
    error::{Problem, ReadError},
    found::Found,
    line::{self, Content},
    row::{self, Row},
};
use crate::{lines::Lines, rules::sudoku::Grid};

/// The most lines and bytes that are read in search of one puzzle.
const MAX_JUNK: (usize, usize) = (100_000, 4 << 20);

/// How a puzzle was written.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Givens,
    Link,
    Progress,
}

/// The puzzles of a file, in order. An error is the last item, and a file without a puzzle is one.
pub struct TextPuzzles<R> {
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
    last: Option<(Grid, Form)>,
    /// Read, and not yet given out.
    ready: VecDeque<Found>,
    /// The lines and bytes since the last puzzle.
    junk: (usize, usize),
    has_seen_nul: bool,
    /// What to say if the file turns out to hold no puzzle.
    if_none: ReadError,
    is_done: bool,
}

impl<R: Read> TextPuzzles<R> {
    pub fn new(source: R) -> Self {
        Self {
            lines: Lines::new(source),
            held: None,
            rows: Vec::new(),
            gap: None,
            is_skipping: false,
            indexed: 0,
            last: None,
            ready: VecDeque::new(),
            junk: (0, 0),
            has_seen_nul: false,
            if_none: ReadError::NoPuzzle,
            is_done: false,
        }
    }

    fn next_content(&mut self) -> Result<Option<(usize, Content)>, ReadError> {
        while self.held.is_none() {
            let Some(line) = self.lines.next().transpose()? else { break };
            self.junk = (self.junk.0 + 1, self.junk.1 + line.text.len());
            if self.junk.0 > MAX_JUNK.0 || self.junk.1 > MAX_JUNK.1 {
                return Err(ReadError::At(line.number, Problem::EndlessJunk));
            }
            self.has_seen_nul |= self.last.is_none() && line.text.contains('\0');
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
        while self.ready.is_empty() {
            let Some((line, content)) = self.next_content()? else { return self.finish() };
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
                    self.take_grid()?;
                }
                Content::Row(row) => self.add_row(line, row),
                Content::Scrap(cells) if is_inside => return Err(ReadError::At(line, Problem::RowLength(cells))),
                Content::Empty => self.gap = is_inside.then_some(self.rows.len()),
                _ if is_inside => return Err(self.too_few_rows()),
                Content::Text | Content::IndexHeader | Content::Section(_) => self.rows.clear(),
                Content::Scrap(cells) => self.if_none = ReadError::At(line, Problem::PuzzleLength(cells)),
                Content::Link(grids) if grids.is_empty() => {
                    self.rows.clear();
                    self.if_none = ReadError::At(line, Problem::PackedLink);
                }
                Content::Link(grids) => {
                    grids.into_iter().for_each(|grid| self.offer(Found::new(line, grid), Form::Link))
                }
                Content::Puzzles(grids) => {
                    grids.into_iter().for_each(|grid| self.offer(Found::new(line, grid), Form::Givens));
                }
                Content::Puzzle(grid) => self.offer(Found::new(line, grid), Form::Givens),
                Content::Begun(position) => self.offer(Found::begun(line, *position), Form::Progress),
            }
        }
        self.junk = (0, 0);
        Ok(self.ready.pop_front())
    }

    fn finish(&mut self) -> Result<Option<Found>, ReadError> {
        match self.rows.len() {
            _ if self.rows.iter().all(|(_, row)| row.is_doubtful()) => {}
            9 => self.take_grid()?,
            _ => return Err(self.too_few_rows()),
        }
        let missing = std::mem::replace(&mut self.if_none, ReadError::NoPuzzle);
        if self.last.is_none() { Err(missing) } else { Ok(self.ready.pop_front()) }
    }

    /// A puzzle and a link to it, one under the other, count once.
    fn offer(&mut self, found: Found, form: Form) {
        self.rows.clear();
        let is_echo = |(grid, last): (Grid, Form)| {
            grid == found.grid && matches!((last, form), (Form::Link, Form::Givens) | (Form::Givens, Form::Link))
        };
        if self.last.is_some_and(is_echo) {
            self.last = Some((found.grid, Form::Progress));
        } else {
            self.last = Some((found.grid, form));
            self.ready.push_back(found);
        }
    }

    /// A row without digits counts only if it writes its blanks as the other rows do.
    fn add_row(&mut self, line: usize, row: Row) {
        self.rows.push((line, row));
        if let Some(mark) = self.rows.iter().filter(|(_, row)| !row.is_doubtful()).find_map(|(_, row)| row.mark) {
            self.rows.retain(|(_, row)| !row.is_doubtful() || row.mark == Some(mark));
        }
        self.rows.drain(..self.rows.len().saturating_sub(9));
    }

    /// Offers the grid of the nine rows, unless it is the solution of the puzzle above it.
    fn take_grid(&mut self) -> Result<(), ReadError> {
        let (lines, rows): (Vec<usize>, Vec<Row>) = self.rows.drain(..).unzip();
        let (line, grid) = (lines[0], row::entries(&rows));
        self.gap = None;
        match rows.iter().position(Row::is_pencilled) {
            Some(index) if row::is_mistyped(&rows) => {
                return Err(ReadError::At(lines[index], Problem::RowLength(rows[index].figures())));
            }
            Some(_) => {
                let above = self.last.filter(|&(last, form)| form != Form::Progress && grid.keeps(&last));
                let found = Found::begun(line, row::position(&rows, above.map(|(givens, _)| givens)));
                self.offer(Found { is_sequel: above.is_some(), ..found }, Form::Progress);
            }
            None if self.last.is_some_and(|(last, _)| last != grid && grid.solves(&last)) => {
                self.last = Some((grid, Form::Givens));
            }
            None => self.offer(Found::new(line, grid), Form::Givens),
        }
        Ok(())
    }

    fn too_few_rows(&self) -> ReadError {
        let is_lone = self.rows.len() == 1 && self.rows[0].1.is_pencilled() && self.rows[0].1.mark.is_some();
        if is_lone {
            return ReadError::At(self.rows[0].0, Problem::RowLength(self.rows[0].1.figures()));
        }
        ReadError::At(self.rows.first().map_or(0, |(line, _)| *line), Problem::Rows(self.rows.len()))
    }
}

impl<R: Read> Iterator for TextPuzzles<R> {
    type Item = Result<Found, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let item = if self.is_done { None } else { self.read().transpose() };
        self.is_done = !matches!(item, Some(Ok(_)));
        let is_binary = self.has_seen_nul && self.last.is_none();
        item.map(|item| item.map_err(|error| if is_binary { ReadError::At(1, Problem::NotText) } else { error }))
    }
}
