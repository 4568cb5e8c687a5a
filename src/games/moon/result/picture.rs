//! The picture on the first page: the star and the Moon, over the prize or the board that was played for.

use crate::{
    games::moon::{assets, layout::result::picture as layout, memory, wildcards::emblem},
    raster::{Canvas, Point, palette::*},
    rules::{
        Ending,
        moon::{
            Round,
            stars::{self, Star},
        },
    },
    text::moon as text,
    ui::theme::{BODY, HEADING},
};

pub fn draw(round: &Round, ending: Ending, board_name: &str, canvas: &mut Canvas) {
    canvas.sprite(assets::ending(ending), Point::default());
    let earned = stars::earned(round);
    for (index, star) in Star::ALL.into_iter().enumerate().filter(|_| earned.count() > 0) {
        canvas.sprite_centered(assets::large_star(earned.has(star)), layout::star(index));
    }
    if let Some(wildcard) = memory::prize(round) {
        return emblem::announce(canvas, wildcard, layout::PRIZE);
    }
    let board = HEADING.shorten(board_name, layout::BOARD_NAME_WIDTH);
    canvas.label(&text::PlayedOn { board }.text(), layout::BOARD_NAME, BODY.color(WHITE).centered());
}
