use super::*;
use crate::rules::{
    Rules, TICKS_PER_SECOND,
    sudoku::{
        Action, Digit, Grade, Leniency, Rating, Sudoku,
        logic::{Board, Effect},
    },
};

struct Watched {
    game: Sudoku,
    watcher: Watcher,
}

impl Watched {
    /// An expert puzzle, solved a second a digit for as long as steps rated up to `ceiling` last, and without notes.
    fn stuck_at(ceiling: Rating) -> Self {
        let mut watched = Self { game: Sudoku::generate(Grade::Expert, 1, Leniency::Relaxed), watcher: Watcher::new() };
        assert_eq!(watched.watcher.watch(&watched.game, &[]), Some(0));
        let mut board = Board::new(watched.game.givens());
        while let Some(step) = board.next_step(ceiling, &mut 0) {
            board.apply(&step.effect);
            if let Effect::Place(cell, digit) = step.effect {
                watched.after(1, &[Action::Enter(cell, digit)]);
            }
        }
        watched
    }

    fn after(&mut self, seconds: u32, actions: &[Action]) {
        for _ in 0..seconds * TICKS_PER_SECOND {
            self.game.tick();
            self.watcher.watch(&self.game, &[]);
        }
        for action in actions {
            let events = self.game.apply(action).unwrap();
            self.watcher.watch(&self.game, &events);
        }
    }

    fn analysed(self) -> Analysis {
        let mut analysis = Analysis::new(self.watcher);
        while !analysis.think() {}
        analysis
    }
}

#[test]
fn a_game_played_by_logic_has_a_turn_for_each_blank_and_no_leap() {
    let watched = Watched::stuck_at(Rating::CHAINS);
    let (blanks, analysis) = (watched.game.givens().blanks().size(), watched.analysed());
    assert_eq!((analysis.turns().len(), analysis.ticks()), (blanks, blanks as u32 * TICKS_PER_SECOND));
    assert!(analysis.turns().iter().all(|turn| !analysis.is_stall(turn)));
    let count = |basis| analysis.findings().iter().filter(|finding| finding.basis == Some(basis)).count();
    assert!(count(Basis::Leap) == 0 && count(Basis::HardStep) > 0);
}

#[test]
fn a_stall_names_the_step_that_was_there_and_a_lucky_digit_is_early() {
    let mut watched = Watched::stuck_at(Rating(39));
    let cell = watched.game.entries().blanks().next().unwrap();
    watched.after(90, &[Action::Enter(cell, watched.game.solution().unwrap().get(cell).unwrap())]);
    let analysis = watched.analysed();
    let (turn, finding) = (analysis.turns().last().unwrap(), analysis.findings().last().unwrap());
    assert_eq!(analysis.turns().iter().filter(|turn| analysis.is_stall(turn)).count(), 1);
    assert_eq!(turn.ticks_taken, 90 * TICKS_PER_SECOND);
    assert!(finding.way_on.as_ref().unwrap().0.rating >= Rating(40));
    assert!(matches!(finding.basis, Some(Basis::Leap | Basis::HardStep)));
}

#[test]
fn a_wrong_digit_a_hint_and_a_game_left_in_a_stall_are_told_apart() {
    let mut watched = Watched::stuck_at(Rating::SINGLES);
    let (cell, solved) = (watched.game.entries().blanks().next().unwrap(), watched.game.score() as usize);
    let clash = Digit::all().find(|&digit| !watched.game.entries().candidates(cell).has(digit)).unwrap();
    watched.after(1, &[Action::Enter(cell, clash), Action::Reveal(cell)]);
    watched.after(60, &[]);
    let analysis = watched.analysed();
    let [wrong, hinted, left] = &analysis.turns()[solved..] else { panic!() };
    assert!(matches!(analysis.findings()[solved].basis, Some(Basis::Wrong(Some(_)))));
    assert!(!wrong.was_hinted && hinted.was_hinted && left.written.is_none() && analysis.is_stall(left));
}
