//! The podium: at full size as the ceremony, and smaller on the result.

use super::parts;
use crate::{
    arcade::pentathlon::{
        assets::{self, STEP_BORDER},
        cues::Effects,
        layout::podium::{self as layout, Size},
        rules::{Pentathlon, Runner},
        wording,
    },
    games::View,
    raster::{Canvas, ease, palette::*},
    text::seats,
    ui::{
        format, name,
        theme::{self, BODY, HEADING, TITLE},
    },
};

/// What a winner's name is cut to, in the verdict.
const NAME_WIDTH: i32 = 260;

pub fn draw_ceremony(effects: &Effects, view: &View<Pentathlon>, canvas: &mut Canvas) {
    let (rules, count) = (view.rules, effects.rows.len());
    // With reduced motion, each step appears when it would have arrived.
    let curve = if view.is_calm() { f32::floor } else { ease::ease_out };
    draw(&layout::ON_STAGE, |rank| curve(effects.risen(rank, count)), view, canvas);
    if effects.risen(0, count) >= 1.0 {
        let winner =
            rules.leader().filter(|_| !rules.is_solo()).map(|seat| wording::name(Runner::Seat(seat), rules, view));
        let named = winner.map(|winner| seats::Winner { name: name::fit(winner, NAME_WIDTH, TITLE) }.text());
        theme::dialog(canvas, layout::VERDICT, GOLDS);
        canvas.label(&named.unwrap_or_else(|| wording::verdict(rules)), layout::VERDICT, TITLE.color(CREAM));
    }
    effects.particles.draw(canvas);
}

/// `risen` says how far out of the ground each rank's step is, from 0 to 1.
pub fn draw(size: &Size, risen: impl Fn(usize) -> f32, view: &View<Pentathlon>, canvas: &mut Canvas) {
    let (standings, mut air) = (view.rules.standings(), canvas.clipped(size.air()));
    for (rank, standing) in standings.iter().enumerate() {
        let spot = size.spot(rank, standings.len(), standing.place);
        let depth = spot.step.bottom() - spot.face.inset(-2).y;
        let canvas = &mut air.shifted(0, ease::mix(depth, 0, risen(rank)));
        canvas.nine_slice(assets::step(standing.place), STEP_BORDER, spot.step);
        parts::face(standing.runner, spot.face, view, canvas);
        parts::place(standing.place, spot.place, canvas);
        name::draw(canvas, wording::name(standing.runner, view.rules, view), spot.name, BODY.color(WHITE).centered());
        canvas.label(&format::thousands(standing.total.into()), spot.total, HEADING.color(GOLD).centered());
    }
}
