//! Finds the puzzles that a line holds as long words: alone, among columns, in links, or as HoDoKu writes them.

use percent_encoding::percent_decode_str;

use super::{
    cells::{grid, is_cell, is_wall},
    error::Problem,
};
use crate::rules::sudoku::{Cell, Digit, Digits, Grid, Position};

/// No hash or row is this long and made almost wholly of cells.
pub const LONG: usize = 45;
/// What parts a link, besides walls.
const LINK_JOINTS: [char; 5] = ['/', '?', '&', '=', '#'];

pub fn has_link(line: &str) -> bool {
    line.contains("://") || line.contains("www.") || line.split_once('?').is_some_and(|(_, query)| query.contains('='))
}

/// Every puzzle that is written as one word, perhaps among a hash, a rating and its solution.
pub fn puzzles(line: &str) -> Result<Vec<Grid>, Problem> {
    if has_link(line) {
        let decoded = percent_decode_str(line).decode_utf8_lossy();
        return among(decoded.split(|character| is_wall(character) || LINK_JOINTS.contains(&character)));
    }
    among(line.split(is_wall))
}

fn among<'a>(words: impl Iterator<Item = &'a str>) -> Result<Vec<Grid>, Problem> {
    let (mut open, mut full) = (Vec::new(), Vec::new());
    for word in words.filter(|word| word.len() >= LONG) {
        let (length, cells) = (word.chars().count(), word.chars().filter(|&character| is_cell(character)).count());
        let is_rule = !word.contains(|character: char| character.is_ascii_digit()) && word != ".".repeat(81);
        if is_rule || cells < length - length / 20 {
            continue;
        }
        let has_blank = word.contains(|character| is_cell(character) && !matches!(character, '1'..='9'));
        match word.chars().find(|&character| !is_cell(character)) {
            // Whatever is wrong with the solution after a puzzle, the puzzle stands.
            _ if !has_blank && !open.is_empty() => {}
            Some(stray) => return Err(Problem::Stray(stray)),
            None if length != 81 => return Err(Problem::PuzzleLength(length)),
            None if has_blank => open.push(grid(word.chars())),
            None => full.push(grid(word.chars())),
        }
    }
    // A solution is never taken in place of a puzzle, not even of a damaged one.
    Ok(if open.is_empty() { full } else { open })
}

/// `:0000:x:CELLS:REMOVALS:…`, or its cells alone. There a `+` comes before each digit that is not a given.
pub fn hodoku(line: &str) -> Result<Option<Position>, Problem> {
    let fields = Vec::from_iter(line.split(':').map(str::trim));
    let (cells, removals) = match fields[..] {
        ["", _, _, cells, removals, ..] => (cells, removals),
        [cells] if cells.contains('+') => (cells, ""),
        _ => return Ok(None),
    };
    let plain = cells.replace('+', "");
    let has_only_placings =
        cells.split('+').skip(1).all(|placed| placed.starts_with(|digit| matches!(digit, '1'..='9')));
    if !has_only_placings || plain.contains(is_wall) {
        return Ok(None);
    }
    let Some(&entries) = among([plain.as_str()].into_iter())?.first() else { return Ok(None) };
    let signs = std::iter::once(' ').chain(cells.chars()).zip(cells.chars()).filter(|&(_, cell)| cell != '+');
    let givens = grid(signs.map(|(before, cell)| if before == '+' { '.' } else { cell }));
    let mut left = Vec::from_iter(entries.blanks().map(|cell| (cell, entries.candidates(cell))));
    for removal in removals.split_whitespace() {
        let (cell, digit) = candidate(removal).ok_or_else(|| Problem::Removal(removal.chars().take(12).collect()))?;
        left.iter_mut().filter(|(blank, _)| *blank == cell).for_each(|(_, digits)| *digits -= Digits::of(digit));
    }
    let position = Position { entries, ..Position::of_givens(givens) };
    Ok(Some(if removals.is_empty() { position } else { position.with_candidates(left) }))
}

/// `436` is the 4 in row 3, column 6.
fn candidate(text: &str) -> Option<(Cell, Digit)> {
    let figures: Option<Vec<Digit>> = text.bytes().map(|figure| Digit::new(figure.checked_sub(b'0')?)).collect();
    let [digit, row, column] = figures?[..] else { return None };
    Some((Cell::at(row.index(), column.index()), digit))
}
