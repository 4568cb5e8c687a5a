//! The messages for the rules' values: sides, patterns, wildcards, boards and endings.

use super::layout::stage;
use crate::{
    games::{View, strength_name},
    rules::{
        Ending, Rules,
        moon::{
            Board, LEVELS, Opponent, Pattern, Round, Side, Wildcard,
            atlas::{self, KnownName},
        },
    },
    text::{Message, moon as text},
    ui::{
        name,
        theme::{HEADING, TITLE},
    },
};

/// A few words, and one line that explains them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Caption {
    pub title: Message,
    pub detail: Message,
}

impl Caption {
    pub const fn new(title: Message, detail: Message) -> Self {
        Self { title, detail }
    }
}

/// Who plays a side.
pub fn player_name<'a, M>(view: &View<'a, Round, M>, side: Side) -> &'a str {
    view.seat(side.index()).name.unwrap_or(side_name(view.rules, side).as_str())
}

/// What a side is called when its player has no name.
pub fn side_name(round: &Round, side: Side) -> Message {
    match (round.terms.opponent, side) {
        (Opponent::Person, Side::Player) => text::NAME_DUEL_STAR,
        (Opponent::Person, Side::Moon) => text::NAME_DUEL_MOON,
        (Opponent::Bot(strength), Side::Moon) => strength_name(strength),
        (_, Side::Player) => text::NAME_YOU,
        (_, Side::Moon) => text::NAME_THE_MOON,
    }
}

/// A pattern's name and its rule.
pub const fn pattern(pattern: Pattern) -> Caption {
    match pattern {
        Pattern::PhasePair => Caption::new(text::PHASE_PAIR, text::PHASE_PAIR_RULE),
        Pattern::FullMoonPair => Caption::new(text::FULL_MOON_PAIR, text::FULL_MOON_PAIR_RULE),
        Pattern::LunarCycle => Caption::new(text::LUNAR_CYCLE, text::LUNAR_CYCLE_RULE),
    }
}

/// A wildcard's name and its power.
pub const fn wildcard(wildcard: Wildcard) -> Caption {
    match wildcard {
        Wildcard::Tide => Caption::new(text::TIDE, text::TIDE_POWER),
        Wildcard::Meteors => Caption::new(text::METEORS, text::METEORS_POWER),
        Wildcard::Supermoon => Caption::new(text::SUPERMOON, text::SUPERMOON_POWER),
        Wildcard::Eclipse => Caption::new(text::ECLIPSE, text::ECLIPSE_POWER),
    }
}

pub const fn wildcard_banner(wildcard: Wildcard) -> Message {
    match wildcard {
        Wildcard::Tide => text::TIDE_BANNER,
        Wildcard::Meteors => text::METEORS_BANNER,
        Wildcard::Supermoon => text::SUPERMOON_BANNER,
        Wildcard::Eclipse => text::ECLIPSE_BANNER,
    }
}

pub fn whose_turn<M>(view: &View<Round, M>) -> String {
    match (view.rules.terms.opponent, view.rules.turn()) {
        (Opponent::Person, side) | (Opponent::Bot(_), side @ Side::Moon) => {
            text::TurnDuel { name: name::fit(player_name(view, side), stage::NAME_IN_CAPTION, HEADING) }.text()
        }
        (_, Side::Player) => text::TURN_YOURS.into(),
        (_, Side::Moon) => text::TURN_THE_MOON.into(),
    }
}

pub fn duels_winner(round: &Round) -> Option<Side> {
    match round.outcome().filter(|_| round.terms.opponent.is_duel())?.ending {
        Ending::Won => Some(Side::Player),
        Ending::Lost => Some(Side::Moon),
        Ending::Tied => None,
    }
}

/// The verdict, with the name of a duel's winner if they have one.
pub fn named_verdict<M>(view: &View<Round, M>) -> String {
    let winner = duels_winner(view.rules).and_then(|side| view.seat(side.index()).name);
    let named = |winner| text::VerdictDuel { name: name::fit(winner, stage::NAME_IN_BANNER, TITLE) }.text();
    winner.map_or_else(|| verdict(view.rules), named)
}

pub fn verdict(round: &Round) -> String {
    match (round.outcome().map(|outcome| outcome.ending), round.terms.opponent) {
        (Some(Ending::Tied) | None, _) => text::VERDICT_TIE.into(),
        (Some(Ending::Won), Opponent::Person) => text::VerdictDuel { name: text::NAME_DUEL_STAR }.text(),
        (Some(Ending::Lost), Opponent::Person | Opponent::Bot(_)) => {
            text::VerdictDuel { name: side_name(round, Side::Moon) }.text()
        }
        (Some(Ending::Won), Opponent::Level(LEVELS)) => text::VERDICT_CAMPAIGN_WON.into(),
        (Some(Ending::Won), Opponent::Level(level)) => text::VerdictLevelWon { level }.text(),
        (Some(Ending::Won), _) => text::VERDICT_WON.into(),
        (Some(Ending::Lost), _) => text::VERDICT_LOST.into(),
    }
}

/// In the order of [`atlas::CAMPAIGN`].
const CAMPAIGN_BOARDS: [Message; LEVELS as usize] = [
    text::BOARD_WINDOW,
    text::BOARD_HALO,
    text::BOARD_ROWAN,
    text::BOARD_TWINS,
    text::BOARD_WHEEL,
    text::BOARD_MOTH,
    text::BOARD_ISLES,
    text::BOARD_CROWN,
    text::BOARD_WHALE,
    text::BOARD_MILKY_WAY,
];

/// A save or a replay may hold a board with any name, and one that is not ours is shown as it is stored.
pub fn board_name(board: &Board) -> String {
    match atlas::look_up(&board.name) {
        Some(KnownName::Campaign { index }) => CAMPAIGN_BOARDS[index].into(),
        Some(KnownName::Generated { epithet, figure }) => text::BoardGenerated { epithet, figure }.text(),
        None => board.name.clone(),
    }
}
