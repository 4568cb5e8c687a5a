//! One seat's board as the solo game's code sees a round.

use crate::{
    games::{Audience, Context, View, words::memory::Memory},
    input::Device,
    rules::words::{Round, duel::Duel},
};

/// With that player's settings and device. A bot's keys are watched, as a demo's are.
pub fn of<'a>(seat: usize, view: &View<'a, Duel, Memory>) -> View<'a, Round, Memory> {
    let lineup = view.rules.lineup();
    let is_watched = lineup[seat].bot.is_some() && view.audience == Audience::Player;
    let context = Context {
        settings: view.seat(seat).settings,
        device: device(seat, view),
        audience: if is_watched { Audience::Spectator } else { view.audience },
        ..view.context
    };
    View { rules: view.rules.board(seat), memory: view.memory, mode: view.mode, context }
}

/// Half a keyboard stands in for a pad: its letters steer, and do not type.
pub fn device(seat: usize, context: &Context) -> Device {
    let seat = context.seat(seat);
    if seat.shares_keyboard { Device::Pad } else { seat.device.unwrap_or(context.device) }
}
