//! Asking for a short code: initials, or a PIN.

use super::{Go, MOVE_HINT, SELECT_HINT, Screen};
use crate::{
    arcade::machine::Machine,
    input::{Signal, menu},
    raster::{Canvas, Ramp, Rect, palette::*},
    ui::{Entered, Hint, Keypad, STAGE, theme},
};

type Done = Box<dyn Fn(&mut Machine, &str) -> Go>;

pub struct EntryScreen {
    name: &'static str,
    title: &'static str,
    accent: Ramp,
    is_secret: bool,
    keypad: Keypad,
    done: Done,
}

impl EntryScreen {
    pub const PIN_NAME: &str = "pin";

    /// `done` gets up to three characters.
    pub fn initials(accent: Ramp, done: impl Fn(&mut Machine, &str) -> Go + 'static) -> Self {
        let keypad = Keypad::new("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789", 9, 3);
        Self { name: "initials", title: "Your initials", accent, is_secret: false, keypad, done: Box::new(done) }
    }

    /// `done` gets up to four digits.
    pub fn pin(title: &'static str, done: impl Fn(&mut Machine, &str) -> Go + 'static) -> Self {
        Self {
            name: Self::PIN_NAME,
            title,
            accent: BLUES,
            is_secret: true,
            keypad: Keypad::new("1234567890", 5, 4),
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

    fn handle(&mut self, signal: &Signal, machine: &mut Machine) -> Go {
        match self.keypad.handle(signal, self.area(), &mut machine.feedback) {
            Some(Entered::Code(code)) => (self.done)(machine, &code).after_closing(),
            Some(Entered::Cancelled) => Go::Close,
            None => Go::Stay,
        }
    }

    fn draw(&self, _: &Machine, canvas: &mut Canvas) {
        let window = self.area().inset(-18);
        theme::titled_dialog(canvas, Rect { y: window.y - 8, h: window.h + 8, ..window }, self.title, self.accent);
        self.keypad.draw(canvas, self.area(), self.is_secret, self.accent);
    }

    fn hints(&self, _: &Machine) -> Vec<Hint> {
        vec![MOVE_HINT, SELECT_HINT, Hint::new(&[menu::BACK], "Back")]
    }
}
