//! The bot at the keyboard, for demos and the benchmark.

use super::{controls, cues::Effects};
use crate::{
    games::Play,
    rules::{
        Rng,
        words::{
            Action, Round, Word,
            lexicon::Lexicon,
            solver::{Position, Solver},
            thought::Thought,
        },
    },
};

/// About a tenth of a millisecond's work: five demos share each tick of the lobby.
const WORK_PER_STEP: usize = 40_000;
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
            Phase::Idle => {
                let (round, feedback) = play.rules_and_feedback();
                self.phase = begin_guess(round, &mut feedback.rng);
            }
            Phase::Thinking(thought) => self.phase = Phase::Typing(thought.step()?),
            &mut Phase::Typing(guess) if self.ticks_to_next_key == 0 => {
                return Some(self.next_key(guess, play.rules()));
            }
            Phase::Typing(_) => {}
        }
        None
    }

    fn next_key(&mut self, guess: Word, round: &Round) -> Action {
        let typed = round.typed();
        self.ticks_to_next_key = TICKS_PER_KEY;
        match guess.letter(typed.len()) {
            _ if round.selected().is_some() || round.draft().len() > typed.len() => Action::Erase,
            _ if !guess.bytes().starts_with(typed.bytes()) => Action::Erase,
            Some(letter) => Action::Type(letter),
            None => {
                *self = Self { phase: Phase::Idle, ticks_to_next_key: TICKS_AFTER_GUESS };
                Action::Submit
            }
        }
    }
}

/// The start of a board that hides `answer`, for a player who thinks of `listed` words. A save may be older than the list.
pub fn position_among(listed: &[Word], answer: Word, round: &Round) -> Position {
    let mut answers = listed.to_vec();
    if let Err(place) = answers.binary_search(&answer) {
        answers.insert(place, answer);
    }
    answers.retain(|word| round.given_letter().is_none_or(|given| word.letter(0) == Some(given)));
    Position::new(answers, listed, round.difficulty())
}

/// Of several boards, it works on the one that is nearest to being found.
fn begin_guess(round: &Round, rng: &mut Rng) -> Phase {
    let listed = Lexicon::of(round.answer().len()).answers();
    let known_of = |answer| {
        let opening = position_among(listed, answer, round);
        round.guesses().iter().fold(opening, |position, &guess| position.after(guess, answer))
    };
    let unfound = round.answers().filter(|&answer| round.row_of(answer).is_none());
    let Some(position) = unfound.map(known_of).min_by_key(|position| position.answers().len()) else {
        return Phase::Idle;
    };
    if round.guesses().is_empty() {
        // The best opening is slow to find, and dull to watch every time.
        return Phase::Typing(position.answers()[rng.below(position.answers().len())]);
    }
    Phase::Thinking(Thought::new(async move { Solver::new(1, WORK_PER_STEP).first_thought(&position).await }))
}
