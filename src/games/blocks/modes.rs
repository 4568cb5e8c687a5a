//! The modes on the menu, and the terms that each deals.

use super::settings::{HALF_TURN, LEVEL, STRENGTH};
use crate::{
    games::{Deal, Mode, Ranking, Role},
    rules::blocks::{Goal, Terms},
};

pub const MARATHON: Mode = Mode {
    options: &[LEVEL],
    ..Mode::new(
        "marathon",
        crate::text::Message::todo("Marathon"),
        crate::text::Message::todo("Clear 150 lines. Every ten, the pieces fall faster and score more."),
    )
};
const ENDLESS: Mode = Mode {
    role: Role::Unending,
    options: &[LEVEL],
    ..Mode::new(
        "endless",
        crate::text::Message::todo("Endless"),
        crate::text::Message::todo("A marathon with no finish. It lasts as long as you do."),
    )
};
const SPRINT: Mode = Mode {
    ranking: Ranking::Time,
    ..Mode::new(
        "sprint",
        crate::text::Message::todo("Sprint"),
        crate::text::Message::todo("Clear 40 lines as fast as you can, with split times against your best."),
    )
};
const ULTRA: Mode = Mode::new(
    "ultra",
    crate::text::Message::todo("Ultra"),
    crate::text::Message::todo("Score all that you can in two minutes. T-spins pay best."),
);
const DIG: Mode = Mode {
    ranking: Ranking::Time,
    ..Mode::new(
        "dig",
        crate::text::Message::todo("Dig"),
        crate::text::Message::todo("Dig through 18 rows of garbage, against the clock."),
    )
};
const ZEN: Mode = Mode {
    role: Role::Unending,
    ranking: Ranking::Unranked,
    ..Mode::new(
        "zen",
        crate::text::Message::todo("Zen"),
        crate::text::Message::todo("Nothing to lose. Take pieces back, and ask the bot what it would do."),
    )
};
const VERSUS: Mode = Mode {
    players: 2,
    ranking: Ranking::Unranked,
    ..Mode::new(
        "versus",
        crate::text::Message::todo("Versus"),
        crate::text::Message::todo("Two players, the same pieces. Bury your rival in garbage, twice."),
    )
};
pub const CPU: Mode = Mode {
    ranking: Ranking::Unranked,
    options: &[STRENGTH],
    ..Mode::new(
        "cpu",
        crate::text::Message::todo("Versus CPU"),
        crate::text::Message::todo("First to two rounds against the bot, which sees only what you see."),
    )
};
const DAILY: Mode = Mode {
    role: Role::Daily,
    ..Mode::new(
        "daily",
        crate::text::Message::todo("Daily"),
        crate::text::Message::todo("Two minutes for points, with the same pieces for everyone."),
    )
};

pub const ALL: &[Mode] = &[MARATHON, ENDLESS, SPRINT, ULTRA, DIG, ZEN, VERSUS, CPU, DAILY];

pub fn terms(&Deal { mode, settings, .. }: &Deal) -> Terms {
    let goal = match mode.id {
        "daily" => return Terms::new(Goal::Ultra),
        "endless" => Goal::Endless,
        "sprint" => Goal::Sprint,
        "ultra" => Goal::Ultra,
        "dig" => Goal::Dig,
        "zen" => Goal::Zen,
        "versus" => Goal::Versus,
        "cpu" => Goal::Cpu(settings.get(&STRENGTH) as u8 + 1),
        _ => Goal::Marathon,
    };
    let level = if goal.has_levels() { settings.get(&LEVEL) as u8 } else { 1 };
    Terms { goal, level, half_turn: settings.is_on(&HALF_TURN) }
}
