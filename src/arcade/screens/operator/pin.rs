//! Asking for the PIN, and changing it.

use crate::{
    arcade::{
        cabinet::Cabinet,
        navigation::{CabinetRequest, Edit, Reply},
        options::operator::{NO_PIN, PIN},
        screens::{dialog::Item, entry::EntryScreen},
        world::World,
    },
    text::cabinet as text,
    ui::Row,
};

/// Asks for the PIN, if there is one, before doing `then`.
pub fn guard(world: &World, then: fn() -> Reply) -> Reply {
    if world.settings().get(&PIN) == NO_PIN {
        return then();
    }
    Reply::open(EntryScreen::pin(text::ENTER_PIN, move |world, code| {
        let is_locked = world.cabinet.as_ref().is_some_and(Cabinet::is_pin_locked);
        if !is_locked && read(code) == Some(world.settings().get(&PIN)) {
            return then();
        }
        Reply::Cabinet(CabinetRequest::LockPin).then(Reply::refuse(text::WRONG_PIN))
    }))
}

pub fn item(world: &World) -> Item {
    let row = Row::noted(PIN.label, if world.settings().get(&PIN) == NO_PIN { text::PIN_NONE } else { text::PIN_SET });
    Item::new(row, |_, _| Reply::open(EntryScreen::pin(text::NEW_PIN, |_, code| change_to(code))))
        .help(text::PIN_ROW_HELP)
}

fn change_to(code: &str) -> Reply {
    let set = |pin| Reply::Edit(Edit::Setting(&PIN, pin));
    match read(code) {
        Some(pin) => Reply::open(EntryScreen::pin(text::PIN_AGAIN, move |_, again| {
            if read(again) == Some(pin) { set(pin) } else { Reply::advise(text::PINS_DIFFER) }
        })),
        None if code.is_empty() => set(NO_PIN),
        None => Reply::advise(text::PIN_TOO_SHORT),
    }
}

fn read(code: &str) -> Option<i32> {
    code.parse().ok().filter(|_| code.len() == 4)
}
