//! A turn, in words.

use super::topics::Flag;
use crate::{
    games::{
        review::{Account, Note},
        sudoku::{view::explain::conclusion, wording},
    },
    rules::sudoku::review::{Analysis, Basis, Finding, Turn},
    text::{Message, sudoku_review as text},
    ui::format,
};

pub fn of(analysis: &Analysis, index: usize) -> Account {
    let turn = &analysis.turns()[index];
    let reason = analysis.findings().get(index).map(|finding| reason(turn, finding, analysis.is_stall(turn)));
    let flags = Flag::ALL.into_iter().enumerate().filter(|(_, flag)| flag.marks(analysis, index));
    let note = |(topic, flag)| Note { topic, text: note(flag, turn, analysis), keys: Vec::new() };
    let title = text::Turn { number: index + 1, time: format::clock(turn.ticks_taken) }.text();
    Account { title, reason, notes: flags.map(note).take(2).collect() }
}

/// Whether a turn is told by the step that was there to take, and not by the digit that ended it.
pub fn is_about_way_on(turn: &Turn, finding: &Finding, is_stall: bool) -> bool {
    is_stall || turn.was_hinted || !matches!(finding.basis, Some(Basis::Single(_)))
}

fn reason(turn: &Turn, finding: &Finding, is_stall: bool) -> (Message, String) {
    let (cell, digit) = turn.written.map(|(cell, digit)| (cell.to_string(), digit.to_string())).unwrap_or_default();
    let (heading, way_on) = match &finding.way_on {
        Some((step, _)) => {
            (wording::technique(step.technique), text::WayOn { conclusion: conclusion(&step.effect) }.text())
        }
        None => (text::BEYOND_LOGIC, text::NO_WAY_ON.into()),
    };
    let played = match finding.basis {
        Some(Basis::Single(single)) if !is_about_way_on(turn, finding, is_stall) => {
            return (wording::technique(single), text::FoundSingle { cell, digit }.text());
        }
        None => text::LEFT_HERE.into(),
        Some(Basis::Wrong(Some(other))) => text::Clashed { cell, digit, other: other.to_string() }.text(),
        Some(Basis::Wrong(None)) => text::Wrong { cell, digit }.text(),
        Some(Basis::Leap) if !turn.was_hinted => text::Leapt { cell, digit }.text(),
        Some(_) => text::Wrote { cell, digit }.text(),
    };
    (heading, text::Both { way_on, played }.text())
}

fn note(flag: Flag, turn: &Turn, analysis: &Analysis) -> String {
    match flag {
        Flag::Stall => {
            let percent = 100 * u64::from(turn.ticks_taken) / u64::from(analysis.ticks().max(1));
            text::NoteStall { time: format::clock(turn.began), percent }.text()
        }
        Flag::Early => text::NOTE_EARLY.into(),
        Flag::Mistake => text::NOTE_MISTAKE.into(),
        Flag::Hint => text::NOTE_HINT.into(),
    }
}
