//! One line of SDL's mapping database: `GUID,Name,a:b0,dpleft:-a0,lefty:a1~,+leftx:h0.2,platform:Linux,`.

use super::{
    hardware::{Control, End, Guid, Hardware, System},
    wire::{Role, Wire},
};
use crate::input::Button;

/// An entry with this field calls the buttons what Nintendo prints on them, so its `a` is on the right.
const BY_LABEL: &str = "hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1";

/// A control, as SDL numbers them.
#[derive(Clone, Copy, Debug)]
enum Source {
    Button(usize),
    HalfAxis(usize, End),
    /// With the end that counts as its top: the low one, if it is marked `~`.
    Axis(usize, End),
    /// The hat, which of its two axes, and which end.
    Hat(usize, usize, End),
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub guid: Guid,
    pub name: String,
    parts: Vec<(Source, Role)>,
}

impl Entry {
    /// Nothing for a comment, or for another system's line. Like SDL, it passes over fields that it cannot read.
    pub fn parse(line: &str, system: System) -> Option<Self> {
        let mut fields = line.split(',').map(str::trim);
        let guid = fields.next().filter(|guid| guid.len() == 32)?;
        let guid = Guid(u128::from_str_radix(guid, 16).ok()?);
        let name = fields.next()?.to_owned();
        let mut parts = Vec::new();
        for (target, source) in fields.filter_map(|field| field.split_once(':')) {
            if target == "platform" && source != system.name_in_database() {
                return None;
            }
            let target = if line.contains(BY_LABEL) { position_of_label(target) } else { target };
            parts.extend(Source::parse(source).map(|source| parts_of(target, source)).unwrap_or_default());
        }
        Some(Self { guid, name, parts })
    }

    /// In the entry's order, without controls that `hardware` lacks.
    pub fn wires(&self, hardware: &Hardware) -> Vec<Wire> {
        self.parts.iter().filter_map(|&(source, role)| Some((source.find(hardware)?, role))).collect()
    }
}

impl Source {
    fn parse(text: &str) -> Option<Self> {
        let (kind, number) = text.split_at(text.find(|letter: char| letter.is_ascii_digit())?);
        Some(match (kind, number.strip_suffix('~')) {
            ("b", None) => Self::Button(number.parse().ok()?),
            ("a", None) => Self::Axis(number.parse().ok()?, End::High),
            ("a", Some(number)) => Self::Axis(number.parse().ok()?, End::Low),
            ("+a", None) => Self::HalfAxis(number.parse().ok()?, End::High),
            ("-a", None) => Self::HalfAxis(number.parse().ok()?, End::Low),
            ("h", None) => {
                let (hat, direction) = number.split_once('.')?;
                let (axis, end) = match direction {
                    "1" => (1, End::Low),
                    "2" => (0, End::High),
                    "4" => (1, End::High),
                    "8" => (0, End::Low),
                    _ => return None,
                };
                Self::Hat(hat.parse().ok()?, axis, end)
            }
            _ => return None,
        })
    }

    fn find(self, hardware: &Hardware) -> Option<Control> {
        Some(match self {
            Self::Button(number) => Control::Key(hardware.numbered_key(number)?),
            Self::Axis(number, end) | Self::HalfAxis(number, end) => {
                Control::Axis(hardware.numbered_axis(number)?, end)
            }
            Self::Hat(number, axis, end) => Control::Axis(hardware.numbered_hat(number)?[axis], end),
        })
    }
}

/// A whole axis that is given to a whole stick makes two parts, one for each end.
fn parts_of(target: &str, source: Source) -> Vec<(Source, Role)> {
    let Some([low, high]) = ends_of_stick(target.trim_start_matches(['-', '+'])) else {
        return vec![(source, role_of_button(target))];
    };
    match source {
        _ if target.starts_with('-') => vec![(source, low)],
        Source::Axis(number, top) if !target.starts_with('+') => {
            vec![(Source::HalfAxis(number, top.opposite()), low), (source, high)]
        }
        _ => vec![(source, high)],
    }
}

fn ends_of_stick(target: &str) -> Option<[Role; 2]> {
    const ACROSS: [Button; 2] = [Button::Left, Button::Right];
    const DOWN: [Button; 2] = [Button::Up, Button::Down];
    match target {
        "leftx" => Some(ACROSS.map(Role::LeftStick)),
        "lefty" => Some(DOWN.map(Role::LeftStick)),
        "rightx" => Some(ACROSS.map(Role::RightStick)),
        "righty" => Some(DOWN.map(Role::RightStick)),
        _ => None,
    }
}

fn role_of_button(target: &str) -> Role {
    match target {
        "dpup" => Role::Button(Button::Up),
        "dpdown" => Role::Button(Button::Down),
        "dpleft" => Role::Button(Button::Left),
        "dpright" => Role::Button(Button::Right),
        "a" => Role::Button(Button::South),
        "b" => Role::Button(Button::East),
        "x" => Role::Button(Button::West),
        "y" => Role::Button(Button::North),
        "leftshoulder" => Role::Button(Button::Lb),
        "rightshoulder" => Role::Button(Button::Rb),
        "start" => Role::Button(Button::Start),
        "back" => Role::Button(Button::Select),
        "lefttrigger" => Role::Trigger(Button::Lb),
        "righttrigger" => Role::Trigger(Button::Rb),
        _ => Role::Other,
    }
}

fn position_of_label(target: &str) -> &str {
    match target {
        "a" => "b",
        "b" => "a",
        "x" => "y",
        "y" => "x",
        other => other,
    }
}
