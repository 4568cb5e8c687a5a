//! Marks, removals, and the ways of checking.

use crate::rules::{Ending, Rng, Rules, sudoku::*};

fn game(checking: Checking) -> Sudoku {
    Sudoku::generate(Grade::Hard, 1, Leniency::Strict).with_checking(checking)
}

fn answer(game: &Sudoku, cell: Cell) -> Digit {
    game.solution().unwrap().get(cell).unwrap()
}

/// Blanks, each with a digit that is wrong there and clashes with no given.
fn traps(game: &Sudoku) -> Vec<(Cell, Digit)> {
    let trap = |cell| Some((cell, game.givens().candidates(cell).find(|&digit| digit != answer(game, cell))?));
    game.givens().blanks().filter_map(trap).collect()
}

fn fill(game: &mut Sudoku) {
    let _ = game.apply(&Action::SetNotes(game.filled_notes()));
}

#[test]
fn fill_leaves_out_what_was_removed_and_adds_what_was_never_noted() {
    let mut game = game(Checking::Solution);
    let [(removed, digit), (partial, noted), (struck, unnoted), ..] = traps(&game)[..] else { panic!() };
    let actions = [
        Action::Note(removed, digit),
        Action::Note(removed, digit),
        Action::Note(partial, noted),
        Action::Strike(vec![(struck, Digits::of(unnoted))]),
    ];
    actions.iter().for_each(|action| drop(game.apply(action).unwrap()));
    fill(&mut game);
    let left_out = |cell| game.givens().candidates(cell) - game.notes(cell);
    assert_eq!([removed, partial, struck].map(left_out), [Digits::of(digit), Digits::NONE, Digits::of(unnoted)]);
    game.apply(&Action::Note(removed, digit)).unwrap();
    game.apply(&Action::Erase(struck)).unwrap();
    assert!(Cell::all().all(|cell| game.removed(cell).is_none()));
}

#[test]
fn a_note_that_a_digit_cleared_comes_back_once_the_digit_has_gone() {
    let mut game = game(Checking::WhenFull);
    fill(&mut game);
    let (before, (cell, digit)) = (game.notes.clone(), traps(&game)[0]);
    game.apply(&Action::Enter(cell, digit)).unwrap();
    fill(&mut game);
    assert_ne!(game.notes, before);
    game.apply(&Action::Erase(cell)).unwrap();
    fill(&mut game);
    assert_eq!(game.notes, before);
}

#[test]
fn a_purist_is_told_nothing_of_the_solution_and_wins_unassisted() {
    for checking in [Checking::Clashes, Checking::WhenFull] {
        let mut game = game(checking);
        let (cell, _) = traps(&game)[0];
        let clash = (Digits::ALL - game.givens().candidates(cell)).next().unwrap();
        game.apply(&Action::Enter(cell, clash)).unwrap();
        assert_eq!(game.flagged_cells().has(cell), checking == Checking::Clashes);
        game.apply(&Action::Undo).unwrap();
        for (cell, digit) in traps(&game) {
            assert_eq!(game.apply(&Action::Enter(cell, digit)).unwrap()[0], Event::Written(cell, digit));
            assert!(game.flagged_cells().is_none() && !game.is_settled(cell) && game.cells_done() == 1);
            game.apply(&Action::Undo).unwrap();
        }
        game.apply(&Action::Enter(cell, clash)).unwrap();
        for other in game.entries().blanks() {
            game.apply(&Action::Enter(other, answer(&game, other))).unwrap();
        }
        assert!(game.flagged_cells().has(cell) && game.outcome().is_none() && game.validate().is_ok());
        game.apply(&Action::Enter(cell, answer(&game, cell))).unwrap();
        assert_eq!(game.outcome().map(|won| (won.ending, won.assisted)), Some((Ending::Won, false)));
    }
}

#[test]
fn a_purist_pays_a_hint_to_learn_that_a_digit_is_right() {
    let mut game = game(Checking::WhenFull);
    let cell = traps(&game)[0].0;
    game.apply(&Action::Enter(cell, answer(&game, cell))).unwrap();
    game.apply(&Action::Reveal(cell)).unwrap();
    assert_eq!(game.hints_left(), Some(2));
}

#[test]
fn a_link_is_drawn_changed_and_taken_off_from_either_end_up_to_a_limit() {
    let mut game = game(Checking::Solution);
    let ends = traps(&game);
    let mut draw = |from, to, is_strong| {
        game.apply(&Action::Mark(Marking::Link(Link { from, to, is_strong })))?;
        Ok(Vec::from_iter(game.links().map(|link| link.is_strong)))
    };
    assert_eq!(draw(ends[0], ends[1], true), Ok(vec![true]));
    assert_eq!(draw(ends[1], ends[0], false), Ok(vec![false]));
    assert_eq!(draw(ends[0], ends[1], false), Ok(vec![]));
    let mut pairs = (0..2).flat_map(|from| (2..40).map(move |to| (from, to)));
    let refused = pairs.position(|(from, to)| draw(ends[from], ends[to], true) == Err(Refusal::TooManyLinks));
    assert_eq!(refused, Some(64));
}

fn any_action(rng: &mut Rng) -> Action {
    let mut candidate = || (Cell(rng.below(18) as u8), Digit(1 + rng.below(3) as u8));
    let ((cell, digit), to) = (candidate(), candidate());
    let (cells, colour) = (vec![cell, to.0], Colour::ALL[rng.below(2)]);
    match rng.below(14) {
        0 => Action::Enter(cell, digit),
        1 => Action::Note(cell, digit),
        2 => Action::Strike(vec![(cell, Digits::of(digit))]),
        3 => Action::Mark(Marking::Notes(cells, digit)),
        4 => Action::Mark(Marking::Corners(cells, digit)),
        5 => Action::Mark(Marking::Cells(cells, colour)),
        6 => Action::Mark(Marking::Candidates(cells, digit, colour)),
        7 => Action::Mark(Marking::Link(Link { from: (cell, digit), to, is_strong: rng.chance(1, 2) })),
        8 => Action::Mark(Marking::Erase(cells)),
        9 => Action::Mark(Marking::Wipe),
        10 => Action::FillNotes,
        11 => Action::Redo,
        _ => Action::Undo,
    }
}

#[test]
fn every_marking_undoes_redoes_and_saves_exactly() {
    let mut rng = Rng::new(1, "test");
    let paper = |game: &Sudoku| (game.entries, game.notes.clone(), game.marks.clone());
    for checking in Checking::ALL {
        let start = Sudoku { leniency: Leniency::Relaxed, ..game(checking) };
        let mut game = start.clone();
        for _ in 0..400 {
            let (before, action) = (game.clone(), any_action(&mut rng));
            if game.apply(&action).is_err() {
                assert_eq!(game, before);
            } else if action != Action::Undo {
                let after = game.clone();
                game.apply(&Action::Undo).unwrap();
                assert_eq!(paper(&game), paper(&before));
                game.apply(&Action::Redo).unwrap();
                assert_eq!(game, after);
            }
            assert_eq!(game.validate(), Ok(()));
        }
        let mut saved: Sudoku = serde_json::from_value(serde_json::json!(game.abridged().unwrap())).unwrap();
        assert_eq!(saved.validate(), Ok(()));
        saved.recover_history(game.clone());
        assert_eq!(saved, game);
        while game.apply(&Action::Undo).is_ok() {}
        assert_eq!(paper(&game), paper(&start));
    }
}

#[test]
fn only_a_lost_game_goes_on_and_it_is_then_assisted() {
    let mut game = game(Checking::Solution);
    assert_eq!(game.apply(&Action::GoOn), Err(Refusal::NoChange));
    for (cell, digit) in traps(&game).into_iter().take(3) {
        game.apply(&Action::Enter(cell, digit)).unwrap();
    }
    assert_eq!(game.apply(&Action::Undo), Err(Refusal::Over));
    assert_eq!(game.apply(&Action::GoOn), Ok(vec![Event::WentOn]));
    for cell in game.givens().blanks() {
        game.apply(&Action::Enter(cell, answer(&game, cell))).unwrap();
    }
    assert_eq!(game.outcome().map(|won| (won.ending, won.assisted)), Some((Ending::Won, true)));
    assert_eq!(game.apply(&Action::GoOn), Err(Refusal::Over));
}

#[test]
fn a_copied_position_reads_back_with_its_digits_and_removals_at_every_stage() {
    let mut game = game(Checking::Solution);
    let (cell, digit) = traps(&game).into_iter().rfind(|&(cell, _)| game.givens().candidates(cell).size() > 3).unwrap();
    game.apply(&Action::Strike(vec![(cell, Digits::of(digit))])).unwrap();
    for next in game.givens().blanks() {
        let copied = game.position().to_string();
        assert_eq!(reader::Puzzles::new(copied.as_bytes()).count(), 1, "{copied}");
        let mut pasted = game.afresh().unwrap();
        pasted.apply(&reader::first_position(copied.as_bytes()).unwrap().restoration()).unwrap();
        assert!(pasted.entries == game.entries && pasted.filled_notes() == game.filled_notes(), "{copied}");
        assert!(pasted.mistakes().is_empty() && pasted.validate().is_ok());
        game.apply(&Action::Enter(next, answer(&game, next))).unwrap();
    }
}

#[test]
fn the_dogged_search_agrees_with_the_fast_one_and_settles_what_that_cannot() {
    let mut rng = Rng::new(1, "test");
    for seed in 0..20 {
        let mut grid = *Sudoku::generate(Grade::Hard, seed, Leniency::Strict).givens();
        for _ in 0..3 {
            let (fast, dogged) = (search::solve(&grid.0), dogged::solve(&grid.0));
            assert!(fast == dogged || (fast.1, dogged.1) == (2, 2), "{grid}");
            let cell = Cell(rng.below(81) as u8);
            grid.set(cell, None);
            grid.set(cell, grid.candidates(cell).next().filter(|_| rng.chance(1, 2)));
        }
    }
    let sparse = "...86..54....9...1...........69........68....5......9..........9.5....68.......4.";
    assert_eq!(sparse.parse::<Grid>().unwrap().solve(), Err(Flaw::NoSolution));
}
