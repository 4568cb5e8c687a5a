//! One seat's board as the solo game's code sees a round.

use crate::{
    games::{Audience, Context, View},
    input::Device,
    rules::{
        Lineup,
        words::{
            Round,
            duel::{Duel, SEATS},
            pool::Pool,
        },
    },
};

/// With that player's settings and device. A bot's keys are watched, as a demo's are.
pub fn of<'a>(seat: usize, view: &View<'a, Duel, Pool>) -> View<'a, Round, Pool> {
    let lineup = view.rules.lineup();
    let is_watched = lineup[seat].bot.is_some() && view.audience == Audience::Player;
    let context = Context {
        settings: view.seat(seat).settings,
        device: device(seat, lineup, view),
        audience: if is_watched { Audience::Spectator } else { view.audience },
        ..view.context
    };
    View { rules: view.rules.board(seat), memory: view.memory, mode: view.mode, context }
}

/// Half a keyboard stands in for a pad: its letters steer, and do not type.
pub fn device(seat: usize, lineup: Lineup, context: &Context) -> Device {
    if is_keyboard_shared(lineup, context) { Device::Pad } else { context.seat(seat).device.unwrap_or(context.device) }
}

pub fn is_keyboard_shared(lineup: Lineup, context: &Context) -> bool {
    let is_at_keyboard = |seat: usize| context.seats[seat].is_some_and(|seat| seat.device == Some(Device::Keyboard));
    (0..SEATS).all(|seat| lineup[seat].bot.is_none() && is_at_keyboard(seat))
}
