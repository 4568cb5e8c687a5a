//! The pause menu.

use super::{
    DealingScreen, Go,
    dialog::{Dialog, Item},
    help::Help,
    settings,
};
use crate::{
    arcade::{catalogue::GameRef, machine::Machine},
    games::Mode,
    input::menu,
    ui::format,
};

/// Saves the round being played and opens its pause menu.
pub fn pause(machine: &mut Machine) -> Go {
    machine.save();
    let Some(round) = &machine.round else { return Go::Stay };
    let (game, mode) = (round.game, round.session.mode());
    let items = move |_: &Machine| {
        vec![
            Item::button("Resume", |_| Go::Close),
            Item::button("Restart", move |machine| restart(machine, game, mode)),
            Item::button("Help", move |machine| Go::open(Help::new(game, machine))),
            Item::button("Settings", move |_| settings::of_game(game)),
            Item::button("Quit", quit),
        ]
    };
    Go::open(Dialog::new("paused", "Paused", game.info().accent, items).width(180).toggled_by(menu::PAUSE))
}

/// A cabinet keeps no saves, so there it asks first.
fn quit(machine: &mut Machine) -> Go {
    let leave = |_: &mut Machine| Go::Stay.after_leaving_round();
    if machine.kiosk {
        Go::open(Dialog::confirm("End this game?", "It cannot be continued.", "End it", leave))
    } else {
        leave(machine)
    }
}

fn restart(machine: &Machine, game: GameRef, mode: &'static Mode) -> Go {
    let deal = move |machine: &mut Machine| DealingScreen::start_or_ask(machine, game, mode);
    let message = match machine.price_of(mode) {
        0 => "This game will be given up.".to_owned(),
        price => format!("This game will be given up.\nThe next takes {}.", format::count(price.into(), "credit")),
    };
    Go::open(Dialog::confirm("Restart?", &message, "Restart", deal))
}
