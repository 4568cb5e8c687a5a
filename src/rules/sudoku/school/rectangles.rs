//! The rarer kinds of unique rectangle, which the solver does without but a learner may find.

use crate::rules::sudoku::{
    Cell, Cells, Digit, Digits,
    logic::{Board, Candidate, Effect},
};

/// Four corners in two boxes that would be left with just two digits if `note` were true, and those digits.
pub fn trapped_by(note: Candidate, board: &Board) -> Option<(Cells, Digits)> {
    let mut supposed = board.clone();
    supposed.apply(&Effect::Place(note.0, note.1));
    let pairs_of_lines = || (0..9).flat_map(|first| (first + 1..9).map(move |second| (first, second)));
    let sides = pairs_of_lines().flat_map(|rows| pairs_of_lines().map(move |columns| (rows, columns)));
    let in_two_boxes =
        sides.filter(|&((top, bottom), (left, right))| (top / 3 == bottom / 3) != (left / 3 == right / 3));
    let rectangles = in_two_boxes.map(|((top, bottom), (left, right))| {
        Cells::from_iter([Cell::at(top, left), Cell::at(top, right), Cell::at(bottom, left), Cell::at(bottom, right)])
    });
    rectangles.filter(|corners| corners.is_within(board.blanks())).find_map(|corners| {
        let written = Digits::from_iter(corners.has(note.0).then_some(note.1));
        let digits = written | digits_left(corners, supposed.clone())?;
        // A rectangle that was no more open before is not what the note would spoil.
        (digits.size() == 2 && board.digits_among(corners) != digits).then_some((corners, digits))
    })
}

/// What the corners can hold once the singles among them are filled in. None if one of them can hold nothing.
fn digits_left(corners: Cells, mut board: Board) -> Option<Digits> {
    let mut written = Digits::NONE;
    while let Some((cell, digit)) = (corners & board.blanks()).find_map(|cell| Some((cell, forced(cell, &board)?))) {
        board.apply(&Effect::Place(cell, digit));
        written |= Digits::of(digit);
    }
    (corners & board.blanks()).all(|cell| !board.digits(cell).is_none()).then(|| written | board.digits_among(corners))
}

fn forced(cell: Cell, board: &Board) -> Option<Digit> {
    let is_hidden_single = |&digit: &Digit| cell.units().iter().any(|&unit| board.places_in(digit, unit).size() == 1);
    board.digits(cell).only().or_else(|| board.digits(cell).find(is_hidden_single))
}
