//! How a voyage stands: its lives, and its boards as a route of stars.

use crate::{
    games::moon::{
        assets,
        layout::wildcards::{self as layout, picker},
    },
    raster::{Canvas, Point, palette::*},
    rules::moon::voyage::{BOARDS, LIVES, Voyage},
    text::moon as text,
    ui::theme::{self, BODY, Icon},
};

/// On the stage.
pub fn draw_panel(voyage: Voyage, canvas: &mut Canvas) {
    theme::panel(canvas, layout::VOYAGE_PANEL, VIOLETS);
    draw_hearts(voyage, layout::VOYAGE_HEARTS, canvas);
    let won = text::VoyageWon { boards: voyage.boards_won }.text();
    canvas.label(&won, layout::VOYAGE_COUNT, BODY.color(WHITE).centered());
}

/// Between two boards.
pub fn draw_route(voyage: Voyage, canvas: &mut Canvas) {
    let (won, stop) = (usize::from(voyage.boards_won), |index| picker::route_stop(index, BOARDS.into()));
    draw_hearts(voyage, picker::ROUTE_HEARTS, canvas);
    for index in 1..BOARDS.into() {
        canvas.line(stop(index - 1), stop(index), 1, if index <= won { GOLD } else { IRIS });
    }
    for index in 0..BOARDS.into() {
        if index < won {
            canvas.disc(stop(index), 7, NIGHT);
            theme::icon(canvas, Icon::Star, stop(index), GOLD);
        } else if index == won {
            canvas.disc(stop(index), 7, CYAN);
            canvas.disc(stop(index), 5, NIGHT);
            canvas.disc(stop(index), 2, ICE);
        } else {
            canvas.disc(stop(index), 2, MIST);
        }
    }
}

fn draw_hearts(voyage: Voyage, first: Point, canvas: &mut Canvas) {
    for life in 0..LIVES {
        canvas.sprite_centered(
            assets::heart(life < voyage.lives),
            first.offset(layout::HEART_PITCH * i32::from(life), 0),
        );
    }
}
