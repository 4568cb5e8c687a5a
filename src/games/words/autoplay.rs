//! The bot at the keyboard, for demos and the benchmark.

use super::{controls, cues::Effects};
use crate::{
    games::Play,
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

/// How far the bot has got with its next guess.
#[derive(Default)]
enum Phase {
    #[default]
    Idle,
    Thinking(Thought<Word>),
    Typing(Word),
}

#[derive(Default)]
pub struct Autoplay {
    phase: Phase,
    ticks_to_next_key: u32,
}

impl Autoplay {
    pub fn drive(&mut self, effects: &mut Effects, play: &mut Play<Round>) {
        if let Some(action) = self.next_action(play) {
            controls::attempt(action, effects, play);
        }
    }

    fn next_action(&mut self, play: &mut Play<Round>) -> Option<Action> {
        self.ticks_to_next_key = self.ticks_to_next_key.saturating_sub(1);
        match &mut self.phase {
            Phase::Idle => self.phase = begin_guess(&play.rules().clone(), &mut play.feedback.rng),
            Phase::Thinking(thought) => self.phase = Phase::Typing(thought.step()?),
            &mut Phase::Typing(guess) if self.ticks_to_next_key == 0 => {
                return Some(self.next_key(guess, play.rules().typed()));
            }
            Phase::Typing(_) => {}
        }
        None
    }

    fn next_key(&mut self, guess: Word, typed: Word) -> Action {
        self.ticks_to_next_key = TICKS_PER_KEY;
        match guess.letter(typed.len()) {
            _ if !guess.bytes().starts_with(typed.bytes()) => Action::Erase,
            Some(letter) => Action::Type(letter),
            None => {
                *self = Self { phase: Phase::Idle, ticks_to_next_key: TICKS_AFTER_GUESS };
                Action::Submit
            }
        }
    }
}

fn begin_guess(round: &Round, rng: &mut Rng) -> Phase {
    let opening = Position::opening(round);
    if round.guesses().is_empty() {
        // The best opening is slow to find, and dull to watch every time.
        return Phase::Typing(opening.answers()[rng.below(opening.answers().len())]);
    }
    let position = round.guesses().iter().fold(opening, |position, &guess| position.after(guess, round.answer()));
    Phase::Thinking(Thought::new(async move { Solver::new(1, WORK_PER_STEP).first_thought(&position).await }))
}
