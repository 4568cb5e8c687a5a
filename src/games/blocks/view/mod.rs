//! Drawing the stage and the miniature.

pub mod miniature;
pub mod notices;
pub mod panels;
pub mod readings;
pub mod tiles;
pub mod well;

use super::{assets::BACKDROP, cues::effects::Effects, info::settings::shows_readouts, memory::Memory};
use crate::{
    games::{Audience, View, event},
    raster::Canvas,
    rules::blocks::Blocks,
    ui::{STAGE, theme},
};

pub fn draw(view: &View<Blocks, Memory>, effects: &Effects, canvas: &mut Canvas) {
    let (game, is_match) = (view.rules, view.rules.terms().goal.is_match());
    let is_heat = event::is_heat(view.mode);
    let fields = &effects.fields[..game.players().len()];
    theme::scenery(canvas, &BACKDROP, STAGE);
    for (seat, field) in fields.iter().enumerate() {
        well::draw(view, seat, field, canvas);
        panels::draw_hold_and_next(view, seat, canvas);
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
