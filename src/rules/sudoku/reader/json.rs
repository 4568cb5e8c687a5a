//! Finds puzzles anywhere in JSON: as strings, as lists of 81 cells, or as lists of nine rows.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{
    cells::{grid, is_cell},
    error::{Problem, ReadError},
    found::{Found, LineCounter, Reading},
    text::TextPuzzles,
    words::LONG,
};

const MAX_DEPTH: usize = 32;
/// Lists under such keys look like grids, and are not.
const SKIPPED_KEYS: [&str; 4] = ["note", "pencil", "candidate", "mask"];

/// As against a section's title, such as `[Puzzle]`.
pub fn begins(text: &str) -> bool {
    let inside = text.trim_start().strip_prefix(['[', '{']).map(str::trim_start);
    inside.is_some_and(|inside| inside.starts_with("null") || !inside.starts_with(char::is_alphabetic))
}

/// Several documents may follow one another, as in JSON Lines.
pub fn read(text: &str) -> Reading {
    let documents: Result<Vec<&RawValue>, _> = serde_json::Deserializer::from_str(text).into_iter().collect();
    let mut walk = Walk { text, lines: LineCounter::new(text), found: Vec::new() };
    let error = match documents {
        Ok(documents) => documents.into_iter().try_for_each(|document| walk.visit(document, 0)).err(),
        Err(error) if error.is_eof() => Some(ReadError::At(error.line(), Problem::CutShort)),
        Err(error) => Some(ReadError::At(error.line(), Problem::Syntax("JSON", error.to_string()))),
    };
    (walk.found, error)
}

struct Walk<'a> {
    text: &'a str,
    lines: LineCounter<'a>,
    found: Vec<Found>,
}

impl Walk<'_> {
    fn line_of(&mut self, value: &RawValue) -> usize {
        self.lines.line_at(value.get().as_ptr().addr() - self.text.as_ptr().addr())
    }

    fn fault(&mut self, value: &RawValue, problem: Problem) -> ReadError {
        ReadError::At(self.line_of(value), problem)
    }

    fn visit(&mut self, value: &RawValue, depth: usize) -> Result<(), ReadError> {
        if depth > MAX_DEPTH {
            return Err(self.fault(value, Problem::TooDeep));
        }
        let earlier = self.found.len();
        if let Some(Members(members)) = parsed(value, '{') {
            let is_skipped = |key: &str| SKIPPED_KEYS.iter().any(|skipped| key.to_lowercase().contains(skipped));
            let mut wanted = members.into_iter().filter(|(key, _)| !is_skipped(key));
            wanted.try_for_each(|(_, member)| self.visit(member, depth + 1))?;
        } else if let Some(items) = parsed::<Vec<&RawValue>>(value, '[') {
            self.visit_list(value, &items, depth)?;
        } else if let Some(string) = parsed::<String>(value, '"').filter(|string| string.len() >= LONG) {
            self.visit_string(value, &string)?;
        }
        self.drop_solutions(earlier);
        Ok(())
    }

    fn visit_string(&mut self, value: &RawValue, string: &str) -> Result<(), ReadError> {
        let line = self.line_of(value);
        for item in TextPuzzles::new(string.as_bytes()) {
            match item {
                Ok(found) => self.found.push(Found { line, ..found }),
                Err(ReadError::At(_, Problem::PackedLink) | ReadError::NoPuzzle) => {}
                Err(ReadError::At(_, problem)) => return Err(ReadError::At(line, problem)),
                // A picture or an essay.
                Err(_) if string.bytes().filter(u8::is_ascii_digit).count() < string.len() / 4 => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    fn visit_list(&mut self, list: &RawValue, items: &[&RawValue], depth: usize) -> Result<(), ReadError> {
        let line = self.line_of(list);
        let cells = if items.len() >= LONG && is_nearly_all(items, |item| cell(item).is_some()) {
            self.cells(items, 81, list, Problem::PuzzleLength)?
        } else if items.len() > 6 && is_nearly_all(items, is_row) {
            if items.len() != 9 {
                return Err(self.fault(list, Problem::Rows(items.len())));
            }
            items.iter().map(|row| self.row(row)).collect::<Result<Vec<_>, _>>()?.concat()
        } else {
            return items.iter().try_for_each(|item| self.visit(item, depth + 1));
        };
        self.found.push(Found::new(line, grid(cells.into_iter())));
        Ok(())
    }

    fn row(&mut self, row: &RawValue) -> Result<Vec<char>, ReadError> {
        let Some(string) = parsed::<String>(row, '"') else {
            return self.cells(&parsed::<Vec<_>>(row, '[').unwrap_or(vec![row]), 9, row, Problem::RowLength);
        };
        match (string.chars().find(|&cell| cell != ' ' && !is_cell(cell)), string.chars().count()) {
            (Some(stray), _) => Err(self.fault(row, Problem::Stray(stray))),
            (None, 9) => Ok(string.chars().collect()),
            (None, count) => Err(self.fault(row, Problem::RowLength(count))),
        }
    }

    fn cells(
        &mut self,
        items: &[&RawValue],
        wanted: usize,
        list: &RawValue,
        wrong_length: fn(usize) -> Problem,
    ) -> Result<Vec<char>, ReadError> {
        if items.len() != wanted {
            return Err(self.fault(list, wrong_length(items.len())));
        }
        let stray = |item: &RawValue| Problem::StrayValue(item.get().chars().take(12).collect());
        items.iter().map(|item| cell(item).ok_or_else(|| self.fault(item, stray(item)))).collect()
    }

    /// Drops each full grid that solves its neighbour, among those found since `earlier`.
    fn drop_solutions(&mut self, earlier: usize) {
        let grids = Vec::from_iter(self.found[earlier..].iter().map(|found| found.grid));
        let is_solution = |index: usize| {
            let mut neighbours = grids[index.saturating_sub(1)..].iter().take(if index == 0 { 2 } else { 3 });
            neighbours.any(|puzzle| *puzzle != grids[index] && grids[index].solves(puzzle))
        };
        let latest = self.found.split_off(earlier).into_iter().enumerate();
        self.found.extend(latest.filter(|&(index, _)| !is_solution(index)).map(|(_, found)| found));
    }
}

/// `value`, if it is of the kind that starts with `opener`.
fn parsed<'a, T: Deserialize<'a>>(value: &'a RawValue, opener: char) -> Option<T> {
    value.get().starts_with(opener).then(|| serde_json::from_str(value.get()).ok())?
}

fn cell(value: &RawValue) -> Option<char> {
    let text = value.get();
    let text = text.strip_suffix(".0").unwrap_or(text).trim_matches('"').trim();
    let mut characters = text.chars();
    match (characters.next(), characters.next()) {
        _ if ["", "null", "-1"].contains(&text) => Some('.'),
        (Some(only), None) if is_cell(only) => Some(only),
        _ => None,
    }
}

/// Whether it is meant as a row, though it may be a damaged one.
fn is_row(value: &RawValue) -> bool {
    let cells: Vec<bool> = match (parsed::<Vec<&RawValue>>(value, '['), parsed::<String>(value, '"')) {
        (Some(items), _) => items.into_iter().map(|item| cell(item).is_some()).collect(),
        (_, Some(string)) => string.chars().map(|cell| cell == ' ' || is_cell(cell)).collect(),
        _ => Vec::new(),
    };
    (7..=16).contains(&cells.len()) && cells.into_iter().filter(|&is_cell| is_cell).count() > 6
}

fn is_nearly_all(items: &[&RawValue], test: impl Fn(&RawValue) -> bool) -> bool {
    items.iter().filter(|item| !test(item)).nth(items.len() / 4).is_none()
}

/// An object's members in their order, which a map would lose, with any that share a key.
struct Members<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Deserialize<'a> for Members<'a> {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Self(Vec::new()))
    }
}

impl<'a> Visitor<'a> for Members<'a> {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(mut self, mut map: M) -> Result<Self, M::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
