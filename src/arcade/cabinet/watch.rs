//! Keeps watch on an unattended cabinet: its coin switches, its operator's
//! keys, and how long it has been left alone.

use super::options::{ABANDON_AFTER, ATTRACT_AFTER};
use crate::{
    arcade::{machine::Machine, screens::Presence},
    input::{Button, InputEvent, Key, KeySet, Pointer, Source, Switch},
    raster::{Canvas, Rect, palette::*},
    rules::TICKS_PER_SECOND,
    ui::{STAGE, Setting, theme},
};

const COUNTDOWN: u32 = 20 * TICKS_PER_SECOND;
const OPERATOR_HOLD: u32 = 5 * TICKS_PER_SECOND;
/// A coin switch that closes again sooner than this has bounced.
const COIN_GAP: u64 = 2;
/// Uptime is written this seldom, to spare the card.
const UPTIME_EVERY: u64 = 5 * 60 * TICKS_PER_SECOND as u64;

/// What the arcade must do about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Alarm {
    Attract,
    /// The player has walked away from a game.
    Abandoned,
    Operator,
}

#[derive(Default)]
pub struct Watch {
    idle: u32,
    /// Ticks left to a game that was left alone.
    countdown: Option<u32>,
    /// The Select and Start buttons that are down, and for how long one hand has held both.
    held: Vec<(Source, Button)>,
    chord: u32,
    last_coin: Option<(Source, u64)>,
    unbooked_uptime: u64,
}

impl Watch {
    /// Sees every event first. `button` is the pad or panel control that it moves.
    pub fn observe(
        &mut self,
        event: &InputEvent,
        button: Option<(Source, Button, Switch)>,
        machine: &mut Machine,
    ) -> Option<Alarm> {
        if is_sign_of_life(event) {
            self.idle = 0;
        }
        match (event, button) {
            (_, Some((source, button @ (Button::Select | Button::Start), switch))) => {
                let was_held = self.held.contains(&(source, button));
                self.held.retain(|&held| held != (source, button));
                self.held.extend((switch == Switch::Down).then_some((source, button)));
                let is_bounce =
                    self.last_coin.is_some_and(|(slot, tick)| slot == source && machine.ticks < tick + COIN_GAP);
                if (button, switch) == (Button::Select, Switch::Down) && !was_held && !is_bounce {
                    self.last_coin = Some((source, machine.ticks));
                    machine.take_coin();
                }
            }
            (InputEvent::Key { key: Key::Digit9, switch: Switch::Down, .. }, _) if machine.keys == KeySet::Cabinet => {
                machine.give_service_credit();
            }
            (InputEvent::Key { key: Key::F2, switch: Switch::Down, .. }, _) => return Some(Alarm::Operator),
            (&InputEvent::PadLost { seat }, _) => self.held.retain(|&(source, _)| source != Source::Pad(seat)),
            (InputEvent::FocusLost, _) => self.held.clear(),
            _ => {}
        }
        None
    }

    pub fn tick(&mut self, presence: Presence, machine: &mut Machine) -> Option<Alarm> {
        self.unbooked_uptime += 1;
        if self.unbooked_uptime >= UPTIME_EVERY {
            self.book_uptime(machine);
        }
        let holds_both = self
            .held
            .iter()
            .any(|&(source, button)| button == Button::Select && self.held.contains(&(source, Button::Start)));
        self.chord = if holds_both { self.chord.saturating_add(1) } else { 0 };
        if self.chord == OPERATOR_HOLD {
            return Some(Alarm::Operator);
        }
        self.idle = self.idle.saturating_add(1);
        let ticks = |setting: &Setting| machine.settings().get(setting) as u32 * TICKS_PER_SECOND;
        let (limit, alarm) = match presence {
            Presence::Nobody => (u32::MAX, Alarm::Attract),
            Presence::Lobby => (ticks(&ATTRACT_AFTER), Alarm::Attract),
            Presence::Menu => (2 * ticks(&ATTRACT_AFTER), Alarm::Attract),
            Presence::Playing | Presence::Operator => (ticks(&ABANDON_AFTER) + COUNTDOWN, Alarm::Abandoned),
        };
        let left = limit.saturating_sub(self.idle);
        self.countdown = Some(left).filter(|&left| alarm == Alarm::Abandoned && (1..=COUNTDOWN).contains(&left));
        if self.countdown.is_some_and(|left| left % TICKS_PER_SECOND == 0) {
            machine.feedback.beep("count");
        }
        (left == 0).then(|| self.restart()).map(|()| alarm)
    }

    /// Starts the idle time afresh.
    pub fn restart(&mut self) {
        self.idle = 0;
    }

    pub fn book_uptime(&mut self, machine: &mut Machine) {
        let ticks = std::mem::take(&mut self.unbooked_uptime);
        machine.library.edit_books(move |books| books.uptime_ticks = books.uptime_ticks.saturating_add(ticks));
    }

    pub fn is_counting_down(&self) -> bool {
        self.countdown.is_some()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Some(left) = self.countdown else { return };
        let window = Rect::around(STAGE.center(), 250, 100);
        canvas.dim(STAGE);
        theme::titled_dialog(canvas, window, "Still there?", REDS);
        canvas.label(&left.div_ceil(TICKS_PER_SECOND).to_string(), window.offset(0, -6), theme::TITLE.scale(3));
        canvas.label("Touch any control to go on.", window.offset(0, 29), theme::BODY.centered());
    }
}

/// A press or a touch. A key that is stuck down is not one.
pub fn is_sign_of_life(event: &InputEvent) -> bool {
    match event {
        InputEvent::Key { switch, .. } | InputEvent::Pad { switch, .. } | InputEvent::Contact { switch, .. } => {
            *switch == Switch::Down
        }
        InputEvent::Pointer(pointer) => !matches!(pointer, Pointer::Up(_)),
        InputEvent::Text(_) => true,
        _ => false,
    }
}
