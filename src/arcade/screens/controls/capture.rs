//! Waiting for the key or button that is to be bound.

use super::PANEL_NAMES;
use crate::{
    arcade::{
        machine::Machine,
        screens::{Go, Screen},
    },
    input::{Button, Command, InputEvent, Key, KeySet, Pointer, Signal, Switch},
    raster::{Canvas, Ramp, Rect},
    rules::TICKS_PER_SECOND,
    ui::{Hint, STAGE, theme},
};

/// Any control may be bound, so none can cancel: waiting does.
const PATIENCE: u32 = 4 * TICKS_PER_SECOND;
/// The operator's menu, fullscreen and the screenshot.
const RESERVED: [Key; 3] = [Key::F2, Key::F11, Key::F12];

#[derive(Clone, Copy)]
pub enum Target {
    Command(Command),
    Panel(u8, Button),
}

pub struct Capture {
    target: Target,
    accent: Ramp,
    ticks_left: u32,
}

impl Capture {
    pub fn open(target: Target, accent: Ramp) -> Go {
        Go::open(Self { target, accent, ticks_left: PATIENCE })
    }

    fn bind_key(&self, key: Key, machine: &mut Machine) -> Go {
        let on_cabinet = machine.keys == KeySet::Cabinet;
        if RESERVED.contains(&key) || (on_cabinet && key == Key::Digit9) {
            return refuse(machine);
        }
        match self.target {
            Target::Panel(seat, button) => {
                machine.library.edit_profile(move |profile| profile.bindings.bind_panel(seat, button, key))
            }
            Target::Command(_) if on_cabinet => {
                return machine
                    .bindings()
                    .panel_control(key)
                    .map_or(Go::Stay, |(_, button)| self.bind_button(button, machine));
            }
            Target::Command(command) => {
                machine.library.edit_profile(move |profile| profile.bindings.bind_key(command, key))
            }
        }
        machine.feedback.beep("confirm");
        Go::Close
    }

    fn bind_button(&self, button: Button, machine: &mut Machine) -> Go {
        let Target::Command(command) = self.target else { return Go::Stay };
        if button == Button::Select {
            return refuse(machine);
        }
        machine.library.edit_profile(move |profile| profile.bindings.bind_button(command, button));
        machine.feedback.beep("confirm");
        Go::Close
    }
}

fn refuse(machine: &mut Machine) -> Go {
    machine.feedback.beep("refuse");
    machine.notices.advise("The console keeps that one for itself.");
    Go::Stay
}

impl Screen for Capture {
    fn name(&self) -> &'static str {
        "capture"
    }

    fn commands(&self, _: &Machine) -> Vec<Command> {
        Vec::new()
    }

    fn observe(&mut self, event: &InputEvent, machine: &mut Machine) -> Go {
        match *event {
            InputEvent::Key { key, switch: Switch::Down, .. } => self.bind_key(key, machine),
            InputEvent::Pad { button, switch: Switch::Down, .. } => self.bind_button(button, machine),
            _ => Go::Stay,
        }
    }

    fn handle(&mut self, signal: &Signal, _: &mut Machine) -> Go {
        if matches!(signal, Signal::Pointer(Pointer::Down(_))) { Go::Close } else { Go::Stay }
    }

    fn tick(&mut self, _: &mut Machine) -> Go {
        self.ticks_left -= 1;
        if self.ticks_left == 0 { Go::Close } else { Go::Stay }
    }

    fn is_still(&self, _: &Machine) -> bool {
        false
    }

    fn draw(&self, _: &Machine, canvas: &mut Canvas) {
        let window = Rect::around(STAGE.center(), 270, 84);
        let title = match self.target {
            Target::Command(command) => command.label,
            Target::Panel(_, button) => PANEL_NAMES[button as usize],
        };
        theme::titled_dialog(canvas, window, title, self.accent);
        canvas.paragraph(
            "Press its new key or button,\nor wait to leave it as it is.",
            window.inset(24),
            theme::BODY.centered(),
        );
        theme::meter(
            canvas,
            Rect::new(window.x + 24, window.bottom() - 24, window.w - 48, 7),
            self.ticks_left as f32 / PATIENCE as f32,
            self.accent,
        );
    }

    fn hints(&self, _: &Machine) -> Vec<Hint> {
        Vec::new()
    }
}
