//! Writing the venue's name, or a line of its message.

use crate::{
    arcade::{
        navigation::{CabinetRequest, Edit, Reply, Screen, Typed},
        screens::{dialog::Item, shared::is_back},
        world::World,
    },
    input::{Command, InputEvent, Signal},
    raster::{Canvas, Rect, palette::BLUES},
    settings::{Setting, Stored},
    text::operator as text,
    ui::{
        Feedback, Hint, NameKeypad, Row, STAGE, Typing, name,
        theme::{self, BODY},
    },
};

const WINDOW: Rect = Rect::around(STAGE.center().offset(0, 5), 480, 262);
const FIELD: Rect = Rect::new(WINDOW.x + 16, WINDOW.y + 24, WINDOW.w - 32, 30);
const KEYS: Rect =
    Rect::new(WINDOW.center().x - NameKeypad::WIDTH / 2, FIELD.bottom() + 10, NameKeypad::WIDTH, WINDOW.h - 80);
/// Of the text in a menu's row.
const NOTE_WIDTH: i32 = 150;

pub fn item(setting: &'static Setting, world: &World) -> Item {
    let note = match world.settings().text(setting) {
        "" => text::NO_TEXT.into(),
        written => name::fit(written, NOTE_WIDTH, BODY),
    };
    let open = move |world: &World, _| {
        let keypad = NameKeypad::for_sentence(world.settings().text(setting));
        let untouched = keypad.typed().chars().count();
        Reply::open(TextEntry { setting, keypad, typing: Typing::default(), untouched })
    };
    Item::new(Row::noted(setting.label, note), open).help(setting.help)
}

struct TextEntry {
    setting: &'static Setting,
    keypad: NameKeypad,
    typing: Typing,
    /// How many characters of the old text have never been erased.
    untouched: usize,
}

impl TextEntry {
    fn has_text(&self) -> bool {
        !self.keypad.typed().is_empty()
    }
}

impl Screen for TextEntry {
    fn name(&self) -> &'static str {
        "operator"
    }

    fn commands(&self, _: &World) -> Vec<Command> {
        NameKeypad::commands()
    }

    fn typed(&self) -> Option<Typed> {
        Some(Typed::Anything)
    }

    fn observe(&mut self, event: &InputEvent, _: &World, _: &mut Feedback) -> Reply {
        self.typing.observe(event);
        Reply::Nothing
    }

    fn handle(&mut self, signal: &Signal, _: &World, feedback: &mut Feedback) -> Reply {
        let Some(signal) = &self.typing.read(signal, self.has_text()) else { return Reply::Nothing };
        if is_back(signal, feedback) {
            return Reply::Close;
        }
        let length = self.keypad.typed().len();
        let written = self.keypad.handle(signal, KEYS, feedback);
        self.untouched = self.untouched.min(self.keypad.typed().chars().count());
        let has_gained_digit = self.keypad.typed().get(length..).is_some_and(|new| new.parse::<u8>().is_ok());
        if has_gained_digit && !matches!(signal, Signal::Typed(_)) {
            return Reply::Cabinet(CabinetRequest::NotePickedDigit);
        }
        let Some(written) = written else { return Reply::Nothing };
        let added = written.chars().skip(self.untouched).collect();
        Reply::Beep("confirm")
            .then(Reply::Cabinet(CabinetRequest::AcceptTyped(added)))
            .then(Reply::Edit(Edit::Default(self.setting, Stored::Text(written))))
            .then(Reply::Close)
    }

    fn draw(&self, _: &World, canvas: &mut Canvas) {
        theme::titled_dialog(canvas, WINDOW, &self.setting.label, BLUES);
        self.keypad.draw_field(canvas, FIELD, BLUES);
        self.keypad.draw_keys(canvas, KEYS, BLUES);
    }

    fn hints(&self, world: &World) -> Vec<Hint> {
        Typing::hints_while_keys_type(world.devices.in_hand(), self.has_text())
    }
}
