//! Playing, pausing, seeking and stepping a replay. It knows no controls and draws nothing.

use crate::{
    games::{Context, Driver, Motion, Reading, Session},
    rules::TICKS_PER_SECOND,
    ui::Feedback,
};

/// Each speed's name, and its ticks for every four of ours.
const SPEEDS: [(&str, u32); 6] = [("1/4", 1), ("1/2", 2), ("1", 4), ("2", 8), ("4", 16), ("8", 32)];
const NORMAL_SPEED: usize = 2;
/// How long a move's animations run after a step, or longer while the game says that it is busy.
const SETTLING_TICKS: u32 = 2 * TICKS_PER_SECOND;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// With the quarters of a tick that are due.
    Playing {
        owed: u32,
    },
    /// Stopped on a move, whose animations have run for so many ticks.
    Settling {
        ticks: u32,
    },
    Paused,
}

pub struct Transport {
    session: Box<dyn Session>,
    state: State,
    speed: usize,
    /// Whether the last tick moved it on.
    has_advanced: bool,
}

impl Transport {
    /// Plays from the start.
    pub fn new(mut session: Box<dyn Session>) -> Self {
        session.seek(0);
        Self { session, state: State::Playing { owed: 0 }, speed: NORMAL_SPEED, has_advanced: false }
    }

    pub fn session(&self) -> &dyn Session {
        &*self.session
    }

    pub fn reading(&self) -> Option<Reading<'_>> {
        self.session.rules().reading()
    }

    /// The tick that it has reached, and the last.
    pub fn position(&self) -> (u32, u32) {
        self.session.rules().position()
    }

    pub fn is_over(&self) -> bool {
        let (tick, length) = self.position();
        tick == length
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.state, State::Playing { .. }) && !self.is_over()
    }

    pub fn speed_name(&self) -> &'static str {
        SPEEDS[self.speed].0
    }

    pub fn change_speed(&mut self, steps: isize) {
        self.speed = self.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1);
    }

    /// Pauses or plays on. At the end it plays again.
    pub fn toggle(&mut self) {
        self.state = if self.is_playing() { State::Paused } else { State::Playing { owed: 0 } };
        if self.is_over() {
            self.session.seek(0);
        }
    }

    /// The last tick's actions are played too, so that the end shows the game as it ended.
    pub fn seek(&mut self, tick: u32) {
        self.session.seek(if tick < self.position().1 { tick } else { u32::MAX });
    }

    /// Jumps five seconds, or a fortieth of a long game.
    pub fn skip(&mut self, direction: i32) {
        let (tick, length) = self.position();
        self.seek(tick.saturating_add_signed(direction * (length / 40).max(5 * TICKS_PER_SECOND) as i32));
    }

    /// Stops so many moves on, or back, and shows that move being made.
    pub fn step(&mut self, moves: isize, context: Context, feedback: &mut Feedback) {
        let Some(target) = self.reading().map(|reading| reading.move_after(moves)) else { return };
        if moves > 0 && self.is_over() && self.reading().is_some_and(|now| now.moves_made() == now.move_count()) {
            return;
        }
        self.session.show_move(target, context, feedback);
        feedback.cancel_rumble();
        self.state = State::Settling { ticks: 0 };
    }

    pub fn tick(&mut self, context: Context, feedback: &mut Feedback) {
        let before = self.position();
        self.state = match self.state {
            State::Playing { owed } => {
                let owed = owed + SPEEDS[self.speed].1;
                self.play(owed / 4, context, feedback);
                State::Playing { owed: owed % 4 }
            }
            State::Settling { ticks } if ticks < SETTLING_TICKS || self.motion(context) == Motion::Busy => {
                self.session.tick(Driver::Nobody, context, feedback);
                State::Settling { ticks: ticks.saturating_add(1) }
            }
            State::Settling { .. } | State::Paused => State::Paused,
        };
        self.has_advanced = self.position() != before;
        feedback.cancel_rumble();
    }

    fn play(&mut self, ticks: u32, context: Context, feedback: &mut Feedback) {
        let mut play = |feedback: &mut Feedback| {
            for _ in 0..ticks {
                self.session.tick(Driver::Recording, context, feedback);
            }
        };
        // Sped far up, the sounds would only be a din.
        if self.speed > NORMAL_SPEED + 1 { feedback.in_silence(play) } else { play(feedback) }
    }

    fn motion(&self, context: Context) -> Motion {
        self.session.status(context).motion
    }

    /// Whether the last tick left the picture as it was.
    pub fn is_still(&self, context: Context) -> bool {
        self.state == State::Paused || (self.is_over() && !self.has_advanced && self.motion(context) == Motion::Still)
    }
}
