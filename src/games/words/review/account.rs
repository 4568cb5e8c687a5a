//! A reviewed guess, in words.

use serde_json::{Value, json};

use crate::{
    games::{
        review::{Account, Note, Topic},
        words::wording::in_capitals,
    },
    raster::palette::*,
    rules::words::coach::{Band, Coach, Fault, Fortune, Merit, Oversight, Reason, Row},
    text::{Message, words_coach as text},
    ui::theme::Icon,
};

/// In the order of [`topics_of`].
pub const TOPICS: &[Topic] = &[
    Topic { name: text::TOPIC_OVERSIGHT, icon: Icon::Bulb, color: PINK },
    Topic { name: text::LUCKY, icon: Icon::Star, color: CREAM },
    Topic { name: text::UNLUCKY, icon: Icon::Down, color: SKY },
];
const OVERSIGHT: usize = 0;
const LUCKY: usize = 1;
const UNLUCKY: usize = 2;

/// In the order of [`Band`].
pub const BANDS: [Message; 5] = [text::BEST, text::GOOD, text::FAIR, text::WEAK, text::WASTED];

pub fn name_of_band(band: Band) -> Message {
    BANDS[band as usize]
}

pub fn name_of_fortune(fortune: Fortune) -> Message {
    match fortune {
        Fortune::Lucky => text::LUCKY,
        Fortune::Usual => text::USUAL,
        Fortune::Unlucky => text::UNLUCKY,
    }
}

pub fn topics_of(row: &Row) -> [bool; 3] {
    let fortune = row.luck.map(Fortune::of);
    [row.oversight.is_some(), fortune == Some(Fortune::Lucky), fortune == Some(Fortune::Unlucky)]
}

pub fn of(coach: &Coach, index: usize) -> Account {
    let (number, count, row) = (index + 1, coach.round().guesses().len(), coach.rows().get(index));
    let title = match row {
        Some(&Row { skill, luck: Some(luck), .. }) => {
            text::GuessWithLuck { number, skill: usize::from(skill), luck: usize::from(luck) }.text()
        }
        Some(row) => text::GuessWithSkill { number, skill: usize::from(row.skill) }.text(),
        None => text::GuessTitle { number, count }.text(),
    };
    Account { title, reason: row.map(explain), notes: row.map(notes).unwrap_or_default() }
}

/// An object for programs to read.
pub fn report(row: &Row) -> Value {
    let (_, why) = explain(row);
    let reason = match aside(row) {
        Some(oversight) => text::ReasonWithAside { why, aside: oversight_in_brief(oversight) }.text(),
        None => why,
    };
    let mut report = json!({
        "guess": row.guess,
        "before": row.before(),
        "after": row.after(),
        "best": row.best,
        "skill": row.skill,
        "luck": row.luck,
        "grade": row.band(),
        "reason": reason,
    });
    let boards =
        row.sights.iter().map(|it| json!({"board": it.board + 1, "before": it.words.len(), "after": it.after}));
    report["boards"] = boards.collect();
    report
}

pub(super) fn explain(row: &Row) -> (Message, String) {
    let (best, boards) = (in_capitals(row.best), row.sights.len());
    match row.reason {
        Reason::Merit(merit) => praise(merit, boards),
        Reason::Fault(_) if row.has_won() => (text::GAMBLE, text::GambleWhy { best }.text()),
        Reason::Fault(fault) => blame(fault, best, boards),
    }
}

fn praise(merit: Merit, boards: usize) -> (Message, String) {
    match merit {
        Merit::OnlyWord => (text::ONLY_WORD, text::OnlyWordWhy { boards }.text()),
        Merit::LikelyWord => (text::LIKELY_WORD, text::LikelyWordWhy { boards }.text()),
        Merit::TellsAllApart => (text::TELLS_APART, text::TELLS_APART_WHY.into()),
        Merit::FitsAndTests(count) => {
            (text::FITS_AND_TESTS, text::FitsAndTestsWhy { boards, letters: new_letters(count) }.text())
        }
        Merit::Tests(count) => (text::TESTS, text::TestsWhy { letters: new_letters(count) }.text()),
        Merit::PlacesLetters => (text::PLACES_LETTERS, text::PLACES_LETTERS_WHY.into()),
    }
}

fn blame(fault: Fault, best: String, boards: usize) -> (Message, String) {
    match fault {
        Fault::Repeated => (text::REPEATED, text::REPEATED_WHY.into()),
        Fault::CannotWin => (text::CANNOT_WIN, text::CannotWinWhy { best }.text()),
        Fault::Overlooked(Oversight::RuledOut(letter)) => {
            (text::RULED_OUT, text::RuledOutWhy { letter: capital(letter), best }.text())
        }
        Fault::Overlooked(Oversight::NotThere { letter, place }) => {
            (text::NOT_THERE, text::NotThereWhy { letter: capital(letter), place: place + 1, best }.text())
        }
        Fault::PassedOver(word) => (text::PASSED_OVER, text::PassedOverWhy { boards, word: in_capitals(word) }.text()),
        Fault::Plural => (text::PLURAL, text::PluralWhy { best }.text()),
        Fault::Unlikely => (text::UNLIKELY, text::UnlikelyWhy { best }.text()),
        Fault::OneAtATime => (text::ONE_AT_A_TIME, text::OneAtATimeWhy { best }.text()),
        Fault::LeftOut(letter) => (text::LEFT_OUT, text::LeftOutWhy { letter: capital(letter), best }.text()),
        Fault::Doubled(letter) => (text::DOUBLED, text::DoubledWhy { letter: capital(letter), best }.text()),
        Fault::RareLetter(letter) => (text::RARE_LETTER, text::RareLetterWhy { letter: capital(letter), best }.text()),
        Fault::Vowels => (text::VOWELS, text::VowelsWhy { best }.text()),
        Fault::Blunt => (text::BLUNT, text::BluntWhy { best }.text()),
    }
}

fn new_letters(count: usize) -> String {
    text::NewLetters { count }.text()
}

fn capital(letter: char) -> String {
    letter.to_ascii_uppercase().to_string()
}

/// An oversight that the reason does not name.
fn aside(row: &Row) -> Option<Oversight> {
    row.oversight.filter(|_| matches!(row.reason, Reason::Merit(_) | Reason::Fault(Fault::PassedOver(_))))
}

fn oversight_in_brief(oversight: Oversight) -> String {
    match oversight {
        Oversight::RuledOut(letter) => text::RuledOutNote { letter: capital(letter) }.text(),
        Oversight::NotThere { letter, place } => {
            text::NotThereNote { letter: capital(letter), place: place + 1 }.text()
        }
    }
}

fn notes(row: &Row) -> Vec<Note> {
    let luck = match row.luck.map(Fortune::of) {
        Some(Fortune::Lucky) => Some((LUCKY, text::LUCKY_NOTE.into())),
        Some(Fortune::Unlucky) => Some((UNLUCKY, text::UNLUCKY_NOTE.into())),
        Some(Fortune::Usual) | None => None,
    };
    let notes = aside(row).map(|oversight| (OVERSIGHT, oversight_in_brief(oversight))).into_iter().chain(luck);
    notes.map(|(topic, text)| Note { topic, text, keys: Vec::new() }).collect()
}
