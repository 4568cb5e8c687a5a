//! The game's own controls, with the console's way to pause it.

use crate::{
    arcade::{round::CurrentRound, screens::result, world::World},
    games::{Audience, Context, Status},
    input::{Command, Device, Source, menu},
    text::{console as text, controls},
    ui::Hint,
};

pub fn commands(status: &Status, world: &World) -> Vec<Command> {
    let own = if escape_goes_back(status, world) { &[menu::BACK, menu::PAUSE] } else { pause_command(status) };
    [own, status.commands].concat()
}

pub fn hints(round: &CurrentRound, world: &World) -> Vec<Hint> {
    let device = world.controller_shown_in_match().map_or(world.devices.in_hand(), Source::device);
    let mut hints = round.session.hints(Context { device, ..world.context(round, Audience::Player) });
    let has_pause = |status: &Status| device != Device::Keyboard || !escape_goes_back(status, world);
    let status = world.round_status().filter(has_pause);
    hints.extend(status.map(|status| Hint::new(pause_command(&status), controls::PAUSE)));
    hints
}

pub fn hints_at_end(world: &World) -> Vec<Hint> {
    result::restart_hint(world).into_iter().chain([Hint::new(&[menu::CONFIRM], text::RESULT)]).collect()
}

/// In a rival's turn, what is open is not the keyboard's to close. The halves of a shared one have their own keys for Back.
fn escape_goes_back(status: &Status, world: &World) -> bool {
    let is_rivals = |seat| seat < world.seats.all().len() && !world.seats.plays(Source::Keyboard, seat);
    status.has_popup && !status.turn.is_some_and(is_rivals) && !world.seats.is_keyboard_split()
}

fn pause_command(status: &Status) -> &'static [Command] {
    if status.takes_letters { &[menu::PAUSE_WHILE_TYPING] } else { &[menu::PAUSE] }
}
