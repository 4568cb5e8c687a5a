//! Says why an answer does not count, and shows it on the grid.

use crate::{
    games::{
        course::Tone,
        sudoku::{
            view::{
                diagram::Diagram,
                slide::{Slide, Stage},
            },
            wording::{self, labels, unit as unit_name},
        },
    },
    rules::sudoku::{
        Cell, Cells, Digit, Digits, Unit,
        logic::{Board, Candidate, Candidates, NearMiss},
        school::{Chapter, Mark, Position, Subject},
    },
    text::{all_of, any_of, course, sudoku_school as text},
};

/// A right answer that is a step has leaves of its own, and does not come here.
pub fn of(mark: Mark, subject: Subject, position: &Position, (cell, digit): Candidate) -> (String, Diagram, Tone) {
    let (board, technique) = (position.board(), wording::technique(subject.technique()));
    let bare = if subject.places_a_digit() { Diagram::default() } else { Diagram::of_notes(&board) };
    let (place, numeral) = (cell.to_string(), digit.to_string());
    let (words, cells, notes) = match mark {
        Mark::Rectangle(corners, pair) => {
            let words = text::Rectangle { cell: place, digit: numeral, corners: all_of(corners), pair: all_of(pair) };
            let diagram = bare.lighting(corners, Candidates::of(pair, corners)).outlining(Cells::of(cell));
            return (text::Headed { heading: course::WELL_DONE, words: words.text() }.text(), diagram, Tone::Right);
        }
        Mark::Right(step) | Mark::OtherWay(step) => {
            let Slide { title, words, diagram } = Slide::of_step(Stage::Drawing, &step, &board, &position.grid);
            return (text::OtherWay { technique: title, reasoning: words }.text(), diagram, Tone::Plain);
        }
        Mark::Clash(holder) => {
            let words = text::Clash { cell: place, digit: numeral, other: holder.to_string() }.text();
            (words, Cells::of(holder), Candidates::default())
        }
        Mark::Unproven(near) => {
            let is_solution = position.solution.get(cell) == Some(digit);
            let verdict = match (subject.places_a_digit(), is_solution) {
                (true, true) => text::TrueButUnproven { cell: place, digit: numeral }.text(),
                (true, false) => text::FalseDigit { cell: place, digit: numeral }.text(),
                (false, true) => text::TrueNote { cell: place, digit: numeral }.text(),
                (false, false) => text::FalseButUnproven { cell: place, digit: numeral, technique }.text(),
            };
            let (why, cells, notes) = match near {
                Some(near) => nearest(near, subject, (cell, digit), &board),
                None => (advice(subject, cell, digit), Cells::NONE, Candidates::default()),
            };
            (text::Unproven { verdict, why }.text(), cells, notes)
        }
    };
    (words, bare.lighting(cells, notes).outlining(Cells::of(cell)), Tone::Wrong)
}

/// What spoils the nearest thing to the pattern, with the cells and the notes to light.
fn nearest(near: NearMiss, subject: Subject, (at, own): Candidate, board: &Board) -> (String, Cells, Candidates) {
    let (cell, digit, of_digit) = (at.to_string(), own.to_string(), |cells| Candidates::of(Digits::of(own), cells));
    let cells_of = |units: &[Unit]| units.iter().flat_map(|unit| unit.cells()).collect::<Cells>();
    match near {
        NearMiss::OtherBlanks(unit, cells) => {
            let words = text::OtherBlanks { unit: unit_name(unit), count: cells.size(), cells: all_of(cells) }.text();
            (words, cells, Candidates::default())
        }
        NearMiss::OtherPlaces(unit, cells) => {
            (text::OtherPlaces { unit: unit_name(unit), digit, cells: any_of(cells) }.text(), cells, of_digit(cells))
        }
        NearMiss::OtherDigits(digits) => {
            (text::OtherDigits { cell, digits: any_of(digits) }.text(), at.peers(), Candidates::default())
        }
        NearMiss::Strays { within, crossing, cells } => {
            let (unit, crossing) = (unit_name(within), unit_name(crossing));
            let words = text::Strays { digit, unit, crossing, cells: any_of(cells) }.text();
            (words, within.cells(), of_digit(within.cells()))
        }
        NearMiss::TooManyDigits(cells, digits) => {
            let words = text::TooManyDigits { cells: all_of(cells), digits: all_of(digits) }.text();
            (words, cells, Candidates::of(digits, cells))
        }
        NearMiss::TooManyPlaces(unit, digits, cells) => {
            let words = text::TooManyPlaces { digits: all_of(digits), unit: unit_name(unit), cells: all_of(cells) };
            (words.text(), cells, Candidates::of(digits, cells))
        }
        NearMiss::TooManyLines { lines, crossing } => {
            let kind = if lines.iter().all(|line| line.is_row()) { "row" } else { "column" };
            let spread = text::Spread { kind, lines: labels(&lines), crossing: labels(&crossing), digit }.text();
            let words = match subject.chapter() {
                Chapter::Fins => text::NoFin { spread, cell }.text(),
                _ => text::TooManyLines { spread }.text(),
            };
            (words, cells_of(&lines), of_digit(cells_of(&lines)))
        }
        NearMiss::LinkEnds(cells) => {
            let words = text::LinkEnds { cell, digit, count: cells.size(), cells: all_of(cells) }.text();
            (words, cells, of_digit(board.places(own)))
        }
        NearMiss::Pincers(cells) => {
            let words = text::Pincers { cell, digit, count: cells.size(), cells: all_of(cells) }.text();
            (words, cells, of_digit(cells))
        }
    }
}

/// What the pattern would have needed, where nothing like it is near.
fn advice(subject: Subject, cell: Cell, digit: Digit) -> String {
    let (cell, digit) = (cell.to_string(), digit.to_string());
    match subject.chapter() {
        Chapter::Uniqueness => text::NeedsDeadlyPattern { cell }.text(),
        Chapter::Chains => text::NeedsChain { cell, digit }.text(),
        Chapter::AlmostLocked => text::NeedsSets { cell, digit }.text(),
        Chapter::Forcing => text::NeedsForcing { cell, digit }.text(),
        _ => text::NothingNear { cell, digit }.text(),
    }
}
