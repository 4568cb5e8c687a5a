//! Judges an answer by looking for the technique at that very candidate, so that any instance counts.

use super::{Chapter, Position, Subject, rectangles};
use crate::rules::sudoku::{
    Cell, Cells, Digit, Digits,
    logic::{NearMiss, Pursuit, Step, Technique},
};

#[derive(Clone, Debug)]
pub enum Mark {
    Right(Box<Step>),
    /// Right too, by a rare kind of unique rectangle: the note would leave these corners only these two digits.
    Rectangle(Cells, Digits),
    /// It is true, but by another technique.
    OtherWay(Box<Step>),
    /// The digit cannot be written, since this peer holds it.
    Clash(Cell),
    Unproven(Option<NearMiss>),
}

impl Mark {
    /// The answer is to write `digit` in `cell`, or else to cross it out there, as the subject asks.
    pub fn of(subject: Subject, position: &Position, cell: Cell, digit: Digit) -> Self {
        if let Some(holder) = (position.grid.cells_with(Some(digit)) & cell.peers()).next() {
            return Self::Clash(holder);
        }
        let board = position.board();
        // No search can prove what is untrue, so none is made.
        let is_true = (position.solution.get(cell) == Some(digit)) == subject.places_a_digit();
        let prove = |technique| is_true.then(|| board.instance_at(technique, cell, digit))?.map(Box::new);
        let rectangle = || (is_true && subject.technique() == Technique::UniqueRectangle).then_some((cell, digit));
        let rectangle = || rectangles::trapped_by(rectangle()?, &board).map(|(at, pair)| Self::Rectangle(at, pair));
        // A dead end proves nearly anything, so it would excuse any lucky guess in an earlier lesson.
        let dead_end = || {
            let is_allowed = is_true && subject.chapter() >= Chapter::Chains;
            is_allowed
                .then(|| Pursuit::new(&board, Technique::DynamicChain, Some((cell, digit))).finish())?
                .map(Box::new)
        };
        let other_way = || rivals(subject).find_map(prove).or_else(dead_end).map(Self::OtherWay);
        let proven = subject.accepted().find_map(prove).map(Self::Right).or_else(rectangle).or_else(other_way);
        proven.unwrap_or_else(|| Self::Unproven(board.near_miss(subject.technique(), cell, digit)))
    }
}

/// The other patterns by which a true answer costs nothing.
fn rivals(subject: Subject) -> impl Iterator<Item = Technique> {
    let is_rival = move |&other: &Subject| {
        other != subject && other.places_a_digit() == subject.places_a_digit() && other.chapter() < Chapter::Chains
    };
    Subject::all().filter(is_rival).map(Subject::technique)
}
