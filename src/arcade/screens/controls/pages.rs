//! The pages that list controls.

use super::{
    capture::{Capture, Target},
    names, one_command,
    wizard::Wizard,
};
use crate::{
    arcade::{
        game_list::{GAMES, has_cabinet},
        navigation::Reply,
        options::{SWAP_CONFIRM, operator::CONTROLS},
        screens::dialog::{Dialog, Item},
        world::World,
    },
    input::{Bindings, Button, Command, Device, KeySet, SHARED_KEYS, menu},
    raster::{Ramp, palette::*},
    text::{Message, controls as text},
    ui::{Row, theme::BODY},
};

pub fn open() -> Reply {
    Reply::open(Dialog::new("controls", text::CONTROLS, VIOLETS, |world| {
        let mut items =
            vec![Item::link(text::MENUS, text::MENUS_HELP, |_| of_commands(text::MENUS, VIOLETS, menu::ALL))];
        for info in GAMES.iter().filter(|game| has_cabinet(game)).map(|game| game.info()) {
            items
                .push(Item::link(info.title, text::GAME_HELP, |_| of_commands(info.title, info.accent, info.commands)));
        }
        items.push(Item::setting(world, &SWAP_CONFIRM));
        if world.devices.keys() == KeySet::Desktop {
            let open = |_: &World| of_commands(text::SHARED_KEYBOARD, BLUES, SHARED_KEYS);
            items.push(Item::link(text::SHARED_KEYBOARD, text::SHARED_KEYBOARD_HELP, open));
        }
        for seat in (0..2).filter(|_| world.devices.keys() == KeySet::Cabinet) {
            items.push(Item::link(text::Panel { number: seat + 1 }.text(), text::PANEL_HELP, move |_| of_panel(seat)));
        }
        for (seat, model, _) in world.devices.pads().connected() {
            let label = BODY.shorten(&text::NumberedPad { number: seat + 1, name: &model.name }.text(), 250);
            items.push(Item::link(label, text::PAD_HELP, move |world| Wizard::open(seat, world)));
        }
        items.extend(world.cabinet.as_ref().map(|_| Item::setting(world, &CONTROLS)));
        items
    }))
}

fn describe(command: Command, world: &World) -> String {
    let (keymap, pad) = (world.keymap(), world.pad_face());
    let buttons = keymap.buttons(command).into_iter();
    if world.devices.keys() == KeySet::Cabinet {
        return first_of(buttons.map(|button| names::on_a_panel(button).into()).collect(), ", ");
    }
    let keys = first_of(keymap.keys(command).into_iter().map(|key| keymap.layout.label(key)).collect(), " ");
    if SHARED_KEYS.contains(&command) {
        return keys;
    }
    let buttons = buttons.filter(|&button| pad.has(button)).map(|button| names::on_a_pad(button, pad).into());
    text::KeysAndButtons { keys, buttons: first_of(buttons.collect(), " ") }.text()
}

/// As many of `names` as a row has room for.
fn first_of(names: Vec<String>, separator: &str) -> String {
    const SHOWN: usize = 2;
    match names.len() {
        0 => text::UNBOUND.into(),
        1..=SHOWN => names.join(separator),
        count => format!("{} +{}", names[..SHOWN].join(separator), count - SHOWN),
    }
}

pub fn of_commands(title: Message, accent: Ramp, commands: &'static [Command]) -> Reply {
    let items = move |world: &World| {
        let rivals = [commands, &[menu::PAUSE]].concat();
        let item = |&command: &Command| {
            let conflict = world.keymap().conflict(command, &rivals);
            let label = if conflict.is_some() {
                text::InConflict { command: command.label }.text()
            } else {
                command.label.into()
            };
            let help =
                conflict.map_or(text::REBIND_HELP.into(), |other| text::ConflictHelp { other: other.label }.text());
            // A pointer has no Right, so it gets the page with every choice.
            let choose = move |world: &World, _| match world.devices.in_hand() {
                Device::Pointer => one_command::open(command, accent),
                _ => Capture::open(Target::Replace(command), accent),
            };
            Item::new(Row::noted(label, describe(command, world)), choose)
                .on_right(text::ADD_OR_REMOVE, move || one_command::open(command, accent))
                .help(help)
        };
        commands.iter().map(item).chain([reset_item(move |bindings| bindings.reset(commands))]).collect()
    };
    Reply::open(Dialog::new("controls", text::ControlsOf { game: title }.text(), accent, items).width(380))
}

fn of_panel(seat: u8) -> Reply {
    Reply::open(Dialog::new("controls", text::Panel { number: seat + 1 }.text(), BLUES, move |world| {
        let item = |button: Button| {
            let row = Row::noted(
                names::on_a_panel(button),
                world.keymap().layout.label(world.bindings().panel_key(seat, button)),
            );
            Item::new(row, move |_, _| Capture::open(Target::Panel(seat, button), BLUES)).help(text::PANEL_KEY_HELP)
        };
        Button::ALL.into_iter().map(item).chain([reset_item(Bindings::reset_panels)]).collect()
    }))
}

fn reset_item(reset: impl Fn(&mut Bindings) + Copy + Send + Sync + 'static) -> Item {
    Item::button(text::RESET, move |_| Reply::edit_bindings(reset)).help(text::RESET_HELP)
}
