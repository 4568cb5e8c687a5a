//! Rebinding keys and buttons, and teaching the console a pad.

mod capture;
mod wizard;

pub use wizard::{Wizard, WizardTrigger};

use super::{
    Go,
    dialog::{Dialog, Item},
};
use crate::{
    arcade::{catalogue::GAMES, machine::Machine},
    input::{Bindings, Button, Command, KeySet, menu},
    raster::{Ramp, palette::*},
    ui::{Row, theme::BODY},
};
use capture::{Capture, Target};

/// What a cabinet's panel calls each of [`Button::ALL`].
const PANEL_NAMES: [&str; 12] = [
    "Up", "Down", "Left", "Right", "Button 1", "Button 2", "Button 3", "Button 4", "Button 5", "Button 6", "Start",
    "Coin",
];

pub fn open() -> Go {
    Go::open(Dialog::new("controls", "Controls", VIOLETS, |machine| {
        let mut items = vec![Item::link("Menus", "Moving, choosing, going back and pausing.", |_| {
            of_commands("Menus", VIOLETS, menu::ALL)
        })];
        for info in GAMES.iter().map(|game| game.info()) {
            items.push(Item::link(info.title, "This game's keys and buttons.", |_| {
                of_commands(info.title, info.accent, info.commands)
            }));
        }
        for seat in (0..2).filter(|_| machine.keys == KeySet::Cabinet) {
            items.push(Item::link(&format!("Panel {}", seat + 1), "The keys that the encoder sends.", move |_| {
                of_panel(seat)
            }));
        }
        for (seat, model, _) in machine.pads.connected() {
            let label = BODY.shorten(&format!("Pad {}: {}", seat + 1, model.name), 250);
            items.push(Item::link(&label, "Teach the console this pad, one control at a time.", move |machine| {
                Wizard::open(seat, machine)
            }));
        }
        items
    }))
}

fn describe(command: Command, machine: &Machine) -> String {
    let bindings = machine.bindings();
    if machine.keys == KeySet::Cabinet {
        return bindings
            .buttons(command)
            .iter()
            .map(|&button| PANEL_NAMES[button as usize])
            .collect::<Vec<_>>()
            .join(", ");
    }
    let keys = bindings.keys(command).iter().take(2).map(|key| key.label()).collect::<Vec<_>>().join(" ");
    let buttons = bindings.buttons(command).iter().take(2).map(|button| button.name()).collect::<Vec<_>>().join(" ");
    let [keys, buttons] = [keys, buttons].map(|text| if text.is_empty() { "none".into() } else { text });
    format!("{keys}  ·  pad {buttons}")
}

pub fn of_commands(title: &'static str, accent: Ramp, commands: &'static [Command]) -> Go {
    let items = move |machine: &Machine| {
        let rivals = [commands, &[menu::PAUSE]].concat();
        let item = |&command: &Command| {
            let conflict = machine.bindings().conflict(command, &rivals);
            let label =
                if conflict.is_some() { format!("{} (conflict!)", command.label) } else { command.label.into() };
            let help = conflict.map_or("Choose it, then press its new key or button.".into(), |other| {
                format!("It shares a control with {}.", other.label)
            });
            Item::new(Row::noted(label, describe(command, machine)), move |_, _| {
                Capture::open(Target::Command(command), accent)
            })
            .help(help)
        };
        commands.iter().map(item).chain([reset_item(move |bindings| bindings.reset(commands))]).collect()
    };
    Go::open(Dialog::new("controls", format!("{title} controls"), accent, items).width(380))
}

fn of_panel(seat: u8) -> Go {
    Go::open(Dialog::new("controls", format!("Panel {}", seat + 1), BLUES, move |machine| {
        let item = |button: Button| {
            let row = Row::noted(PANEL_NAMES[button as usize], machine.bindings().panel_key(seat, button).label());
            Item::new(row, move |_, _| Capture::open(Target::Panel(seat, button), BLUES))
                .help("A key that is in use is swapped with this one.")
        };
        Button::ALL.into_iter().map(item).chain([reset_item(Bindings::reset_panels)]).collect()
    }))
}

fn reset_item(reset: impl Fn(&mut Bindings) + Copy + Send + 'static) -> Item {
    let act = move |machine: &mut Machine| {
        machine.library.edit_profile(move |profile| reset(&mut profile.bindings));
        Go::Stay
    };
    Item::button("Reset to the defaults", act).help("Undo every change on this page.")
}
