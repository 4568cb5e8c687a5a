//! What things are called.

use super::deal::is_won;
use crate::{
    games::Mode,
    rules::{
        Ending, Rules,
        moon::{LEVELS, Opponent, Pattern, Refusal, Round, Side, Wildcard, review},
    },
    ui::format,
};

pub fn name(round: &Round, side: Side) -> &'static str {
    match (round.terms.opponent, side) {
        (Opponent::Person, Side::Player) => "Star",
        (Opponent::Person, Side::Moon) => "Moon",
        (_, Side::Player) => "You",
        (_, Side::Moon) => "The Moon",
    }
}

/// A pattern's name and its rule.
pub const fn pattern(pattern: Pattern) -> (&'static str, &'static str) {
    match pattern {
        Pattern::PhasePair => ("Phase Pair", "Two of the same phase."),
        Pattern::FullMoonPair => ("Full Moon Pair", "Opposites make a whole moon."),
        Pattern::LunarCycle => ("Lunar Cycle", "A point for each phase in order."),
    }
}

/// A wildcard's name and its power.
pub const fn wildcard(wildcard: Wildcard) -> (&'static str, &'static str) {
    match wildcard {
        Wildcard::Tide => ("Spring Tide", "Washes the Moon's cards away."),
        Wildcard::Meteors => ("Meteors", "Knock out two cards at random."),
        Wildcard::Supermoon => ("Supermoon", "Doubles your Full Moon Pairs."),
        Wildcard::Eclipse => ("Eclipse", "Denies the Moon its end bonus."),
    }
}

/// Why a press did nothing, and what to do instead.
pub type Objection = (&'static str, &'static str);

pub const NO_CARD: Objection = ("Not yet", "Take a card from your hand first.");
pub const OUT_OF_TURN: Objection = ("Not yet", "It is the Moon's turn.");
pub const OFF_THE_MARK: Objection = ("Not that one", "Use the marked card and star.");

pub const fn objection(refusal: Refusal) -> Objection {
    match refusal {
        Refusal::NoSuchWildcard => ("Spent", "Each wildcard works once a level."),
        Refusal::NothingToRemove => ("Not yet", "There is nothing to remove."),
        Refusal::Over | Refusal::NoSuchCard | Refusal::NoSuchNode | Refusal::Occupied => {
            ("Not there", "Choose an empty star.")
        }
    }
}

pub fn verdict(round: &Round) -> String {
    match (round.outcome().map(|outcome| outcome.ending), round.terms.opponent) {
        (Some(Ending::Tied) | None, _) => "A tie".into(),
        (Some(Ending::Won), Opponent::Person) => "Star wins!".into(),
        (Some(Ending::Lost), Opponent::Person) => "Moon wins!".into(),
        (Some(Ending::Won), Opponent::Level(LEVELS)) => "The sky is yours!".into(),
        (Some(Ending::Won), Opponent::Level(level)) => format!("Level {level} won!"),
        (Some(Ending::Won), _) => "You win!".into(),
        (Some(Ending::Lost), _) => "The Moon wins".into(),
    }
}

pub fn again_label(round: &Round) -> &'static str {
    match round.terms.opponent {
        Opponent::Level(_) if !is_won(round) => "Try again",
        Opponent::Level(..LEVELS) => "Next level",
        Opponent::Master => "Next board",
        _ => "Play again",
    }
}

pub fn share_text(round: &Round, mode: &Mode, seed: u64) -> String {
    let [ours, theirs] = Side::BOTH.map(|side| format!("{} {}", name(round, side), round.points(side)));
    let steals = review::turns(round).iter().filter(|turn| turn.is_steal).count();
    let steals = format::count_todo(steals as u64, "Chain Steal");
    format!("Half Moon, {} {seed}: {}\n{ours} – {theirs}, with {steals}", mode.title, round.board.name)
}
