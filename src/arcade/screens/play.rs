//! A person playing a game.

use super::{
    DealingScreen, Go, Layer, Screen, pause,
    result::{Arrival, ResultScreen},
};
use crate::{
    arcade::machine::{Errand, Machine},
    games::{Audience, Driver, Info, Pace, Request},
    input::{Command, Input, Pointer, Signal, menu},
    raster::{Canvas, Rect, ease},
    rules::TICKS_PER_SECOND,
    ui::{Hint, STAGE, theme},
};

const COUNTDOWN_BEAT: u32 = 30;
const COUNTDOWN: u32 = 3 * COUNTDOWN_BEAT;
/// After less play than this between two pauses, the countdown shows nothing, or pausing would buy time to think.
const EARNS_A_LOOK: u32 = 5 * TICKS_PER_SECOND;
/// A game is saved at least this often, whatever its pace.
const SAVE_EVERY: u32 = 3 * TICKS_PER_SECOND;
/// A game's last moment is held this long, so that a late press cannot skip it.
const LAST_LOOK: u32 = 30;
/// The bar waits this long to offer the result, or it would give away a last move that is still being shown.
const SUSPENSE: u32 = 90;
/// No ending keeps the result waiting longer than this.
const LONGEST_ENDING: u32 = 20 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    /// It has come from a save, and the pause menu is about to open.
    Restored,
    Countdown {
        left: u32,
        audience: Audience,
    },
    Playing,
    /// The rules have ended it, and the score is recorded.
    Ending {
        age: u32,
    },
}

pub struct PlayScreen {
    info: &'static Info,
    phase: Phase,
    signals: Vec<Signal>,
    /// The session's count of moves when it was last saved, and the ticks since.
    saved: (u64, u32),
    /// Ticks of play since the last pause, if there was one.
    unbroken: Option<u32>,
}

impl PlayScreen {
    pub fn at_once(info: &'static Info) -> Self {
        Self { info, phase: Phase::Playing, signals: Vec::new(), saved: (0, 0), unbroken: None }
    }

    pub fn after_countdown(info: &'static Info) -> Self {
        let screen = Self::at_once(info);
        Self { phase: screen.lead_in(), ..screen }
    }

    /// Only a real-time game has a countdown.
    fn lead_in(&self) -> Phase {
        let is_stalling = self.unbroken.is_some_and(|ticks| ticks < EARNS_A_LOOK);
        let audience = if is_stalling { Audience::Paused } else { Audience::Player };
        if self.info.pace == Pace::RealTime { Phase::Countdown { left: COUNTDOWN, audience } } else { Phase::Playing }
    }

    /// A game from a save, which opens with its pause menu.
    pub fn paused(info: &'static Info) -> Self {
        Self { phase: Phase::Restored, ..Self::at_once(info) }
    }

    /// Gives the game the signals so far, and a tick.
    fn play(&mut self, machine: &mut Machine) -> Go {
        let input = Input { signals: std::mem::take(&mut self.signals), held: machine.held.clone() };
        let driver = if machine.autopilot { Driver::Bot } else { Driver::People(&input) };
        let request = machine.with_session(|session, context, feedback| session.tick(driver, context, feedback));
        let Some(round) = &machine.round else { return Go::Close };
        let (game, mode, moves) = (round.game, round.session.mode(), round.session.moves());
        self.saved.1 += 1;
        self.unbroken = self.unbroken.map(|ticks| ticks.saturating_add(1));
        if round.session.outcome().is_some() {
            self.phase = Phase::Ending { age: 0 };
            machine.finish();
            return Go::Stay;
        }
        let is_due = match self.info.pace {
            Pace::Turns => moves != self.saved.0 || self.saved.1 >= 10 * SAVE_EVERY,
            Pace::RealTime => self.saved.1 >= SAVE_EVERY,
        };
        if is_due {
            self.saved = (moves, 0);
            machine.save();
        }
        match request.flatten() {
            Some(Request::Restart) => return DealingScreen::start(machine, game, mode),
            Some(Request::Paste) if !machine.kiosk => machine.errands.push(Errand::Paste),
            Some(Request::Paste) | None => {}
        }
        Go::Stay
    }

    fn draw_for(&self, audience: Audience, machine: &Machine, canvas: &mut Canvas) {
        if let Some(round) = &machine.round {
            round.session.draw(machine.context(round, audience), canvas);
        }
    }

    fn draw_countdown(&self, left: u32, canvas: &mut Canvas) {
        let (number, age) = (left.div_ceil(COUNTDOWN_BEAT), (COUNTDOWN - left) % COUNTDOWN_BEAT);
        let side = ease::mix(44, 60, ease::overshoot(ease::progress(age, 10)));
        let plate = Rect::around(STAGE.center().offset(0, -30), side, side);
        theme::dialog(canvas, plate, self.info.accent);
        canvas.label(&number.max(1).to_string(), plate, theme::TITLE.scale(3).color(self.info.accent.light));
    }
}

impl Screen for PlayScreen {
    fn name(&self) -> &'static str {
        "play"
    }

    fn layer(&self) -> Layer {
        Layer::Round
    }

    fn game(&self, _: &Machine) -> Option<&'static Info> {
        Some(self.info)
    }

    fn commands(&self, machine: &Machine) -> Vec<Command> {
        match &machine.round {
            Some(round) if !matches!(self.phase, Phase::Ending { .. }) => {
                let first: &[Command] =
                    if round.session.has_popup() { &[menu::BACK, menu::PAUSE] } else { &[menu::PAUSE] };
                [first, round.session.commands()].concat()
            }
            _ => menu::ALL.to_vec(),
        }
    }

    fn handle(&mut self, signal: &Signal, machine: &mut Machine) -> Go {
        match self.phase {
            Phase::Ending { age } => {
                let pressed = signal.pressed().is_some_and(|command| command.direction().is_none());
                let skips = pressed || matches!(signal, Signal::Pointer(Pointer::Down(_)));
                if skips && age >= LAST_LOOK { ResultScreen::open(machine, Arrival::Hurried) } else { Go::Stay }
            }
            _ if signal.pressed() == Some(menu::PAUSE) => {
                machine.feedback.beep("pause");
                self.interrupt(machine)
            }
            Phase::Playing => {
                self.signals.push(signal.clone());
                Go::Stay
            }
            Phase::Restored | Phase::Countdown { .. } => Go::Stay,
        }
    }

    fn tick(&mut self, machine: &mut Machine) -> Go {
        match self.phase {
            Phase::Restored => {}
            Phase::Playing => return self.play(machine),
            Phase::Countdown { left: 1, .. } => {
                machine.feedback.beep("go");
                self.phase = Phase::Playing;
            }
            Phase::Countdown { left, audience } => {
                if left % COUNTDOWN_BEAT == 0 {
                    machine.feedback.beep("count");
                }
                self.phase = Phase::Countdown { left: left - 1, audience };
            }
            Phase::Ending { age } => {
                self.phase = Phase::Ending { age: age + 1 };
                let is_busy = machine.with_session(|session, context, feedback| {
                    session.tick(Driver::Nobody, context, feedback);
                    session.is_busy()
                });
                if age >= LONGEST_ENDING || (age >= LAST_LOOK && is_busy != Some(true)) {
                    return ResultScreen::open(machine, Arrival::InTime);
                }
            }
        }
        Go::Stay
    }

    fn interrupt(&mut self, machine: &mut Machine) -> Go {
        // What was pressed earlier in this tick still counts.
        let go = if self.signals.is_empty() { Go::Stay } else { self.play(machine) };
        match (go, self.phase) {
            (Go::Stay, Phase::Playing | Phase::Countdown { .. }) => pause(machine),
            (go, _) => go,
        }
    }

    fn opened(&mut self, machine: &mut Machine) -> Go {
        if self.phase == Phase::Restored { pause(machine) } else { Go::Stay }
    }

    fn uncovered(&mut self, machine: &mut Machine) {
        if matches!(self.phase, Phase::Ending { .. }) {
            return;
        }
        (self.phase, self.unbroken) = (self.lead_in(), Some(0));
        machine.with_session(|session, context, feedback| session.resumed(context, feedback));
    }

    fn is_still(&self, machine: &Machine) -> bool {
        let is_still =
            |round: &crate::arcade::round::Round| round.session.is_still(machine.context(round, Audience::Player));
        self.phase == Phase::Playing && self.info.pace == Pace::Turns && machine.round.as_ref().is_some_and(is_still)
    }

    fn draw(&self, machine: &Machine, canvas: &mut Canvas) {
        let Phase::Countdown { left, audience } = self.phase else {
            return self.draw_for(Audience::Player, machine, canvas);
        };
        self.draw_for(audience, machine, canvas);
        self.draw_countdown(left, canvas);
    }

    fn draw_covered(&self, machine: &Machine, canvas: &mut Canvas) {
        let is_over = matches!(self.phase, Phase::Ending { .. });
        self.draw_for(if is_over { Audience::Player } else { Audience::Paused }, machine, canvas);
    }

    fn hints(&self, machine: &Machine) -> Vec<Hint> {
        let Some(round) = machine.round.as_ref().filter(|_| !matches!(self.phase, Phase::Ending { age: SUSPENSE.. }))
        else {
            return vec![Hint::new(&[menu::CONFIRM], "Result")];
        };
        let mut hints = round.session.hints(machine.context(round, Audience::Player));
        let escape_goes_back = round.session.has_popup() && machine.device == crate::input::Device::Keyboard;
        hints.extend((!escape_goes_back).then_some(Hint::new(&[menu::PAUSE], "Pause")));
        hints
    }
}
