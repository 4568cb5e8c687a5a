//! Chooses the message that explains a hint, and fills it in with the very cells and digits on the grid.

use super::{advanced, forcing, patterns};
use crate::{
    games::sudoku::wording::{self, labels, unit as unit_name},
    rules::sudoku::{
        Cell, Cells, Digits, Grid, Sudoku,
        coach::Advice,
        logic::{Board, Candidates, Effect, Escape, Reason, Step, Technique},
    },
    text::{Message, all_of, any_of, sudoku as text, sudoku_hints},
};

/// The card is small, so past these numbers of cells it points to the marks on the grid instead of listing them.
const MOST_LISTED_REMOVALS: usize = 3;
const MOST_LISTED_IN_PATTERN: usize = 6;
const MOST_LISTED_ESCAPES: usize = 4;

/// The name of the hint, and its explanation.
pub fn explain(advice: &Advice, game: &Sudoku) -> (Message, String) {
    match advice {
        &Advice::Mistake(cell) => (text::LESSON_MISTAKE, mistake(cell, game)),
        Advice::LostNote(cell, digit) => {
            let (cell, digit) = (cell.to_string(), digit.to_string());
            (sudoku_hints::TITLE_LOST_NOTE, sudoku_hints::ExplainLostNote { cell, digit }.text())
        }
        Advice::Answer(cell) => (text::LESSON_ANSWER, text::ExplainAnswer { cell: cell.to_string() }.text()),
        Advice::Step(step, board) => (wording::technique(step.technique), reasoning(step, board, game.entries())),
    }
}

fn mistake(wrong: Cell, game: &Sudoku) -> String {
    let (cell, digit) = (wrong.to_string(), any_of(game.entries().get(wrong)));
    match game.entries().clashes(wrong).next() {
        Some(other) => text::ExplainClash { cell, digit, other: other.to_string() }.text(),
        None => text::ExplainDeadEnd { cell, digit }.text(),
    }
}

/// Why the step works on this board, whose digits are `grid`.
pub fn reasoning(step: &Step, board: &Board, grid: &Grid) -> String {
    let conclusion = conclusion(&step.effect);
    match step.reason {
        Reason::OnlyPlace(unit) => match step.effect {
            Effect::Place(_, digit) if step.technique != Technique::LastDigit => {
                let (kind, label, digit) = (unit.kind(), unit.label().to_string(), digit.to_string());
                text::ExplainHiddenSingle { kind, label, digit, conclusion }.text()
            }
            _ => text::ExplainLastDigit { unit: unit_name(unit), conclusion }.text(),
        },
        Reason::OnlyDigit => match step.effect {
            Effect::Place(cell, _) if grid.candidates(cell).size() == 1 => {
                text::ExplainNakedSingle { conclusion }.text()
            }
            _ => text::ExplainNakedSingleAfterRemovals { conclusion }.text(),
        },
        Reason::Locked { digit, within, crossing } => {
            let cells = any_of(board.places_in(digit, within));
            let (digit, unit, crossing) = (digit.to_string(), unit_name(within), unit_name(crossing));
            text::ExplainLocked { digit, unit, cells, crossing, conclusion }.text()
        }
        Reason::Naked { unit, cells, digits } => {
            let (unit, cells, digits) = (unit_name(unit), all_of(cells), all_of(digits));
            text::ExplainNakedSet { unit, cells, digits, conclusion }.text()
        }
        Reason::Hidden { unit, cells, digits } => {
            let (unit, cells, digits) = (unit_name(unit), all_of(cells), all_of(digits));
            text::ExplainHiddenSet { unit, cells, digits, conclusion }.text()
        }
        Reason::Fish { digit, ref lines, ref crossing } => {
            let kind = if lines.iter().all(|line| line.is_row()) { "row" } else { "column" };
            let (lines, crossing, digit) = (labels(lines), labels(crossing), digit.to_string());
            text::ExplainFish { kind, lines, crossing, digit, conclusion }.text()
        }
        Reason::Wing { pincer, group, link, shared } => {
            if let Some(hinged) = patterns::hinged_wing(pincer, group, (link, shared), board, &conclusion) {
                return hinged;
            }
            let (cells, digits) = (all_of(group), all_of(board.digits_among(group) - Digits::of(link)));
            let (cell, shared, other) = (pincer.to_string(), shared.to_string(), link.to_string());
            text::ExplainWing { cell, shared, other, cells, digits, conclusion }.text()
        }
        Reason::Chain(ref nodes) => patterns::chain(step.technique, nodes, board, conclusion),
        Reason::Finned(ref fish) => advanced::finned_fish(fish, conclusion),
        Reason::AlmostLocked(ref sets) => advanced::sets(sets, board, conclusion),
        Reason::Forcing(ref chain) => forcing::whole(chain, board, conclusion),
        Reason::Deadly { ref extras, escape, .. } if step.technique == Technique::Bug => {
            text::ExplainBug { escape: way_out(extras, escape, board), conclusion }.text()
        }
        Reason::Deadly { cells, ref extras, escape } => {
            let pair = all_of(cells.take(1).flat_map(|cell| board.digits(cell) - extras.digits(cell)));
            let (listed, escape) = (listed(cells, MOST_LISTED_IN_PATTERN), way_out(extras, escape, board));
            text::ExplainDeadlyPattern { listed, cells: all_of(cells), pair, escape, conclusion }.text()
        }
    }
}

/// Whether a conclusion names each of these, and does not just point to the grid.
pub fn is_listed(removed: &Candidates) -> bool {
    removed.cells().size() <= MOST_LISTED_REMOVALS && *removed == Candidates::of(digits_of(removed), removed.cells())
}

pub fn conclusion(effect: &Effect) -> String {
    let removed = match effect {
        Effect::Place(cell, digit) => {
            return text::ConclusionPlace { cell: cell.to_string(), digit: digit.to_string() }.text();
        }
        Effect::Remove(removed) => removed,
    };
    let (cells, digits) = (removed.cells(), digits_of(removed));
    if is_listed(removed) {
        text::ConclusionCannotBe { cells: all_of(cells), digits: any_of(digits) }.text()
    } else if let Some(digit) = digits.only() {
        text::ConclusionRemoveDigit { digit: digit.to_string() }.text()
    } else {
        text::CONCLUSION_REMOVE_NOTES.into()
    }
}

/// The sentence that says how a pattern with two solutions is avoided.
fn way_out(extras: &Candidates, escape: Escape, board: &Board) -> String {
    let listed = listed(extras.cells(), MOST_LISTED_ESCAPES);
    let (cells, digits) = (any_of(extras.cells()), any_of(digits_of(extras)));
    match escape {
        Escape::OneCell | Escape::OneDigit => text::Escape { listed, cells, digits }.text(),
        Escape::Locked(unit, digit) => {
            text::EscapeLocked { cells, digits, locked: digit.to_string(), unit: unit_name(unit) }.text()
        }
        Escape::Set(unit, partners) => {
            let (used, unit) = (all_of(board.digits_among(partners) | digits_of(extras)), unit_name(unit));
            text::EscapeSet { listed, cells, digits, partners: all_of(partners), used, unit }.text()
        }
    }
}

/// The value of a message's `$listed`.
fn listed(cells: Cells, most: usize) -> &'static str {
    if cells.size() <= most { "yes" } else { "no" }
}

fn digits_of(candidates: &Candidates) -> Digits {
    candidates.iter().map(|(_, digit)| digit).collect()
}
