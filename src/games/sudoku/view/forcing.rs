//! Explains a forcing chain: as a whole, and one link at a time.

use crate::{
    games::sudoku::wording,
    rules::sudoku::logic::{Board, Branch, Candidate, Choice, Exclusion, Forcing, Moment},
    text::{all_of, any_of, sudoku, sudoku_advanced as text},
};

/// The card is small, so past these numbers it leaves the links, and then the branches, to the arrows.
const MOST_LISTED_LINKS: usize = 10;
const MOST_LISTED_BRANCHES: usize = 4;

pub fn whole(forcing: &Forcing, board: &Board, conclusion: String) -> String {
    let is_short = forcing.branches().iter().map(|branch| branch.links.len()).sum::<usize>() <= MOST_LISTED_LINKS;
    match forcing {
        Forcing::Cases { choice, branches } => {
            let branches = if branches.len() <= MOST_LISTED_BRANCHES {
                Vec::from_iter(branches.iter().map(|branch| case(branch, is_short))).join(" ")
            } else {
                text::MANY_BRANCHES.into()
            };
            text::Cases { start: start(*choice, board), branches, conclusion }.text()
        }
        Forcing::DeadEnd { choice, branch } => {
            let (supposed, outcome) = (truth(branch.supposed), nothing_left(*choice));
            match branch.links.len() {
                0 => text::ShortDeadEnd { supposed, outcome, conclusion }.text(),
                _ if is_short => text::DeadEnd { supposed, truths: truths(branch), outcome, conclusion }.text(),
                links => text::LongDeadEnd { supposed, links, last: truth(branch.last()), outcome, conclusion }.text(),
            }
        }
    }
}

fn case(branch: &Branch, is_short: bool) -> String {
    let (supposed, links) = (truth(branch.supposed), branch.links.len());
    if is_short || links <= 1 {
        text::Branch { links, supposed, truths: truths(branch) }.text()
    } else {
        text::LongBranch { supposed, last: truth(branch.last()) }.text()
    }
}

/// The reason for one of the chain's [moments](Forcing::moments).
pub fn link(moment: Moment, forcing: &Forcing, board: &Board, conclusion: String) -> String {
    match (moment, forcing) {
        (Moment::Supposing(branch), Forcing::DeadEnd { .. }) => {
            text::Suppose { supposed: truth(branch.supposed) }.text()
        }
        (Moment::Supposing(branch), &Forcing::Cases { choice, .. }) => {
            let supposed = truth(branch.supposed);
            if choice.options(board).next() == Some(branch.supposed) {
                text::SupposeFirstCase { start: start(choice, board), supposed }.text()
            } else {
                text::SupposeCase { supposed }.text()
            }
        }
        (Moment::Following(branch, index), _) => {
            let link = &branch.links[index];
            let (cell, digit, reasons) =
                (link.placed.0.to_string(), link.placed.1.to_string(), reasons(&link.excluded));
            match link.choice {
                Choice::Digit(_) => text::ForcedDigit { reasons, digit }.text(),
                Choice::Place(_, unit) => text::ForcedPlace { reasons, cell, digit, unit: wording::unit(unit) }.text(),
            }
        }
        (Moment::Ending(branch), &Forcing::DeadEnd { choice, .. }) => {
            text::Stuck { reasons: reasons(&branch.ending), outcome: nothing_left(choice) }.text()
        }
        (Moment::Ending(branch), Forcing::Cases { .. }) => {
            text::CaseEnds { last: truth(branch.last()), conclusion }.text()
        }
        (Moment::Concluding, Forcing::DeadEnd { branch, .. }) => {
            text::SuppositionFails { supposed: truth(branch.supposed), conclusion }.text()
        }
        (Moment::Concluding, Forcing::Cases { branches, .. }) => {
            text::CasesAgree { cases: branches.len(), conclusion }.text()
        }
    }
}

/// Why each of some candidates is false, with those of one cell told together.
fn reasons(excluded: &[Exclusion]) -> String {
    all_of(excluded.chunk_by(|one, other| one.candidate.0 == other.candidate.0).map(|of_cell| {
        let Exclusion { candidate: (cell, _), by } = of_cell[0];
        if by.0 == cell {
            return text::IsFilled { cell: cell.to_string(), digit: by.1.to_string() }.text();
        }
        let holders = all_of(of_cell.iter().map(|exclusion| holder(exclusion.by)));
        text::Sees { cell: cell.to_string(), holders }.text()
    }))
}

pub fn holder((cell, digit): Candidate) -> String {
    text::Holder { digit: digit.to_string(), cell: cell.to_string() }.text()
}

fn start(choice: Choice, board: &Board) -> String {
    match choice {
        Choice::Digit(cell) => text::StartCell { cell: cell.to_string(), digits: any_of(board.digits(cell)) }.text(),
        Choice::Place(digit, unit) => {
            let cells = any_of(board.places_in(digit, unit));
            text::StartUnit { digit: digit.to_string(), unit: wording::unit(unit), cells }.text()
        }
    }
}

fn nothing_left(choice: Choice) -> String {
    match choice {
        Choice::Digit(cell) => text::NoDigitLeft { cell: cell.to_string() }.text(),
        Choice::Place(digit, unit) => text::NoPlaceLeft { digit: digit.to_string(), unit: wording::unit(unit) }.text(),
    }
}

fn truth((cell, digit): Candidate) -> String {
    sudoku::ChainTruth { cells: cell.to_string(), digit: digit.to_string() }.text()
}

fn truths(branch: &Branch) -> String {
    all_of(branch.links.iter().map(|link| truth(link.placed)))
}
