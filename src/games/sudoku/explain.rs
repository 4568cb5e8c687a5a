//! Puts a hint into words, about the very cells on the grid.

use std::fmt::Display;

use crate::rules::sudoku::{
    Cell, Cells, Digit, Digits, Sudoku, Unit,
    coach::Advice,
    logic::{Board, Candidates, Effect, Escape, Node, Reason, Step, Technique},
};

/// `text` with a capital and a full stop.
pub fn sentence(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).chain(['.']).collect()
}

/// The puzzle's rating, or a question mark if it is beyond the solver.
pub fn rating(game: &Sudoku) -> String {
    game.rating().filter(|rating| rating.grade().is_some()).map_or("?".to_owned(), |rating| rating.to_string())
}

/// `a`, `a and b`, `a, b and c`
fn list(items: impl IntoIterator<Item = impl Display>, last_joint: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} {last_joint} {last}", items.join(", ")) }
}

fn all(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "and")
}

fn any(items: impl IntoIterator<Item = impl Display>) -> String {
    list(items, "or")
}

/// `rows B and F`
fn lines(units: &[Unit]) -> String {
    format!("{}s {}", units.first().map_or("line", |unit| unit.kind()), all(units.iter().map(|unit| unit.label())))
}

/// The name of the hint, and its explanation.
pub fn explain(advice: &Advice, game: &Sudoku) -> (&'static str, String) {
    match advice {
        &Advice::Mistake(cell) => ("A wrong digit", mistake(cell, game)),
        Advice::Answer(cell) => (
            "Beyond logic",
            format!("No technique that these hints know can go further here. Apply this one to be given {cell}."),
        ),
        Advice::Step(step, board) => (step.technique.name(), reasoning(step, board, game)),
    }
}

fn mistake(cell: Cell, game: &Sudoku) -> String {
    let digit = any(game.entries().get(cell));
    match game.entries().clashes(cell).next() {
        Some(other) => format!("The {digit} in {cell} is wrong: it clashes with the one in {other}. Erase it first."),
        None => format!("The {digit} in {cell} clashes with nothing yet, but it leads to a dead end. Erase it first."),
    }
}

fn reasoning(step: &Step, board: &Board, game: &Sudoku) -> String {
    let so = conclusion(&step.effect);
    match step.reason {
        Reason::OnlyPlace(unit) if step.technique == Technique::LastDigit => {
            format!("Only one cell of {unit} is still blank, and only one digit is missing. So {so}.")
        }
        Reason::OnlyPlace(unit) => {
            let digit = any(placed(step).map(|(_, digit)| digit));
            format!("{} needs its {digit}, and every other blank there is ruled out. So {so}.", capital(unit))
        }
        Reason::OnlyDigit if placed(step).is_some_and(|(cell, _)| game.entries().candidates(cell).size() == 1) => {
            format!("The row, column and box of this cell already hold the eight other digits. So {so}.")
        }
        Reason::OnlyDigit => format!("Its row, column and box, and your earlier removals, leave one digit. So {so}."),
        Reason::Locked { digit, within, crossing } => {
            let places = any(board.places_in(digit, within));
            format!("The {digit} of {within} must go in {places}, which is also in {crossing}. So {so}.")
        }
        Reason::Naked { unit, cells, digits } => {
            format!("{} can hold only {}, so they use those up for {unit}. So {so}.", all(cells), all(digits))
        }
        Reason::Hidden { unit, cells, digits } => {
            format!("In {unit}, {} fit only in {}, which leaves no room for more. So {so}.", all(digits), all(cells))
        }
        Reason::Fish { digit, lines: ref along, ref crossing } => format!(
            "In {}, {digit} fits only in {}, and so takes the {digit} of each. So {so}.",
            lines(along),
            lines(crossing)
        ),
        Reason::Wing { pincer, group, link, shared } => format!(
            "{pincer} is {shared} or {link}. If it is {link}, then {} must share {}. Either way one of the green \
             {shared}s is true, so {so}.",
            all(group),
            all(board.digits_among(group) - Digits::of(link)),
        ),
        Reason::Chain(ref nodes) => format!("{} One end or the other is true, so {so}.", chain(nodes)),
        Reason::Deadly { cells, ref extras, escape } => {
            let threat = if step.technique == Technique::Bug {
                "With just two candidates in every blank, this grid could not have exactly one solution.".to_owned()
            } else {
                let pair = all(cells.take(1).flat_map(|cell| board.digits(cell) - extras.digits(cell)));
                let cells = if cells.size() <= 6 { all(cells) } else { "the marked cells".to_owned() };
                format!("If {cells} held only {pair}, those could swap, and there would be two solutions.")
            };
            format!("{threat} {} So {so}.", way_out(extras, escape, board))
        }
    }
}

fn placed(step: &Step) -> Option<(Cell, Digit)> {
    if let Effect::Place(cell, digit) = step.effect { Some((cell, digit)) } else { None }
}

fn capital(unit: Unit) -> String {
    sentence(&unit.to_string()).replace('.', "")
}

fn digits_of(candidates: &Candidates) -> Digits {
    candidates.iter().map(|(_, digit)| digit).collect()
}

fn conclusion(effect: &Effect) -> String {
    let removed = match effect {
        Effect::Place(cell, digit) => return format!("{cell} is {digit}"),
        Effect::Remove(removed) => removed,
    };
    let (cells, digits) = (removed.cells(), digits_of(removed));
    match digits.only() {
        _ if cells.size() <= 3 && *removed == Candidates::of(digits, cells) => {
            format!("{} cannot be {}", all(cells), any(digits))
        }
        Some(digit) => format!("the crossed-out {digit}s can go"),
        None => "the crossed-out notes can go".to_owned(),
    }
}

/// The first node supposed false, and then each that must be true.
fn chain(nodes: &[Node]) -> String {
    let truths = nodes.iter().skip(1).step_by(2).map(|node| format!("{} is {}", any(node.cells), node.digit));
    let start = nodes.first().map(|node| format!("{} is not in {}", node.digit, any(node.cells)));
    format!("If {}, then {}.", any(start), truths.collect::<Vec<_>>().join(", so "))
}

fn way_out(extras: &Candidates, escape: Escape, board: &Board) -> String {
    let cells: Cells = extras.cells();
    let places = if cells.size() <= 4 { any(cells) } else { "a marked cell".to_owned() };
    let need = format!("To avoid that, {places} must be {}", any(digits_of(extras)));
    match escape {
        Escape::OneCell | Escape::OneDigit => format!("{need}."),
        Escape::Locked(unit, digit) => format!("{need}, and the other is the {digit} of {unit}."),
        Escape::Set(unit, partners) => {
            let digits = all(board.digits_among(partners) | digits_of(extras));
            format!("{need}, which with {} uses up {digits} in {unit}.", all(partners))
        }
    }
}
