//! Finds the puzzles that a line holds as long words: alone, among columns, in links, or as HoDoKu writes them.

use percent_encoding::percent_decode_str;

use super::{
    cells::{grid, is_cell, is_wall},
    error::Problem,
};
use crate::rules::sudoku::{Cell, Digit, Digits, Grid, Position};

/// No hash or row is this long and made almost wholly of cells.
pub const LONG: usize = 45;
/// No puzzle with fewer has one solution.
const FEWEST_GIVENS: usize = 17;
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
    let whole = among(line.split(is_wall))?;
    if whole.is_empty() || line.len() < 2 * 81 + 9 {
        return Ok(whole);
    }
    among(with_pieces_joined(line).iter().map(String::as_str))
}

/// The words of a line, in which a puzzle that is spaced out by cells, threes or rows is one word.
fn with_pieces_joined(line: &str) -> Vec<String> {
    let words = Vec::from_iter(line.split(is_wall).filter(|word| !word.is_empty()));
    let size = |word: &str| word.chars().all(is_cell).then(|| word.chars().count()).filter(|&size| size <= 9);
    let runs = words.chunk_by(|one, next| size(one).is_some() && size(one) == size(next));
    // Other columns of figures, such as a mask, repeat a digit in a row.
    let is_puzzle = |cells: &str| {
        let puzzle = grid(cells.chars());
        cells.chars().count() == 81
            && puzzle.blanks().size() <= 81 - FEWEST_GIVENS
            && Cell::all().all(|cell| puzzle.clashes(cell).is_none())
    };
    runs.map(|run| (run.len(), run.concat()))
        .filter(|(count, word)| *count == 1 || is_puzzle(word))
        .map(|run| run.1)
        .collect()
}

/// Whether one of several puzzles on a line has a `+` among its cells, or the line begins as HoDoKu's do.
fn is_shared_with_hodoku(line: &str) -> bool {
    let is_open = |word: &&str| {
        among([word.replace('+', "").as_str()].into_iter())
            .is_ok_and(|grids| grids.iter().any(|grid| !grid.blanks().is_none()))
    };
    let open = || {
        line.split(|character| character != '+' && is_wall(character)).filter(|word| word.len() >= 81).filter(is_open)
    };
    let has_placing = |word: &str| word.trim_end_matches('+').contains('+') && !word.contains("+.");
    line.len() > 2 * 81 && (line.starts_with(':') || open().any(has_placing)) && open().count() > 1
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
    if is_shared_with_hodoku(line) {
        return Err(Problem::SharedLine);
    }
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
