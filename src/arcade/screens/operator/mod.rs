//! The operator's menu.

mod bookkeeping;
mod checks;

use super::{
    Go, Presence, controls,
    dialog::{Dialog, Item},
    entry::EntryScreen,
    scores::{Purpose, Scores},
};
use crate::{
    arcade::{
        cabinet::options::{
            ABANDON_AFTER, ATTRACT_AFTER, ATTRACT_SOUND, DIM_AFTER, MARGIN, NO_PIN, OFFERS, PIN, PRICE, ROTATION,
            VOLUME,
        },
        catalogue::GAMES,
        machine::{Errand, Machine},
        options::{RUMBLE, SCANLINES},
    },
    raster::palette::BLUES,
    rules::TICKS_PER_SECOND,
    ui::{Row, Setting},
};

/// Each wrong PIN shuts the menu for this long, so that guessing takes hours.
const LOCK_OUT: u64 = 5 * TICKS_PER_SECOND as u64;

/// Opens the menu, after the PIN if there is one.
pub fn open(machine: &Machine) -> Go {
    if machine.settings().get(&PIN) == NO_PIN {
        return menu();
    }
    Go::open(EntryScreen::pin("Operator's PIN", |machine, code| {
        if machine.ticks >= machine.pin_locked_until && read_pin(code) == Some(machine.settings().get(&PIN)) {
            return menu();
        }
        machine.pin_locked_until = machine.ticks + LOCK_OUT;
        machine.feedback.beep("refuse");
        machine.notices.advise("Wrong PIN. Wait five seconds before trying again.");
        Go::Stay
    }))
}

fn read_pin(code: &str) -> Option<i32> {
    code.parse().ok().filter(|_| code.len() == 4)
}

fn page(title: &'static str, items: impl Fn(&Machine) -> Vec<Item> + 'static) -> Go {
    Go::open(Dialog::new("operator", title, BLUES, items).presence(Presence::Operator))
}

fn settings_page(title: &'static str, help: &str, settings: &'static [Setting]) -> Item {
    Item::link(title, help, move |_| {
        page(title, |machine| settings.iter().map(|setting| Item::setting(machine, setting, None)).collect())
    })
}

fn menu() -> Go {
    page("Operator", |machine| {
        vec![
            Item::setting(machine, &PRICE, None),
            settings_page("Sound and rumble", "Volume, attract sound and rumble.", &[VOLUME, ATTRACT_SOUND, RUMBLE]),
            settings_page(
                "Time-outs",
                "When it attracts, ends a game, and dims.",
                &[ATTRACT_AFTER, ABANDON_AFTER, DIM_AFTER],
            ),
            settings_page("Games offered", "With none chosen, all are offered.", &OFFERS),
            settings_page("Picture", "Rotation, overscan and scanlines.", &[ROTATION, MARGIN, SCANLINES]),
            Item::link("Controls", "Rebind keys and buttons, or set up a pad.", |_| controls::open()),
            Item::link("Tests", "Switches, colour bars, a grid and sound.", |_| page("Tests", checks::items)),
            Item::link("Bookkeeping", "Coins, plays and uptime, and their export.", |_| {
                Go::open(bookkeeping::Bookkeeping)
            }),
            Item::link("Scores", "Remove one score, or all.", |_| page("Scores", score_items)),
            pin_item(machine),
            Item::new(Row::noted("Add a service credit", machine.library.books().credits.to_string()), |machine, _| {
                machine.give_service_credit();
                Go::Stay
            })
            .help("It is booked apart from coins."),
            Item::button("Exit Pentacade", |_| {
                Go::open(Dialog::confirm("Exit?", "The arcade will close.", "Exit", exit))
            })
            .help("Close the program."),
        ]
    })
}

fn exit(machine: &mut Machine) -> Go {
    machine.errands.push(Errand::Quit);
    Go::Stay
}

fn pin_item(machine: &Machine) -> Item {
    let set = |machine: &mut Machine, code: &str| {
        match read_pin(code) {
            Some(pin) => {
                return Go::open(EntryScreen::pin("Once more", move |machine, again| confirm_pin(machine, pin, again)));
            }
            None if code.is_empty() => machine.library.set(&PIN, NO_PIN),
            None => machine.notices.advise("A PIN has four digits. It is unchanged."),
        }
        Go::Stay
    };
    let row = Row::noted("PIN", if machine.settings().get(&PIN) == NO_PIN { "None" } else { "Set" });
    Item::new(row, move |_, _| Go::open(EntryScreen::pin("New PIN", set)))
        .help("Four digits guard this menu. Enter none to remove it.")
}

fn confirm_pin(machine: &mut Machine, pin: i32, again: &str) -> Go {
    if read_pin(again) == Some(pin) {
        machine.library.set(&PIN, pin);
    } else {
        machine.notices.advise("The two differ. The PIN is unchanged.");
    }
    Go::Stay
}

fn score_items(_: &Machine) -> Vec<Item> {
    let remove_all = |machine: &mut Machine| {
        for game in GAMES.iter() {
            machine.library.edit_records(game.info(), |records| records.tables.clear());
        }
        machine.notices.inform("All scores are removed.");
        Go::Stay
    };
    vec![
        Item::button("Remove one score", |_| Go::open(Scores::new(GAMES.to_vec(), None, Purpose::Remove))),
        Item::button("Remove all scores", move |_| {
            Go::open(Dialog::confirm(
                "Remove all scores?",
                "Every top ten of every game will be emptied for good.",
                "Remove all",
                remove_all,
            ))
        }),
    ]
}
