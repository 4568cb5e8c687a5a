//! The messages for the rules' values: sides, patterns, wildcards, boards and endings.

use super::layout::stage;
use crate::{
    games::{View, strength_name},
    rules::{
        Ending, Rules,
        moon::{
            Board, Idea, LEVELS, MASTER_LEVEL, Opponent, Pattern, Round, Side, Wildcard,
            atlas::{self, KnownName},
            levels::{self, Feat},
            stars::Star,
        },
    },
    text::{Message, moon as text, sky},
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

/// An idea's name and its lesson.
pub const fn idea(idea: Idea) -> Caption {
    match idea {
        Idea::LaidCards => Caption::new(sky::LAID_CARDS, sky::LAID_CARDS_LESSON),
        Idea::DoubleStars => Caption::new(sky::DOUBLE_STARS, sky::DOUBLE_STARS_LESSON),
        Idea::LateLinks => Caption::new(sky::LATE_LINKS, sky::LATE_LINKS_LESSON),
    }
}

/// A wildcard's name, its power in a few words, and its rule in full.
const fn wildcard_texts(wildcard: Wildcard) -> [Message; 3] {
    match wildcard {
        Wildcard::Tide => [text::TIDE, text::TIDE_POWER, text::TIDE_RULE],
        Wildcard::Meteors => [text::METEORS, text::METEORS_POWER, text::METEORS_RULE],
        Wildcard::Supermoon => [text::SUPERMOON, text::SUPERMOON_POWER, text::SUPERMOON_RULE],
        Wildcard::Eclipse => [text::ECLIPSE, text::ECLIPSE_POWER, text::ECLIPSE_RULE],
        Wildcard::Waxing => [text::WAXING, text::WAXING_POWER, text::WAXING_RULE],
        Wildcard::Clouds => [text::CLOUDS, text::CLOUDS_POWER, text::CLOUDS_RULE],
        Wildcard::Harvest => [text::HARVEST, text::HARVEST_POWER, text::HARVEST_RULE],
        Wildcard::Mirror => [text::MIRROR, text::MIRROR_POWER, text::MIRROR_RULE],
        Wildcard::Wind => [text::WIND, text::WIND_POWER, text::WIND_RULE],
        Wildcard::Orbit => [text::ORBIT, text::ORBIT_POWER, text::ORBIT_RULE],
        Wildcard::Wish => [text::WISH, text::WISH_POWER, text::WISH_RULE],
        Wildcard::BlueMoon => [text::BLUE_MOON, text::BLUE_MOON_POWER, text::BLUE_MOON_RULE],
    }
}

/// A wildcard's name and its power.
pub const fn wildcard(wildcard: Wildcard) -> Caption {
    let [name, power, _] = wildcard_texts(wildcard);
    Caption::new(name, power)
}

/// The same, by the rules that `round` keeps.
pub fn wildcard_in(round: &Round, kind: Wildcard) -> Caption {
    let detail = match kind {
        Wildcard::Meteors if round.terms.edition.is_first() => text::METEORS_FIRST_POWER,
        Wildcard::Supermoon if round.terms.edition.is_first() => text::SUPERMOON_FIRST_POWER,
        Wildcard::Eclipse if round.terms.edition.is_first() => text::ECLIPSE_FIRST_POWER,
        _ => wildcard(kind).detail,
    };
    Caption { detail, ..wildcard(kind) }
}

pub const fn wildcard_rule(wildcard: Wildcard) -> Message {
    wildcard_texts(wildcard)[2]
}

/// What earns one of a level's stars.
pub fn star_task(level: u8, star: Star) -> String {
    match star {
        Star::Win => text::STAR_WIN.into(),
        Star::Margin => text::StarMargin { points: levels::of(level).margin }.text(),
        Star::Feat => feat(levels::of(level).feat),
    }
}

fn feat(feat: Feat) -> String {
    match feat {
        Feat::LongCycle(cards) => text::FeatLongCycle { cards }.text(),
        Feat::Fork(cycles) => text::FeatFork { cycles }.text(),
        Feat::BigMove(points) => text::FeatBigMove { points }.text(),
        Feat::Steals(steals) => text::FeatSteals { steals }.text(),
        Feat::Heist(cards) => text::FeatHeist { cards }.text(),
        Feat::PhasePairs(pairs) => text::FeatPhasePairs { pairs }.text(),
        Feat::FullMoonPairs(pairs) => text::FeatFullMoonPairs { pairs }.text(),
        Feat::Own(cards) => text::FeatOwn { cards }.text(),
        Feat::Streak(cards) => text::FeatStreak { cards }.text(),
        Feat::Comeback(points) => text::FeatComeback { points }.text(),
        Feat::Unrobbed => text::FEAT_UNROBBED.into(),
        Feat::Unaided => text::FEAT_UNAIDED.into(),
        Feat::OwnLaidCards => text::FEAT_OWN_LAID_CARDS.into(),
        Feat::ScoreDoubles(stars) => text::FeatScoreDoubles { stars }.text(),
        Feat::CrossLateLink => text::FEAT_CROSS_LATE_LINK.into(),
    }
}

pub fn whose_turn<M>(view: &View<Round, M>, side: Side) -> String {
    match (view.rules.terms.opponent, side) {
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
    match (round.board_ending(), round.terms.opponent) {
        (Some(Ending::Tied) | None, _) => text::VERDICT_TIE.into(),
        (Some(Ending::Won), Opponent::Person) => text::VerdictDuel { name: text::NAME_DUEL_STAR }.text(),
        (Some(Ending::Lost), Opponent::Person | Opponent::Bot(_)) => {
            text::VerdictDuel { name: side_name(round, Side::Moon) }.text()
        }
        (Some(Ending::Won), Opponent::Level(MASTER_LEVEL | LEVELS)) => text::VERDICT_CAMPAIGN_WON.into(),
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
    text::BOARD_HARE,
    text::BOARD_KEY,
    text::BOARD_BOAT,
    text::BOARD_OWL,
    text::BOARD_SERPENT,
    text::BOARD_SCALES,
    text::BOARD_BEE,
    text::BOARD_BELL,
    text::BOARD_CRAB,
    text::BOARD_STAG,
    text::BOARD_BRIDGE,
    text::BOARD_HOURGLASS,
    text::BOARD_SPIDER,
    text::BOARD_SWAN,
    text::BOARD_CASTLE,
    text::BOARD_TURTLE,
    text::BOARD_LYRE,
    text::BOARD_WOLF,
    text::BOARD_PHOENIX,
    text::BOARD_DRAGON,
];

pub fn campaign_board_name(level: u8) -> Message {
    CAMPAIGN_BOARDS[usize::from(level) - 1]
}

/// A save or a replay may hold a board with any name, and one that is not ours is shown as it is stored.
pub fn board_name(board: &Board) -> String {
    match atlas::look_up(&board.name) {
        Some(KnownName::Campaign { index }) => CAMPAIGN_BOARDS[index].into(),
        Some(KnownName::Generated { epithet, figure }) => text::BoardGenerated { epithet, figure }.text(),
        None => board.name.clone(),
    }
}
