//! A pad's rumble.

use std::time::{Duration, Instant};

use gilrs_core::{FfDevice, Gamepad};

const RUMBLE: Duration = Duration::from_millis(120);

pub struct Motor {
    device: FfDevice,
    /// Linux stops it in time by itself. Windows has to be told.
    stops_at: Option<Instant>,
}

impl Motor {
    pub fn of(gamepad: &Gamepad) -> Option<Self> {
        let device = gamepad.is_ff_supported().then(|| gamepad.ff_device())??;
        Some(Self { device, stops_at: None })
    }

    pub fn start(&mut self, strength: u8) {
        self.device.set_ff_state(u16::from(strength) * 257, 0, RUMBLE);
        self.stops_at = Some(Instant::now() + RUMBLE);
    }

    pub fn stop_if_due(&mut self) {
        if self.stops_at.is_some_and(|time| time <= Instant::now()) {
            self.stop();
        }
    }

    fn stop(&mut self) {
        if self.stops_at.take().is_some() {
            self.device.set_ff_state(0, 0, RUMBLE);
        }
    }
}

impl Drop for Motor {
    fn drop(&mut self) {
        self.stop();
    }
}
