//! When to tick. It is given the time, so tests can use a fake clock.

use std::time::{Duration, Instant};

use crate::rules::TICKS_PER_SECOND;

pub(super) const PERIOD: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// After a longer stall, such as dragging the window, the lost time is let go.
const MAX_CATCH_UP: u32 = 6;

pub struct Pacer {
    period: Duration,
    /// Deadlines follow each other exactly, so late wakings do not add up.
    next: Instant,
}

impl Pacer {
    pub fn new(now: Instant) -> Self {
        Self { period: PERIOD, next: now }
    }

    /// Takes the display's own rate if that is within 0.2% of ours or of a
    /// multiple. At 59.94 Hz a true 60 would skip a frame every 17 seconds.
    pub fn match_display(&mut self, millihertz: Option<u32>) {
        let ours = f64::from(TICKS_PER_SECOND);
        let hertz = millihertz.map_or(ours, |rate| f64::from(rate) / 1000.0);
        let rate = hertz / (hertz / ours).round().max(1.0);
        self.period = if (rate / ours - 1.0).abs() <= 0.002 { Duration::from_secs_f64(rate.recip()) } else { PERIOD };
    }

    pub fn deadline(&self) -> Instant {
        self.next
    }

    /// How many ticks to run now.
    pub fn take_due(&mut self, now: Instant) -> u32 {
        let Some(late) = now.checked_duration_since(self.next) else { return 0 };
        let due = u32::try_from(late.as_nanos() / self.period.as_nanos() + 1).unwrap_or(u32::MAX);
        if due > MAX_CATCH_UP {
            self.next = now + self.period;
            return 1;
        }
        self.next += self.period * due;
        due
    }

    /// Ticks no more until `time`.
    pub fn rest_until(&mut self, time: Instant) {
        self.next = time;
    }
}
