//! Asking for a short code: initials, or a PIN.

use crate::{
    arcade::{
        data::is_rude,
        navigation::{Reply, Screen, Typed},
        world::World,
    },
    input::{Command, InputEvent, Signal},
    raster::{Canvas, Ramp, Rect, palette::*},
    text::{Message, console as text, tables},
    ui::{Entered, Feedback, Hint, Keypad, STAGE, Typing, theme},
};

type Done = Box<dyn Fn(&World, &str) -> Reply>;

/// How a PIN can be given.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PinBy {
    /// A cabinet's digit keys type it, and so are not coins meanwhile.
    AnyMeans,
    /// Any passer-by may have left it open, so a coin is still a coin.
    Picking,
}

pub struct EntryScreen {
    name: &'static str,
    title: Message,
    accent: Ramp,
    is_secret: bool,
    takes_digit_keys: bool,
    keypad: Keypad,
    typing: Typing,
    done: Done,
}

impl EntryScreen {
    pub const PIN_NAME: &str = "pin";

    /// `done` gets up to three characters.
    pub fn initials(accent: Ramp, done: impl Fn(&World, &str) -> Reply + 'static) -> Self {
        let (keypad, typing) = (Keypad::initials(), Typing::default());
        Self {
            name: "initials",
            title: text::YOUR_INITIALS,
            accent,
            is_secret: false,
            takes_digit_keys: false,
            keypad,
            typing,
            done: Box::new(done),
        }
    }

    /// `done` gets up to four digits.
    pub fn pin(title: Message, by: PinBy, done: impl Fn(&World, &str) -> Reply + 'static) -> Self {
        Self {
            name: Self::PIN_NAME,
            title,
            accent: BLUES,
            is_secret: true,
            takes_digit_keys: by == PinBy::AnyMeans,
            keypad: Keypad::new("1234567890".into(), &[5, 5], 4),
            typing: Typing::default(),
            done: Box::new(done),
        }
    }

    fn area(&self) -> Rect {
        let (width, height) = self.keypad.size();
        Rect::around(STAGE.center().offset(0, 8), width, height)
    }
}

impl Screen for EntryScreen {
    fn name(&self) -> &'static str {
        self.name
    }

    fn commands(&self, _: &World) -> Vec<Command> {
        Typing::commands()
    }

    /// Once the PIN is whole, a cabinet's Start and coin keys are those again.
    fn typed(&self) -> Option<Typed> {
        self.takes_digit_keys.then(|| if self.keypad.is_full() { Typed::NoMore } else { Typed::Digits })
    }

    fn observe(&mut self, event: &InputEvent, _: &World, _: &mut Feedback) -> Reply {
        self.typing.observe(event);
        Reply::Nothing
    }

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        let Some(signal) = &self.typing.read(signal, self.keypad.has_text()) else { return Reply::Nothing };
        match self.keypad.handle(signal, self.area(), feedback) {
            Some(Entered::Code(code)) if !self.is_secret && world.policy().has_public_tables && is_rude(&code) => {
                Reply::refuse(tables::OTHER_INITIALS)
            }
            Some(Entered::Code(code)) => Reply::Beep("confirm").then(Reply::Close).then((self.done)(world, &code)),
            Some(Entered::Cancelled) => Reply::Close,
            None => Reply::Nothing,
        }
    }

    fn draw(&self, _: &World, canvas: &mut Canvas) {
        let window = self.area().inset(-18);
        theme::titled_dialog(canvas, Rect { y: window.y - 8, h: window.h + 8, ..window }, &self.title, self.accent);
        self.keypad.draw(canvas, self.area(), self.is_secret, self.accent);
    }

    fn hints(&self, world: &World) -> Vec<Hint> {
        let hints = if self.typed() == Some(Typed::Digits) { Typing::hints_while_keys_type } else { Typing::hints };
        hints(world.devices.in_hand(), self.keypad.has_text())
    }
}
