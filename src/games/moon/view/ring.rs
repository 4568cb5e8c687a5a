//! The eight phases in order, which show what a card pairs and chains with.

use crate::{
    games::moon::{assets, layout::ring as layout},
    raster::{Canvas, Point, palette::*},
    rules::moon::Phase,
};

pub fn draw(canvas: &mut Canvas, center: Point, chosen: Option<Phase>) {
    let place = |phase| layout::phase(center, phase);
    for phase in Phase::ALL {
        canvas.line(place(phase), place(phase.next()), 2, IRIS);
        canvas.line(center, place(phase), 1, DUSK);
    }
    draw_phases(canvas, center, &Phase::ALL);
    if let Some(phase) = chosen {
        draw_choice(canvas, center, phase);
    }
}

/// Over the ring: `phase` is ringed, and joined to its neighbours and to its opposite.
pub fn draw_choice(canvas: &mut Canvas, center: Point, phase: Phase) {
    let place = |phase| layout::phase(center, phase);
    canvas.line(place(phase.previous()), place(phase), 2, GOLD);
    canvas.line(place(phase), place(phase.next()), 2, GOLD);
    place(phase).line_to(place(phase.opposite())).step_by(4).for_each(|dot| canvas.line(dot, dot, 2, PINK));
    canvas.disc(place(phase), layout::CHOSEN_RADIUS, GOLD);
    canvas.disc(place(phase.opposite()), layout::OPPOSITE_RADIUS, VIOLET);
    draw_phases(canvas, center, &[phase.previous(), phase, phase.next(), phase.opposite()]);
}

fn draw_phases(canvas: &mut Canvas, center: Point, phases: &[Phase]) {
    for &phase in phases {
        canvas.disc(layout::phase(center, phase), layout::PHASE_RADIUS, VOID);
        canvas.sprite_centered(assets::small_moon(phase), layout::phase(center, phase));
    }
}
