//! The page on which one command gains and loses controls.

use super::{
    capture::{Capture, Target, rebind},
    names,
};
use crate::{
    arcade::{
        navigation::Reply,
        screens::dialog::{Dialog, Item},
        world::World,
    },
    input::{
        Command, KeySet, PadFace,
        rebinding::{Control, Rebinding},
    },
    raster::Ramp,
    text::controls as text,
    ui::Row,
};

pub fn open(command: Command, accent: Ramp) -> Reply {
    Reply::open(Dialog::new("controls", command.label, accent, move |world| {
        let capture = move |target| move |_: &World| Capture::open(target, accent);
        let mut items = vec![
            Item::button(text::ADD_CONTROL, capture(Target::Add(command))).help(text::ADD_CONTROL_HELP),
            Item::button(text::REPLACE_CONTROLS, capture(Target::Replace(command))).help(text::REPLACE_CONTROLS_HELP),
        ];
        let (keymap, on_cabinet) = (world.keymap(), world.devices.keys() == KeySet::Cabinet);
        let pad = if on_cabinet { PadFace::PANEL } else { world.pad_face() };
        for key in keymap.keys(command).into_iter().filter(|_| !on_cabinet) {
            items.push(removal(Row::noted(text::REMOVE_KEY, keymap.layout.label(key)), key, command));
        }
        for button in keymap.buttons(command).into_iter().filter(|&button| pad.has(button)) {
            items.push(removal(Row::noted(text::REMOVE_BUTTON, names::on_a_pad(button, pad)), button, command));
        }
        items
    }))
}

fn removal(row: Row, control: impl Control, command: Command) -> Item {
    let remove = move |world: &World, _| rebind(Rebinding::removing(control, command, world.keymap()), Reply::Nothing);
    Item::new(row, remove).help(text::REMOVE_CONTROL_HELP)
}
