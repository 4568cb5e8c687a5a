//! The pages that list controls.

use super::{
    capture::{Capture, Target},
    names,
    wizard::Wizard,
};
use crate::{
    arcade::{
        game_list::GAMES,
        navigation::Reply,
        screens::dialog::{Dialog, Item},
        world::World,
    },
    input::{Bindings, Button, Command, KeySet, menu},
    raster::{Ramp, palette::*},
    text::{Message, controls as text},
    ui::{Row, theme::BODY},
};

pub fn open() -> Reply {
    Reply::open(Dialog::new("controls", text::CONTROLS, VIOLETS, |world| {
        let mut items =
            vec![Item::link(text::MENUS, text::MENUS_HELP, |_| of_commands(text::MENUS, VIOLETS, menu::ALL))];
        for info in GAMES.iter().map(|game| game.info()) {
            items
                .push(Item::link(info.title, text::GAME_HELP, |_| of_commands(info.title, info.accent, info.commands)));
        }
        for seat in (0..2).filter(|_| world.devices.keys() == KeySet::Cabinet) {
            items.push(Item::link(text::Panel { number: seat + 1 }.text(), text::PANEL_HELP, move |_| of_panel(seat)));
        }
        for (seat, model, _) in world.devices.pads().connected() {
            let label = BODY.shorten(&text::NumberedPad { number: seat + 1, name: &model.name }.text(), 250);
            items.push(Item::link(label, text::PAD_HELP, move |world| Wizard::open(seat, world)));
        }
        items
    }))
}

fn describe(command: Command, world: &World) -> String {
    let bindings = world.bindings();
    if world.devices.keys() == KeySet::Cabinet {
        return bindings
            .buttons(command)
            .iter()
            .map(|&button| names::on_a_panel(button).as_str())
            .collect::<Vec<_>>()
            .join(", ");
    }
    let keys = bindings.keys(command).iter().take(2).map(|key| key.label()).collect::<Vec<_>>().join(" ");
    let buttons = bindings
        .buttons(command)
        .iter()
        .take(2)
        .map(|&button| names::on_a_pad(button).as_str())
        .collect::<Vec<_>>()
        .join(" ");
    let [keys, buttons] = [keys, buttons].map(|names| if names.is_empty() { text::UNBOUND.into() } else { names });
    text::KeysAndButtons { keys, buttons }.text()
}

pub fn of_commands(title: Message, accent: Ramp, commands: &'static [Command]) -> Reply {
    let items = move |world: &World| {
        let rivals = [commands, &[menu::PAUSE]].concat();
        let item = |&command: &Command| {
            let conflict = world.bindings().conflict(command, &rivals);
            let label = if conflict.is_some() {
                text::InConflict { command: command.label }.text()
            } else {
                command.label.into()
            };
            let help =
                conflict.map_or(text::REBIND_HELP.into(), |other| text::ConflictHelp { other: other.label }.text());
            Item::new(Row::noted(label, describe(command, world)), move |_, _| {
                Capture::open(Target::Command(command), accent)
            })
            .help(help)
        };
        commands.iter().map(item).chain([reset_item(move |bindings| bindings.reset(commands))]).collect()
    };
    Reply::open(Dialog::new("controls", text::ControlsOf { game: title }.text(), accent, items).width(380))
}

fn of_panel(seat: u8) -> Reply {
    Reply::open(Dialog::new("controls", text::Panel { number: seat + 1 }.text(), BLUES, move |world| {
        let item = |button: Button| {
            let row = Row::noted(names::on_a_panel(button), world.bindings().panel_key(seat, button).label());
            Item::new(row, move |_, _| Capture::open(Target::Panel(seat, button), BLUES)).help(text::PANEL_KEY_HELP)
        };
        Button::ALL.into_iter().map(item).chain([reset_item(Bindings::reset_panels)]).collect()
    }))
}

fn reset_item(reset: impl Fn(&mut Bindings) + Copy + Send + 'static) -> Item {
    Item::button(text::RESET, move |_| Reply::edit_bindings(reset)).help(text::RESET_HELP)
}
