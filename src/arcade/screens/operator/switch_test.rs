//! The page that shows every switch as it closes.

use std::collections::VecDeque;

use crate::{
    arcade::{
        navigation::{Reply, Screen},
        world::World,
    },
    input::{Button, Command, Contact, InputEvent, Key, PadFace, Pointer, Signal, Source, Switch, menu},
    raster::{Canvas, Rect, palette::*},
    rules::TICKS_PER_SECOND,
    text::{Message, cabinet as text},
    ui::{
        Feedback, Glyphs, Hint, STAGE, row_of,
        theme::{self, BODY, CAPTION},
    },
};

/// Every control is under test, so leaving takes a long press of Back.
const LEAVE_AFTER: u32 = 2 * TICKS_PER_SECOND;
const LOG_LINES: usize = 11;

#[derive(Default)]
pub struct SwitchTest {
    keys: Vec<Key>,
    pad_buttons: Vec<(u8, Button)>,
    log: VecDeque<String>,
    back_held: u32,
}

fn name_of(contact: Contact) -> String {
    // The upper half of a code is its kind.
    match contact {
        Contact::Button(code) => text::ContactButton { code: format!("{:#x}", code & 0xFFFF) }.text(),
        Contact::AxisLow(code) => text::ContactAxisLow { code: code & 0xFFFF }.text(),
        Contact::AxisHigh(code) => text::ContactAxisHigh { code: code & 0xFFFF }.text(),
    }
}

fn position_of(switch: Switch) -> Message {
    if switch == Switch::Down { text::SWITCH_DOWN } else { text::SWITCH_UP }
}

fn note<T: PartialEq>(held: &mut Vec<T>, control: T, switch: Switch) {
    held.retain(|other| *other != control);
    held.extend((switch == Switch::Down).then_some(control));
}

impl Screen for SwitchTest {
    fn name(&self) -> &'static str {
        "operator"
    }

    fn commands(&self, _: &World) -> Vec<Command> {
        vec![menu::BACK]
    }

    fn observe(&mut self, event: &InputEvent, _: &World, _: &mut Feedback) -> Reply {
        let line = match *event {
            InputEvent::Key { key, switch, .. } => {
                note(&mut self.keys, key, switch);
                text::LogKey { key: key.code(), position: position_of(switch) }.text()
            }
            InputEvent::Pad { seat, button, switch } => {
                note(&mut self.pad_buttons, (seat, button), switch);
                return Reply::Nothing;
            }
            InputEvent::Contact { seat, contact, switch } => {
                text::LogContact { number: seat + 1, contact: name_of(contact), position: position_of(switch) }.text()
            }
            InputEvent::PadFound { seat } => text::LogPluggedIn { number: seat + 1 }.text(),
            InputEvent::PadLost { seat } => {
                self.pad_buttons.retain(|&(own, _)| own != seat);
                text::LogUnplugged { number: seat + 1 }.text()
            }
            InputEvent::Pointer(Pointer::Down(at) | Pointer::Secondary(at)) => {
                text::LogPointer { x: at.x, y: at.y }.text()
            }
            _ => return Reply::Nothing,
        };
        self.log.push_front(line);
        self.log.truncate(LOG_LINES);
        Reply::Nothing
    }

    fn handle_from(&mut self, source: Source, signal: &Signal, _: &World, _: &mut Feedback) -> Reply {
        if source == Source::Pointer && signal.pressed().is_some() { Reply::Close } else { Reply::Nothing }
    }

    fn tick(&mut self, world: &World, _feedback: &mut Feedback) -> Reply {
        self.back_held = if world.devices.holds_a_command() { self.back_held + 1 } else { 0 };
        if self.back_held == LEAVE_AFTER { Reply::Close } else { Reply::Nothing }
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let window = Rect::around(STAGE.center().offset(0, 4), 540, 290);
        theme::titled_dialog(canvas, window, &text::SWITCH_TEST, BLUES);
        for seat in 0..2 {
            let row = Rect::new(window.x + 70, window.y + 26 + 32 * i32::from(seat), window.w - 86, 27);
            canvas.label(&text::PlayerLamps { number: seat + 1 }.text(), row.offset(-54, 0), CAPTION);
            for (lamp, button) in row_of(Button::ALL.len(), row, 36, 2).into_iter().zip(Button::ALL) {
                let is_down = self.pad_buttons.contains(&(seat, button))
                    || self.keys.iter().any(|&key| world.bindings().panel_control(key) == Some((seat, button)));
                if is_down {
                    canvas.fill_rounded(lamp, LIME)
                } else {
                    theme::well(canvas, lamp)
                }
                let glyph = Glyphs::of_buttons([button], PadFace::PANEL);
                glyph.draw(canvas, Rect::around(lamp.center(), glyph.width(), Glyphs::HEIGHT).origin());
            }
        }
        let keys =
            text::KeysDown { keys: self.keys.iter().map(|key| key.code()).collect::<Vec<_>>().join(", ") }.text();
        let pads = world.devices.pads().connected().map(|(seat, model, closed)| {
            let contacts = closed.into_iter().map(name_of).collect::<Vec<_>>().join(", ");
            text::ContactsDown { number: seat + 1, name: &model.name, contacts }.text()
        });
        let held = [keys].into_iter().chain(pads).collect::<Vec<_>>().join("\n");
        let log = self.log.iter().map(String::as_str).collect::<Vec<_>>().join("\n");
        let wells = row_of(2, Rect::new(window.x + 16, window.y + 112, window.w - 32, 162), window.w, 8);
        for (well, (caption, text)) in wells.into_iter().zip([(text::DOWN_NOW, held), (text::LATEST_FIRST, log)]) {
            canvas.text(&caption, well.origin().offset(2, -12), CAPTION);
            theme::well(canvas, well);
            canvas.clipped(well.inset(2)).paragraph(&text, well.inset(9), BODY);
        }
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        vec![Hint::new(&[menu::BACK], text::HOLD_TO_GO_BACK)]
    }
}
