mod tools;

use proptest::prelude::*;

use super::{
    coach::{Advice, Coach},
    logic::{Board, Effect, Effort, Grader, Technique},
    reader::Puzzles,
    *,
};
use crate::rules::{Ending, Rng, Rules};

fn game(leniency: Leniency) -> Sudoku {
    Sudoku::generate(Grade::Hard, 1, leniency)
}

fn answer(game: &Sudoku, cell: Cell) -> Digit {
    game.solution().unwrap().get(cell).unwrap()
}

/// The first blank, and the digits that are wrong there.
fn blank(game: &Sudoku) -> (Cell, Vec<Digit>) {
    let cell = game.entries().blanks().next().unwrap();
    (cell, Digit::all().filter(|&digit| digit != answer(game, cell)).collect())
}

fn advice(game: &Sudoku) -> Advice {
    Coach::new(game).work(game, Effort::MAX).unwrap()
}

#[test]
fn givens_cannot_change() {
    let mut game = game(Leniency::Strict);
    let cell = (Cells::ALL - game.givens().blanks()).next().unwrap();
    let digit = answer(&game, cell);
    for action in
        Digit::all().map(|digit| Action::Enter(cell, digit)).chain([Action::Erase(cell), Action::Note(cell, digit)])
    {
        assert_eq!(game.apply(&action), Err(Refusal::Given));
    }
}

#[test]
fn the_third_different_mistake_ends_a_strict_game_and_stops_its_clock() {
    let mut game = game(Leniency::Strict);
    let (cell, wrong) = blank(&game);
    for index in [0, 1, 0, 1] {
        game.apply(&Action::Enter(cell, wrong[index])).unwrap();
    }
    game.apply(&Action::Undo).unwrap();
    game.tick();
    assert_eq!((game.mistakes().len(), game.outcome()), (2, None));
    assert_eq!(game.apply(&Action::Enter(cell, wrong[2])).unwrap(), [Event::Wrong(cell), Event::Mistake, Event::Lost]);
    game.tick();
    assert_eq!(game.outcome().map(|outcome| (outcome.ending, outcome.ticks)), Some((Ending::Lost, 1)));
    assert_eq!(game.apply(&Action::Undo), Err(Refusal::Over));
}

#[test]
fn a_relaxed_game_has_no_limits_and_counts_as_assisted() {
    let mut game = game(Leniency::Relaxed);
    let (cell, wrong) = blank(&game);
    wrong.into_iter().for_each(|digit| drop(game.apply(&Action::Enter(cell, digit)).unwrap()));
    let events: Vec<Event> =
        game.givens().blanks().flat_map(|cell| game.apply(&Action::Reveal(cell)).unwrap()).collect();
    assert_eq!(events.iter().filter(|event| matches!(event, Event::UnitFinished(..))).count(), 27);
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.ending, outcome.score, outcome.assisted), (Ending::Won, 55, true));
}

#[test]
fn a_right_digit_clears_its_note_from_its_peers_and_undo_puts_them_back() {
    let mut game = game(Leniency::Strict);
    game.apply(&Action::FillNotes).unwrap();
    let (before, cell) = (game.notes.clone(), blank(&game).0);
    let digit = answer(&game, cell);
    game.apply(&Action::Enter(cell, digit)).unwrap();
    let changed: Cells = Cell::all().filter(|&other| game.notes(other) != before[other.index()]).collect();
    assert!(changed.size() > 1 && changed.is_within(cell.peers() | Cells::of(cell)));
    assert!(cell.peers().all(|peer| !game.notes(peer).has(digit)));
    let after = game.clone();
    game.apply(&Action::Undo).unwrap();
    assert_eq!((&game.notes, game.entries()), (&before, game.givens()));
    game.apply(&Action::Redo).unwrap();
    assert_eq!(game, after);
}

#[test]
fn a_wrong_digit_clears_no_note() {
    let mut game = game(Leniency::Strict);
    game.apply(&Action::FillNotes).unwrap();
    let (before, (cell, wrong)) = (game.notes.clone(), blank(&game));
    game.apply(&Action::Enter(cell, wrong[0])).unwrap();
    assert!(matches!(advice(&game), Advice::Mistake(found) if found == cell));
    game.apply(&Action::Erase(cell)).unwrap();
    assert_eq!(game.notes, before);
}

#[test]
fn there_are_three_hints_and_looking_again_is_free() {
    let mut game = game(Leniency::Strict);
    for action in [Action::Hint, Action::Hint, Action::Reveal(blank(&game).0), Action::Undo, Action::Hint, Action::Hint]
    {
        game.apply(&action).unwrap();
    }
    assert_eq!(game.hints_left(), Some(0));
    game.apply(&Action::FillNotes).unwrap();
    assert_eq!(game.apply(&Action::Hint), Err(Refusal::NoHints));
    assert_eq!(game.apply(&Action::Reveal(blank(&game).0)), Err(Refusal::NoHints));
}

#[test]
fn a_hint_does_not_take_a_lone_note_for_a_single() {
    let mut game = game(Leniency::Strict);
    let before = advice(&game).action(&game);
    for cell in game.entries().blanks() {
        game.apply(&Action::Note(cell, answer(&game, cell))).unwrap();
    }
    assert_eq!(advice(&game).action(&game), before);
}

#[test]
fn set_up_starts_only_with_a_true_solution() {
    let dealt = game(Leniency::Strict);
    let start = Action::Start { solution: *dealt.solution().unwrap(), rating: dealt.rating().unwrap() };
    let mut own = Sudoku::blank(Leniency::Strict);
    own.tick();
    assert_eq!(own.apply(&Action::Hint), Err(Refusal::NotStarted));
    own.apply(&Action::Load(*dealt.solution().unwrap())).unwrap();
    assert_eq!(own.apply(&start), Err(Refusal::AlreadySolved));
    own.apply(&Action::Load(*dealt.givens())).unwrap();
    own.apply(&Action::Enter(blank(&dealt).0, blank(&dealt).1[0])).unwrap();
    assert_eq!(own.apply(&start), Err(Refusal::NotTheSolution));
    own.apply(&Action::Undo).unwrap();
    own.apply(&start).unwrap();
    assert_eq!(own, dealt);
}

#[test]
fn broken_states_and_actions_are_refused() {
    let good = serde_json::to_value(game(Leniency::Strict)).unwrap();
    let breaks = [
        ("notes", "[]"),
        ("undo", "[[]]"),
        ("redo", "[[[81, null, 0]]]"),
        ("redo", "[[[0, null, 21]]]"),
        ("rating", "null"),
        ("hints_used", "4"),
        ("mistakes", "[[0, 0]]"),
        ("entries", &format!("\"{}\"", Grid::EMPTY)),
        ("solution", &format!("\"{}\"", "123456789".repeat(9))),
    ];
    for (field, json) in breaks {
        let mut state = good.clone();
        state[field] = serde_json::from_str(json).unwrap();
        assert!(!serde_json::from_value::<Sudoku>(state).is_ok_and(|game| game.validate().is_ok()), "{field}");
    }
    assert!(serde_json::from_str::<Action>(r#"{"enter":[81,1]}"#).is_err());
}

/// Counts solutions up to two, in the plainest way.
fn count_plainly(mut grid: Grid) -> usize {
    let Some(cell) = grid.blanks().min_by_key(|&cell| grid.candidates(cell).size()) else { return 1 };
    let mut count = 0;
    for digit in grid.candidates(cell) {
        grid.set(cell, Some(digit));
        count += if count < 2 { count_plainly(grid) } else { 0 };
    }
    count.min(2)
}

#[test]
fn the_fast_solver_counts_as_a_plain_one_does() {
    let (mut rng, mut seen) = (Rng::new(1, "test"), [0; 3]);
    let mut generator = Generator::new(Grade::Medium, 1);
    for _ in 0..150 {
        let mut grid = generator.finish().givens;
        let cell = Cell(rng.below(81) as u8);
        grid.set(cell, grid.candidates(cell).nth(rng.below(3)));
        (0..rng.below(8)).for_each(|_| grid.0[rng.below(81)] = 0);
        let (first, count) = search::solve(&grid.0);
        assert_eq!(count, count_plainly(grid), "{grid}");
        assert!(first.is_none_or(|first| Grid(first).solves(&grid)));
        seen[count] += 1;
    }
    assert!(seen.iter().all(|&count| count > 5), "{seen:?}");
}

#[test]
fn every_grade_deals_what_it_promises() {
    for (grade, blanks) in Grade::ALL.into_iter().zip([Some(30), Some(45), Some(55), None, None, None]) {
        let mut generator = Generator::new(grade, 7);
        for _ in 0..10 {
            let puzzle = generator.finish();
            assert_eq!(puzzle.givens.solve(), Ok(puzzle.solution));
            assert_eq!(Grader::new(&puzzle.givens).finish().rating, puzzle.rating);
            assert_eq!(puzzle.rating.grade(), Some(grade));
            assert!(blanks.is_none_or(|blanks| puzzle.givens.blanks().size() == blanks));
        }
    }
}

#[test]
fn the_size_of_a_slice_of_work_does_not_change_the_puzzle() {
    let mut sliced = Generator::new(Grade::Expert, 3);
    let puzzle = std::iter::repeat_with(|| sliced.work(1)).flatten().next();
    assert_eq!(puzzle, Some(Generator::new(Grade::Expert, 3).finish()));
}

/// Solves by logic as far as it goes, holding each step to the solution.
fn check_each_step(puzzle: &Grid) -> Vec<Technique> {
    let (solution, mut board) = (puzzle.solve().unwrap(), Board::new(puzzle));
    let mut used = Vec::new();
    while let Some(step) = board.next_step(Rating::NO_CEILING, &mut 0) {
        assert!(step.effect.fits(&solution), "{puzzle}: {step:?}");
        if let Effect::Remove(removed) = step.effect {
            assert!(!removed.cells().is_none() && removed.iter().all(|(cell, digit)| board.digits(cell).has(digit)));
        }
        board.apply(&step.effect);
        used.push(step.technique);
    }
    used
}

#[test]
fn every_step_on_fresh_puzzles_is_true() {
    let mut generator = Generator::new(Grade::Master, 2);
    let used: Vec<Technique> = (0..30).flat_map(|_| check_each_step(&generator.finish().givens)).collect();
    assert!(
        [Technique::XyWing, Technique::UniqueRectangle, Technique::XyChain].iter().all(|known| used.contains(known))
    );
}

#[test]
fn every_step_on_the_rated_puzzles_is_true() {
    let Some(folder) = std::env::var_os("PENTACADE_REFERENCE") else {
        use std::io::Write;
        return writeln!(std::io::stderr(), "SKIPPED the steps of sudoku/rated.txt: set PENTACADE_REFERENCE").unwrap();
    };
    let file = std::fs::File::open(std::path::Path::new(&folder).join("sudoku/rated.txt")).unwrap();
    let checked: Vec<_> = Puzzles::new(file).map(|found| check_each_step(&found.unwrap().grid)).collect();
    assert_eq!(checked.len(), 1961);
}

fn any_action() -> impl Strategy<Value = Action> {
    (0..12, 0..81u8, 1..10u8).prop_map(|(kind, cell, digit)| match (kind, Cell(cell), Digit(digit)) {
        (0..3, cell, digit) => Action::Enter(cell, digit),
        (3, cell, digit) => Action::Note(cell, digit),
        (4, cell, _) => Action::Erase(cell),
        (5, cell, _) => Action::Reveal(cell),
        (6, cell, digit) => Action::SetNotes(vec![(cell, Digits::of(digit)), (cell, Digits::ALL)]),
        (7, ..) => Action::FillNotes,
        (8, ..) => Action::Hint,
        (9, ..) => Action::Redo,
        _ => Action::Undo,
    })
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_play_stays_valid_saves_exactly_and_undoes_to_the_start(
        actions in proptest::collection::vec(any_action(), 0..80),
        is_set_up: bool,
    ) {
        let start = if is_set_up { Sudoku::blank(Leniency::Relaxed) } else { game(Leniency::Relaxed) };
        let mut game = start.clone();
        for action in actions {
            let before = game.clone();
            prop_assert!(game.apply(&action).is_ok() || game == before);
            prop_assert_eq!(game.validate(), Ok(()));
        }
        prop_assert_eq!(&serde_json::from_str::<Sudoku>(&serde_json::to_string(&game).unwrap()).unwrap(), &game);
        while game.apply(&Action::Undo).is_ok() {}
        prop_assert_eq!((game.entries, game.notes), (start.entries, start.notes));
    }
}

/// An expert puzzle with its singles filled in, so that a removal comes next.
fn needing_a_removal() -> Sudoku {
    let mut game = Sudoku::generate(Grade::Expert, 1, Leniency::Strict);
    while let Some(single @ Action::Enter(..)) = advice(&game).action(&game) {
        game.apply(&single).unwrap();
    }
    game
}

#[test]
fn one_hint_lasts_through_its_removals_until_a_digit_is_placed() {
    let mut game = needing_a_removal();
    let (solved, mut steps) = (game.score(), 0);
    while game.score() == solved {
        game.apply(&Action::Guide).unwrap();
        game.apply(&advice(&game).action(&game).unwrap()).unwrap();
        steps += 1;
    }
    assert!(steps > 1 && game.hints_left() == Some(2) && !game.is_guided());
}

#[test]
fn partial_notes_are_no_removals_and_a_hint_leaves_them_as_they_are() {
    let mut game = needing_a_removal();
    let removal = advice(&game).action(&game).unwrap();
    for cell in game.entries().blanks() {
        game.apply(&Action::Note(cell, answer(&game, cell))).unwrap();
    }
    assert_eq!(advice(&game).action(&game).as_ref(), Some(&removal));
    game.apply(&removal).unwrap();
    assert!(game.entries().blanks().all(|cell| game.notes(cell) == Digits::of(answer(&game, cell))));
    assert_ne!(advice(&game).action(&game), Some(removal));
}

#[test]
fn a_true_note_that_was_removed_is_pointed_out_first() {
    let mut game = game(Leniency::Strict);
    let cell = game.entries().blanks().last().unwrap();
    for action in [Action::FillNotes, Action::Note(cell, answer(&game, cell))] {
        game.apply(&action).unwrap();
    }
    assert!(matches!(advice(&game), Advice::LostNote(found, _) if found == cell));
    game.apply(&advice(&game).action(&game).unwrap()).unwrap();
    assert!(game.notes(cell).has(answer(&game, cell)) && matches!(advice(&game), Advice::Step(..)));
}
