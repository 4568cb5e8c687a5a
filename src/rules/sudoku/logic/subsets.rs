//! Naked sets, hidden sets and fish. All are one idea: some things that have,
//! between them, only as many options as there are things, use up those options.

use super::{Board, Effect, Reason, Step, Technique, simple};
use crate::rules::sudoku::{Cell, Cells, Digit, Digits, Rating, Unit};

/// Offers `judge` each choice of `size` of `things` whose options number at most
/// `most`, with those options, until it gives an answer.
pub fn combinations<T: Copy, R>(
    things: impl Iterator<Item = (T, u16)>,
    size: usize,
    most: usize,
    mut judge: impl FnMut(&[T], u16) -> Option<R>,
) -> Option<R> {
    fn extend<T: Copy, R>(
        things: &[(T, u16)],
        chosen: &mut Vec<T>,
        options: u16,
        (size, most): (usize, usize),
        judge: &mut impl FnMut(&[T], u16) -> Option<R>,
    ) -> Option<R> {
        if chosen.len() == size {
            return judge(chosen, options);
        }
        things.iter().enumerate().find_map(|(index, &(thing, own))| {
            if (options | own).count_ones() as usize > most {
                return None;
            }
            chosen.push(thing);
            let answer = extend(&things[index + 1..], chosen, options | own, (size, most), judge);
            chosen.pop();
            answer
        })
    }
    let things: Vec<_> = things.filter(|(_, options)| (2..=most).contains(&(options.count_ones() as usize))).collect();
    if things.len() < size { None } else { extend(&things, &mut Vec::with_capacity(size), 0, (size, most), &mut judge) }
}

/// Offers `judge` each `size` of `cells` that have exactly `digits` candidates between them.
pub fn cell_sets<R>(
    board: &Board,
    cells: Cells,
    size: usize,
    digits: usize,
    mut judge: impl FnMut(Cells, Digits) -> Option<R>,
) -> Option<R> {
    let things = (cells & board.blanks()).map(|cell| (cell, board.digits(cell).bits()));
    combinations(things, size, digits, |chosen, options| {
        let cells: Cells = chosen.iter().copied().collect();
        (options.count_ones() as usize == digits).then(|| judge(cells, board.digits_among(cells)))?
    })
}

/// A bit for each of `cells`, by its place among the nine of `unit`.
pub fn positions(cells: Cells, unit: Unit) -> u16 {
    let position = |cell: Cell| match unit {
        _ if unit.is_box() => cell.row() % 3 * 3 + cell.column() % 3,
        _ if unit.is_row() => cell.column(),
        _ => cell.row(),
    };
    cells.fold(0, |bits, cell| bits | 1 << position(cell))
}

/// The units with enough blanks for a set of `size` that is not the other side of a smaller one. An aimed search takes
/// either side.
fn roomy_units(board: &Board, size: usize) -> impl Iterator<Item = Unit> {
    let fewest = if board.aim.is_some() { size + 1 } else { 2 * size };
    Unit::all().filter(move |unit| (board.blanks() & unit.cells()).size() >= fewest)
}

pub fn naked(board: &Board, size: usize) -> Option<Step> {
    let (technique, rating) =
        [(Technique::NakedPair, 30), (Technique::NakedTriple, 36), (Technique::NakedQuad, 50)][size - 2];
    roomy_units(board, size).find_map(|unit| {
        cell_sets(board, unit.cells(), size, size, |cells, digits| {
            let effect = board.removal(digits, cells.common_peers())?;
            Some(Step::new(technique, rating, effect, Reason::Naked { unit, cells, digits }))
        })
    })
}

pub fn hidden(board: &Board, size: usize, wanted: impl Fn(&Effect) -> bool) -> Option<Step> {
    let (technique, rating) =
        [(Technique::HiddenPair, 34), (Technique::HiddenTriple, 39), (Technique::HiddenQuad, 54)][size - 2];
    roomy_units(board, size).find_map(|unit| {
        let things = Digit::all().map(|digit| (digit, positions(board.places_in(digit, unit), unit)));
        combinations(things, size, size, |chosen, _| {
            let digits: Digits = chosen.iter().copied().collect();
            let cells = digits.fold(Cells::NONE, |cells, digit| cells | board.places_in(digit, unit));
            let effect = board.removal(Digits::ALL - digits, cells).filter(&wanted)?;
            Some(Step::new(technique, rating, effect, Reason::Hidden { unit, cells, digits }))
        })
    })
}

pub fn fish(board: &Board, size: usize) -> Option<Step> {
    let (technique, rating) =
        [(Technique::XWing, 32), (Technique::Swordfish, 38), (Technique::Jellyfish, 52)][size - 2];
    let cells_of = |units: &[Unit]| units.iter().fold(Cells::NONE, |cells, unit| cells | unit.cells());
    let (rows, columns) = (Unit::all().skip(9).take(9), Unit::all().skip(18).take(9));
    [(rows.clone(), columns.clone()), (columns, rows)].into_iter().find_map(|(along, across)| {
        Digit::all().find_map(|digit| {
            let things = along.clone().map(|line| (line, positions(board.places_in(digit, line), line)));
            combinations(things, size, size, |lines, used| {
                let crossing = across.clone().zip(0..).filter(|(_, index)| used >> index & 1 == 1);
                let crossing: Vec<Unit> = crossing.map(|(line, _)| line).collect();
                let effect = board.removal(Digits::of(digit), cells_of(&crossing) - cells_of(lines))?;
                Some(Step::new(technique, rating, effect, Reason::Fish { digit, lines: lines.to_vec(), crossing }))
            })
        })
    })
}

/// Pointing or a hidden set that at once leaves a digit one place in a unit.
/// People see these without notes, so the scale rates them below other removals.
pub fn direct(board: &Board) -> Option<Step> {
    let leaves_single = |effect: &Effect, is_near: &dyn Fn(Unit, Cells) -> bool| {
        let Effect::Remove(removed) = effect else { return false };
        removed.iter().any(|(cell, digit)| {
            let is_single = |unit: Unit| (board.places_in(digit, unit) - removed.places(digit)).only().is_some();
            cell.units().into_iter().any(|unit| is_near(unit, removed.cells()) && is_single(unit))
        })
    };
    let in_its_unit = |effect: &Effect| leaves_single(effect, &|unit, cells| cells.is_within(unit.cells()));
    let step = simple::locked(board, |effect| leaves_single(effect, &|unit, _| unit.is_box()))
        .or_else(|| hidden(board, 2, in_its_unit))
        .or_else(|| hidden(board, 3, in_its_unit))?;
    Some(Step { rating: Rating(25), ..step })
}
