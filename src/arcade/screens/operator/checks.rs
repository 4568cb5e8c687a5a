//! Test pages for the switches, the monitor and the speakers.

use std::collections::VecDeque;

use crate::{
    arcade::{
        catalogue::GAMES,
        machine::Machine,
        screens::{Go, Layer, Screen, dialog::Item},
    },
    games::Info,
    input::{Button, Command, Contact, Device, InputEvent, Key, Pointer, Signal, Switch, menu},
    raster::{Canvas, Color, HEIGHT, Point, Rect, SCREEN, WIDTH, palette::*},
    rules::TICKS_PER_SECOND,
    ui::{
        Glyphs, Hint, STAGE, row_of,
        theme::{self, BODY, CAPTION},
    },
};

pub fn items(_: &Machine) -> Vec<Item> {
    let tone = |label, effect: &'static str| {
        Item::button(label, move |machine| {
            machine.feedback.beep(effect);
            Go::Stay
        })
    };
    let mut items = vec![
        Item::button("Switch test", |_| Go::open(SwitchTest::default())),
        Item::button("Colour bars", |_| Go::open(TestCard { draw: colour_bars, tune: None })),
        Item::button("Grid", |_| Go::open(TestCard { draw: grid, tune: None })),
        tone("Left speaker", "left"),
        tone("Right speaker", "right"),
    ];
    let tune = |info: &'static Info| {
        Item::button(format!("Tune: {}", info.title), move |_| Go::open(TestCard { draw: grid, tune: Some(info) }))
    };
    items.extend(GAMES.iter().map(|game| tune(game.info())));
    items
}

/// A picture that fills the screen until anything is pressed.
struct TestCard {
    draw: fn(&mut Canvas),
    tune: Option<&'static Info>,
}

impl Screen for TestCard {
    fn name(&self) -> &'static str {
        "operator"
    }

    fn layer(&self) -> Layer {
        Layer::Bare
    }

    fn game(&self, _: &Machine) -> Option<&'static Info> {
        self.tune
    }

    fn handle(&mut self, signal: &Signal, _: &mut Machine) -> Go {
        if signal.pressed().is_some() || matches!(signal, Signal::Pointer(Pointer::Down(_))) {
            Go::Close
        } else {
            Go::Stay
        }
    }

    fn draw(&self, _: &Machine, canvas: &mut Canvas) {
        (self.draw)(canvas);
        if let Some(info) = self.tune {
            canvas.sprite(info.backdrop.whole(), Point::default());
            canvas.sprite_centered(info.logo.whole(), SCREEN.center());
        }
        let plate = Rect::around(Point::new(WIDTH / 2, 250), 170, 24);
        theme::panel(canvas, plate, SLATES);
        canvas.label("Press anything to go back.", plate, BODY.centered());
    }

    fn hints(&self, _: &Machine) -> Vec<Hint> {
        Vec::new()
    }
}

/// The eight full colours, over ramps of red, green, blue and grey in sixteen steps.
fn colour_bars(canvas: &mut Canvas) {
    for (bar, color) in (0..).zip([0xFF_FFFF, 0xFF_FF00, 0x00_FFFF, 0x00_FF00, 0xFF_00FF, 0xFF_0000, 0x00_00FF, 0]) {
        canvas.fill(Rect::new(bar * 80, 0, 80, 280), Color(color));
    }
    for (ramp, channels) in (0..).zip([0x01_0000, 0x00_0100, 0x00_0001, 0x01_0101]) {
        for step in 0..16 {
            canvas.fill(Rect::new(step * 40, 280 + ramp * 20, 40, 20), Color(channels * 17 * step as u32));
        }
    }
}

/// Squares, a circle, and a red line on the outermost pixels, for geometry and overscan.
fn grid(canvas: &mut Canvas) {
    let (white, black) = (Color(0xFF_FFFF), Color(0));
    canvas.fill(SCREEN, black);
    canvas.disc(SCREEN.center(), 160, white);
    canvas.disc(SCREEN.center(), 159, black);
    for at in (0..WIDTH).step_by(20) {
        canvas.fill(Rect::new(at, 0, 1, HEIGHT), white);
        canvas.fill(Rect::new(0, at, WIDTH, 1), white);
    }
    canvas.outline(SCREEN, Color(0xFF_0000));
}

/// Every control is under test, so leaving takes a long press of Back.
const LEAVE_AFTER: u32 = 2 * TICKS_PER_SECOND;
const LOG_LINES: usize = 11;

#[derive(Default)]
struct SwitchTest {
    keys: Vec<Key>,
    pad_buttons: Vec<(u8, Button)>,
    log: VecDeque<String>,
    back_held: u32,
}

fn name_of(contact: Contact) -> String {
    // The upper half of a code is its kind.
    match contact {
        Contact::Button(code) => format!("button {:#x}", code & 0xFFFF),
        Contact::AxisLow(code) => format!("axis {} low", code & 0xFFFF),
        Contact::AxisHigh(code) => format!("axis {} high", code & 0xFFFF),
    }
}

fn note<T: PartialEq>(held: &mut Vec<T>, control: T, switch: Switch) {
    held.retain(|other| *other != control);
    held.extend((switch == Switch::Down).then_some(control));
}

impl Screen for SwitchTest {
    fn name(&self) -> &'static str {
        "operator"
    }

    fn commands(&self, _: &Machine) -> Vec<Command> {
        vec![menu::BACK]
    }

    fn observe(&mut self, event: &InputEvent, _: &mut Machine) -> Go {
        let line = match *event {
            InputEvent::Key { key, switch, .. } => {
                note(&mut self.keys, key, switch);
                format!("Key {}: {switch:?}", key.code())
            }
            InputEvent::Pad { seat, button, switch } => {
                note(&mut self.pad_buttons, (seat, button), switch);
                return Go::Stay;
            }
            InputEvent::Contact { seat, contact, switch } => {
                format!("Pad {} {}: {switch:?}", seat + 1, name_of(contact))
            }
            InputEvent::PadFound { seat } => format!("Pad {} plugged in", seat + 1),
            InputEvent::PadLost { seat } => {
                self.pad_buttons.retain(|&(own, _)| own != seat);
                format!("Pad {} unplugged", seat + 1)
            }
            InputEvent::Pointer(Pointer::Down(at) | Pointer::Secondary(at)) => format!("Pointer at {}, {}", at.x, at.y),
            _ => return Go::Stay,
        };
        self.log.push_front(line);
        self.log.truncate(LOG_LINES);
        Go::Stay
    }

    fn handle(&mut self, signal: &Signal, _: &mut Machine) -> Go {
        if matches!(signal, Signal::Command { source: crate::input::Source::Pointer, .. }) {
            Go::Close
        } else {
            Go::Stay
        }
    }

    fn tick(&mut self, machine: &mut Machine) -> Go {
        self.back_held = if machine.held.is_empty() { 0 } else { self.back_held + 1 };
        if self.back_held == LEAVE_AFTER { Go::Close } else { Go::Stay }
    }

    fn draw(&self, machine: &Machine, canvas: &mut Canvas) {
        let window = Rect::around(STAGE.center().offset(0, 4), 540, 290);
        theme::titled_dialog(canvas, window, "Switch test", BLUES);
        for seat in 0..2 {
            let row = Rect::new(window.x + 70, window.y + 26 + 32 * i32::from(seat), window.w - 86, 27);
            canvas.label(&format!("PLAYER {}", seat + 1), row.offset(-54, 0), CAPTION);
            for (lamp, button) in row_of(Button::ALL.len(), row, 36, 2).into_iter().zip(Button::ALL) {
                let is_down = self.pad_buttons.contains(&(seat, button))
                    || self.keys.contains(&machine.bindings().panel_key(seat, button));
                if is_down {
                    canvas.fill_rounded(lamp, LIME)
                } else {
                    theme::well(canvas, lamp)
                }
                let glyph = Glyphs::of_buttons([button], Device::Panel);
                glyph.draw(canvas, Rect::around(lamp.center(), glyph.width(), Glyphs::HEIGHT).origin());
            }
        }
        let keys = format!("Keys: {}", self.keys.iter().map(|key| key.code()).collect::<Vec<_>>().join(", "));
        let pads = machine.pads.connected().map(|(seat, model, closed)| {
            format!(
                "Pad {}, {}: {}",
                seat + 1,
                model.name,
                closed.into_iter().map(name_of).collect::<Vec<_>>().join(", ")
            )
        });
        let held = [keys].into_iter().chain(pads).collect::<Vec<_>>().join("\n");
        let log = self.log.iter().map(String::as_str).collect::<Vec<_>>().join("\n");
        let wells = row_of(2, Rect::new(window.x + 16, window.y + 112, window.w - 32, 162), window.w, 8);
        for (well, (caption, text)) in wells.into_iter().zip([("DOWN NOW", held), ("LATEST FIRST", log)]) {
            canvas.text(caption, well.origin().offset(2, -12), CAPTION);
            theme::well(canvas, well);
            canvas.clipped(well.inset(2)).paragraph(&text, well.inset(9), BODY);
        }
    }

    fn hints(&self, _: &Machine) -> Vec<Hint> {
        vec![Hint::new(&[menu::BACK], "Hold to go back")]
    }
}
