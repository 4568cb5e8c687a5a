//! A person playing a game.

use super::{
    DealingScreen, Go, Layer, Screen,
    guard::{self, Guard},
    pause,
    result::{self, Arrival, ResultScreen},
};
use crate::{
    arcade::machine::{Errand, Machine},
    games::{Audience, Driver, Info, Pace, Request},
    input::{Command, Input, Signal, Source, menu},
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
/// After a last turn, the bar waits this long to offer the result, or it would give away what is still being shown.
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
    guard: Guard,
}

impl PlayScreen {
    pub fn at_once(info: &'static Info) -> Self {
        Self {
            info,
            phase: Phase::Playing,
            signals: Vec::new(),
            saved: (0, 0),
            unbroken: None,
            guard: Guard::default(),
        }
    }

    pub fn after_countdown(info: &'static Info, machine: &Machine) -> Self {
        let screen = Self::at_once(info);
        Self { phase: screen.lead_in(machine), ..screen }
    }

    /// Only a real-time game has a countdown, and only once all its players are there.
    fn lead_in(&self, machine: &Machine) -> Phase {
        let is_stalling = self.unbroken.is_some_and(|ticks| ticks < EARNS_A_LOOK);
        let audience = if is_stalling { Audience::Paused } else { Audience::Player };
        let counts_down = self.info.pace == Pace::RealTime && joined(machine).is_none();
        if counts_down { Phase::Countdown { left: COUNTDOWN, audience } } else { Phase::Playing }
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
        let moves = round.session.moves();
        self.saved.1 += 1;
        self.unbroken = self.unbroken.map(|ticks| ticks.saturating_add(1));
        if round.session.outcome().is_some() {
            (self.phase, self.guard) = (Phase::Ending { age: 0 }, Guard::lasting(LAST_LOOK));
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
        if request.flatten() == Some(Request::Paste) && !machine.kiosk {
            machine.errands.push(Errand::Paste);
        }
        Go::Stay
    }

    /// What was pressed earlier in this tick still counts, and may end the game.
    fn catch_up(&mut self, machine: &mut Machine) -> Go {
        if self.signals.is_empty() { Go::Stay } else { self.play(machine) }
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

/// Whether `signal` is from a pad or a panel that the game is waiting for.
fn is_joining(signal: &Signal, machine: &Machine) -> bool {
    let &Signal::Command { source: source @ (Source::Pad(_) | Source::Panel(_)), .. } = signal else { return false };
    joined(machine).is_some_and(|joined| !joined.contains(&source))
}

fn joined(machine: &Machine) -> Option<Vec<Source>> {
    machine.round.as_ref()?.session.joined()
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
            _ => result::commands(machine),
        }
    }

    fn handle(&mut self, signal: &Signal, machine: &mut Machine) -> Go {
        if machine.is_restart(signal) {
            let _ = self.catch_up(machine);
            return DealingScreen::restart(machine);
        }
        match self.phase {
            Phase::Ending { .. } if !self.guard.stops(signal) && guard::is_push(signal) => {
                ResultScreen::open(machine, Arrival::Hurried)
            }
            Phase::Ending { .. } => Go::Stay,
            _ if signal.pressed() == Some(menu::PAUSE) && !is_joining(signal, machine) => {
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
                self.guard.tick();
                let is_busy = machine.with_session(|session, context, feedback| {
                    session.tick(Driver::Nobody, context, feedback);
                    session.is_busy()
                });
                if age >= LONGEST_ENDING || (age >= LAST_LOOK && is_busy != Some(true)) {
                    return ResultScreen::open(
                        machine,
                        if self.guard.is_up() { Arrival::Hurried } else { Arrival::InTime },
                    );
                }
            }
        }
        Go::Stay
    }

    fn interrupt(&mut self, machine: &mut Machine) -> Go {
        match (self.catch_up(machine), self.phase) {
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
        machine.with_session(|session, context, feedback| session.resumed(context, feedback));
        (self.phase, self.unbroken) = (self.lead_in(machine), Some(0));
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
        let is_over =
            matches!(self.phase, Phase::Ending { age } if age >= SUSPENSE || self.info.pace == Pace::RealTime);
        let Some(round) = machine.round.as_ref().filter(|_| !is_over) else {
            return result::restart_hint(machine).into_iter().chain([Hint::new(&[menu::CONFIRM], "Result")]).collect();
        };
        let mut hints = round.session.hints(machine.context(round, Audience::Player));
        let escape_goes_back = round.session.has_popup() && machine.device == crate::input::Device::Keyboard;
        hints.extend((!escape_goes_back).then_some(Hint::new(&[menu::PAUSE], "Pause")));
        hints
    }
}
