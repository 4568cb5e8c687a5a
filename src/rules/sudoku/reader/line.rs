//! Decides what one line of a puzzle file is.

use super::{
    cells::{grid, is_cell, is_wall},
    error::Problem,
    row::Row,
    words,
};
use crate::rules::sudoku::{Grid, Position};

/// Stands for the mark of a blank that is written as nothing at all.
const UNWRITTEN: char = ' ';
/// What spreadsheets put between fields.
const DELIMITERS: [char; 3] = [',', ';', '\t'];

pub enum Content {
    Empty,
    /// A comment or a border, which may come anywhere.
    Decoration,
    /// `[Puzzle]`, `[State]` and the like, in lower case.
    Section(String),
    /// A title or a header, which may not come inside a grid.
    Text,
    /// A table's header with an empty corner: the rows under it begin with their numbers.
    IndexHeader,
    /// This many cells, which are too few to be meant as a row.
    Scrap(usize),
    Row(Row),
    Puzzle(Grid),
    /// All that a line has among its columns.
    Puzzles(Vec<Grid>),
    /// A line with a link, and the puzzles that it spells out, if any.
    Link(Vec<Grid>),
    Begun(Box<Position>),
}

/// East Asian keyboards type digits and punctuation in full-width forms.
fn narrowed(character: char) -> char {
    if matches!(character, '！'..='～') { char::from((character as u32 - 0xFEE0) as u8) } else { character }
}

pub fn classify(line: &str) -> Result<Content, Problem> {
    // Large collections are all like this, and reading them should cost less than solving them.
    if let Ok(puzzle) = line.parse() {
        return Ok(Content::Puzzle(puzzle));
    }
    // Joined files have byte order marks in the middle, and old ones end in Ctrl+Z.
    let line = line.trim_matches(['\u{feff}', '\u{1a}']);
    if !line.is_ascii() && line.contains(|character| narrowed(character) != character) {
        return classify(&line.chars().map(narrowed).collect::<String>());
    }
    let trimmed = line.trim();
    if ["#", "//", "%"].iter().any(|opener| trimmed.trim_start_matches('"').starts_with(opener)) {
        return Ok(Content::Decoration);
    }
    let section = trimmed.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    if let Some(name) = section.filter(|name| {
        name.len() < words::LONG && name.chars().any(|letter| letter.is_alphabetic() && !is_cell(letter))
    }) {
        return Ok(Content::Section(name.trim().to_lowercase()));
    }
    if let Some(position) = words::hodoku(trimmed)? {
        return Ok(Content::Begun(Box::new(position)));
    }
    match words::puzzles(trimmed)? {
        puzzles if words::has_link(trimmed) => return Ok(Content::Link(puzzles)),
        puzzles if !puzzles.is_empty() => return Ok(Content::Puzzles(puzzles)),
        _ => {}
    }
    if is_index_header(line) {
        return Ok(Content::IndexHeader);
    }
    if let Some(Ok(row @ Content::Row(_))) = without_label(line).map(classify) {
        return Ok(row);
    }
    if let Some(Ok(cells @ (Content::Row(_) | Content::Puzzle(_)))) = assigned_list(trimmed).map(classify) {
        return Ok(cells);
    }
    if let Some(cells) = fields(line).or_else(|| spaced_boxes(line)).or_else(|| spaced_line(line)) {
        return Ok(Row::new(&cells).map_or_else(|| Content::Puzzle(grid(cells.into_iter())), Content::Row));
    }
    if let Some(row) = Row::of_pencil_marks(line) {
        return Ok(Content::Row(row));
    }
    if let Some(stray) = spoilt_field(line) {
        return Err(Problem::Stray(stray));
    }
    if trimmed.is_empty() { Ok(Content::Empty) } else { loose_cells(trimmed) }
}

fn unquoted_fields(line: &str) -> Vec<&str> {
    line.split(DELIMITERS).map(|field| field.trim().trim_matches('"')).collect()
}

fn is_index_header(line: &str) -> bool {
    let fields = unquoted_fields(line);
    let is_counting = ["012345678", "123456789", "ABCDEFGHI"].contains(&fields.concat().to_uppercase().as_str());
    is_counting && fields.len() == 10 && fields[0].is_empty() && fields[1..].iter().all(|field| field.len() == 1)
}

/// What follows a row's number in a table that has an [`IndexHeader`](Content::IndexHeader).
pub fn without_index(line: &str) -> &str {
    line.split_once(DELIMITERS).map_or(line, |(_, cells)| cells)
}

/// What follows a row's name, as in `A 5 . 9 …` or `r1|5.9|…`.
fn without_label(line: &str) -> Option<&str> {
    let (label, rest) = line.split_at(line.len() - line.trim_start().trim_start_matches(char::is_alphanumeric).len());
    let is_label = matches!(label.trim().to_uppercase().as_bytes(), [b'A'..=b'J'] | [b'R', b'1'..=b'9']);
    // A second label would make this a header, and a line of them would go as deep as it is long.
    let is_plain = !rest.contains(|character: char| character.is_alphabetic() && !is_cell(character));
    (is_label && is_plain && rest.starts_with(is_wall)).then(|| rest.strip_prefix(DELIMITERS).unwrap_or(rest))
}

/// What follows the name in a line of a program, as in `board = [[5, 0, 9, …`.
fn assigned_list(line: &str) -> Option<&str> {
    let (name, list) = line.split_once('=')?;
    (name.starts_with(char::is_alphabetic) && list.trim_start().starts_with(['[', '{'])).then_some(list)
}

/// A puzzle in one line with spaces for blanks.
fn spaced_line(line: &str) -> Option<Vec<char>> {
    let is_puzzle = line.len() == 81 && line.bytes().all(|byte| matches!(byte, b'1'..=b'9' | b' '));
    let givens = line.bytes().filter(u8::is_ascii_digit).count();
    // Fewer may be one row, spread wide; no two blanks together may be part of a puzzle, spaced out.
    (is_puzzle && givens > 9 && line.trim().contains("  ")).then(|| line.chars().collect())
}

/// Nine or 81 cells between commas, semicolons, tabs or bars, where a blank may be left empty.
fn fields(line: &str) -> Option<Vec<char>> {
    let cell = |field: &str| {
        let field = field.trim().trim_matches(['"', '\'']).trim();
        // Some exports write whole numbers as 7.0.
        let mut characters = field.strip_suffix(".0").filter(|whole| !whole.is_empty()).unwrap_or(field).chars();
        Some(characters.next().unwrap_or(UNWRITTEN))
            .filter(|&cell| (cell == UNWRITTEN || is_cell(cell)) && characters.next().is_none())
    };
    [',', ';', '\t', '|'].into_iter().filter(|&delimiter| line.contains(delimiter)).find_map(|delimiter| {
        let line = if delimiter == '|' { without_outer_bars(line) } else { line };
        let mut cells: Vec<char> = line.split(delimiter).map(cell).collect::<Option<_>>()?;
        let length = if cells.len() < 81 { 9 } else { 81 };
        // Spreadsheets pad lines with empty fields.
        let is_whole = cells.get(length..)?.iter().all(|&cell| cell == UNWRITTEN);
        cells.truncate(length);
        is_whole.then_some(cells)
    })
}

/// The culprit in a spreadsheet's row that has digits, and one field which is no cell.
fn spoilt_field(line: &str) -> Option<char> {
    let fields = unquoted_fields(line);
    let (short, long): (Vec<&str>, Vec<&str>) = fields.iter().partition(|field| field.len() <= 1);
    let is_row = fields.len() == 9 && long.len() == 1 && short.iter().any(|field| field.parse::<u8>().is_ok());
    long.iter().filter(|_| is_row).flat_map(|field| field.chars()).find(|&cell| !is_cell(cell) && !is_wall(cell))
}

fn without_outer_bars(line: &str) -> &str {
    line.trim().strip_prefix('|').and_then(|inner| inner.strip_suffix('|')).unwrap_or(line)
}

/// A row in three boxes with spaces for blanks: `|  7|5 9|   |` or `|     7 | 5   9 |       |`.
fn spaced_boxes(line: &str) -> Option<Vec<char>> {
    let boxes = without_outer_bars(line).split('|').map(|part| match part.chars().collect::<Vec<_>>()[..] {
        [a, b, c] | [a, ' ', b, ' ', c] | [' ', a, ' ', b, ' ', c, ' '] => Some([a, b, c]),
        _ => None,
    });
    let cells = boxes.collect::<Option<Vec<_>>>()?.concat();
    (cells.len() == 9 && cells.iter().all(|&cell| cell == UNWRITTEN || is_cell(cell))).then_some(cells)
}

/// A line whose cells are whatever is left when its walls are taken away.
fn loose_cells(line: &str) -> Result<Content, Problem> {
    let cells: Vec<char> = line.chars().filter(|&character| !is_wall(character)).collect();
    let strays: Vec<char> = cells.iter().copied().filter(|&character| !is_cell(character)).collect();
    if !cells.iter().any(|character| character.is_alphanumeric()) {
        let is_uniform = cells.iter().all(|&cell| cell == cells[0]) && strays.is_empty() && !line.contains('+');
        return Ok(match cells.len() {
            81 if is_uniform && cells[0] == '.' => Content::Puzzle(Grid::EMPTY),
            _ if is_uniform => Row::new(&cells).map_or(Content::Decoration, Content::Row),
            _ => Content::Decoration,
        });
    }
    match (cells.len(), &strays[..]) {
        (81, []) => Ok(Content::Puzzle(grid(cells.into_iter()))),
        (9 | 81, &[stray]) => Err(Problem::Stray(stray)),
        (_, []) if is_date(line) => Ok(Content::Text),
        (count @ ..=6, []) => Ok(Content::Scrap(count)),
        (count @ ..=40, []) => Row::new(&cells).map(Content::Row).ok_or(Problem::RowLength(count)),
        (count, []) => Err(Problem::PuzzleLength(count)),
        _ => Ok(Content::Text),
    }
}

/// `2026-12-25`, `25.12.2026` or `20261225`, as a title may be.
fn is_date(line: &str) -> bool {
    let line = line.trim_end_matches(is_wall);
    let lengths: Vec<usize> = line.split(['-', '.']).map(str::len).collect();
    let is_compact = |date: u32| (1900..2100).contains(&(date / 10_000)) && date / 100 % 100 <= 12 && date % 100 <= 31;
    matches!(lengths[..], [4, 2, 2] | [2, 2, 4]) || (line.len() == 8 && line.parse().is_ok_and(is_compact))
}
