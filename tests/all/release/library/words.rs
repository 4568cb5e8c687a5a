//! `pentacade::rules::words`

use std::{error::Error, hash::Hash, ops::RangeInclusive, str::FromStr};

use pentacade::rules::{
    Invalid, Rules,
    words::{Action, Difficulty, Event, LENGTHS, Mark, ParseWordError, Refusal, Round, TRIES, Word, is_word},
};

use super::{Plain, Stored, assert_displayed_as, assert_stored_as};

implement!(Round: Stored + Rules<Action = Action, Event = Event, Refusal = Refusal>);
implement!(Action, Difficulty: Stored + Copy);
implement!(Word: Stored + Copy + Ord + Hash + Default);
implement!(Word: FromStr<Err = ParseWordError> + TryFrom<String, Error = ParseWordError>);
implement!(Mark: Plain + Copy + Ord);
implement!(Event: Plain + Copy);
implement!(Refusal: Plain + Copy + Error);
implement!(ParseWordError: Plain + Error);

const _: fn(Word, Difficulty) -> Result<Round, Invalid> = Round::new;
const _: fn(&Round) -> Word = Round::answer;
const _: fn(&Round) -> Difficulty = Round::difficulty;
const _: fn(&Round) -> &[Word] = Round::guesses;
const _: fn(&Round) -> Word = Round::typed;
const _: fn(&Round, usize) -> Vec<Mark> = Round::marks;
const _: fn(&Round) -> bool = Round::is_meaning_shown;
const _: fn(&Round) -> Option<usize> = Round::place_shown;

const _: fn(Word) -> usize = Word::len;
const _: fn(Word) -> bool = Word::is_empty;
const _: fn(Word) -> Vec<char> = |word| Word::letters(word).collect();
const _: fn(Word) -> String = String::from;
const _: fn(Word) -> bool = is_word;
const _: (usize, RangeInclusive<usize>) = (TRIES, LENGTHS);
const _: fn(Mark) = |(Mark::Absent | Mark::Present | Mark::Exact)| ();

const _: fn(char, usize) -> Event = |letter, place| Event::Typed { letter, place };
const _: [Event; 2] = [Event::Erased, Event::MeaningShown];
const _: [fn(usize) -> Event; 2] = [Event::Guessed, Event::PlaceShown];
const _: fn(char, usize) -> Refusal = |letter, place| Refusal::MustStay { letter, place };
const _: fn(char, usize) -> Refusal = |letter, count| Refusal::MustUse { letter, count };

fn word(text: &str) -> Word {
    text.parse().unwrap()
}

#[test]
fn a_round_marks_a_guess() {
    let mut round = Round::new(word("abide"), Difficulty::Normal).unwrap();
    for action in "aided".chars().map(Action::Type).chain([Action::Submit]) {
        round.apply(&action).unwrap();
    }
    assert_eq!(round.marks(0), [Mark::Exact, Mark::Present, Mark::Present, Mark::Present, Mark::Absent]);
    assert!(Mark::Absent < Mark::Present && Mark::Present < Mark::Exact);
    assert_eq!((is_word(word("aided")), is_word(word("aaaaa")), TRIES, LENGTHS), (true, false, 6, 3..=8));
}

#[test]
fn actions_and_words_are_stored_as_released() {
    assert_stored_as(
        &[Action::Type('a'), Action::Erase, Action::Submit, Action::Hint],
        r#"[{"type": "a"}, "erase", "submit", "hint"]"#,
    );
    assert_stored_as(&[Difficulty::Normal, Difficulty::Hard], r#"["normal", "hard"]"#);
    assert_stored_as(&[word("Abide"), Word::default()], r#"["abide", ""]"#);
}

#[test]
fn refusals_errors_and_words_read_as_released() {
    assert_displayed_as(&[
        (Refusal::Over, "The round is over"),
        (Refusal::NotALetter, "Only the letters A to Z"),
        (Refusal::RowFull, "The row is full"),
        (Refusal::RowEmpty, "The row is empty"),
        (Refusal::TooShort, "Not enough letters"),
        (Refusal::MustStay { letter: 'e', place: 1 }, "Letter 2 must be E"),
        (Refusal::MustUse { letter: 'e', count: 1 }, "The guess must use E"),
        (Refusal::MustUse { letter: 'e', count: 2 }, "The guess must use E twice"),
        (Refusal::MustUse { letter: 'e', count: 3 }, "The guess must use E 3 times"),
        (Refusal::NoMoreHints, "No more hints"),
    ]);
    assert_displayed_as(&[
        (ParseWordError::NotALetter('é'), "'é' is not a letter from A to Z"),
        (ParseWordError::TooLong, "it has more than eight letters"),
    ]);
    assert_displayed_as(&[(
        Round::new(word("ab"), Difficulty::Hard).unwrap_err(),
        "the answer must have 3 to 8 letters",
    )]);
    assert_eq!(format!("{:>6}", word("Abide")), " abide");
}
