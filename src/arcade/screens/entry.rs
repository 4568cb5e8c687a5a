//! Asking for a short code: initials, or a PIN.

use crate::{
    arcade::{
        cabinet::is_sign_of_life,
        data::is_rude,
        navigation::{CabinetRequest, Landmark, Reply, Screen, Typed},
        world::World,
    },
    input::{Command, InputEvent, Signal},
    raster::{Canvas, Ramp, Rect, palette::*},
    rules::TICKS_PER_SECOND,
    text::{Message, console as text, tables},
    ui::{Entered, Feedback, Hint, Keypad, STAGE, Typing, theme},
};

/// While a PIN can be typed, a coin that is wired as a key waits to be counted. So a prompt left alone closes.
const TYPED_PIN_LAPSES: u32 = 15 * TICKS_PER_SECOND;

type Done = Box<dyn Fn(&World, &str) -> Reply>;

/// How a PIN can be given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PinBy {
    /// A cabinet's digit keys type it, and those that are coins too are counted afterwards.
    AnyMeans,
    /// Any passer-by may have left it open, so a coin is still a coin.
    Picking,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Code {
    Initials,
    Pin(PinBy),
}

pub struct EntryScreen {
    code: Code,
    title: Message,
    accent: Ramp,
    keypad: Keypad,
    typing: Typing,
    idle_ticks: u32,
    done: Done,
}

impl EntryScreen {
    /// `done` gets up to three characters.
    pub fn initials(accent: Ramp, done: impl Fn(&World, &str) -> Reply + 'static) -> Self {
        let (keypad, typing) = (Keypad::initials(), Typing::default());
        Self {
            code: Code::Initials,
            title: text::YOUR_INITIALS,
            accent,
            keypad,
            typing,
            idle_ticks: 0,
            done: Box::new(done),
        }
    }

    /// `done` gets up to four digits.
    pub fn pin(title: Message, by: PinBy, done: impl Fn(&World, &str) -> Reply + 'static) -> Self {
        let (keypad, typing) = (Keypad::new("1234567890".into(), &[5, 5], 4), Typing::default());
        Self { code: Code::Pin(by), title, accent: BLUES, keypad, typing, idle_ticks: 0, done: Box::new(done) }
    }

    fn is_pin(&self) -> bool {
        matches!(self.code, Code::Pin(_))
    }

    fn area(&self) -> Rect {
        let (width, height) = self.keypad.size();
        Rect::around(STAGE.center().offset(0, 8), width, height)
    }
}

impl Screen for EntryScreen {
    fn name(&self) -> &'static str {
        if self.is_pin() { "pin" } else { "initials" }
    }

    fn uses_start(&self) -> bool {
        true
    }

    fn landmark(&self) -> Option<Landmark> {
        self.is_pin().then_some(Landmark::Pin)
    }

    fn commands(&self, _: &World) -> Vec<Command> {
        Typing::commands()
    }

    /// Once the PIN is whole, a cabinet's Start and coin keys are those again.
    fn typed(&self) -> Option<Typed> {
        let takes_digit_keys = self.code == Code::Pin(PinBy::AnyMeans);
        takes_digit_keys.then(|| if self.keypad.is_full() { Typed::NoMore } else { Typed::Digits })
    }

    fn observe(&mut self, event: &InputEvent, _: &World, _: &mut Feedback) -> Reply {
        self.typing.observe(event);
        if is_sign_of_life(event) {
            self.idle_ticks = 0;
        }
        Reply::Nothing
    }

    fn tick(&mut self, _: &World, _: &mut Feedback) -> Reply {
        self.idle_ticks = self.idle_ticks.saturating_add(1);
        if self.typed().is_some() && self.idle_ticks >= TYPED_PIN_LAPSES { Reply::Close } else { Reply::Nothing }
    }

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        let Some(signal) = &self.typing.read(signal, self.keypad.has_text()) else { return Reply::Nothing };
        let (before, is_typed) = (self.keypad.entered(), matches!(signal, Signal::Typed(_)));
        match self.keypad.handle(signal, self.area(), feedback) {
            Some(Entered::Code(code)) if !self.is_pin() && world.policy().has_public_tables && is_rude(&code) => {
                Reply::refuse(tables::OTHER_INITIALS)
            }
            Some(Entered::Code(code)) => Reply::Beep("confirm").then(Reply::Close).then((self.done)(world, &code)),
            Some(Entered::Cancelled) => Reply::Close,
            None if self.is_pin() && !is_typed && self.keypad.entered() > before => {
                Reply::Cabinet(CabinetRequest::NotePickedDigit)
            }
            None => Reply::Nothing,
        }
    }

    fn draw(&self, _: &World, canvas: &mut Canvas) {
        let window = self.area().inset(-18);
        theme::titled_dialog(canvas, Rect { y: window.y - 8, h: window.h + 8, ..window }, &self.title, self.accent);
        self.keypad.draw(canvas, self.area(), self.is_pin(), self.accent);
    }

    fn hints(&self, world: &World) -> Vec<Hint> {
        let hints = if self.typed() == Some(Typed::Digits) { Typing::hints_while_keys_type } else { Typing::hints };
        hints(world.devices.in_hand(), self.keypad.has_text())
    }
}
