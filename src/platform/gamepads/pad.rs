//! One device: what it is, and what its reports mean.

use super::{
    contacts::contact_of,
    database::{Database, Match},
    evdev,
    hardware::{Control, End, Hardware, System},
    mapping::Mapping,
    style::style_of,
    wire::{Role, Wire},
};
use crate::input::{Button, Contact, PadEvent, PadModel, PadStyle, Switch};

/// With the four directions, these work every screen. A device without them is offered the wizard.
const ESSENTIAL_BUTTONS: [Button; 3] = [Button::South, Button::East, Button::Start];

pub struct Pad {
    pub model: PadModel,
    hardware: Hardware,
    mapping: Mapping,
    /// The entry that its contacts are named after.
    listed: Option<Vec<Wire>>,
}

impl Pad {
    pub fn new(hardware: Hardware, port: Option<String>, database: &Database) -> Self {
        let found = database.find(&hardware);
        let listed = found.map(|(entry, how)| (entry.wires(&hardware), how));
        let mapping = Mapping::choose(&hardware, listed.as_ref().map(|(wires, how)| (&wires[..], *how)));
        let listed_name = found.map(|(entry, _)| entry.name.as_str());
        let is_known = mapping.gives_all(&Button::DIRECTIONS) && mapping.gives_all(&ESSENTIAL_BUTTONS);
        // Linux hands a row of standard codes to any board that calls itself a gamepad.
        let is_guess = found.is_none() && hardware.system == System::Linux && !evdev::is_standard(&hardware);
        let usual_style = if is_guess { PadStyle::Numbered } else { PadStyle::Xbox };
        let model = PadModel {
            id: format!("{:032x}", hardware.guid.0),
            name: listed_name.unwrap_or(&hardware.name).to_owned(),
            port,
            is_known,
            style: if is_known { style_of(&hardware, listed_name).unwrap_or(usual_style) } else { PadStyle::Numbered },
            buttons: Button::ALL.into_iter().filter(|&button| is_known && mapping.gives(button)).collect(),
        };
        let listed = listed.filter(|&(_, how)| how != Match::OtherRevision).map(|(wires, _)| wires);
        Self { model, hardware, mapping, listed }
    }

    pub fn key(&self, code: u32, switch: Switch) -> PadEvent {
        let control = Control::Key(code);
        let meaning = self.meaning(control);
        match self.contact(control) {
            Contact::Button(code) => PadEvent::Button { code, switch, meaning },
            contact => PadEvent::Axis { contact, travel: f32::from(switch == Switch::Down), meaning },
        }
    }

    /// An event for each end. A stick that is flicked across lets go of one before it takes the other.
    pub fn axis(&self, code: u32, value: i32) -> Vec<PadEvent> {
        let Some(axis) = self.hardware.axis(code) else { return Vec::new() };
        let nearer = if axis.travel(value, End::High) > 0.0 { End::High } else { End::Low };
        let ends = [nearer.opposite(), nearer].into_iter().filter(|&end| !self.is_rest_of_trigger(code, end));
        let event = |end| {
            let control = Control::Axis(code, end);
            let (contact, meaning) = (self.contact(control), self.meaning(control));
            PadEvent::Axis { contact, travel: axis.travel(value, end), meaning }
        };
        ends.map(event).collect()
    }

    fn is_rest_of_trigger(&self, code: u32, end: End) -> bool {
        let role = |end| self.mapping.role(Control::Axis(code, end));
        role(end).is_none() && matches!(role(end.opposite()), Some(Role::Trigger(_)))
    }

    fn meaning(&self, control: Control) -> Option<Button> {
        self.mapping.role(control)?.meaning()
    }

    fn contact(&self, control: Control) -> Contact {
        contact_of(control, &self.hardware, self.listed.as_deref())
    }
}
