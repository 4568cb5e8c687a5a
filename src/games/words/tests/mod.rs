//! What a script cannot reach: every keyboard, meaning and refusal, the shared text, and the pool.

mod play;

use super::{
    info::{
        categories,
        modes::{CLASSIC, DAILY, HARD},
        settings::{HIGH_CONTRAST, KEYBOARD, KEYBOARDS},
    },
    layout::{keyboard, result::MEANING_TEXT},
    memory::{self, Memory},
    result,
    view::panels::ON_PAPER,
    wording,
};
use crate::{
    games::{Deal, Figure},
    raster::WIDTH,
    rules::{
        Rules,
        words::{Action, Difficulty, LENGTHS, Refusal, Round, Word, lexicon::Lexicon},
    },
    settings::Settings,
};

pub fn round_of(answer: Word) -> Round {
    Round::new(answer, Difficulty::Normal).unwrap()
}

pub fn guess(round: &mut Round, word: Word) {
    for action in word.letters().map(Action::Type).chain([Action::Submit]) {
        round.apply(&action).unwrap();
    }
}

#[test]
fn every_keyboard_has_each_letter_once_inside_the_tray() {
    for choice in 0..KEYBOARDS.len() as i32 {
        let mut settings = Settings::default();
        settings.set(&KEYBOARD, choice);
        let keys = keyboard::keys(&settings);
        assert_eq!(keys.len(), 31);
        assert!(('a'..='z').all(|letter| keys.iter().any(|(key, _)| *key == Action::Type(letter))));
        assert!(keys[..28].iter().all(|&(_, place)| keyboard::WIDEST_TRAY.inset(5).intersect(place) == place));
    }
}

#[test]
fn every_meaning_is_whole_and_fits_the_hints_one_line_and_the_results_panel() {
    for (answer, meaning) in LENGTHS.flat_map(|length| Lexicon::of(length).entries()) {
        assert!(!meaning.contains("___"), "{answer} needs a meaning that does not name it");
        assert!(meaning.is_ascii() && ON_PAPER.width(meaning) < WIDTH - 40, "{answer}");
        assert!(ON_PAPER.wrap(meaning, MEANING_TEXT.w).len() <= 3, "{answer}");
    }
}

#[test]
fn an_answer_that_is_no_longer_listed_says_so_in_place_of_its_meaning() {
    assert_eq!(&*super::meaning::Meaning::of_answer("zzzzz".parse().unwrap()), "This word has left the dictionary");
}

#[test]
fn hard_modes_refusals_name_the_letter_and_count_from_one() {
    assert_eq!(wording::refusal(Refusal::MustStay { letter: 'r', place: 1 }), "Letter 2 must be R");
    assert_eq!(
        [1, 2, 3].map(|count| wording::refusal(Refusal::MustUse { letter: 'e', count })),
        ["The guess must use E", "The guess must use E twice", "The guess must use E 3 times"]
    );
}

#[test]
fn the_shared_grid_names_the_deal_and_no_letter() {
    let shared = |round: &Round, mode, seed, settings: &_| {
        result::summary::of(round, &Deal::new(mode, seed, settings)).share_text
    };
    let [cow, owl] = ["cow", "owl"].map(|word| word.parse().unwrap());
    let mut settings = Settings::default();

    let mut unaided = round_of(owl);
    guess(&mut unaided, owl);
    assert_eq!(shared(&unaided, &HARD, 12_345, &settings).unwrap(), "Pentacade Words, Hard seed 12345: 1/6\n\n🟩🟩🟩");

    let mut round = round_of(owl);
    round.apply(&Action::Hint).unwrap();
    guess(&mut round, cow);
    guess(&mut round, owl);
    let classic = shared(&round, &CLASSIC, 7, &settings).unwrap();
    assert_eq!(classic, "Pentacade Words, Classic seed 7: 2/6 💡\n\n⬛🟨🟨\n🟩🟩🟩");
    settings.set(&HIGH_CONTRAST, 1);
    let daily = shared(&round, &DAILY, 20_270_105, &settings).unwrap();
    assert_eq!(daily, "Pentacade Words, Daily 2027-01-05: 2/6 💡\n\n⬛🟦🟦\n🟧🟧🟧");
}

#[test]
fn a_round_is_counted_by_its_length_unless_it_is_the_daily() {
    for length in LENGTHS {
        let round = round_of(Lexicon::of(length).answers()[0]);
        let category = categories::of(&round, &HARD).unwrap();
        assert_eq!([category.id, &category.title], [format!("{length}-letters"), format!("{length} letters")]);
        assert_eq!(categories::of(&round, &DAILY), None);
    }
}

#[test]
fn the_pool_notes_an_answer_as_its_round_starts_and_not_as_it_ends() {
    let mut pool = Memory::default();
    for &answer in Lexicon::of(3).answers() {
        let (mut round, before) = (round_of(answer), pool.clone());
        memory::remember(&round, &mut pool);
        assert_ne!(pool, before, "{answer}");

        let at_start = pool.clone();
        guess(&mut round, answer);
        memory::remember(&round, &mut pool);
        pool.journal = Default::default();
        assert_eq!(pool, at_start, "{answer}");
    }
}

#[test]
fn advice_follows_the_guesses() {
    // The last word is the answer, and a bulb is a hint.
    for (played, advice) in [
        ("slate crony", "longer word"),
        ("elephant", "try Hard"),
        ("slate husky might crony", "dark key"),
        ("rated rough crisp crony", "move it somewhere new"),
        ("might fight sight night right bight light", "tests several"),
        ("fuzzy might clown brave sheep", "more than once"),
        ("fuzzy might slave crony", "all different"),
        ("cab fez dim gnu sky jot pry", "press Hint"),
        ("💡 slate crony", "halves your score"),
        ("slate quick nymph crony", "common letters"),
    ] {
        let words = Vec::from_iter(played.split(' '));
        let mut round = round_of(words[words.len() - 1].parse().unwrap());
        for word in words {
            match word.parse() {
                Ok(word) if !round.is_over() => guess(&mut round, word),
                Ok(_) => {}
                Err(_) => drop(round.apply(&Action::Hint).unwrap()),
            }
        }
        let said = result::advice::ADVICE.on(&round);
        assert!(round.is_over() && said.contains(advice), "{played}: {said}");
    }
}

#[test]
fn a_lost_quad_is_told_to_open_with_new_letters_only_if_it_did_not() {
    for (second, is_told) in [("moist", false), ("react", true)] {
        let mut round = Round::quad(["cupid", "bring", "ahead", "salon"].map(|word| word.parse().unwrap())).unwrap();
        for word in ["crane", second, "bulky", "fight", "vodka", "jumpy", "waltz", "sheep", "glove"] {
            guess(&mut round, word.parse().unwrap());
        }
        assert!(round.is_over());
        assert_eq!(result::advice::of(&round).on(&round).contains("share no letters"), is_told, "{second}");
    }
}

#[test]
fn a_lost_word_shows_how_near_its_best_guess_came() {
    let mut round = round_of("broth".parse().unwrap());
    for word in ["slate", "crony", "humid", "pudgy", "brown", "fight"] {
        guess(&mut round, word.parse().unwrap());
    }
    let figure = result::summary::of(&round, &Deal::new(&CLASSIC, 1, &Settings::default())).figure;
    assert!(matches!(figure, Figure::Count { count: 3, .. }), "{figure:?}");
}

/// The letters are painted on the tiles, where High contrast cannot strengthen them.
#[test]
fn every_tiles_letter_stands_out_by_seven_to_one() {
    use super::view::tiles::Face::*;
    use crate::raster::{Color, Frame, Point, contrast::ratio};
    for face in [Plain, Absent, Present, Exact, PresentInBlue, ExactInOrange] {
        let [stem, ground] = [Some('i'), None].map(|letter| {
            let mut frame = Frame::default();
            frame.canvas().sprite(face.tile(letter), Point::default());
            Color(frame.pixels()[14 * 640 + 15])
        });
        assert!(ratio(stem, ground) >= 7.0, "{stem:?} on {ground:?}");
    }
}
