//! What a digit does to the selected cells, by the pen that is in hand.

use super::selection::{Pen, Selection};
use crate::rules::sudoku::{Action, Digit, Link, Marking, Sudoku};

/// None if it only picks or drops the end of a link. Ink in several cells could only be a slip, so it notes instead.
pub fn stroke(digit: Digit, pen: Pen, selection: &mut Selection, game: &Sudoku) -> Option<Action> {
    let (cell, cells) = (selection.cursor, Vec::from_iter(selection.cells()));
    Some(match pen {
        _ if game.is_setting_up() => Action::Enter(cell, digit),
        Pen::Ink | Pen::Pencil if cells.len() > 1 => Action::Mark(Marking::Notes(cells, digit)),
        Pen::Ink => Action::Enter(cell, digit),
        Pen::Pencil => Action::Note(cell, digit),
        Pen::Corner => Action::Mark(Marking::Corners(cells, digit)),
        Pen::Crayon => Action::Mark(Marking::Candidates(cells, digit, selection.colour)),
        Pen::Link { is_strong } => return link(digit, is_strong, selection, game),
    })
}

/// The links of a chain alternate, and each starts where the last ended. Picking that end again finishes the chain.
fn link(digit: Digit, is_strong: bool, selection: &mut Selection, game: &Sudoku) -> Option<Action> {
    let to = (selection.cursor, digit);
    let from = selection.link_start.filter(|from| game.entries().get(from.0).is_none());
    if game.entries().get(to.0).is_none() {
        selection.link_start = (from != Some(to)).then_some(to);
        let is_drawn = from? != to;
        selection.pen = Pen::Link { is_strong: !(is_drawn && is_strong) };
        is_drawn.then_some(())?;
    }
    Some(Action::Mark(Marking::Link(Link { from: from.unwrap_or(to), to, is_strong })))
}

/// If the chain in hand has lost its last link since `before`, or got it back, it goes on from its new end.
pub fn follow_chain(before: &[Link], selection: &mut Selection, game: &Sudoku) {
    let (Some(end), now) = (selection.link_start, Vec::from_iter(game.links())) else { return };
    let undone = before.iter().find(|link| link.to == end && !now.contains(link));
    let redone = now.iter().find(|link| link.from == end && !before.contains(link));
    let next = undone.map(|link| (link.from, link.is_strong)).or(redone.map(|link| (link.to, !link.is_strong)));
    if let Some((start, is_strong)) = next {
        (selection.link_start, selection.pen) = (Some(start), Pen::Link { is_strong });
    }
}
