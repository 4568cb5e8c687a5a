//! How each mode starts, and the benchmark's scenes.

use super::{
    info::{
        modes::{CLASSIC, CPU, LONG_DIG, LONG_SPRINT, MARATHON, MASTER, SPARRING},
        settings::{CLASSIC_LEVEL, HALF_TURN, HANDICAP, LENGTH, LEVEL, PACE, STRENGTH},
    },
    memory::Memory,
};
use crate::{
    games::{Choices, Deal, Dealer, Scene, dealt},
    rules::{
        Entrant, Handicap, Lineup,
        blocks::{
            Blocks, Goal, Terms,
            rival::BotPace,
            terms::{Length, STRENGTHS},
        },
    },
};

pub const SCENES: &[Scene<Blocks>] = &[
    Scene {
        name: "marathon",
        mode: &MARATHON,
        start: Some(|| Blocks::new(Terms { level: 12, ..Terms::new(Goal::Marathon) }, 1)),
    },
    Scene { name: "master", mode: &MASTER, start: Some(|| Blocks::new(Terms::new(Goal::Master), 1)) },
    Scene {
        name: "classic",
        mode: &CLASSIC,
        start: Some(|| Blocks::new(Terms { level: 18, ..Terms::new(Goal::Classic) }, 1)),
    },
    Scene {
        name: "sparring",
        mode: &SPARRING,
        start: Some(|| Blocks::new(Terms { bot_pace: BotPace::Tenths(80), ..Terms::new(Goal::Cpu(STRENGTHS)) }, 1)),
    },
    Scene { name: "sprint-100", mode: &LONG_SPRINT, start: None },
    Scene { name: "dig-100", mode: &LONG_DIG, start: None },
    Scene { name: "cpu", mode: &CPU, start: Some(|| Blocks::new(Terms::new(Goal::Cpu(STRENGTHS)), 1)) },
];

pub fn deal(deal: &Deal) -> Dealer<Blocks> {
    dealt(Blocks::new(terms(deal), deal.seed))
}

pub fn earlier_deal(deal: &Deal) -> Dealer<Blocks> {
    dealt(Blocks::new(terms(deal), deal.seed).without_earlier_figures())
}

pub fn choices(start: &Blocks) -> Choices<Memory> {
    let Terms { goal, level, half_turn, rounds_to_win, handicaps, bot_pace, .. } = start.terms();
    let strength = if let Goal::Cpu(strength) = goal { i32::from(strength) - 1 } else { STRENGTH.default };
    Choices::of(&[
        (LEVEL, level.into()),
        (CLASSIC_LEVEL, level.into()),
        (STRENGTH, strength),
        (PACE, if let BotPace::Tenths(tenths) = bot_pace { tenths.into() } else { 0 }),
        (HALF_TURN, half_turn.into()),
        (LENGTH, rounds_to_win.into()),
        (HANDICAP, handicaps[0].level() as i32),
    ])
}

/// The bot of `cpu` is one of that mode's options, and has no seat.
pub fn lineup(game: &Blocks) -> Option<Lineup> {
    let Terms { goal, handicaps, .. } = game.terms();
    (goal == Goal::Versus).then(|| Lineup::of(&handicaps.map(|handicap| Entrant { handicap, ..Entrant::PERSON })))
}

fn terms(&Deal { mode, settings, lineup, .. }: &Deal) -> Terms {
    let goal = match mode.id {
        // Everyone plays the same daily, whatever their settings.
        "daily" => return Terms::new(Goal::Ultra),
        "endless" => Goal::Endless,
        "master" => Goal::Master,
        "classic" => {
            return Terms { level: settings.get(&CLASSIC_LEVEL) as u8, half_turn: false, ..Terms::new(Goal::Classic) };
        }
        "sprint-20" | "sprint" | "sprint-100" => Goal::Sprint,
        "ultra" => Goal::Ultra,
        "dig-10" | "dig" | "dig-100" => Goal::Dig,
        "zen" => Goal::Zen,
        "versus" => Goal::Versus,
        "cpu" | "sparring" => Goal::Cpu(settings.get(&STRENGTH) as u8 + 1),
        _ => Goal::Marathon,
    };
    let level = if matches!(goal, Goal::Marathon | Goal::Endless) { settings.get(&LEVEL) as u8 } else { 1 };
    let length = match mode.id {
        "sprint-20" | "dig-10" => Length::Short,
        "sprint-100" | "dig-100" => Length::Long,
        _ => Length::Usual,
    };
    let plain = Terms { level, length, half_turn: settings.is_on(&HALF_TURN), ..Terms::new(goal) };
    let handicaps = match goal {
        Goal::Versus => [lineup[0].handicap, lineup[1].handicap],
        Goal::Cpu(_) if mode.id == "sparring" => {
            let tenths = settings.get(&PACE) as u8;
            let bot_pace = if tenths == 0 { BotPace::Matching } else { BotPace::Tenths(tenths) };
            return Terms { rounds_to_win: settings.get(&LENGTH) as u8, bot_pace, ..plain };
        }
        Goal::Cpu(_) => [Handicap::ALL[settings.get(&HANDICAP) as usize], Handicap::NONE],
        _ => return plain,
    };
    Terms { rounds_to_win: settings.get(&LENGTH) as u8, handicaps, ..plain }
}
