//! A cabinet's tables for today and this week, and the initials that no table may show.

use jiff::civil::Date;

/// How far back a table goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Span {
    Today,
    /// From Monday.
    Week,
    AllTime,
}

impl Span {
    pub const ALL: [Self; 3] = [Self::Today, Self::Week, Self::AllTime];

    pub fn has(self, date: Date, today: Date) -> bool {
        let week = |date: Date| (date.iso_week_date().year(), date.iso_week_date().week());
        match self {
            Self::Today => date == today,
            Self::Week => week(date) == week(today),
            Self::AllTime => true,
        }
    }
}

/// Obscenities, slurs and the like, in English. Ordinary names and most people's real initials are left alone.
const RUDE: &[&str] = &[
    "ars", "ass", "azz", "cnt", "coc", "cok", "cum", "cun", "dck", "dic", "dik", "dix", "dyk", "fag", "fap", "fck",
    "fcu", "fgt", "fkn", "fku", "fuc", "fuk", "fuq", "fux", "jap", "jiz", "jzz", "kkk", "kok", "kum", "kys", "ngr",
    "nig", "nzi", "pis", "pns", "sex", "sht", "tit", "twt", "vag", "wnk", "wog", "wop", "wtf", "xxx", "fu", "fk",
];

/// The digits and letters that can pass for others.
const DISGUISES: [(char, &str); 10] = [
    ('0', "o"),
    ('1', "il"),
    ('2', "z"),
    ('3', "e"),
    ('4', "a"),
    ('5', "s"),
    ('6', "g"),
    ('7', "t"),
    ('9', "g"),
    ('v', "u"),
];

/// Three digits are only a number.
pub fn is_rude(initials: &str) -> bool {
    let written = initials.to_ascii_lowercase();
    let passes_for = |(own, letter): (char, char)| {
        own == letter || DISGUISES.iter().any(|&(disguise, letters)| disguise == own && letters.contains(letter))
    };
    let spells = |word: &&str| word.len() == written.len() && written.chars().zip(word.chars()).all(passes_for);
    written.contains(|own: char| own.is_ascii_alphabetic()) && RUDE.iter().any(spells)
}
