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
    let taken = match ending {
        Ending::Won => text::BoardTakenByPlayer { board }.text(),
        Ending::Lost => text::BoardTakenByMoon { board }.text(),
        Ending::Tied => text::BoardTakenByNobody { board }.text(),
    };
    canvas.label(&taken, layout::BOARD_TAKEN, BODY.color(WHITE).centered());
}
