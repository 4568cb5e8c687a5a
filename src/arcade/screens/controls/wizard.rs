//! Learning an unknown pad or encoder, one control at a time.

use crate::{
    arcade::{
        machine::Machine,
        screens::{BACK_HINT, Go, Screen},
    },
    input::{Button, Command, Contact, Device, InputEvent, PadModel, Signal, Source, Switch, menu},
    raster::{Canvas, Rect, palette::*},
    rules::TICKS_PER_SECOND,
    ui::{
        Glyphs, Hint, STAGE, row_of,
        theme::{self, BODY, CAPTION, Icon, TITLE},
    },
};

/// How long a control is held to start the wizard, or to skip a step.
const HOLD: u32 = TICKS_PER_SECOND;
const PATIENCE: u32 = 30 * TICKS_PER_SECOND;
const WINDOW: Rect = Rect::around(STAGE.center(), 470, 190);

/// The controls that every screen needs come first.
const STEPS: [(Button, &str); 12] = [
    (Button::Up, "Up"),
    (Button::Down, "Down"),
    (Button::Left, "Left"),
    (Button::Right, "Right"),
    (Button::South, "Button 1: confirm"),
    (Button::East, "Button 2: back"),
    (Button::Start, "Start"),
    (Button::Select, "Select, or coin"),
    (Button::West, "Button 3"),
    (Button::North, "Button 4"),
    (Button::Lb, "Button 5"),
    (Button::Rb, "Button 6"),
];
/// A layout without these could not work the menus, nor start this wizard again.
const ESSENTIAL_STEPS: usize = 7;

/// Notices a button being held on a pad that nobody has explained.
#[derive(Default)]
pub struct WizardTrigger {
    held_for: u32,
}

impl WizardTrigger {
    pub fn needs_setting_up(model: &PadModel, machine: &Machine) -> bool {
        !model.is_known && machine.bindings().layout(&model.id).is_empty()
    }

    /// The seat whose wizard should open on this tick.
    pub fn tick(&mut self, machine: &Machine) -> Option<u8> {
        let has_button = |closed: &[Contact]| closed.iter().any(|contact| matches!(contact, Contact::Button(_)));
        let asking = machine
            .pads
            .connected()
            .find(|(_, model, closed)| has_button(closed) && Self::needs_setting_up(model, machine));
        self.held_for = if asking.is_some() { self.held_for.saturating_add(1) } else { 0 };
        asking.filter(|_| self.held_for == HOLD).map(|(seat, ..)| seat)
    }
}

pub struct Wizard {
    seat: u8,
    model: PadModel,
    /// A contact for each step so far, or none where it was skipped.
    learnt: Vec<Option<Contact>>,
    /// It is learnt when let go, or skips the step when held.
    pressed: Option<(Contact, u32)>,
    idle: u32,
}

impl Wizard {
    pub const NAME: &str = "wizard";

    pub fn open(seat: u8, machine: &Machine) -> Go {
        let wizard = |model: &PadModel| Self { seat, model: model.clone(), learnt: Vec::new(), pressed: None, idle: 0 };
        machine.pads.model(seat).map(wizard).map_or(Go::Stay, Go::open)
    }

    fn advance(&mut self, contact: Option<Contact>, machine: &mut Machine) -> Go {
        self.pressed = None;
        self.learnt.push(contact);
        machine.feedback.beep(if contact.is_some() { "confirm" } else { "page" });
        if self.learnt.len() < STEPS.len() {
            return Go::Stay;
        }
        let layout: Vec<(Contact, Button)> =
            self.learnt.iter().zip(STEPS).filter_map(|(contact, (button, _))| Some(((*contact)?, button))).collect();
        if self.learnt[..ESSENTIAL_STEPS].iter().all(Option::is_some) {
            let model = self.model.id.clone();
            machine.library.edit_profile(move |profile| profile.bindings.set_layout(model.clone(), layout.clone()));
            machine.notices.inform(&format!("{} is set up.", self.model.name));
        } else {
            machine.notices.advise("Nothing was kept: the four directions, buttons 1 and 2 and Start are all needed.");
        }
        Go::Close
    }

    /// A trigger springs back to the far end of its axis, which is no press.
    fn is_trigger_at_rest(&self, contact: Contact) -> bool {
        let opposite = match contact {
            Contact::AxisLow(code) => Contact::AxisHigh(code),
            Contact::AxisHigh(code) => Contact::AxisLow(code),
            Contact::Button(_) => return false,
        };
        self.learnt.iter().zip(STEPS).any(|(&learnt, (button, _))| learnt == Some(opposite) && button > Button::Right)
    }
}

impl Screen for Wizard {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn commands(&self, _: &Machine) -> Vec<Command> {
        vec![menu::BACK]
    }

    fn observe(&mut self, event: &InputEvent, machine: &mut Machine) -> Go {
        match *event {
            InputEvent::PadLost { seat } if seat == self.seat => Go::Close,
            InputEvent::Contact { seat, contact, switch } if seat == self.seat && !self.is_trigger_at_rest(contact) => {
                self.idle = 0;
                match (switch, self.pressed) {
                    (Switch::Down, None) => self.pressed = Some((contact, 0)),
                    (Switch::Up, Some((pressed, _))) if pressed == contact && self.learnt.contains(&Some(contact)) => {
                        self.pressed = None;
                        machine.feedback.beep("refuse");
                        machine.notices.advise("That one is taken. Press another, or hold it to skip.");
                    }
                    (Switch::Up, Some((pressed, _))) if pressed == contact => {
                        return self.advance(Some(contact), machine);
                    }
                    _ => {}
                }
                Go::Stay
            }
            _ => Go::Stay,
        }
    }

    fn handle(&mut self, signal: &Signal, _: &mut Machine) -> Go {
        // The pad being taught cannot cancel: its Back is one of the answers.
        let is_pupil = matches!(signal, Signal::Command { source, .. } if *source == Source::Pad(self.seat));
        if signal.pressed().is_some() && !is_pupil { Go::Close } else { Go::Stay }
    }

    fn tick(&mut self, machine: &mut Machine) -> Go {
        self.idle += 1;
        match &mut self.pressed {
            Some((_, HOLD)) => return self.advance(None, machine),
            Some((_, ticks)) => *ticks += 1,
            None if self.idle > PATIENCE => return Go::Close,
            None => {}
        }
        Go::Stay
    }

    fn is_still(&self, _: &Machine) -> bool {
        false
    }

    fn draw(&self, _: &Machine, canvas: &mut Canvas) {
        let line = |y, height| Rect::new(WINDOW.x + 14, WINDOW.y + y, WINDOW.w - 28, height);
        theme::titled_dialog(canvas, WINDOW, "Set up a pad", BLUES);
        canvas.label(&CAPTION.shorten(&self.model.name, WINDOW.w - 40), line(22, 10), CAPTION.centered());
        canvas.label("Press", line(42, 10), BODY.centered());
        canvas.label(STEPS[self.learnt.len()].1, line(58, 26), TITLE.color(GOLD));
        for (step, place) in row_of(STEPS.len(), line(98, 38), 34, 3).into_iter().enumerate() {
            theme::well(canvas, place);
            let glyph = Glyphs::of_buttons([STEPS[step].0], Device::Panel);
            glyph.draw(canvas, place.origin().offset((place.w - glyph.width()) / 2, 4));
            match self.learnt.get(step) {
                Some(Some(_)) => theme::icon(canvas, Icon::Check, place.center().offset(0, 9), GREEN),
                Some(None) => theme::icon(canvas, Icon::Cross, place.center().offset(0, 9), IRIS),
                None if step == self.learnt.len() => theme::focus(canvas, place, GOLDS),
                None => {}
            }
        }
        canvas.label("No such control? Hold any other to skip it.", line(148, 10), BODY.centered());
        theme::meter(
            canvas,
            Rect::around(line(166, 7).center(), 160, 7),
            self.pressed.map_or(0.0, |(_, ticks)| ticks as f32 / HOLD as f32),
            BLUES,
        );
    }

    fn hints(&self, machine: &Machine) -> Vec<Hint> {
        Vec::from_iter((machine.device != Device::Pad).then_some(BACK_HINT))
    }
}
