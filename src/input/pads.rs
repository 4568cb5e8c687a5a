//! From whatever a pad or an encoder sends to the standard pad's buttons.

use super::{
    axis_end::{AxisEnd, CLOSES_AT, Closure, OPENS_AT},
    bindings::Bindings,
    event::{Button, Contact, InputEvent, PadEvent, PadModel, Switch},
};

/// Seats are kept for pads that have gone, up to this many.
const MAX_SEATS: usize = 8;

struct Seat {
    model: PadModel,
    /// The platform's number for the device in it.
    device: Option<usize>,
    closed: Vec<(Contact, Option<Button>)>,
    /// The ends of axes that the system has no meaning for.
    unexplained: Vec<(Contact, AxisEnd)>,
}

impl Seat {
    fn holds(&self, button: Button) -> bool {
        self.closed.iter().any(|&(_, held)| held == Some(button))
    }

    fn is_closed(&self, contact: Contact) -> bool {
        self.closed.iter().any(|&(closed, _)| closed == contact)
    }

    fn watch(&mut self, contact: Contact, travel: f32) {
        match self.unexplained.iter_mut().find(|(seen, _)| *seen == contact) {
            Some((_, end)) => *end = end.after(travel),
            None => self.unexplained.push((contact, AxisEnd::first_seen(contact, travel))),
        }
    }

    fn closure(&self, contact: Contact) -> Closure {
        let mut resting_places = self.unexplained.iter().filter(|&&(_, end)| end == AxisEnd::RestingPlace);
        match self.unexplained.iter().find(|&&(seen, _)| seen == contact) {
            None => Closure::Press,
            Some((_, AxisEnd::RestingPlace)) => Closure::Rest,
            Some(_) if resting_places.any(|(rest, _)| rest.is_opposite(contact)) => Closure::Press,
            Some(_) => Closure::Unsure,
        }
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

    /// What it would mean for a contact of the pad in a seat to be closed.
    pub fn closure(&self, seat: u8, contact: Contact) -> Closure {
        self.0.get(usize::from(seat)).map_or(Closure::Press, |seat| seat.closure(contact))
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
            PadEvent::Axis { contact, travel, meaning } => {
                if meaning.is_none() && !matches!(contact, Contact::Button(_)) {
                    seat.watch(contact, travel);
                }
                let meaning = meaning_of(contact, meaning);
                let is_rest = meaning.is_none() && seat.closure(contact) == Closure::Rest;
                let needed = if seat.is_closed(contact) { OPENS_AT } else { CLOSES_AT };
                seat.set(number, contact, if travel > needed && !is_rest { Switch::Down } else { Switch::Up }, meaning)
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
        let taken = Seat { model: model.clone(), device: Some(device), closed: Vec::new(), unexplained: Vec::new() };
        match old {
            Some(index) => self.0[index] = taken,
            None if is_full => return None,
            None => self.0.push(taken),
        }
        Some(InputEvent::PadFound { seat: old.unwrap_or(self.0.len() - 1) as u8 })
    }
}
