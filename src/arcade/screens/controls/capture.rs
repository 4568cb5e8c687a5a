//! Waiting for the key or button that is to be bound.

use super::names;
use crate::{
    arcade::{
        navigation::{Reply, Screen},
        world::World,
    },
    input::{
        Bindings, Button, Command, InputEvent, Key, KeySet, Pointer, SHARED_KEYS, Signal, Switch,
        rebinding::{Control, MOST_CONTROLS, Rebinding, Refusal},
    },
    raster::{Canvas, Ramp, Rect},
    rules::TICKS_PER_SECOND,
    text::controls as text,
    ui::{Feedback, Hint, STAGE, theme},
};

/// Any control may be bound, so none can cancel: waiting does.
const PATIENCE: u32 = 4 * TICKS_PER_SECOND;
/// The operator's menu, fullscreen and the screenshot.
const RESERVED: [Key; 3] = [Key::F2, Key::F11, Key::F12];

#[derive(Clone, Copy)]
pub enum Target {
    /// The new control takes the place of all the keys, or all the buttons.
    Replace(Command),
    Add(Command),
    Panel(u8, Button),
}

pub struct Capture {
    target: Target,
    accent: Ramp,
    ticks_left: u32,
}

impl Capture {
    pub fn open(target: Target, accent: Ramp) -> Reply {
        Reply::open(Self { target, accent, ticks_left: PATIENCE })
    }

    fn bind_key(&self, key: Key, world: &World) -> Reply {
        let on_cabinet = world.devices.keys() == KeySet::Cabinet;
        if RESERVED.contains(&key) || (on_cabinet && key == Key::Digit9) {
            return Reply::refuse(text::RESERVED);
        }
        match self.target {
            Target::Panel(seat, button) => bind(move |bindings| bindings.bind_panel(seat, button, key)),
            _ if on_cabinet => world
                .bindings()
                .panel_control(key)
                .map_or(Reply::Nothing, |(_, button)| self.bind_button(button, world)),
            Target::Replace(command) => bind(move |bindings| bindings.bind_key(command, key)),
            Target::Add(command) => rebind(Rebinding::adding(key, command, world.keymap()), done()),
        }
    }

    fn bind_button(&self, button: Button, world: &World) -> Reply {
        match self.target {
            Target::Panel(..) => Reply::Nothing,
            Target::Replace(command) | Target::Add(command) if SHARED_KEYS.contains(&command) => Reply::Nothing,
            _ if button == Button::Select => Reply::refuse(text::RESERVED),
            Target::Replace(command) => {
                let holder = world.keymap().holder_of_buttons(command);
                bind(move |bindings| bindings.bind_button(holder, button))
            }
            Target::Add(command) => rebind(Rebinding::adding(button, command, world.keymap()), done()),
        }
    }
}

fn bind(change: impl Fn(&mut Bindings) + Send + Sync + 'static) -> Reply {
    Reply::edit_bindings(change).then(done())
}

fn done() -> Reply {
    Reply::Beep("confirm").then(Reply::Close)
}

/// Stores a rebinding and goes on to `next`, or says why not.
pub fn rebind(rebinding: Result<Rebinding<impl Control>, Refusal>, next: Reply) -> Reply {
    match rebinding {
        Ok(rebinding) => Reply::edit_bindings(move |bindings| rebinding.store(bindings)).then(next),
        Err(Refusal::NeededBy(command)) => Reply::refuse(text::ControlNeeded { command: command.label }.text()),
        Err(Refusal::TooMany) => Reply::refuse(text::TooManyControls { most: MOST_CONTROLS }.text()),
    }
}

impl Screen for Capture {
    fn name(&self) -> &'static str {
        "capture"
    }

    fn commands(&self, _: &World) -> Vec<Command> {
        Vec::new()
    }

    fn observe(&mut self, event: &InputEvent, world: &World, _feedback: &mut Feedback) -> Reply {
        match *event {
            InputEvent::Key { key, switch: Switch::Down, .. } => self.bind_key(key, world),
            InputEvent::Pad { button, switch: Switch::Down, .. } => self.bind_button(button, world),
            _ => Reply::Nothing,
        }
    }

    fn handle(&mut self, signal: &Signal, _: &World, _: &mut Feedback) -> Reply {
        if matches!(signal, Signal::Pointer(Pointer::Down(_))) { Reply::Close } else { Reply::Nothing }
    }

    fn tick(&mut self, _: &World, _: &mut Feedback) -> Reply {
        self.ticks_left -= 1;
        if self.ticks_left == 0 { Reply::Close } else { Reply::Nothing }
    }

    fn is_still(&self, _: &World) -> bool {
        false
    }

    fn draw(&self, _: &World, canvas: &mut Canvas) {
        let window = Rect::around(STAGE.center(), 270, 84);
        let title = match self.target {
            Target::Replace(command) | Target::Add(command) => command.label,
            Target::Panel(_, button) => names::on_a_panel(button),
        };
        theme::titled_dialog(canvas, window, &title, self.accent);
        canvas.paragraph(&text::PRESS_OR_WAIT, window.inset(24), theme::BODY.centered());
        theme::meter(
            canvas,
            Rect::new(window.x + 24, window.bottom() - 24, window.w - 48, 7),
            self.ticks_left as f32 / PATIENCE as f32,
            self.accent,
        );
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        Vec::new()
    }
}
