//! Today: the easel in the lobby, the board of a day's dailies, and the calendar of past days.

mod board;
mod board_view;
mod calendar;
mod calendar_view;
mod dates;
mod day;
pub mod easel;
mod header;
mod landing;
mod layout;
mod listing;
mod month;
mod report;
mod rivals;
mod share;
mod stamp_art;

use crate::arcade::{navigation::Reply, world::World};

/// Opens today's board.
pub fn open(world: &World) -> Reply {
    Reply::open(board(world))
}

/// The same, and goes straight on into the next daily.
pub fn play_next(world: &World) -> Reply {
    let board = board(world);
    let next = board.play_next(world);
    Reply::open(board).then(next)
}

fn board(world: &World) -> board::Board {
    board::Board::of_today(open_calendar, world)
}

pub fn open_calendar(world: &World) -> Reply {
    Reply::open(calendar::Calendar::new(world))
}
