//! Watching a replay.

use super::shared::{BACK_HINT, is_back};
use crate::{
    arcade::{
        cabinet::Presence,
        data::Replay,
        navigation::{Layer, Reply, Screen},
        tunes::Programme,
        world::World,
    },
    games::{Driver, Info, Motion, Picture, Session},
    input::{Pointer, Signal, menu},
    raster::{Canvas, Rect, palette::*},
    rules::TICKS_PER_SECOND,
    text::console as text,
    ui::{
        BAR, Feedback, Hint, STAGE, format,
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
    pub fn open(replay: Result<Replay, String>) -> Reply {
        match replay.and_then(|replay| replay.play_out()) {
            Ok(mut session) => {
                session.seek(0);
                Reply::open(Self { session, speed: NORMAL_SPEED, is_paused: false, is_dragging: false, owed: 0 })
            }
            Err(reason) => Reply::Beep("refuse").then(Reply::report(text::CannotShowReplay { reason }.text())),
        }
    }

    fn is_over(&self) -> bool {
        let (tick, length) = self.session.rules().position();
        tick == length
    }

    /// Jumps five seconds, or a fortieth of a long game.
    fn skip(&mut self, direction: i32) {
        let (tick, length) = self.session.rules().position();
        self.session.seek(tick.saturating_add_signed(direction * (length / 40).max(5 * TICKS_PER_SECOND) as i32));
    }

    fn seek_to(&mut self, x: i32) {
        let length = u64::from(self.session.rules().position().1);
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

    fn game(&self, _: &World) -> Option<&'static Info> {
        Some(self.session.info())
    }

    fn programme(&self, _: &World) -> Option<Programme> {
        Some(Programme::of(&*self.session))
    }

    fn handle(&mut self, signal: &Signal, _world: &World, feedback: &mut Feedback) -> Reply {
        if is_back(signal, feedback) {
            return Reply::Close;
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
            feedback.beep("adjust");
        }
        Reply::Nothing
    }

    fn tick(&mut self, world: &World, feedback: &mut Feedback) -> Reply {
        self.owed += if self.is_paused || self.is_dragging { 0 } else { SPEEDS[self.speed].1 };
        let mut play = |feedback: &mut Feedback| {
            for _ in 0..self.owed / 4 {
                self.session.tick(Driver::Recording, world.spectator(), feedback);
                feedback.cancel_rumble();
            }
        };
        // Sped far up, the sounds would only be a din.
        if self.speed > NORMAL_SPEED + 1 {
            feedback.in_silence(play)
        } else {
            play(feedback)
        }
        self.owed %= 4;
        Reply::Nothing
    }

    fn is_still(&self, world: &World) -> bool {
        self.is_paused || (self.is_over() && self.session.status(world.spectator()).motion == Motion::Still)
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        self.session.draw(Picture::Stage, world.spectator(), canvas);
        let ((tick, length), accent) = (self.session.rules().position(), self.session.info().accent);
        let reached = (u64::from(tick) * TIMELINE.w as u64 / u64::from(length.max(1))) as i32;
        canvas.fill(TIMELINE, DUSK);
        canvas.fill(Rect { w: reached, ..TIMELINE }, accent.base);
        canvas.fill(Rect { x: (reached - 3).max(0), w: 3, ..TIMELINE }, WHITE);
    }

    fn draw_in_bar(&self, _: &World, canvas: &mut Canvas) {
        let (tick, length) = self.session.rules().position();
        let status = format!("{} / {}  ×{}", format::clock(tick), format::clock(length), SPEEDS[self.speed].0);
        let icon = if self.is_paused || self.is_over() { Icon::Pause } else { Icon::Play };
        theme::icon(canvas, icon, STATUS.origin().offset(5, 6), self.session.info().accent.light);
        canvas.label(&status, STATUS.offset(16, 0), CAPTION.color(WHITE));
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        let toggle = match (self.is_over(), self.is_paused) {
            (true, _) => text::REPLAY_AGAIN,
            (false, true) => text::REPLAY_PLAY,
            (false, false) => text::REPLAY_PAUSE,
        };
        vec![
            Hint::new(&[menu::CONFIRM], toggle),
            Hint::new(&[menu::LEFT], text::REPLAY_REWIND),
            Hint::new(&[menu::RIGHT], text::REPLAY_SKIP),
            Hint::new(&[menu::DOWN], text::REPLAY_SLOWER),
            Hint::new(&[menu::UP], text::REPLAY_FASTER),
            BACK_HINT,
        ]
    }
}
