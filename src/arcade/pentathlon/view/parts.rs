//! What several pictures show: a runner's face, and a place.

use crate::{
    arcade::pentathlon::{
        assets,
        rules::{Pentathlon, Runner},
    },
    games::{SEAT_COLOURS, View},
    raster::{Canvas, Point, Ramp, Rect, palette::*},
    ui::theme::HEADING,
};

/// A seat's colour on the join screen.
pub fn colours(runner: Runner) -> Ramp {
    match runner {
        Runner::Seat(seat) => SEAT_COLOURS[seat],
        Runner::Pacer(_) => SLATES,
    }
}

/// The side of `area` is a whole number of times a portrait's. The frame lies outside it.
pub fn face(runner: Runner, area: Rect, view: &View<Pentathlon>, canvas: &mut Canvas) {
    canvas.fill_rounded(area.inset(-2), colours(runner).base);
    canvas.fill(area.inset(-1), VOID);
    match runner {
        Runner::Seat(_) if view.rules.is_solo() => view.portrait.draw_enlarged(canvas, area),
        Runner::Seat(seat) => view.portrait_at(&view.rules.lineup(), seat).draw_enlarged(canvas, area),
        Runner::Pacer(pacer) => canvas.sprite_stretched(assets::pacer(pacer), area),
    }
}

/// Its number, on a disc of gold, silver, bronze or slate.
pub fn place(place: usize, center: Point, canvas: &mut Canvas) {
    canvas.sprite_centered(assets::disc(place), center);
    canvas.label(
        &place.to_string(),
        Rect::around(center, assets::PLACE_SIDE, 0),
        HEADING.color(VOID).plain().centered(),
    );
}
