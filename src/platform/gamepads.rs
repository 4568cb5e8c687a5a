//! Gamepads and encoders, through `gilrs`.

use std::collections::BTreeMap;

use gilrs::{
    Axis, EventType, Gamepad, Gilrs,
    ff::{BaseEffect, BaseEffectType, Effect, EffectBuilder, Repeat, Replay, Ticks},
};

use crate::input::{Button, InputEvent, PadEvent, PadModel, PadStyle, Switch};

const RUMBLE_MS: u32 = 120;

pub struct Gamepads {
    gilrs: Gilrs,
    /// The last of each pad. Dropping an effect stops it.
    rumbles: BTreeMap<usize, Effect>,
}

impl Gamepads {
    pub fn open() -> Result<Self, String> {
        let gilrs = crate::arcade::catch_panic(|| Gilrs::new().map_err(|error| error.to_string()))??;
        Ok(Self { gilrs, rumbles: BTreeMap::new() })
    }

    /// The pads that are plugged in, in the order of their sockets, so that two
    /// identical boards are the same two players after every start.
    pub fn connected(&self) -> Vec<(usize, PadModel)> {
        let mut pads: Vec<(usize, PadModel)> =
            self.gilrs.gamepads().map(|(id, pad)| (id.into(), model_of(&pad))).collect();
        pads.sort_by_key(|(id, model)| (model.port.clone(), *id));
        pads
    }

    pub fn poll(&mut self, events: &mut Vec<InputEvent>) {
        while let Some(gilrs::Event { id, event, .. }) = self.gilrs.next_event() {
            let button = |button, code: gilrs::ev::Code, switch| PadEvent::Button {
                code: code.into_u32(),
                switch,
                meaning: meaning_of(button),
            };
            let event = match event {
                EventType::Connected => PadEvent::Connected(model_of(&self.gilrs.gamepad(id))),
                EventType::Disconnected => PadEvent::Removed,
                EventType::ButtonPressed(which, code) => button(which, code, Switch::Down),
                EventType::ButtonReleased(which, code) => button(which, code, Switch::Up),
                EventType::AxisChanged(axis, value, code) => {
                    PadEvent::Axis { code: code.into_u32(), value, meaning: ends_of(axis) }
                }
                _ => continue,
            };
            events.push(InputEvent::Device(id.into(), event));
        }
    }

    /// A pad that cannot be shaken, or refuses, is no fault.
    pub fn rumble(&mut self, device: usize, strength: u8) {
        let found = self.gilrs.gamepads().find(|&(id, pad)| usize::from(id) == device && pad.is_ff_supported());
        let Some((pad, _)) = found else { return };
        let length = Ticks::from_ms(RUMBLE_MS);
        let kind = BaseEffectType::Strong { magnitude: u16::from(strength) * 257 };
        let shake =
            BaseEffect { kind, scheduling: Replay { play_for: length, ..Replay::default() }, ..BaseEffect::default() };
        let effect =
            EffectBuilder::new().add_effect(shake).repeat(Repeat::For(length)).gamepads(&[pad]).finish(&mut self.gilrs);
        self.rumbles.extend(effect.ok().filter(|effect| effect.play().is_ok()).map(|effect| (device, effect)));
    }
}

fn model_of(pad: &Gamepad) -> PadModel {
    PadModel {
        id: format!("{:032x}", u128::from_be_bytes(pad.uuid())),
        name: pad.name().to_owned(),
        port: port_of(pad),
        is_known: [gilrs::Button::South, gilrs::Button::East, gilrs::Button::Start]
            .into_iter()
            .all(|button| pad.button_code(button).is_some()),
        style: PadStyle::Xbox,
        buttons: Button::ALL.into(),
    }
}

#[cfg(target_os = "linux")]
fn port_of(pad: &Gamepad) -> Option<String> {
    let node = gilrs::LinuxGamepadExt::devpath(pad).file_name()?;
    std::fs::read_to_string(std::path::Path::new("/sys/class/input").join(node).join("device/phys")).ok()
}

#[cfg(not(target_os = "linux"))]
fn port_of(_: &Gamepad) -> Option<String> {
    None
}

fn meaning_of(button: gilrs::Button) -> Option<Button> {
    use gilrs::Button as Theirs;
    Some(match button {
        Theirs::DPadUp => Button::Up,
        Theirs::DPadDown => Button::Down,
        Theirs::DPadLeft => Button::Left,
        Theirs::DPadRight => Button::Right,
        Theirs::South => Button::South,
        Theirs::East => Button::East,
        Theirs::West => Button::West,
        Theirs::North => Button::North,
        Theirs::LeftTrigger | Theirs::LeftTrigger2 => Button::Lb,
        Theirs::RightTrigger | Theirs::RightTrigger2 => Button::Rb,
        Theirs::Start => Button::Start,
        Theirs::Select => Button::Select,
        _ => return None,
    })
}

fn ends_of(axis: Axis) -> Option<[Button; 2]> {
    match axis {
        Axis::LeftStickX | Axis::DPadX => Some([Button::Left, Button::Right]),
        Axis::LeftStickY | Axis::DPadY => Some([Button::Down, Button::Up]),
        _ => None,
    }
}
