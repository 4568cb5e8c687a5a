//! Learning an unknown pad or encoder, one control at a time.

use crate::{
    arcade::{
        navigation::{Landmark, Reply, Screen},
        screens::shared::BACK_HINT,
        world::World,
    },
    input::{Button, Closure, Command, Contact, Device, InputEvent, PadFace, PadModel, Signal, Source, Switch, menu},
    raster::{Canvas, Rect, palette::*},
    rules::TICKS_PER_SECOND,
    text::{Message, controls as text},
    ui::{
        Feedback, Glyphs, Hint, STAGE, row_of,
        theme::{self, BODY, CAPTION, Icon, TITLE},
    },
};

/// How long a control is held to skip a step.
const HOLD: u32 = TICKS_PER_SECOND;
const PATIENCE: u32 = 30 * TICKS_PER_SECOND;
const WINDOW: Rect = Rect::around(STAGE.center(), 470, 190);

/// The controls that every screen needs come first.
const STEPS: [(Button, Message); 12] = [
    (Button::Up, text::UP),
    (Button::Down, text::DOWN),
    (Button::Left, text::LEFT),
    (Button::Right, text::RIGHT),
    (Button::South, text::WIZARD_CONFIRM),
    (Button::East, text::WIZARD_BACK),
    (Button::Start, text::BUTTON_START),
    (Button::Select, text::WIZARD_SELECT),
    (Button::West, text::BUTTON_THREE),
    (Button::North, text::BUTTON_FOUR),
    (Button::Lb, text::BUTTON_FIVE),
    (Button::Rb, text::BUTTON_SIX),
];
const DIRECTION_STEPS: usize = 4;
/// A layout without these could not work the menus, nor start this wizard again.
const ESSENTIAL_STEPS: usize = 7;

/// A contact is learnt when it is let go, or skips the step when it is held.
#[derive(Clone, Copy)]
struct Pressed {
    contact: Contact,
    ticks: u32,
    /// One that may be a trigger at rest skips nothing, and gives way to a real press.
    is_sure: bool,
}

/// Whether the wizard asks for Select, which on a cabinet is the coin switch and half of the way to the operator's menu.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Select {
    Asked,
    Skipped,
}

pub struct Wizard {
    select: Select,
    seat: u8,
    model: PadModel,
    /// A contact for each step so far, or none where it was skipped.
    learnt: Vec<Option<Contact>>,
    pressed: Option<Pressed>,
    idle: u32,
}

impl Wizard {
    pub fn open(seat: u8, world: &World) -> Reply {
        Self::asking(Select::Asked, seat, world)
    }

    /// For someone who may not be the operator.
    pub fn open_without_coin_switch(seat: u8, world: &World) -> Reply {
        Self::asking(Select::Skipped, seat, world)
    }

    fn asking(select: Select, seat: u8, world: &World) -> Reply {
        let wizard =
            |model: &PadModel| Self { select, seat, model: model.clone(), learnt: Vec::new(), pressed: None, idle: 0 };
        world.devices.pads().model(seat).map(wizard).map_or(Reply::Nothing, Reply::open)
    }

    fn advance(&mut self, contact: Option<Contact>, feedback: &mut Feedback) -> Reply {
        self.pressed = None;
        self.learnt.push(contact);
        if self.select == Select::Skipped && matches!(STEPS.get(self.learnt.len()), Some((Button::Select, _))) {
            self.learnt.push(None);
        }
        feedback.beep(if contact.is_some() { "confirm" } else { "page" });
        if self.learnt.len() < STEPS.len() {
            return Reply::Nothing;
        }
        let layout: Vec<(Contact, Button)> =
            self.learnt.iter().zip(STEPS).filter_map(|(contact, (button, _))| Some(((*contact)?, button))).collect();
        if !self.learnt[..ESSENTIAL_STEPS].iter().all(Option::is_some) {
            return Reply::advise(text::WIZARD_INCOMPLETE).then(Reply::Close);
        }
        let model = self.model.id.clone();
        Reply::edit_bindings(move |bindings| bindings.set_layout(model.clone(), layout.clone()))
            .then(Reply::done(text::WizardDone { name: &self.model.name }.text()))
            .then(Reply::Close)
    }

    fn closure(&self, contact: Contact, world: &World) -> Closure {
        let mut buttons = self.learnt.iter().skip(DIRECTION_STEPS).flatten();
        match world.devices.pads().closure(self.seat, contact) {
            Closure::Unsure if self.learnt.contains(&Some(contact)) => Closure::Press,
            // A trigger springs back to the far end of its axis.
            Closure::Unsure if buttons.any(|learnt| learnt.is_opposite(contact)) => Closure::Rest,
            closure => closure,
        }
    }

    fn press(&mut self, contact: Contact, closure: Closure) {
        let is_sure = closure == Closure::Press;
        if closure != Closure::Rest && self.pressed.is_none_or(|earlier| is_sure && !earlier.is_sure) {
            self.pressed = Some(Pressed { contact, ticks: 0, is_sure });
        }
    }

    fn let_go(&mut self, contact: Contact, closure: Closure, feedback: &mut Feedback) -> Reply {
        if self.pressed.take_if(|pressed| pressed.contact == contact).is_none() || closure == Closure::Rest {
            Reply::Nothing
        } else if self.learnt.contains(&Some(contact)) {
            Reply::refuse(text::WIZARD_TAKEN)
        } else {
            self.advance(Some(contact), feedback)
        }
    }
}

impl Screen for Wizard {
    fn name(&self) -> &'static str {
        "wizard"
    }

    fn uses_start(&self) -> bool {
        true
    }

    fn landmark(&self) -> Option<Landmark> {
        Some(Landmark::Wizard)
    }

    fn commands(&self, _: &World) -> Vec<Command> {
        vec![menu::BACK]
    }

    fn observe(&mut self, event: &InputEvent, world: &World, feedback: &mut Feedback) -> Reply {
        match *event {
            InputEvent::PadLost { seat } if seat == self.seat => Reply::Close,
            InputEvent::Contact { seat, contact, switch } if seat == self.seat => {
                self.idle = 0;
                let closure = self.closure(contact, world);
                if switch == Switch::Up {
                    return self.let_go(contact, closure, feedback);
                }
                self.press(contact, closure);
                Reply::Nothing
            }
            _ => Reply::Nothing,
        }
    }

    fn handle_from(&mut self, source: Source, signal: &Signal, _: &World, _: &mut Feedback) -> Reply {
        // The pad being taught cannot cancel: its Back is one of the answers.
        let is_pupil = source == Source::Pad(self.seat);
        if signal.pressed().is_some() && !is_pupil { Reply::Close } else { Reply::Nothing }
    }

    fn tick(&mut self, _world: &World, feedback: &mut Feedback) -> Reply {
        self.idle += 1;
        match &mut self.pressed {
            Some(Pressed { ticks: HOLD, is_sure: true, .. }) => return self.advance(None, feedback),
            Some(Pressed { ticks: HOLD, .. }) => self.pressed = None,
            Some(pressed) => pressed.ticks += 1,
            None if self.idle > PATIENCE => return Reply::Close,
            None => {}
        }
        Reply::Nothing
    }

    fn is_still(&self, _: &World) -> bool {
        false
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let line = |y, height| Rect::new(WINDOW.x + 14, WINDOW.y + y, WINDOW.w - 28, height);
        theme::titled_dialog(canvas, WINDOW, &text::WIZARD_TITLE, BLUES);
        canvas.label(&CAPTION.shorten(&self.model.name, WINDOW.w - 40), line(22, 10), CAPTION.centered());
        canvas.label(&text::WIZARD_PRESS, line(42, 10), BODY.centered());
        let prompt = match (STEPS[self.learnt.len()], world.keymap().is_swapped) {
            ((Button::South, _), true) => text::WIZARD_SWAPPED_BACK,
            ((Button::East, _), true) => text::WIZARD_SWAPPED_CONFIRM,
            ((_, usual), _) => usual,
        };
        canvas.label(&prompt, line(58, 26), TITLE.color(GOLD));
        for (step, place) in row_of(STEPS.len(), line(98, 38), 34, 3).into_iter().enumerate() {
            theme::well(canvas, place);
            let glyph = Glyphs::of_buttons([STEPS[step].0], PadFace::PANEL);
            glyph.draw(canvas, place.origin().offset((place.w - glyph.width()) / 2, 4));
            match self.learnt.get(step) {
                Some(Some(_)) => theme::icon(canvas, Icon::Check, place.center().offset(0, 9), GREEN),
                Some(None) => theme::icon(canvas, Icon::Cross, place.center().offset(0, 9), IRIS),
                None if step == self.learnt.len() => theme::focus(canvas, place, GOLDS),
                None => {}
            }
        }
        canvas.label(&text::WIZARD_SKIP, line(148, 10), BODY.centered());
        theme::meter(
            canvas,
            Rect::around(line(166, 7).center(), 160, 7),
            self.pressed.filter(|pressed| pressed.is_sure).map_or(0.0, |pressed| pressed.ticks as f32 / HOLD as f32),
            BLUES,
        );
    }

    fn hints(&self, world: &World) -> Vec<Hint> {
        Vec::from_iter((world.devices.in_hand() != Device::Pad).then_some(BACK_HINT))
    }
}
