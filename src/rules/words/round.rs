//! One round: the answer, the guesses so far, and the hints taken.

use serde::{Deserialize, Serialize};

use super::{LENGTHS, Mark, TRIES, Word, hard::Demands, mark, refusal::Refusal};
use crate::rules::{Ending, Invalid, Outcome, Rules, TICKS_PER_SECOND};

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

/// The whole state of a game of Words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Round {
    answer: Word,
    difficulty: Difficulty,
    guesses: Vec<Word>,
    typed: Word,
    meaning_shown: bool,
    place_shown: Option<usize>,
    ticks: u32,
}

/// Something that the player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Adds a letter, in either case, to the row.
    Type(char),
    /// Removes the row's last letter.
    Erase,
    /// Makes the row a guess.
    Submit,
    /// Takes the next hint: the meaning, then one letter in place.
    Hint,
}

/// Something that happened. Rows and places count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A letter was added to the row.
    Typed {
        /// The letter, in lower case.
        letter: char,
        /// Where it went.
        place: usize,
    },
    /// The row's last letter was removed.
    Erased,
    /// This row became a guess.
    Guessed(usize),
    /// The answer's meaning may now be shown.
    MeaningShown,
    /// The answer's letter in this place may now be shown.
    PlaceShown(usize),
}

impl Round {
    /// A round that hides `answer`.
    ///
    /// # Errors
    ///
    /// If the answer has fewer than three letters.
    pub fn new(answer: Word, difficulty: Difficulty) -> Result<Self, Invalid> {
        let (guesses, typed) = (Vec::new(), Word::default());
        let round = Self { answer, difficulty, guesses, typed, meaning_shown: false, place_shown: None, ticks: 0 };
        round.validate().map(|()| round)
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

    /// The letters of the row being typed.
    pub fn typed(&self) -> Word {
        self.typed
    }

    /// The marks of the guess in `row`, or none if it has not been made.
    pub fn marks(&self, row: usize) -> Vec<Mark> {
        self.guesses.get(row).map(|guess| mark(guess.bytes(), self.answer.bytes())).unwrap_or_default()
    }

    /// Whether the first hint has been taken.
    pub fn is_meaning_shown(&self) -> bool {
        self.meaning_shown
    }

    /// The place of the letter that the second hint gave.
    pub fn place_shown(&self) -> Option<usize> {
        self.place_shown
    }

    pub(crate) fn is_won(&self) -> bool {
        self.guesses.last() == Some(&self.answer)
    }

    pub(crate) fn is_over(&self) -> bool {
        self.is_won() || self.guesses.len() >= TRIES
    }

    pub(crate) fn is_row_full(&self) -> bool {
        self.typed.len() == self.answer.len()
    }

    pub(crate) fn has_hint(&self) -> bool {
        !self.meaning_shown || self.place_to_show().is_some()
    }

    /// What a win in `row` earns, before the bonus for speed.
    pub(crate) fn worth(&self, row: usize) -> u64 {
        self.after_hints(POINTS_PER_TRY * TRIES.saturating_sub(row) as u64)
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
        (0..self.answer.len()).find(is_unknown).filter(|_| self.place_shown.is_none())
    }

    /// Each guess has met the demands of those before it, so the last one's cover them all.
    fn check_difficulty(&self, last: Option<&Word>, next: Word) -> Result<(), Refusal> {
        match (self.difficulty, last) {
            (Difficulty::Hard, Some(&last)) => Demands::of(last, self.answer).check(next),
            _ => Ok(()),
        }
    }

    fn type_letter(&mut self, letter: char) -> Result<Event, Refusal> {
        if self.is_row_full() {
            return Err(Refusal::RowFull);
        }
        self.typed.push(letter).map_err(|_| Refusal::NotALetter)?;
        Ok(Event::Typed { letter: letter.to_ascii_lowercase(), place: self.typed.len() - 1 })
    }

    fn submit(&mut self) -> Result<Event, Refusal> {
        if !self.is_row_full() {
            return Err(Refusal::TooShort);
        }
        self.check_difficulty(self.guesses.last(), self.typed)?;
        self.guesses.push(std::mem::take(&mut self.typed));
        Ok(Event::Guessed(self.guesses.len() - 1))
    }

    fn hint(&mut self) -> Result<Event, Refusal> {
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
            Action::Erase => self.typed.pop().map(|_| Event::Erased).ok_or(Refusal::RowEmpty),
            Action::Submit => self.submit(),
            Action::Hint => self.hint(),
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
        let length = self.answer.len();
        Invalid::unless(LENGTHS.contains(&length), "the answer must have 3 to 8 letters")?;
        Invalid::unless(self.guesses.len() <= TRIES, "there are more than six guesses")?;
        Invalid::unless(
            self.guesses.iter().all(|guess| guess.len() == length),
            "a guess is not as long as the answer",
        )?;
        for pair in self.guesses.windows(2) {
            Invalid::unless(pair[0] != self.answer, "a guess follows the right one")?;
            Invalid::unless(self.check_difficulty(pair.first(), pair[1]).is_ok(), "a guess breaks hard mode")?;
        }
        Invalid::unless(self.typed.len() <= if self.is_over() { 0 } else { length }, "too many letters are typed")?;
        let is_possible = |place| place < length && self.meaning_shown;
        Invalid::unless(self.place_shown.is_none_or(is_possible), "the hinted letter is not one that a hint gives")
    }
}
