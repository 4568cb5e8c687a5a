//! Whether a state that was read from a file could have come from play.

use std::collections::BTreeSet;

use super::{Difficulty, Repeats, Round};
use crate::rules::{
    Invalid,
    words::{LENGTHS, Variant, Word, marks::pattern, variant::VARIANT_LENGTH},
};

impl Round {
    pub(super) fn check_state(&self) -> Result<(), Invalid> {
        let length = self.answer.len();
        Invalid::unless(LENGTHS.contains(&length), "the answer must have 3 to 8 letters")?;
        Invalid::unless(self.guesses.len() <= self.variant.tries(), "there are more guesses than tries")?;
        Invalid::unless(
            self.guesses.iter().all(|guess| guess.len() == length),
            "a guess is not as long as the answer",
        )?;
        self.check_variant()?;
        let earlier = &self.guesses[..self.guesses.len().saturating_sub(1)];
        Invalid::unless(!self.answers().all(|answer| earlier.contains(&answer)), "a guess follows the right one")?;
        Invalid::unless(self.repeats == Repeats::Taken || are_distinct(&self.guesses), "a guess is repeated")?;
        Invalid::unless(self.selected.is_none_or(|place| place < length), "the selected place is not in the row")?;
        for pair in self.guesses.windows(2) {
            Invalid::unless(self.check_difficulty(pair.first(), pair[1]).is_ok(), "a guess breaks hard mode")?;
        }
        Invalid::unless(self.typed.len() <= if self.is_over() { 0 } else { length }, "too many letters are typed")?;
        let is_possible = |place| place < length && self.meaning_shown;
        Invalid::unless(self.place_shown.is_none_or(is_possible), "the hinted letter is not one that a hint gives")
    }

    fn check_variant(&self) -> Result<(), Invalid> {
        let hidden: Vec<Word> = match &self.variant {
            Variant::Single => return Ok(()),
            Variant::Quad { .. } => self.answers().collect(),
            Variant::Evasive { left } => left.clone(),
        };
        let is_plain = self.difficulty == Difficulty::Normal && !self.meaning_shown && !self.first_letter_given;
        Invalid::unless(is_plain, "only a round of one word has hard rules, hints or a given letter")?;
        Invalid::unless(hidden.iter().all(|word| word.len() == VARIANT_LENGTH), "a hidden word has not five letters")?;
        if self.words_left().is_none() {
            return Invalid::unless(are_distinct(&hidden), "two boards hide the same word");
        }
        Invalid::unless(hidden.is_sorted_by(|one, next| one < next), "the words left are not in order")?;
        Invalid::unless(hidden.first() == Some(&self.answer), "the answer is not the first of the words left")?;
        let fits = |&word: &Word| self.guesses.iter().all(|&guess| pattern(guess, word) == pattern(guess, self.answer));
        Invalid::unless(hidden.iter().all(fits), "a word that is left does not fit the marks")
    }
}

fn are_distinct(words: &[Word]) -> bool {
    BTreeSet::from_iter(words).len() == words.len()
}
