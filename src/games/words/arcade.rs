//! Its arcade form: word after word, in which each letter that is found earns time.

use super::{event::EVENT, layout::cards::PLATE_OF_CREDIT};
use crate::{
    games::{ArcadeForm, ArcadeGame, Earnings},
    rules::{Rules, TICKS_PER_SECOND, words::Round},
    text::coin_op as text,
};

/// For each letter of the answer that has been tried, for each that has been in its place, and for the word.
const SECONDS_FOUND: u32 = 3;
const SECONDS_PLACED: u32 = 4;
const SECONDS_SOLVED: u32 = 17;
const POINTS_A_LETTER: u64 = 100;

pub const ARCADE: ArcadeGame<Round> = ArcadeGame {
    form: ArcadeForm {
        menu: &["classic", "duel", "daily"],
        stages: &["classic"],
        challenge: Some("duel"),
        blurb: text::WORDS_BLURB,
        stage_name: |number| text::WordNumber { number }.text(),
        opening: 70,
        plate: Some(PLATE_OF_CREDIT),
    },
    earnings,
    stand_in: Some(EVENT.contender),
};

/// It counts only what the marks have shown, so the clock gives nothing away.
fn earnings(round: &Round) -> Earnings {
    let (answer, guesses) = (round.answer(), round.guesses());
    let is_placed = |&place: &usize| guesses.iter().any(|guess| guess.letter(place) == answer.letter(place));
    let is_found = |&(place, letter): &(usize, char)| {
        let earlier = answer.letters().take(place).filter(|&other| other == letter).count();
        guesses.iter().any(|guess| guess.letters().filter(|&tried| tried == letter).count() > earlier)
    };
    let placed = (0..answer.len()).filter(is_placed).count() as u32;
    let found = answer.letters().enumerate().filter(is_found).count() as u32;
    let seconds = found * SECONDS_FOUND + placed * SECONDS_PLACED + u32::from(round.is_won()) * SECONDS_SOLVED;
    Earnings { ticks: seconds * TICKS_PER_SECOND, points: u64::from(found + placed) * POINTS_A_LETTER + round.score() }
}
