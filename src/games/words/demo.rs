//! The bot at the keyboard, for the lobby and the benchmark.

use super::Words;
use crate::{
    games::PlayOf,
    rules::{
        Rng,
        words::{
            Action, Round, Word,
            solver::{Position, Solver},
            thought::Thought,
        },
    },
};

/// About a tenth of a millisecond's work: five demos share each tick of the lobby.
const WORK_PER_STEP: usize = 10_000;
const TICKS_PER_KEY: u32 = 11;
const TICKS_AFTER_GUESS: u32 = 100;

#[derive(Default)]
enum Mind {
    #[default]
    Blank,
    Thinking(Thought<Word>),
    Typing(Word),
}

#[derive(Default)]
pub struct Demo {
    mind: Mind,
    /// Ticks until the next key.
    pause: u32,
}

impl Demo {
    pub fn next_action(&mut self, play: &mut PlayOf<Words>) -> Option<Action> {
        self.pause = self.pause.saturating_sub(1);
        match &mut self.mind {
            Mind::Blank => self.mind = consider(&play.rules().clone(), &mut play.feedback.rng),
            Mind::Thinking(thought) => self.mind = Mind::Typing(thought.step()?),
            &mut Mind::Typing(guess) if self.pause == 0 => return Some(self.next_key(guess, play.rules().typed())),
            Mind::Typing(_) => {}
        }
        None
    }

    fn next_key(&mut self, guess: Word, typed: Word) -> Action {
        self.pause = TICKS_PER_KEY;
        match guess.letter(typed.len()) {
            _ if !guess.bytes().starts_with(typed.bytes()) => Action::Erase,
            Some(letter) => Action::Type(letter),
            None => {
                *self = Self { mind: Mind::Blank, pause: TICKS_AFTER_GUESS };
                Action::Submit
            }
        }
    }
}

fn consider(round: &Round, rng: &mut Rng) -> Mind {
    let opening = Position::opening(round);
    if round.guesses().is_empty() {
        // The best opening is dear to find, and dull to watch every time.
        return Mind::Typing(opening.answers()[rng.below(opening.answers().len())]);
    }
    let position = round.guesses().iter().fold(opening, |position, &guess| position.after(guess, round.answer()));
    Mind::Thinking(Thought::new(async move { Solver::new(1, WORK_PER_STEP).first_thought(&position).await }))
}
