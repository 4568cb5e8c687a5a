//! Gamepads and encoders, through `gilrs`.
//!
//! gilrs finds the devices, reads them and carries SDL's database of mappings. What a control means is decided here,
//! because gilrs misreads some entries, prefers an entry to Linux's own codes, and guesses at unknown boards.

mod contacts;
mod database;
mod driver;
mod entry;
mod evdev;
mod hardware;
mod mapping;
mod motor;
mod pad;
mod style;
#[cfg(test)]
mod tests;
mod wire;

use gilrs_core::EventType;

use crate::input::{InputEvent, PadEvent, PadModel, Switch};
use database::Database;
use driver::{Driver, Identity, hardware_of, port_of};
use motor::Motor;
use pad::Pad;

struct Plugged {
    /// What the console calls it. No other device ever has the same.
    number: usize,
    /// What the present driver calls it.
    index: usize,
    identity: Identity,
    pad: Pad,
    motor: Option<Motor>,
}

pub struct Gamepads {
    driver: Driver,
    database: Database,
    plugged: Vec<Plugged>,
    next_number: usize,
}

impl Gamepads {
    pub fn open() -> Result<Self, String> {
        let (database, driver) = crate::arcade::catch_panic(|| Ok::<_, String>((Database::load()?, Driver::open()?)))??;
        let mut gamepads = Self { driver, database, plugged: Vec::new(), next_number: 0 };
        gamepads.take_stock();
        Ok(gamepads)
    }

    /// The pads that are plugged in, in the order that they came.
    pub fn connected(&self) -> Vec<(usize, PadModel)> {
        self.plugged.iter().map(|plugged| (plugged.number, plugged.pad.model.clone())).collect()
    }

    pub fn poll(&mut self, events: &mut Vec<InputEvent>) {
        // The new driver is listening before the old one is read for the last time, so that no release is lost.
        let successor = self.driver.successor();
        self.read(events);
        if let Some(successor) = successor {
            self.driver = successor;
            events.extend(self.take_stock());
        }
        self.plugged.iter_mut().filter_map(|plugged| plugged.motor.as_mut()).for_each(Motor::stop_if_due);
    }

    fn read(&mut self, events: &mut Vec<InputEvent>) {
        while let Some(gilrs_core::Event { id, event, .. }) = self.driver.next_event() {
            if matches!(event, EventType::Connected | EventType::Disconnected) {
                events.extend(self.take_stock());
            } else if let Some(Plugged { number, pad, .. }) = self.plugged.iter().find(|plugged| plugged.index == id) {
                let meant = match event {
                    EventType::ButtonPressed(code) => vec![pad.key(code.into_u32(), Switch::Down)],
                    EventType::ButtonReleased(code) => vec![pad.key(code.into_u32(), Switch::Up)],
                    EventType::AxisValueChanged(value, code) => pad.axis(code.into_u32(), value),
                    _ => Vec::new(),
                };
                events.extend(meant.into_iter().map(|event| InputEvent::Device(*number, event)));
            }
        }
    }

    /// A pad that cannot be shaken is no fault.
    pub fn rumble(&mut self, device: usize, strength: u8) {
        let found = self.plugged.iter_mut().find(|plugged| plugged.number == device);
        if let Some(motor) = found.and_then(|plugged| plugged.motor.as_mut()) {
            motor.start(strength);
        }
    }

    /// Brings the list up to date with the driver's, and says who went and who came. Those that come together do so
    /// in the order of their sockets, so that two identical boards are the same two players after every start.
    fn take_stock(&mut self) -> Vec<InputEvent> {
        let gone = self.plugged.extract_if(.., |plugged| {
            let found = self.driver.devices().find(|(_, identity)| *identity == plugged.identity);
            found.map(|(index, _)| plugged.index = index).is_none()
        });
        let mut events: Vec<_> = gone.map(|gone| InputEvent::Device(gone.number, PadEvent::Removed)).collect();

        let new = self.driver.devices().filter(|&(index, _)| self.plugged.iter().all(|old| old.index != index));
        let mut new: Vec<_> =
            new.filter_map(|(index, identity)| Some((index, identity, self.driver.gamepad(index)?))).collect();
        new.sort_by_cached_key(|&(index, _, gamepad)| (port_of(gamepad), index));
        for (index, identity, gamepad) in new {
            let (number, pad) = (self.next_number, Pad::new(hardware_of(gamepad), port_of(gamepad), &self.database));
            self.next_number += 1;
            events.push(InputEvent::Device(number, PadEvent::Connected(pad.model.clone())));
            self.plugged.push(Plugged { number, index, identity, pad, motor: Motor::of(gamepad) });
        }
        events
    }
}
