//! Watching a replay.

use super::{BACK_HINT, Go, Layer, Presence, Screen, is_back};
use crate::{
    arcade::{machine::Machine, round::Replay},
    games::{Driver, Info, Session},
    input::{Pointer, Signal, menu},
    raster::{Canvas, Rect, palette::*},
    rules::TICKS_PER_SECOND,
    ui::{
        BAR, Hint, STAGE, format,
        theme::{self, CAPTION, Icon},
    },
};

/// Each speed's name, and its ticks for every four of ours.
const SPEEDS: [(&str, u32); 6] = [("1/4", 1), ("1/2", 2), ("1", 4), ("2", 8), ("4", 16), ("8", 32)];
const NORMAL_SPEED: usize = 2;
const TIMELINE: Rect = Rect::new(0, STAGE.h - 4, STAGE.w, 4);
/// A finger needs more room than the timeline is drawn in.
const TIMELINE_REACH: Rect = Rect::new(0, STAGE.h - 20, STAGE.w, 20);
const STATUS: Rect = Rect::new(BAR.w - 212, BAR.y + 2, 140, 13);

pub struct ReplayScreen {
    session: Box<dyn Session>,
    speed: usize,
    is_paused: bool,
    is_dragging: bool,
    /// Quarters of a tick that are due.
    owed: u32,
}

impl ReplayScreen {
    /// Shows `replay`, or says why it cannot be shown.
    pub fn open(replay: Result<Replay, String>, machine: &mut Machine) -> Go {
        match replay.and_then(|replay| replay.play_out()) {
            Ok(mut session) => {
                session.seek(0);
                Go::open(Self { session, speed: NORMAL_SPEED, is_paused: false, is_dragging: false, owed: 0 })
            }
            Err(reason) => {
                machine.feedback.beep("refuse");
                machine.report(format!("That replay cannot be shown: {reason}"));
                Go::Stay
            }
        }
    }

    fn is_over(&self) -> bool {
        let (tick, length) = self.session.position();
        tick == length
    }

    /// Jumps five seconds, or a fortieth of a long game.
    fn skip(&mut self, direction: i32) {
        let (tick, length) = self.session.position();
        self.session.seek(tick.saturating_add_signed(direction * (length / 40).max(5 * TICKS_PER_SECOND) as i32));
    }

    fn seek_to(&mut self, x: i32) {
        let length = u64::from(self.session.position().1);
        self.session.seek((length * x.clamp(0, TIMELINE.w - 1) as u64 / (TIMELINE.w - 1) as u64) as u32);
    }

    fn toggle(&mut self) {
        self.is_paused = !self.is_paused && !self.is_over();
        if self.is_over() {
            self.session.seek(0);
        }
    }
}

impl Screen for ReplayScreen {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn layer(&self) -> Layer {
        Layer::Full
    }

    fn presence(&self) -> Option<Presence> {
        Some(Presence::Playing)
    }

    fn game(&self, _: &Machine) -> Option<&'static Info> {
        Some(self.session.info())
    }

    fn handle(&mut self, signal: &Signal, machine: &mut Machine) -> Go {
        if is_back(signal, machine) {
            return Go::Close;
        }
        match (signal, signal.pressed(), signal.stepped()) {
            (&Signal::Pointer(Pointer::Down(at)), ..) if TIMELINE_REACH.contains(at) => {
                self.is_dragging = true;
                self.seek_to(at.x);
            }
            (&Signal::Pointer(Pointer::Moved(at)), ..) if self.is_dragging => self.seek_to(at.x),
            (Signal::Pointer(Pointer::Up(_)), ..) => self.is_dragging = false,
            (Signal::Pointer(Pointer::Down(_)), ..) | (_, Some(menu::CONFIRM | menu::PAUSE), _) => self.toggle(),
            (_, Some(menu::UP), _) => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            (_, Some(menu::DOWN), _) => self.speed = self.speed.saturating_sub(1),
            (.., Some(menu::LEFT)) => self.skip(-1),
            (.., Some(menu::RIGHT)) => self.skip(1),
            _ => {}
        }
        if signal.pressed().is_some() {
            machine.feedback.beep("adjust");
        }
        Go::Stay
    }

    fn tick(&mut self, machine: &mut Machine) -> Go {
        self.owed += if self.is_paused || self.is_dragging { 0 } else { SPEEDS[self.speed].1 };
        let mut play = |machine: &mut Machine| {
            for _ in 0..self.owed / 4 {
                machine.as_spectator(|context, feedback| self.session.tick(Driver::Tape, context, feedback));
            }
        };
        // Sped far up, the sounds would only be a din.
        if self.speed > NORMAL_SPEED + 1 {
            machine.in_silence(play)
        } else {
            play(machine)
        }
        self.owed %= 4;
        Go::Stay
    }

    fn is_still(&self, machine: &Machine) -> bool {
        self.is_paused || (self.is_over() && self.session.is_still(machine.spectator()))
    }

    fn draw(&self, machine: &Machine, canvas: &mut Canvas) {
        self.session.draw(machine.spectator(), canvas);
        let ((tick, length), accent) = (self.session.position(), self.session.info().accent);
        let reached = (u64::from(tick) * TIMELINE.w as u64 / u64::from(length.max(1))) as i32;
        canvas.fill(TIMELINE, DUSK);
        canvas.fill(Rect { w: reached, ..TIMELINE }, accent.base);
        canvas.fill(Rect { x: (reached - 3).max(0), w: 3, ..TIMELINE }, WHITE);
    }

    fn draw_in_bar(&self, _: &Machine, canvas: &mut Canvas) {
        let (tick, length) = self.session.position();
        let status = format!("{} / {}  ×{}", format::clock(tick), format::clock(length), SPEEDS[self.speed].0);
        let icon = if self.is_paused || self.is_over() { Icon::Pause } else { Icon::Play };
        theme::icon(canvas, icon, STATUS.origin().offset(5, 6), self.session.info().accent.light);
        canvas.label(&status, STATUS.offset(16, 0), CAPTION.color(WHITE));
    }

    fn hints(&self, _: &Machine) -> Vec<Hint> {
        let toggle = match (self.is_over(), self.is_paused) {
            (true, _) => "Again",
            (false, true) => "Play",
            (false, false) => "Pause",
        };
        vec![
            Hint::new(&[menu::CONFIRM], toggle),
            Hint::new(&[menu::LEFT], "Rewind"),
            Hint::new(&[menu::RIGHT], "Skip"),
            Hint::new(&[menu::DOWN], "Slower"),
            Hint::new(&[menu::UP], "Faster"),
            BACK_HINT,
        ]
    }
}
