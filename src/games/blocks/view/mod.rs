//! Drawing the stage and the miniature.

mod aside;
pub mod city;
pub mod miniature;
pub mod notices;
pub mod panels;
pub mod readings;
pub mod tiles;
pub mod well;

use super::{
    assets::BACKDROP,
    cues::effects::Effects,
    info::settings::shows_readouts,
    journey::{Progress, WELL_SINKS},
    layout::{journey::ABOVE_WELL, stage::Side},
    memory::Memory,
};
use crate::{
    games::{Audience, View, event},
    raster::{Canvas, ease, palette::VOID},
    rules::blocks::{Blocks, Goal},
    ui::{STAGE, theme},
};
use city::City;

/// How much the sky is darkened where pieces appear.
const ENTRY_SHADE: u8 = 140;

pub fn draw(view: &View<Blocks, Memory>, effects: &Effects, city: &City, canvas: &mut Canvas) {
    let game = view.rules;
    match (effects.finale(game).filter(|&age| age >= WELL_SINKS.start), Progress::of(game)) {
        (Some(age), _) => {
            city.draw_finale(age, view.is_calm(), canvas);
            if WELL_SINKS.contains(&age) && !view.is_calm() {
                let sunk = ease::ease_in(ease::progress(age - WELL_SINKS.start, WELL_SINKS.len() as u32));
                draw_play(view, effects, &mut canvas.clipped(STAGE).shifted(0, ease::mix(0, STAGE.h, sunk)));
            } else {
                effects.particles.draw(canvas);
            }
            return;
        }
        (None, Some(progress)) => {
            city.draw(progress, effects, (!view.is_calm()).then_some(game.ticks()), canvas);
            canvas.blend(ABOVE_WELL, VOID, ENTRY_SHADE);
        }
        (None, None) => {
            let wells = (0..game.players().len()).map(|seat| Side::of(game, seat).always_under_well());
            theme::scenery_around(canvas, &BACKDROP, &Vec::from_iter(wells));
        }
    }
    draw_play(view, effects, canvas);
}

/// All that is in front of the scenery.
fn draw_play(view: &View<Blocks, Memory>, effects: &Effects, canvas: &mut Canvas) {
    let (game, is_match) = (view.rules, view.rules.terms().goal.is_match());
    let is_heat = event::is_heat(view.mode);
    let fields = &effects.fields[..game.players().len()];
    for (seat, field) in fields.iter().enumerate() {
        well::draw(view, seat, field, canvas);
        if game.terms().goal == Goal::Classic {
            aside::draw_classic(view, canvas);
        } else {
            panels::draw_hold_and_next(view, seat, canvas);
        }
        if !is_heat && shows_readouts(game.terms().goal, view.mode, view.seat(seat).settings) {
            panels::draw_figures(game, seat, field, canvas);
        }
        if is_match {
            panels::draw_name_plate(view, seat, canvas);
            panels::draw_garbage_meter(game, seat, canvas);
        }
    }
    if is_match {
        panels::draw_match_clock(view, canvas);
    } else if is_heat {
        panels::draw_heat_scoreboard(game, canvas);
    } else {
        panels::draw_scoreboard(view, canvas);
        aside::draw(view, canvas);
    }
    if view.audience == Audience::Paused {
        return;
    }
    for (seat, field) in fields.iter().enumerate() {
        notices::draw_call_out(view, seat, field, canvas);
        notices::draw_plate(game, seat, canvas);
    }
    effects.particles.draw(canvas);
    effects.attacks.iter().for_each(|attack| attack.draw(canvas));
}
