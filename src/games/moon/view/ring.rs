//! The eight phases in order, clockwise from the new moon at the top.

use crate::{
    games::moon::art,
    raster::{Canvas, Point, palette::*},
    rules::moon::Phase,
};

const OFFSETS: [(i32, i32); 8] = [(0, -39), (28, -28), (39, 0), (28, 28), (0, 39), (-28, 28), (-39, 0), (-28, -28)];

/// A `chosen` phase is ringed, and joined to its neighbours and to its opposite.
pub fn draw(canvas: &mut Canvas, center: Point, chosen: Option<Phase>) {
    let place = |phase: Phase| center.offset(OFFSETS[phase.index()].0, OFFSETS[phase.index()].1);
    for phase in Phase::ALL {
        let is_lit = chosen == Some(phase) || chosen == Some(phase.next());
        canvas.line(place(phase), place(phase.next()), 2, if is_lit { GOLD } else { IRIS });
        canvas.line(center, place(phase), 1, DUSK);
    }
    if let Some(phase) = chosen {
        place(phase).line_to(place(phase.opposite())).step_by(4).for_each(|dot| canvas.line(dot, dot, 2, PINK));
        canvas.disc(place(phase), 11, GOLD);
        canvas.disc(place(phase.opposite()), 10, VIOLET);
    }
    for phase in Phase::ALL {
        canvas.disc(place(phase), 9, VOID);
        canvas.sprite_centered(art::small_moon(phase), place(phase));
    }
}
