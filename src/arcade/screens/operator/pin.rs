//! Asking for the PIN, and changing it.

use crate::{
    arcade::{
        cabinet::{Cabinet, Presence},
        navigation::{CabinetRequest, Edit, Reply},
        options::operator::{NO_PIN, PIN},
        screens::{
            controls::Wizard,
            dialog::Item,
            entry::{EntryScreen, PinBy},
        },
        world::World,
    },
    text::cabinet as text,
    ui::Row,
};

pub fn has_pin(world: &World) -> bool {
    world.settings().get(&PIN) != NO_PIN
}

/// Answers a button that is held on an unknown pad. Only the operator may say which of its buttons is the coin switch.
pub fn open_wizard(seat: u8, presence: Presence, world: &World) -> Reply {
    if world.policy().may_configure || presence == Presence::Operator {
        Wizard::open(seat, world)
    } else if has_pin(world) {
        guard(world, PinBy::AnyMeans, move |world| Wizard::open(seat, world))
    } else {
        Wizard::open_without_coin_switch(seat, world)
    }
}

/// Asks for the PIN, if there is one, before doing `then`.
pub fn guard(world: &World, by: PinBy, then: impl Fn(&World) -> Reply + 'static) -> Reply {
    if !has_pin(world) {
        return then(world);
    }
    Reply::open(EntryScreen::pin(text::ENTER_PIN, by, move |world, code| {
        let is_locked = world.cabinet.as_ref().is_some_and(Cabinet::is_pin_locked);
        let refuse = || Reply::Cabinet(CabinetRequest::LockPin).then(Reply::refuse(text::WRONG_PIN));
        if read(code) != Some(world.settings().get(&PIN)) {
            return refuse();
        }
        Reply::Cabinet(CabinetRequest::AcceptTyped(code.into())).then(if is_locked { refuse() } else { then(world) })
    }))
}

pub fn item(world: &World) -> Item {
    let row = Row::noted(PIN.label, if has_pin(world) { text::PIN_SET } else { text::PIN_NONE });
    Item::new(row, |_, _| Reply::open(EntryScreen::pin(text::NEW_PIN, PinBy::AnyMeans, |_, code| change_to(code))))
        .help(text::PIN_ROW_HELP)
}

fn change_to(code: &str) -> Reply {
    let set = |pin| Reply::Edit(Edit::Setting(&PIN, pin));
    match read(code) {
        Some(pin) => Reply::open(EntryScreen::pin(text::PIN_AGAIN, PinBy::AnyMeans, move |_, again| {
            if read(again) == Some(pin) {
                Reply::Cabinet(CabinetRequest::AcceptTyped(again.repeat(2))).then(set(pin))
            } else {
                Reply::advise(text::PINS_DIFFER)
            }
        })),
        None if code.is_empty() => set(NO_PIN),
        None => Reply::advise(text::PIN_TOO_SHORT),
    }
}

fn read(code: &str) -> Option<i32> {
    code.parse().ok().filter(|_| code.len() == 4)
}
