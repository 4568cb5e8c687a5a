//! The whole stage.

use super::{board, briefing, heat, podium};
use crate::{
    arcade::pentathlon::{
        arena::Arena,
        assets::STADIUM,
        cues::Effects,
        rules::{Pentathlon, Phase},
    },
    games::{Audience, View},
    raster::Canvas,
    ui::{STAGE, theme},
};

pub fn draw(arena: &dyn Arena, effects: &Effects, view: &View<Pentathlon>, canvas: &mut Canvas) {
    let phase = view.rules.phase();
    if matches!(phase, Phase::Countdown(_) | Phase::Playing | Phase::Finished) {
        return heat::draw(arena, effects, view, canvas);
    }
    theme::scenery(canvas, &STADIUM, STAGE);
    match phase {
        Phase::Over => podium::draw_ceremony(effects, view, canvas),
        // The pause menu would only clutter them.
        _ if view.audience == Audience::Paused => {}
        Phase::Briefing => briefing::draw(arena, view, canvas),
        _ => board::draw(effects, view, canvas),
    }
}
