//! That the coach's words fit their places, and what its journal keeps.

use serde_json::{Value, json};

use super::account;
use crate::{
    games::{
        Memory as _, page_board,
        words::{
            habit::Habit,
            journal::{Journal, MOST_ROUNDS, Opener, Report},
            layout::{result::BUBBLE, review as layout},
            meaning::Meaning,
            memory::{Memory, remember},
            tests::{guess, round_of},
            wording,
        },
    },
    rules::words::{
        LENGTHS, Round, Word,
        coach::{Coach, Fault, Merit, Oversight, Reason, Row},
        everyday::Everyday,
        lexicon::Lexicon,
        variant::VARIANT_LENGTH,
    },
    text::words_coach as text,
    ui::theme::{BODY, HEADING},
};

/// The last word is the answer.
fn won(played: &str) -> Round {
    let words = Vec::from_iter(played.split(' ').map(|word| word.parse::<Word>().unwrap()));
    let mut round = round_of(words[words.len() - 1]);
    words.into_iter().for_each(|word| guess(&mut round, word));
    round
}

fn judged(rounds: &[&str]) -> Journal {
    let mut journal = Journal::default();
    for round in rounds.iter().map(|played| won(played)) {
        journal.note(&round);
        journal.file(&round, &Report::of(&Coach::new(&round).finished()).unwrap());
    }
    journal
}

#[test]
fn every_reason_fits_the_card_and_every_habit_its_page() {
    use {Fault::*, Merit::*};
    let (long, row) = ("wormwood".parse().unwrap(), Coach::new(&won("crane tiger")).finished().rows()[0].clone());
    let merits = [OnlyWord, LikelyWord, TellsAllApart, FitsAndTests(8), Tests(8), PlacesLetters];
    let oversights = [Oversight::RuledOut('w'), Oversight::NotThere { letter: 'w', place: 7 }].map(Overlooked);
    let others = [
        Repeated,
        CannotWin,
        PassedOver(long),
        Plural,
        Unlikely,
        OneAtATime,
        LeftOut('w'),
        Doubled('w'),
        RareLetter('w'),
        Vowels,
        Blunt,
    ];
    let faults = || oversights.into_iter().chain(others);
    for reason in merits.map(Reason::Merit).into_iter().chain(faults().map(Reason::Fault)) {
        for sights in [1, 4].map(|boards| vec![row.sights[0].clone(); boards]) {
            let (heading, why) = account::explain(&Row { reason, best: long, sights, ..row.clone() });
            assert!(HEADING.width(&heading) <= 230 && BODY.wrap(&why, 230).len() <= 3, "{why}");
        }
    }
    for (habit, cure) in faults().flat_map(|fault| [0, 1].map(|row| Habit::of(fault, row).words())) {
        let foot = text::CostliestHabit { habit, guesses: 100_usize, percent: 100_usize }.text();
        assert!(BODY.width(&foot) <= page_board::FOOT.w && BODY.wrap(&cure, BUBBLE.w).len() <= 5, "{foot}");
    }
}

#[test]
fn every_everyday_words_meaning_fits_two_lines_of_the_list() {
    for length in LENGTHS {
        let (_, place, room) = layout::parts_of_entry(layout::entry(0, 0), length);
        let room = if length == VARIANT_LENGTH { layout::meaning_and_board(room).0 } else { room };
        for word in Everyday::of(length).words() {
            assert!(BODY.width(&wording::in_capitals(word)) < place.w, "{word}");
            assert!(BODY.wrap(&Meaning::of_everyday(word), room.w).len() <= 2, "{word}");
        }
    }
}

#[test]
fn the_journal_finds_the_costliest_habit_and_each_openers_record() {
    let journal = judged(&["crane eagle moist", "crane react tiger", "pizza pupil"]);
    let toll = journal.costliest_habit().unwrap();
    assert_eq!((toll.habit, toll.guesses, journal.skills().len()), (Habit::RuledOutLetters, 2, 3));
    let [crane, pizza] = journal.openers()[..] else { panic!() };
    assert_eq!(crane, Opener { word: "crane".parse().unwrap(), played: 2, won: 2, tries: 6, ..crane });
    assert!(crane.skill > pizza.skill && pizza.skill.is_some());
}

#[test]
fn the_journal_counts_a_round_once_and_stays_within_its_limits() {
    let mut journal = judged(&["crane tiger", "crane tiger", "crane timer"]);
    assert_eq!((journal.rounds(), journal.openers()[0].played, journal.unjudged()), (2, 2, None));
    Lexicon::of(4).answers()[..2 * MOST_ROUNDS].iter().for_each(|word| journal.note(&won(&word.to_string())));
    assert_eq!((journal.rounds(), journal.openers().len(), journal.openers()[0].played), (MOST_ROUNDS, 100, 2));
}

#[test]
fn a_memory_opens_from_before_the_journal_and_loses_only_a_damaged_round() {
    let old = json!({"dealt": {"5": ["tiger"]}});
    let mut memory: Memory = serde_json::from_value(old.clone()).unwrap();
    assert_eq!(json!(memory), old);
    ["crane tiger", "crane timer", "slate tiger"].into_iter().for_each(|played| remember(&won(played), &mut memory));
    let mut stored = json!(memory);
    stored["journal"]["rounds"][0]["round"]["answer"] = "ox".into();
    stored["journal"]["rounds"][1] = Value::Null;
    let mut damaged: Memory = serde_json::from_value(stored).unwrap();
    assert_eq!(damaged.journal.rounds(), 1);
    damaged.forget_visitor();
    assert_eq!(json!(damaged), old);
}
