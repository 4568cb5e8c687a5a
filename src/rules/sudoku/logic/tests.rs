//! The hardest steps: that each is found, and that what it gives as its reason is a proof.

use std::task::Poll;

use super::{methods::SIMPLEST_FIRST, *};
use crate::rules::sudoku::{Cell, Cells, Digit, Digits, Generator, Grade, Grid, Rating, Seeker, Unit};

/// For each technique, a puzzle of `sudoku generate` whose hardest step it is.
pub const SPECIMENS: [(Technique, &str); 9] = [
    (Technique::FinnedXWing, ".75..9..284..1.796...6..8....9..8..725..7..687..9..1....7..5...926.8..435..3..27."),
    (Technique::FinnedSwordfish, "...18973......6..5..835...98......5..3.5.7.8..6......76...953..5..7......49863..."),
    (Technique::FinnedJellyfish, "....6943.........9...1.376.1...4..2.2.3...9.4.5..7...3.462.1...5.........7243...."),
    (Technique::AlsXz, "..742..16..4.869.......9...8.5.....434..6..787.....5.9...6.......827.6..12..947.."),
    (Technique::AlsXyWing, ".4..12.5.........7...84.2.62..5..7.1..8...4..5.1..8..94.7.59...9.........3.27..9."),
    (Technique::Nishio, ".8.1...5.9.7..6.....698.4....9....7....2.8....4....2....4.698.....5..7.6.1...7.9."),
    (Technique::CellChain, ".......6...7..8..3...79.8..5.843...22..5.6..43...295.6..5.13...1..8..4...2......."),
    (Technique::UnitChain, "..8......6...35.21.4..1.7....92......8.....5......74....3.8..4.92.17...3......6.."),
    (Technique::DynamicChain, "...7....8..6.9.2...8..42..9..48..6...6..5..8...1..95..5..91..3...3.8.4..1....3..."),
];

/// Each step of the solution, with the board that it was taken on.
fn steps(puzzle: &str) -> Vec<(Step, Board)> {
    let mut board = Board::new(&puzzle.parse().unwrap());
    let next = || {
        let (step, before) = (board.next_step(Rating::NO_CEILING, &mut 0)?, board.clone());
        board.apply(&step.effect);
        Some((step, before))
    };
    std::iter::from_fn(next).collect()
}

fn clash(one: Candidate, other: Candidate) -> bool {
    one != other && (one.0 == other.0 || (one.1 == other.1 && one.0.peers().has(other.0)))
}

/// Follows a branch as a reader would, and gives what it rules out in the end.
fn follow(branch: &Branch, board: &Board) -> Candidates {
    let mut known = vec![branch.supposed];
    let ruled_out = |exclusions: &[Exclusion], known: &[Candidate]| -> Candidates {
        assert!(exclusions.iter().all(|out| known.contains(&out.by) && clash(out.by, out.candidate)), "{branch:?}");
        exclusions.iter().map(|out| out.candidate).collect()
    };
    for link in &branch.links {
        let excluded = ruled_out(&link.excluded, &known);
        assert_eq!(Vec::from_iter(link.choice.options(board).filter(|&option| !excluded.has(option))), [link.placed]);
        known.push(link.placed);
    }
    let exclusions = || branch.links.iter().flat_map(|link| &link.excluded).chain(&branch.ending);
    assert!(known.iter().all(|&truth| exclusions().any(|out| out.by == truth)), "a spare link in {branch:?}");
    ruled_out(&branch.ending, &known)
}

fn check_forcing(forcing: &Forcing, removed: Candidates, board: &Board) {
    let options = Vec::from_iter(forcing.choice().options(board));
    match forcing {
        Forcing::Cases { branches, .. } => {
            assert_eq!(Vec::from_iter(branches.iter().map(|branch| branch.supposed)), options);
            assert!(branches.iter().all(|branch| follow(branch, board) == removed));
        }
        Forcing::DeadEnd { branch, .. } => {
            assert_eq!(follow(branch, board), Candidates::from_iter(options));
            assert_eq!(removed, Candidates::from_iter([branch.supposed]));
        }
    }
}

fn check_sets(sets: &[SetLink], removed: Candidates, board: &Board) {
    let holders = |set: &SetLink, digit| set.cells & board.places(digit);
    for set in sets {
        let digits = board.digits_among(set.cells);
        assert!(set.cells.shared_units().next().is_some() && digits.size() == set.cells.size() + 1);
        assert!(set.with != set.without && digits.has(set.with) && digits.has(set.without));
    }
    for (set, next) in sets.iter().zip(&sets[1..]) {
        assert!(next.without == set.with && holders(next, set.with).is_within(holders(set, set.with).common_peers()));
    }
    let (first, last) = (sets[0], sets[sets.len() - 1]);
    let watchers = (holders(&first, first.without) | holders(&last, last.with)).common_peers();
    assert!(first.without == last.with && removed.iter().all(|(cell, digit)| digit == last.with && watchers.has(cell)));
}

fn check_fish(fish: &FinnedFish, removed: Candidates, board: &Board) {
    let cells_of = |units: &[Unit]| units.iter().flat_map(|unit| unit.cells()).collect::<Cells>();
    let (lines, crossing) = (cells_of(&fish.lines), cells_of(&fish.crossing));
    assert_eq!((fish.lines.len(), fish.fins), (fish.crossing.len(), (board.places(fish.digit) & lines) - crossing));
    assert!(!fish.fins.is_none() && fish.fins.is_within(fish.fin_box.cells()));
    let doomed = (board.places_in(fish.digit, fish.fin_box) & crossing) - lines;
    assert_eq!(removed, Candidates::of(Digits::of(fish.digit), doomed));
}

fn check_chain(nodes: &[Node], removed: Candidates, board: &Board) {
    let notes = |node: Node| node.cells.map(move |cell| (cell, node.digit));
    let excludes = |node: Node, other: Candidate| notes(node).all(|note| clash(note, other));
    for (index, (&one, &next)) in nodes.iter().zip(&nodes[1..]).enumerate() {
        let cells = one.cells | next.cells;
        let holds = match (index % 2, cells.only()) {
            (0, Some(cell)) => board.digits(cell) == Digits::from_iter([one.digit, next.digit]),
            (0, None) => one.digit == next.digit && Unit::all().any(|unit| board.places_in(one.digit, unit) == cells),
            _ => notes(next).all(|note| excludes(one, note)),
        };
        assert!(holds, "link {index} of {nodes:?}");
    }
    assert!(removed.iter().all(|note| excludes(nodes[0], note) && excludes(nodes[nodes.len() - 1], note)));
}

/// An instance for each note that one removes, where the specimens first need almost locked sets.
fn instances_of(technique: Technique) -> Vec<(Step, Board)> {
    let needing = |puzzle| steps(puzzle).into_iter().find(|(step, _)| matches!(step.reason, Reason::AlmostLocked(_)));
    let boards = SPECIMENS[3..].iter().filter_map(|(_, puzzle)| needing(puzzle)).map(|(_, board)| board);
    let instances = |board: Board| {
        let notes = board.blanks().flat_map(|cell| board.digits(cell).map(move |digit| (cell, digit)));
        let found = notes.filter_map(|(cell, digit)| board.instance_at(technique, cell, digit));
        Vec::from_iter(found.map(|step| (step, board.clone())))
    };
    boards.flat_map(instances).collect()
}

#[test]
fn chains_through_groups_are_instances_and_prove_what_they_remove() {
    let mut grouped = 0;
    for (step, board) in instances_of(Technique::AlternatingChain) {
        let (Reason::Chain(nodes), Effect::Remove(removed)) = (step.reason, step.effect) else { panic!() };
        check_chain(&nodes, removed, &board);
        grouped += usize::from(nodes.iter().any(|node| node.cells.size() > 1));
    }
    assert!(grouped > 0);
}

#[test]
fn two_sets_that_are_linked_twice_are_an_instance_and_prove_what_they_remove() {
    let (step, board) = linked_twice();
    let (Reason::AlmostLocked(sets), Effect::Remove(removed)) = (step.reason, step.effect) else { panic!() };
    assert!(sets.len() == 3 && sets[0].cells == sets[2].cells);
    check_sets(&sets, removed, &board);
}

/// A1 and A2 hold 1, 2 and 3, and B1 holds 1 and 2. So row A has its 3 in that first set.
pub fn linked_twice() -> (Step, Board) {
    let mut board = Board::new(&Grid::EMPTY);
    for (cell, highest) in [(Cell::at(0, 0), 3), (Cell::at(0, 1), 3), (Cell::at(1, 0), 2)] {
        let others = Digit::all().filter(|digit| digit.0 > highest).collect();
        board.apply(&Effect::Remove(Candidates::of(others, Cells::of(cell))));
    }
    (board.instance_at(Technique::AlsXz, Cell::at(0, 8), Digit(3)).unwrap(), board)
}

#[test]
fn each_hard_technique_finishes_its_puzzle_by_steps_that_prove_what_they_remove() {
    for (technique, puzzle) in SPECIMENS {
        let (grid, steps) = (puzzle.parse::<Grid>().unwrap(), steps(puzzle));
        let solution = grid.solve().unwrap();
        for (step, board) in &steps {
            assert!(step.effect.fits(&solution), "{puzzle}: {step:?}");
            match (&step.reason, step.effect) {
                (Reason::Forcing(forcing), Effect::Remove(removed)) => check_forcing(forcing, removed, board),
                (Reason::AlmostLocked(sets), Effect::Remove(removed)) => check_sets(sets, removed, board),
                (Reason::Finned(fish), Effect::Remove(removed)) => check_fish(fish, removed, board),
                _ => {}
            }
        }
        let placed = steps.iter().filter(|(step, _)| matches!(step.effect, Effect::Place(..))).count();
        assert!(placed == grid.blanks().size() && steps.iter().any(|(step, _)| step.technique == technique));
    }
}

#[test]
fn a_search_in_slices_overspends_by_one_method_at_most_and_finds_the_same_steps() {
    let dearest = SIMPLEST_FIRST.iter().map(|method| method.cost).max().unwrap();
    let mut search = Search::default();
    for (step, board) in steps(SPECIMENS[8].1) {
        let found = loop {
            let mut budget = 1;
            let poll = search.work(&board, &mut budget);
            assert!(budget > -dearest);
            if let Poll::Ready(found) = poll {
                break found;
            }
        };
        assert_eq!(format!("{found:?}"), format!("{:?}", Some(step)));
    }
}

#[test]
fn a_puzzle_that_is_reflected_and_relabelled_keeps_its_rating() {
    for (_, puzzle) in &SPECIMENS[1..8] {
        let (grid, mut copy) = (puzzle.parse::<Grid>().unwrap(), Grid::EMPTY);
        for cell in Cell::all() {
            let digit = grid.get(cell).and_then(|digit| Digit::new(digit.0 * 2 % 9 + 1));
            copy.set(Cell::at(cell.column(), cell.row()), digit);
        }
        assert_eq!(Grader::new(&copy).finish().rating, Grader::new(&grid).finish().rating, "{puzzle}");
    }
}

#[test]
fn the_sieve_keeps_extreme_puzzles_and_lets_others_through() {
    let is_kept = |grid: &Grid| Sieve::new(grid).work(&grid.solve().unwrap(), &mut { Effort::MAX }).unwrap();
    assert!(SPECIMENS[1..].iter().all(|(_, puzzle)| is_kept(&puzzle.parse().unwrap())));
    let mut generator = Generator::new(Grade::Master, 1);
    assert!((0..10).filter(|_| is_kept(&generator.finish().givens)).count() <= 2);
}

#[test]
fn a_puzzle_that_is_sought_needs_its_technique_and_has_its_grade() {
    let orders = [(Technique::XyWing, None), (Technique::Pointing, Some(Grade::Expert)), (Technique::UnitChain, None)];
    for (technique, grade) in orders {
        let puzzle = Seeker::new(technique, grade, 1).unwrap().next_puzzle().unwrap();
        let verdict = Grader::new(&puzzle).finish();
        assert!(
            puzzle.solve().is_ok() && steps(&puzzle.to_string()).iter().any(|(step, _)| step.technique == technique)
        );
        assert_eq!(verdict.rating.grade(), grade.or(Some(Seeker::grade_of(technique))));
        assert!(grade.is_some() || verdict.technique == Some(technique));
    }
    assert!(Seeker::new(Technique::XWing, Some(Grade::Medium), 1).is_none());
}
