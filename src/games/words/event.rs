//! Its event in the Pentathlon: one word against the clock. Each seat has a word of its own, of ordinary difficulty.

use std::ops::RangeInclusive;

use super::{autoplay::position_among, help, layout::cards::EVENT_CLOCK};
use crate::{
    games::{Contender, Dealer, EventCard, Penalty, PentathlonEvent, PointsTable, event},
    rules::{
        Lineup, Rng, Strength, TICKS_PER_SECOND,
        words::{
            Action, Difficulty, Round, TRIES, Word,
            lexicon::{Edition, Lexicon},
            solver::Position,
        },
    },
    text::words as text,
};

const LENGTH: usize = 5;
const LIMIT_SECONDS: u32 = 120;
/// These are added to the clock, in seconds.
const WRONG_GUESS: i64 = 10;
const HINT: i64 = 20;
const LETTER_NOT_PLACED: i64 = 10;

/// A word's difficulty is measured in this many games.
const TRIALS: usize = 50;
/// The guesses that those take in all for a word that is dealt: 3.7 to 3.9 a game.
const ORDINARY: RangeInclusive<usize> = 185..=195;

pub const EVENT: PentathlonEvent<Round> = PentathlonEvent {
    card: EventCard {
        mode: event::mode(text::EVENT_RULE),
        goal: text::EVENT_GOAL,
        picture: help::PAGES[0].picture,
        limit: LIMIT_SECONDS * TICKS_PER_SECOND,
        measure: text::EVENT_MEASURE,
        show: event::show_seconds,
        unpenalised: text::EVENT_UNPENALISED,
        table: PointsTable([230, 100, 90, 60, 20]),
        clock: EVENT_CLOCK,
        advice: text::ADVICE_EVENT,
    },
    deal,
    result: |_, ticks| (ticks / TICKS_PER_SECOND).into(),
    penalties,
    remark: |round| text::EventRemark { word: round.answer().to_string().to_uppercase() }.text(),
    contender: |strength| Box::new(SKILLS[strength as usize]),
};

fn deal(seed: u64, lineup: Lineup) -> Dealer<Vec<Round>> {
    let mut words = listed().to_vec();
    Rng::new(seed, "words.event").shuffle(&mut words);
    let mut words = words.into_iter().cycle();
    event::seat_by_seat(lineup, move |_| {
        let round = Round::new(words.next()?, Difficulty::Normal).ok()?.refusing_repeats();
        ORDINARY.contains(&difficulty(&round)).then_some(round)
    })
}

/// The first edition's, so that a past daily keeps its word.
fn listed() -> &'static [Word] {
    Lexicon::of(LENGTH).answers_in(Edition::First)
}

fn opening(round: &Round) -> Position {
    position_among(listed(), round.answer(), round)
}

/// The guesses that a player takes in [`TRIALS`] games, who always tries some word that fits the marks so far.
pub fn difficulty(round: &Round) -> usize {
    let (opening, mut rng) = (opening(round), Rng::new(0, "words.difficulty"));
    let mut guesses = 0;
    for _ in 0..TRIALS {
        let mut narrowed = None;
        loop {
            let position: &Position = narrowed.as_ref().unwrap_or(&opening);
            guesses += 1;
            match rng.pick(position.answers()) {
                Some(&guess) if guess != round.answer() => narrowed = Some(position.after(guess, round.answer())),
                _ => break,
            }
        }
    }
    guesses
}

/// A word that is not found counts as all the time and all the guesses, so any find is better.
fn penalties(round: &Round, ticks: u32) -> Vec<Penalty> {
    let count = usize::from(round.is_meaning_shown()) + usize::from(round.place_shown().is_some());
    let hints = Penalty { count, each: HINT, name: |count| text::EventHints { count }.text() };
    if round.is_won() {
        let count = round.guesses().len() - 1;
        return vec![
            Penalty { count, each: WRONG_GUESS, name: |count| text::EventWrongGuesses { count }.text() },
            hints,
        ];
    }
    let is_placed =
        |place: usize| round.guesses().iter().any(|guess| guess.letter(place) == round.answer().letter(place));
    let count = (0..round.answer().len()).filter(|&place| !is_placed(place)).count();
    let time_left = i64::from(LIMIT_SECONDS) - i64::from(ticks / TICKS_PER_SECOND);
    vec![
        Penalty { count: 1, each: time_left + WRONG_GUESS * TRIES as i64, name: |_| text::EVENT_NOT_FOUND.into() },
        Penalty { count, each: LETTER_NOT_PLACED, name: |count| text::EventLettersNotPlaced { count }.text() },
        hints,
    ]
}

#[derive(Clone, Copy)]
struct Guesser {
    /// To think of a word and enter it. The first takes half as long.
    seconds_a_guess: u32,
    /// How many of the latest rows it keeps in mind.
    rows_heeded: usize,
}

const SKILLS: [Guesser; Strength::ALL.len()] = [
    Guesser { seconds_a_guess: 28, rows_heeded: 2 },
    Guesser { seconds_a_guess: 23, rows_heeded: 3 },
    Guesser { seconds_a_guess: 20, rows_heeded: TRIES },
    Guesser { seconds_a_guess: 14, rows_heeded: TRIES },
    Guesser { seconds_a_guess: 8, rows_heeded: TRIES },
];

impl Contender<Round> for Guesser {
    fn pause(&self, round: &Round) -> u32 {
        self.seconds_a_guess * TICKS_PER_SECOND / if round.guesses().is_empty() { 2 } else { 1 }
    }

    fn moves(&mut self, round: &Round, rng: &mut Rng) -> Option<Vec<Action>> {
        let heeded = round.guesses().iter().rev().take(self.rows_heeded);
        let position = heeded.fold(opening(round), |position, &guess| position.after(guess, round.answer()));
        let untried: Vec<Word> =
            position.answers().iter().copied().filter(|word| !round.guesses().contains(word)).collect();
        let letters = rng.pick(&untried).into_iter().flat_map(|guess| guess.letters());
        Some(letters.map(Action::Type).chain([Action::Submit]).collect())
    }
}
