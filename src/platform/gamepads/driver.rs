//! Devices and their raw reports, from gilrs's lower half.

use std::{
    collections::BTreeSet,
    time::{Duration, Instant},
};

use gilrs_core::{EvCode, Event, EventType, Gamepad, Gilrs};

use super::hardware::{Axis, Guid, Hardware, System};

/// How long after a plug or an unplug the devices are listed afresh.
const SETTLING_TIME: Duration = Duration::from_millis(100);

/// What tells a device from the others for as long as it stays plugged in.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Identity {
    node: String,
    guid: [u8; 16],
}

/// On Linux, gilrs takes one plug or unplug from its queue each time that it is woken. Of two that come together,
/// the second waits for a third. Nothing else empties the queue, so after any of them gilrs is opened anew.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Chore {
    Reopen,
    /// A new gilrs lists devices before it listens for more, and misses one that comes in between.
    ReopenIfAnyWasMissed,
}

pub struct Driver {
    gilrs: Gilrs,
    chore: Option<(Chore, Instant)>,
}

impl Driver {
    pub fn open() -> Result<Self, String> {
        let mut driver = Self { gilrs: Gilrs::new().map_err(|error| error.to_string())?, chore: None };
        driver.plan(Chore::ReopenIfAnyWasMissed);
        Ok(driver)
    }

    pub fn next_event(&mut self) -> Option<Event> {
        let event = self.gilrs.next_event()?;
        if matches!(event.event, EventType::Connected | EventType::Disconnected) {
            self.plan(Chore::Reopen);
        }
        Some(event)
    }

    /// A driver to use in place of this one, when it is time. Its devices may be others, and have other indices.
    pub fn successor(&mut self) -> Option<Self> {
        let (chore, _) = self.chore.take_if(|(_, due)| *due <= Instant::now())?;
        // If it cannot be opened again, the pads that work go on working.
        let fresh = Self::open().ok()?;
        let identities = |driver: &Self| driver.devices().map(|(_, identity)| identity).collect::<BTreeSet<_>>();
        (chore == Chore::Reopen || identities(&fresh) != identities(self)).then_some(fresh)
    }

    fn plan(&mut self, chore: Chore) {
        if System::HERE == System::Linux {
            self.chore = Some((chore, Instant::now() + SETTLING_TIME));
        }
    }

    /// Those that are plugged in, each with the index that its events carry.
    pub fn devices(&self) -> impl Iterator<Item = (usize, Identity)> {
        (0..self.gilrs.last_gamepad_hint()).filter_map(|index| {
            let gamepad = self.gamepad(index).filter(|gamepad| gamepad.is_connected())?;
            let node = node_of(gamepad).unwrap_or_else(|| index.to_string());
            Some((index, Identity { node, guid: gamepad.uuid() }))
        })
    }

    pub fn gamepad(&self, index: usize) -> Option<&Gamepad> {
        self.gilrs.gamepad(index)
    }
}

pub fn hardware_of(gamepad: &Gamepad) -> Hardware {
    let axis = |&code: &EvCode| {
        gamepad.axis_info(code).map(|info| Axis { code: code.into_u32(), min: info.min, max: info.max })
    };
    Hardware {
        system: System::HERE,
        guid: Guid(u128::from_be_bytes(gamepad.uuid())),
        name: gamepad.name().to_owned(),
        vendor: gamepad.vendor_id().unwrap_or(0),
        product: gamepad.product_id().unwrap_or(0),
        keys: gamepad.buttons().iter().map(|code| code.into_u32()).collect(),
        axes: gamepad.axes().iter().filter_map(axis).collect(),
    }
}

/// The socket that it is in. Only Linux says.
pub fn port_of(gamepad: &Gamepad) -> Option<String> {
    std::fs::read_to_string(format!("/sys/class/input/{}/device/phys", node_of(gamepad)?)).ok()
}

/// Its name in `/dev/input`.
#[cfg(target_os = "linux")]
fn node_of(gamepad: &Gamepad) -> Option<String> {
    Some(gilrs_core::LinuxGamepadExt::devpath(gamepad).file_name()?.to_string_lossy().into_owned())
}

#[cfg(not(target_os = "linux"))]
fn node_of(_: &Gamepad) -> Option<String> {
    None
}
