//! What a marathon's lines do to the city, and the fireworks of its ending.

use super::effects::{Effects, begin};
use crate::{
    games::blocks::{
        assets::SOUNDS,
        journey::{FIREWORKS, GREETING, Progress},
        layout::journey as layout,
    },
    raster::{Burst, Rect, palette::*},
    rules::blocks::Blocks,
    ui::Feedback,
};

const ROCKET: Burst =
    Burst { count: 90, colors: &[WHITE, CREAM, GOLD], speed: 2.2, lift: 0.3, gravity: 0.03, life: 64, size: 3 };
const ROCKETS: [Burst; 3] =
    [ROCKET, Burst { colors: &[WHITE, ICE, CYAN], ..ROCKET }, Burst { colors: &[WHITE, LIME, GREEN], ..ROCKET }];
const ROCKET_TICKS: u32 = 22;

pub fn cue_clear(lines: u8, effects: &mut Effects, game: &Blocks) {
    let before = Progress::at(game.terms().goal, game.players()[0].lines().saturating_sub(lines.into()));
    let Some((before, now)) = before.zip(Progress::of(game)) else { return };
    effects.kindling = begin(before.lit);
    if before.hour != now.hour {
        effects.hour_going = begin(before.hour);
    }
}

pub fn animate(effects: &mut Effects, game: &Blocks, feedback: &mut Feedback) {
    let Some(age) = effects.finale(game) else { return };
    if FIREWORKS.contains(&age) && age.is_multiple_of(ROCKET_TICKS) {
        let number = (age / ROCKET_TICKS) as usize;
        let at = layout::FIREWORKS[number % layout::FIREWORKS.len()];
        feedback.burst(&mut effects.particles, &ROCKETS[number % ROCKETS.len()], Rect::around(at, 2, 2));
    }
    if age == GREETING.start {
        feedback.play(SOUNDS.get("perfect"));
    }
}
