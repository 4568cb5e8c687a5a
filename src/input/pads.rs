//! From whatever a pad or an encoder sends to the standard pad's buttons.

use serde::{Deserialize, Serialize};

use super::{Bindings, Button, InputEvent, Switch};

/// An axis closes its contact past the first of these and opens it again inside
/// the second, so that a stick resting near the edge does not chatter.
const CLOSES_AT: f32 = 0.55;
const OPENS_AT: f32 = 0.35;
/// Seats are kept for pads that have gone, up to this many.
const MAX_SEATS: usize = 8;

/// One switch of a device, by its raw code. An axis is two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Contact {
    Button(u32),
    AxisLow(u32),
    AxisHigh(u32),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PadModel {
    /// The same for all pads of one make. Layouts are kept under it.
    pub id: String,
    pub name: String,
    /// The socket that it is in, where the system says.
    pub port: Option<String>,
    /// Whether the system knows which button is which.
    pub is_known: bool,
}

/// What the platform reports of a device, with what it believes each control is.
#[derive(Clone, Debug, PartialEq)]
pub enum PadEvent {
    Connected(PadModel),
    Removed,
    Button {
        code: u32,
        switch: Switch,
        meaning: Option<Button>,
    },
    /// `meaning` is the buttons at -1 and at 1.
    Axis {
        code: u32,
        value: f32,
        meaning: Option<[Button; 2]>,
    },
}

struct Seat {
    model: PadModel,
    /// The platform's number for the device in it.
    device: Option<usize>,
    closed: Vec<(Contact, Option<Button>)>,
}

impl Seat {
    fn holds(&self, button: Button) -> bool {
        self.closed.iter().any(|&(_, held)| held == Some(button))
    }

    fn is_closed(&self, contact: Contact) -> bool {
        self.closed.iter().any(|&(closed, _)| closed == contact)
    }

    /// A stick and a d-pad may both give a button: it is down while either does.
    fn set(&mut self, seat: u8, contact: Contact, switch: Switch, meaning: Option<Button>) -> Vec<InputEvent> {
        let known = self.closed.iter().position(|&(closed, _)| closed == contact);
        let changed = match (switch, known) {
            (Switch::Down, None) => {
                let pressed = meaning.filter(|&button| !self.holds(button));
                self.closed.push((contact, meaning));
                pressed
            }
            (Switch::Up, Some(index)) => self.closed.remove(index).1.filter(|&button| !self.holds(button)),
            _ => return Vec::new(),
        };
        let button = changed.map(|button| InputEvent::Pad { seat, button, switch });
        button.into_iter().chain([InputEvent::Contact { seat, contact, switch }]).collect()
    }
}

/// The pads that are plugged in, each in its seat.
#[derive(Default)]
pub struct Pads(Vec<Seat>);

impl Pads {
    pub fn model(&self, seat: u8) -> Option<&PadModel> {
        self.0.get(usize::from(seat)).filter(|seat| seat.device.is_some()).map(|seat| &seat.model)
    }

    /// The platform's number for the pad in a seat.
    pub fn device(&self, seat: u8) -> Option<usize> {
        self.0.get(usize::from(seat))?.device
    }

    /// Each connected pad's seat, model and closed contacts.
    pub fn connected(&self) -> impl Iterator<Item = (u8, &PadModel, Vec<Contact>)> {
        let seats = (0..).zip(&self.0).filter(|(_, seat)| seat.device.is_some());
        seats.map(|(number, seat)| (number, &seat.model, seat.closed.iter().map(|&(contact, _)| contact).collect()))
    }

    pub fn translate(&mut self, device: usize, event: &PadEvent, bindings: &Bindings) -> Vec<InputEvent> {
        let Some((number, seat)) = (0..).zip(&mut self.0).find(|(_, seat)| seat.device == Some(device)) else {
            return match event {
                PadEvent::Connected(model) => Vec::from_iter(self.take_seat(device, model)),
                _ => Vec::new(),
            };
        };
        let layout = bindings.layout(&seat.model.id);
        // A layout from the wizard wins; what it leaves out keeps the system's meaning.
        let meaning_of = |contact, believed: Option<Button>| {
            let own = layout.iter().find(|&&(own, _)| own == contact).map(|&(_, button)| button);
            own.or(believed.filter(|believed| layout.iter().all(|(_, taken)| taken != believed)))
        };
        match *event {
            PadEvent::Connected(_) => Vec::new(),
            PadEvent::Removed => {
                (seat.device, seat.closed) = (None, Vec::new());
                vec![InputEvent::PadLost { seat: number }]
            }
            PadEvent::Button { code, switch, meaning } => {
                seat.set(number, Contact::Button(code), switch, meaning_of(Contact::Button(code), meaning))
            }
            PadEvent::Axis { code, value, meaning } => {
                let mut ends = [(Contact::AxisLow(code), -value, 0), (Contact::AxisHigh(code), value, 1)];
                // A stick flicked across lets go of one side before it takes the other.
                ends.sort_by(|a, b| a.1.total_cmp(&b.1));
                let move_end = |(contact, travel, end): (Contact, f32, usize)| {
                    let needed = if seat.is_closed(contact) { OPENS_AT } else { CLOSES_AT };
                    let switch = if travel > needed { Switch::Down } else { Switch::Up };
                    seat.set(number, contact, switch, meaning_of(contact, meaning.map(|ends| ends[end])))
                };
                ends.into_iter().flat_map(move_end).collect()
            }
        }
    }

    /// A pad takes the seat that it left, by make and then by socket, or else a new one.
    fn take_seat(&mut self, device: usize, model: &PadModel) -> Option<InputEvent> {
        let is_full = self.0.len() == MAX_SEATS;
        let vacant = self
            .0
            .iter()
            .enumerate()
            .filter(|(_, seat)| seat.device.is_none() && (is_full || seat.model.id == model.id));
        let old = vacant
            .min_by_key(|(_, seat)| (seat.model.id != model.id, seat.model.port != model.port))
            .map(|(index, _)| index);
        let taken = Seat { model: model.clone(), device: Some(device), closed: Vec::new() };
        match old {
            Some(index) => self.0[index] = taken,
            None if is_full => return None,
            None => self.0.push(taken),
        }
        Some(InputEvent::PadFound { seat: old.unwrap_or(self.0.len() - 1) as u8 })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn plug(pads: &mut Pads, device: usize, id: &str, port: &str) -> u8 {
        let model = PadModel { id: id.into(), name: String::new(), port: Some(port.into()), is_known: true };
        match pads.translate(device, &PadEvent::Connected(model), &Bindings::default())[..] {
            [InputEvent::PadFound { seat }] => seat,
            ref other => panic!("{other:?}"),
        }
    }

    fn buttons(pads: &mut Pads, events: impl IntoIterator<Item = PadEvent>) -> Vec<(Button, Switch)> {
        let events = events.into_iter().flat_map(|event| pads.translate(0, &event, &Bindings::default()));
        events
            .filter_map(
                |event| if let InputEvent::Pad { button, switch, .. } = event { Some((button, switch)) } else { None },
            )
            .collect()
    }

    fn stick(value: f32) -> PadEvent {
        PadEvent::Axis { code: 0, value, meaning: Some([Button::Left, Button::Right]) }
    }

    #[test]
    fn a_stick_has_a_dead_zone_and_does_not_chatter() {
        let mut pads = Pads::default();
        plug(&mut pads, 0, "pad", "a");
        assert_eq!(buttons(&mut pads, [0.2, -0.5, 0.5].map(stick)), []);
        assert_eq!(buttons(&mut pads, [0.6, 0.5, 0.6, 0.4, 0.6].map(stick)), [(Button::Right, Switch::Down)]);
        assert_eq!(buttons(&mut pads, [stick(-1.0)]), [(Button::Right, Switch::Up), (Button::Left, Switch::Down)]);
    }

    #[test]
    fn a_direction_stays_down_while_either_stick_or_pad_holds_it() {
        let mut pads = Pads::default();
        plug(&mut pads, 0, "pad", "a");
        let pad = |switch| PadEvent::Button { code: 9, switch, meaning: Some(Button::Right) };
        assert_eq!(buttons(&mut pads, [stick(1.0), pad(Switch::Down), stick(0.0)]), [(Button::Right, Switch::Down)]);
        assert_eq!(buttons(&mut pads, [pad(Switch::Up)]), [(Button::Right, Switch::Up)]);
    }

    #[test]
    fn identical_boards_get_their_own_seats_back_in_any_order() {
        let mut pads = Pads::default();
        assert_eq!([plug(&mut pads, 0, "board", "a"), plug(&mut pads, 1, "board", "b")], [0, 1]);
        for device in [0, 1] {
            pads.translate(device, &PadEvent::Removed, &Bindings::default());
        }
        assert_eq!(plug(&mut pads, 2, "stranger", "a"), 2);
        assert_eq!([plug(&mut pads, 3, "board", "b"), plug(&mut pads, 4, "board", "a")], [1, 0]);
    }
}
