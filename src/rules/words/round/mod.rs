//! One round: the answer, the guesses so far, and the hints taken.

mod action;
mod typing;
mod validity;

use serde::{Deserialize, Serialize};

use super::{
    Draft, Mark, TRIES, Variant, Word,
    hard::Demands,
    mark,
    refusal::Refusal,
    variant::{QUAD_BOARDS, largest_group},
};
use crate::rules::{Ending, Invalid, Outcome, Rules, TICKS_PER_SECOND};
pub use action::{Action, Event};

/// A win earns this for its own try, and again for each try that it leaves.
const POINTS_PER_TRY: u64 = 1000;
/// The bonus for speed starts here and loses a point every half second. It
/// orders wins of equal tries, and never outweighs a try.
const SPEED_BONUS: u32 = 600;

/// Whether guesses must use what earlier ones revealed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Difficulty {
    /// Any guess will do.
    Normal,
    /// Exact letters stay put, and revealed letters are reused, counting repeats.
    Hard,
}

/// Whether a word may be guessed twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Repeats {
    /// It costs a try, as in the first release.
    #[default]
    Taken,
    Refused,
}

fn is_default<T: Default + PartialEq>(term: &T) -> bool {
    *term == T::default()
}

/// The whole state of a game of Words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    answer: Word,
    difficulty: Difficulty,
    guesses: Vec<Word>,
    typed: Draft,
    meaning_shown: bool,
    place_shown: Option<usize>,
    ticks: u32,
    /// The place that the next letter goes to, if the player has chosen one.
    #[serde(default, skip_serializing_if = "is_default")]
    selected: Option<usize>,
    #[serde(default, skip_serializing_if = "is_default")]
    repeats: Repeats,
    /// Whether the answer's first letter is shown from the start, at no cost.
    #[serde(default, skip_serializing_if = "is_default")]
    first_letter_given: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    variant: Variant,
}

impl Round {
    /// A round that hides `answer`.
    ///
    /// # Errors
    ///
    /// If the answer has fewer than three letters.
    pub fn new(answer: Word, difficulty: Difficulty) -> Result<Self, Invalid> {
        Self::of_variant(answer, difficulty, Variant::Single)
    }

    /// Four boards, which take each guess together.
    pub(crate) fn quad([first, others @ ..]: [Word; QUAD_BOARDS]) -> Result<Self, Invalid> {
        Self::of_variant(first, Difficulty::Normal, Variant::Quad { others }).map(Self::refusing_repeats)
    }

    /// A round that may turn out to hide any of `words`, which must be in order.
    pub(crate) fn evasive(words: Vec<Word>) -> Result<Self, Invalid> {
        let first = words.first().copied().unwrap_or_default();
        Self::of_variant(first, Difficulty::Normal, Variant::Evasive { left: words }).map(Self::refusing_repeats)
    }

    fn of_variant(answer: Word, difficulty: Difficulty, variant: Variant) -> Result<Self, Invalid> {
        let round = Self {
            answer,
            difficulty,
            guesses: Vec::new(),
            typed: Draft::default(),
            meaning_shown: false,
            place_shown: None,
            ticks: 0,
            selected: None,
            repeats: Repeats::Taken,
            first_letter_given: false,
            variant,
        };
        round.validate().map(|()| round)
    }

    pub(crate) fn refusing_repeats(self) -> Self {
        Self { repeats: Repeats::Refused, ..self }
    }

    pub(crate) fn giving_first_letter(self) -> Self {
        Self { first_letter_given: true, ..self }
    }

    /// The hidden word.
    pub fn answer(&self) -> Word {
        self.answer
    }

    /// The difficulty, which is fixed for the round.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// The guesses so far, oldest first.
    pub fn guesses(&self) -> &[Word] {
        &self.guesses
    }

    /// The letters of the row being typed, without its gaps.
    pub fn typed(&self) -> Word {
        self.typed.word()
    }

    /// The marks of the guess in `row`, or none if it has not been made.
    pub fn marks(&self, row: usize) -> Vec<Mark> {
        self.marks_against(self.answer, row)
    }

    /// Whether the first hint has been taken.
    pub fn is_meaning_shown(&self) -> bool {
        self.meaning_shown
    }

    /// The place of the letter that the second hint gave.
    pub fn place_shown(&self) -> Option<usize> {
        self.place_shown
    }

    pub(crate) fn variant(&self) -> &Variant {
        &self.variant
    }

    /// The word of each board: four in a quad, and otherwise one.
    pub(crate) fn answers(&self) -> impl Iterator<Item = Word> {
        let others = if let Variant::Quad { others } = &self.variant { &others[..] } else { &[] };
        [self.answer].into_iter().chain(others.iter().copied())
    }

    /// The row in which one of [`answers`](Self::answers) was guessed.
    pub(crate) fn row_of(&self, answer: Word) -> Option<usize> {
        self.guesses.iter().position(|&guess| guess == answer)
    }

    /// The guesses on the board of `answer`, which takes no more once it is found.
    pub(crate) fn guesses_at(&self, answer: Word) -> &[Word] {
        &self.guesses[..self.row_of(answer).map_or(self.guesses.len(), |row| row + 1)]
    }

    /// The marks in `row` on the board of `answer`, or none if it has no such guess.
    pub(crate) fn marks_against(&self, answer: Word, row: usize) -> Vec<Mark> {
        self.guesses_at(answer).get(row).map(|guess| mark(guess.bytes(), answer.bytes())).unwrap_or_default()
    }

    /// How many guesses it allows. None if there is no limit to speak of.
    pub(crate) fn tries(&self) -> Option<usize> {
        self.words_left().is_none().then(|| self.variant.tries())
    }

    /// In an evasive round, the words that it could still turn out to hide.
    pub(crate) fn words_left(&self) -> Option<&[Word]> {
        if let Variant::Evasive { left } = &self.variant { Some(left) } else { None }
    }

    /// The answer's first letter, if the player has known it from the start.
    pub(crate) fn given_letter(&self) -> Option<char> {
        self.answer.letter(0).filter(|_| self.first_letter_given)
    }

    pub(crate) fn is_won(&self) -> bool {
        self.answers().all(|answer| self.guesses.contains(&answer))
    }

    pub(crate) fn is_over(&self) -> bool {
        self.is_won() || self.guesses.len() >= self.variant.tries()
    }

    pub(crate) fn is_row_full(&self) -> bool {
        self.typed().len() == self.answer.len()
    }

    pub(crate) fn has_hint(&self) -> bool {
        self.variant.is_single() && (!self.meaning_shown || self.place_to_show().is_some())
    }

    /// What a win in `row` earns, before the bonus for speed.
    pub(crate) fn worth(&self, row: usize) -> u64 {
        self.after_hints(POINTS_PER_TRY * self.variant.tries().saturating_sub(row) as u64)
    }

    /// How many tries a win took that scored this with no hint.
    pub(crate) fn tries_that_score(score: u64) -> u64 {
        (TRIES as u64 + 1).saturating_sub(score / POINTS_PER_TRY)
    }

    /// Each hint halves the points.
    fn after_hints(&self, points: u64) -> u64 {
        points >> (u32::from(self.meaning_shown) + u32::from(self.place_shown.is_some()))
    }

    /// The first place that no guess has had right, if the second hint is still to take.
    fn place_to_show(&self) -> Option<usize> {
        let is_unknown =
            |&place: &usize| self.guesses.iter().all(|guess| guess.letter(place) != self.answer.letter(place));
        (self.first_letter_given.into()..self.answer.len()).find(is_unknown).filter(|_| self.place_shown.is_none())
    }

    /// Each guess has met the demands of those before it, so the last one's cover them all.
    fn check_difficulty(&self, last: Option<&Word>, next: Word) -> Result<(), Refusal> {
        match (self.difficulty, last) {
            (Difficulty::Hard, Some(&last)) => Demands::of(last, self.answer).check(next),
            _ => Ok(()),
        }
    }

    fn submit(&mut self) -> Result<Event, Refusal> {
        if !self.is_row_full() {
            return Err(if self.typed.gaps().next().is_some() { Refusal::HasGap } else { Refusal::TooShort });
        }
        let guess = self.typed();
        if self.repeats == Repeats::Refused && self.guesses.contains(&guess) {
            return Err(Refusal::Repeated);
        }
        self.check_difficulty(self.guesses.last(), guess)?;
        if let Variant::Evasive { left } = &mut self.variant {
            *left = largest_group(guess, left);
            self.answer = left[0];
        }
        self.guesses.push(guess);
        (self.typed, self.selected) = (Draft::default(), None);
        Ok(Event::Guessed(self.guesses.len() - 1))
    }

    fn hint(&mut self) -> Result<Event, Refusal> {
        if !self.variant.is_single() {
            return Err(Refusal::NoMoreHints);
        }
        if !std::mem::replace(&mut self.meaning_shown, true) {
            return Ok(Event::MeaningShown);
        }
        let place = self.place_to_show().ok_or(Refusal::NoMoreHints)?;
        self.place_shown = Some(place);
        Ok(Event::PlaceShown(place))
    }
}

impl Rules for Round {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(&mut self, action: &Action) -> Result<Vec<Event>, Refusal> {
        let event = match *action {
            _ if self.is_over() => Err(Refusal::Over),
            Action::Type(letter) => self.type_letter(letter),
            Action::Erase => self.erase(),
            Action::Submit => self.submit(),
            Action::Hint => self.hint(),
            Action::Gap => self.leave_gap(),
            Action::Select(place) => self.select(Some(place)),
            Action::NextPlace => self.select(self.next_place()),
        };
        Ok(vec![event?])
    }

    fn tick(&mut self) -> Vec<Event> {
        self.ticks = self.ticks.saturating_add((!self.is_over()).into());
        Vec::new()
    }

    fn score(&self) -> u64 {
        if !self.is_won() {
            return 0;
        }
        // An evasive round is ranked by its tries alone, so they are its score.
        if self.tries().is_none() {
            return self.guesses.len() as u64;
        }
        let bonus = SPEED_BONUS.saturating_sub(self.ticks / (TICKS_PER_SECOND / 2));
        self.worth(self.guesses.len() - 1) + self.after_hints(bonus.into())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| Outcome {
            ending: if self.is_won() { Ending::Won } else { Ending::Lost },
            score: self.score(),
            ticks: self.ticks,
            assisted: self.meaning_shown,
        })
    }

    fn validate(&self) -> Result<(), Invalid> {
        self.check_state()
    }
}
