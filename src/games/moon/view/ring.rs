//! The eight phases in order, which show what a card pairs and chains with.

use crate::{
    games::moon::{assets, layout::ring as layout},
    raster::{Canvas, Point, palette::*},
    rules::moon::Phase,
};

/// A `chosen` phase is ringed, and joined to its neighbours and to its opposite.
pub fn draw(canvas: &mut Canvas, center: Point, chosen: Option<Phase>) {
    let place = |phase| layout::phase(center, phase);
    for phase in Phase::ALL {
        let is_lit = chosen == Some(phase) || chosen == Some(phase.next());
        canvas.line(place(phase), place(phase.next()), 2, if is_lit { GOLD } else { IRIS });
        canvas.line(center, place(phase), 1, DUSK);
    }
    if let Some(phase) = chosen {
        place(phase).line_to(place(phase.opposite())).step_by(4).for_each(|dot| canvas.line(dot, dot, 2, PINK));
        canvas.disc(place(phase), layout::CHOSEN_RADIUS, GOLD);
        canvas.disc(place(phase.opposite()), layout::OPPOSITE_RADIUS, VIOLET);
    }
    for phase in Phase::ALL {
        canvas.disc(place(phase), layout::PHASE_RADIUS, VOID);
        canvas.sprite_centered(assets::small_moon(phase), place(phase));
    }
}
