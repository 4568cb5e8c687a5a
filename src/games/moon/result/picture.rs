//! The picture on the first page: the star and the Moon, over the prize or the board that was played for.

use crate::{
    games::moon::{assets, layout::result::picture as layout, memory, wording},
    raster::{Canvas, Point, palette::*},
    rules::{Ending, moon::Round},
    text::moon as text,
    ui::theme::{self, BODY, HEADING},
};

pub fn draw(round: &Round, ending: Ending, board_name: &str, canvas: &mut Canvas) {
    canvas.sprite(assets::ending(ending), Point::default());
    if let Some(wildcard) = memory::prize(round) {
        theme::panel(canvas, layout::PRIZE, GOLDS);
        canvas.sprite(assets::wildcard(Some(wildcard)), layout::PRIZE_PICTURE);
        return theme::stat(canvas, layout::PRIZE_NAME, &text::NEW_WILDCARD, &wording::wildcard(wildcard).title, GOLD);
    }
    let board = HEADING.shorten(board_name, layout::BOARD_NAME_WIDTH);
    canvas.label(&text::PlayedOn { board }.text(), layout::BOARD_NAME, BODY.color(WHITE).centered());
}
