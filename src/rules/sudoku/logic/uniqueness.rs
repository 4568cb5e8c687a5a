//! Steps that rest on the puzzle having one solution: unique rectangles and loops, and BUG.

use super::{Board, Candidates, Effect, Escape, Reason, Step, Technique, subsets::combinations};
use crate::rules::sudoku::{Cell, Cells, Digit, Digits, Unit};

const LONGEST_LOOP: usize = 10;

/// The simplest step from cells that would otherwise hold two digits that could be swapped.
pub fn deadly_loop(board: &Board) -> Option<Step> {
    let pairs = board.pairs();
    let mut steps = Vec::new();
    for start in pairs {
        let digits = board.digits(start);
        let holders = digits.fold(Cells::ALL, |cells, digit| cells & board.places(digit));
        // Each loop is found from its first cell of two candidates.
        let usable = holders - pairs.take_while(|&cell| cell <= start).collect();
        close_loops(Cells::of(start), usable, pairs, &mut |cells| {
            let extras =
                Candidates::from_fn(|digit| if digits.has(digit) { Cells::NONE } else { board.places(digit) & cells });
            let (technique, rating) = match cells.size() {
                4 => (Technique::UniqueRectangle, 45),
                6 => (Technique::UniqueLoop, 46),
                8 => (Technique::UniqueLoop, 47),
                _ => (Technique::UniqueLoop, 50),
            };
            steps.extend(conclude(board, extras).map(|(effect, escape)| {
                let partners = if let Escape::Set(_, partners) = escape { partners.size() as u8 } else { 0 };
                Step::new(technique, rating + partners, effect, Reason::Deadly { cells, extras, escape })
            }));
        });
    }
    steps.into_iter().filter(|step| board.wants(step.technique)).min_by_key(|step| step.rating)
}

/// Finds each way to add `usable` cells to `cells` until every unit has two of them or none.
fn close_loops(cells: Cells, usable: Cells, pairs: Cells, found: &mut impl FnMut(Cells)) {
    let Some(open) = cells.flat_map(Cell::units).find(|unit| (cells & unit.cells()).only().is_some()) else {
        return found(cells);
    };
    for cell in usable & open.cells() {
        let grown = cells | Cells::of(cell);
        if grown.size() <= LONGEST_LOOP && (grown - pairs).size() <= 2 {
            let full = cell.units().into_iter().filter(|unit| !(cells & unit.cells()).is_none());
            close_loops(grown, full.fold(usable - grown, |usable, unit| usable - unit.cells()), pairs, found);
        }
    }
}

/// The bivalue universal grave: but for a few extras, every blank would have
/// two candidates, and every digit two places in each unit or none.
pub fn bivalue_grave(board: &Board) -> Option<Step> {
    let crowded = board.blanks() - board.pairs();
    let extras = Candidates::from_fn(|digit| {
        let is_third = |cell: &Cell| cell.units().iter().all(|&unit| board.places_in(digit, unit).size() > 2);
        (crowded & board.places(digit)).filter(is_third).collect()
    });
    let is_paired =
        |unit: Unit, digit: Digit| matches!((board.places_in(digit, unit) - extras.places(digit)).size(), 0 | 2);
    let is_grave = { crowded }.all(|cell| (board.digits(cell) - extras.digits(cell)).size() == 2)
        && Unit::all().all(|unit| Digit::all().all(|digit| is_paired(unit, digit)));
    let (effect, escape) = is_grave.then(|| conclude(board, extras))??;
    let rating = match escape {
        Escape::OneCell => 56,
        Escape::OneDigit | Escape::Locked(..) => 57,
        Escape::Set(_, partners) => 57 + partners.size() as u8,
    };
    Some(Step::new(Technique::Bug, rating, effect, Reason::Deadly { cells: board.blanks(), extras, escape }))
}

/// What follows if one of the `extras` must be true.
fn conclude(board: &Board, extras: Candidates) -> Option<(Effect, Escape)> {
    let cells = extras.cells();
    let digits: Digits = Digit::all().filter(|&digit| !extras.places(digit).is_none()).collect();
    if cells.only().is_some() {
        return Some((board.removal(Digits::ALL - digits, cells)?, Escape::OneCell));
    }
    let one_digit = || Some((board.removal(Digits::of(digits.only()?), cells.common_peers())?, Escape::OneDigit));
    let locked = || {
        cells.shared_units().filter(|_| cells.size() == 2).find_map(|unit| {
            let digit = (Digits::ALL - digits).find(|&digit| board.places_in(digit, unit) == cells)?;
            Some((board.removal(Digits::ALL - digits - Digits::of(digit), cells)?, Escape::Locked(unit, digit)))
        })
    };
    let set = |size: usize| {
        cells.shared_units().find_map(|unit| {
            let others = (board.blanks() & unit.cells()) - cells;
            let things = others.map(|cell| (cell, (board.digits(cell) | digits).bits()));
            combinations(things, size, size + 1, |partners, _| {
                let partners: Cells = partners.iter().copied().collect();
                let effect = board.removal(board.digits_among(partners) | digits, others - partners)?;
                Some((effect, Escape::Set(unit, partners)))
            })
        })
    };
    one_digit().or_else(locked).or_else(|| (1..=4).find_map(set))
}
