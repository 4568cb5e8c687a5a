//! What the characters of a puzzle file stand for.

use crate::rules::sudoku::Grid;

/// What programs and people write for a blank.
const BLANK_MARKS: &str = ".0xX*_-?oO·•–—";
/// What rules and boxes are drawn with, besides the box-drawing characters.
const WALLS: &str = "|+!:,;'\"[](){}";

pub fn value(cell: char) -> u8 {
    cell.to_digit(10).unwrap_or(0) as u8
}

pub fn is_cell(character: char) -> bool {
    matches!(character, '0'..='9' | '.') || BLANK_MARKS.contains(character)
}

pub fn is_wall(character: char) -> bool {
    !matches!(character, '0'..='9' | '.')
        && (character.is_whitespace() || WALLS.contains(character) || ('\u{2500}'..='\u{257f}').contains(&character))
}

pub fn grid(cells: impl Iterator<Item = char>) -> Grid {
    let mut grid = Grid::EMPTY;
    grid.0.iter_mut().zip(cells).for_each(|(digit, cell)| *digit = value(cell));
    grid
}
