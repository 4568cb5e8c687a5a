//! Asking for a short code: initials, or a PIN.

use super::shared::{BACK_HINT, MOVE_HINT, SELECT_HINT};
use crate::{
    arcade::{
        navigation::{Reply, Screen},
        world::World,
    },
    input::Signal,
    raster::{Canvas, Ramp, Rect, palette::*},
    text::{Message, console as text},
    ui::{Entered, Feedback, Hint, Keypad, STAGE, theme},
};

type Done = Box<dyn Fn(&World, &str) -> Reply>;

pub struct EntryScreen {
    name: &'static str,
    title: Message,
    accent: Ramp,
    is_secret: bool,
    keypad: Keypad,
    done: Done,
}

impl EntryScreen {
    pub const PIN_NAME: &str = "pin";

    /// `done` gets up to three characters.
    pub fn initials(accent: Ramp, done: impl Fn(&World, &str) -> Reply + 'static) -> Self {
        let keypad = Keypad::new(('A'..='Z').chain('0'..='9').collect(), 9, 3);
        Self { name: "initials", title: text::YOUR_INITIALS, accent, is_secret: false, keypad, done: Box::new(done) }
    }

    /// `done` gets up to four digits.
    pub fn pin(title: Message, done: impl Fn(&World, &str) -> Reply + 'static) -> Self {
        Self {
            name: Self::PIN_NAME,
            title,
            accent: BLUES,
            is_secret: true,
            keypad: Keypad::new("1234567890".into(), 5, 4),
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

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        match self.keypad.handle(signal, self.area(), feedback) {
            Some(Entered::Code(code)) => Reply::Close.then((self.done)(world, &code)),
            Some(Entered::Cancelled) => Reply::Close,
            None => Reply::Nothing,
        }
    }

    fn draw(&self, _: &World, canvas: &mut Canvas) {
        let window = self.area().inset(-18);
        theme::titled_dialog(canvas, Rect { y: window.y - 8, h: window.h + 8, ..window }, &self.title, self.accent);
        self.keypad.draw(canvas, self.area(), self.is_secret, self.accent);
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        vec![MOVE_HINT, SELECT_HINT, BACK_HINT]
    }
}
