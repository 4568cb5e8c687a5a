//! What seeds deal, the shortest words, the cost of typing by stick, and the new modes' shared text.

use std::collections::BTreeMap;

use crate::games::words::{
    autoplay::position_among,
    controls::quick::{MIDDLE_WAY, QuickKeys, WAYS},
    deal,
    info::{
        modes::{CLASSIC, DAILY, EVASIVE, QUAD},
        settings::{DAILY_RULES, LENGTH},
    },
    result,
};
use crate::{
    games::{Deal, Mode},
    rules::{
        Rules,
        words::{
            Action, Difficulty, LENGTHS, Round, TRIES, Word,
            lexicon::{Edition, Lexicon},
            solver::Solver,
            thought::Thought,
        },
    },
    settings::Settings,
};

fn word(text: &str) -> Word {
    text.parse().unwrap()
}

fn after(mut round: Round, guesses: &str) -> Round {
    for guess in guesses.split(' ') {
        guess.chars().map(Action::Type).chain([Action::Submit]).for_each(|action| drop(round.apply(&action).unwrap()));
    }
    round
}

fn dealt(length: usize, seed: u64) -> Round {
    let mut settings = Settings::default();
    settings.set(&LENGTH, length as i32);
    deal::round(&Deal::new(&CLASSIC, seed, &settings))
}

#[test]
fn new_answers_come_only_from_seeds_of_a_thousand_million_and_more() {
    let first = Lexicon::of(5).answers_in(Edition::First);
    let has_new_answer = |from: u64| (from..from + 40).any(|seed| !first.contains(&dealt(5, seed).answer()));
    assert_eq!([0, 999_999_960, 1_000_000_000, u64::MAX - 40].map(has_new_answer), [false, false, true, true]);
}

#[test]
fn only_the_shortest_words_come_with_a_letter() {
    for length in LENGTHS {
        let round = dealt(length, 7);
        assert_eq!(round.given_letter(), round.answer().letter(0).filter(|_| length == 3));
    }
}

#[test]
fn with_its_first_letter_the_solver_finds_every_three_letter_word_in_time() {
    let listed = Lexicon::of(3).answers();
    for &answer in listed {
        let round = Round::new(answer, Difficulty::Normal).unwrap().giving_first_letter();
        let mut position = position_among(listed, answer, &round);
        let is_found = (0..TRIES).any(|_| {
            let known = position.clone();
            let mut thought = Thought::new(async move { Solver::new(1, usize::MAX).first_thought(&known).await });
            let guess = std::iter::repeat_with(|| thought.step()).flatten().next().unwrap();
            position = position.after(guess, answer);
            guess == answer
        });
        assert!(is_found, "{answer}");
    }
}

/// The fewest presses that type each letter.
fn presses_by_letter() -> BTreeMap<char, usize> {
    let (mut fewest, mut reached) = (BTreeMap::new(), vec![None]);
    for presses in 1..=3 {
        for open in std::mem::take(&mut reached) {
            for way in 0..WAYS.len() {
                let mut keys = QuickKeys { open };
                match keys.press(way, true) {
                    Some(Action::Type(letter)) => drop(fewest.entry(letter).or_insert(presses)),
                    Some(_) => {}
                    None => reached.push(keys.open),
                }
            }
        }
    }
    fewest
}

#[test]
fn quick_keys_take_under_two_and_a_half_presses_a_letter_with_the_press_that_guesses() {
    let presses = presses_by_letter();
    assert!(presses.keys().copied().eq('a'..='z'));
    assert_eq!(QuickKeys::default().press(MIDDLE_WAY, false), Some(Action::Submit));
    for length in LENGTHS {
        let answers = Lexicon::of(length).answers();
        let typing: usize = answers.iter().flat_map(|answer| answer.letters()).map(|letter| presses[&letter]).sum();
        let mean = (typing + answers.len()) as f64 / (answers.len() * length) as f64;
        println!("{length} letters: {mean:.2} presses a letter");
        assert!(mean < 2.5, "{length}");
    }
}

fn shared(round: &Round, mode: &'static Mode, seed: u64) -> String {
    result::summary::of(round, &Deal::new(mode, seed, &Settings::default())).share_text.unwrap()
}

#[test]
fn a_quad_is_shared_two_boards_abreast() {
    let round = after(Round::quad(["print", "cloud", "trade", "motor"].map(word)).unwrap(), "cloud print motor trade");
    let text = shared(&round, &QUAD, 7);
    let parts = Vec::from_iter(text.split("\n\n"));
    assert_eq!(
        parts[..2],
        ["Pentacade Words, Quad seed 7: 4/9 (2 1 4 3)", "⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩\n🟩🟩🟩🟩🟩 ⬜⬜⬜⬜⬜"]
    );
    assert_eq!((parts.len(), parts[2].lines().last()), (3, Some("🟩🟩🟩🟩🟩 ⬜⬜⬜⬜⬜")));
}

#[test]
fn an_evasive_round_and_a_hard_daily_say_what_they_were() {
    let round = after(Round::evasive(vec![word("light"), word("might")]).unwrap(), "light might");
    assert_eq!(shared(&round, &EVASIVE, 7), "Pentacade Words, Evasive: 2/∞\n\n⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩");

    let mut settings = Settings::default();
    settings.set(&DAILY_RULES, 1);
    let daily = deal::round(&Deal::new(&DAILY, 20_270_105, &settings));
    let won = after(daily.clone(), &daily.answer().to_string());
    assert_eq!(shared(&won, &DAILY, 20_270_105), "Pentacade Words, Hard Daily 2027-01-05: 1/6\n\n🟩🟩🟩🟩🟩");
}
