//! The guards against hard drops that the player did not mean.

use super::handling::Handling;

/// After a hard drop, another within this many ticks is a bouncing switch. No finger is so quick.
const BOUNCE: u32 = 5;
/// A switch that was held bounces as it is let go, too.
const RELEASE_BOUNCE: u32 = 2;
/// After a piece locks by itself, a hard drop within this many ticks was meant for that piece.
const LATE_DROP: u32 = 12;

/// Each time is a count of ticks.
#[derive(Default)]
pub struct DropGuards {
    pressed: u32,
    dropped: Option<u32>,
    bounce_ends: u32,
    late_drop_ends: u32,
}

impl DropGuards {
    /// Says whether the press counts. A second drop in one tick never does, or the replay would not verify.
    pub fn press(&mut self, now: u32, handling: &Handling) -> bool {
        self.pressed = now;
        let is_bounce = handling.guards_bounce && now < self.bounce_ends;
        let is_late = handling.guards_late_drop && now < self.late_drop_ends;
        !(is_bounce || is_late || self.dropped == Some(now))
    }

    pub fn release(&mut self, now: u32) {
        if now - self.pressed >= BOUNCE {
            self.bounce_ends = now.saturating_add(RELEASE_BOUNCE);
        }
    }

    pub fn note_drop(&mut self, now: u32) {
        (self.dropped, self.bounce_ends) = (Some(now), now.saturating_add(BOUNCE));
    }

    pub fn note_lock_by_itself(&mut self, now: u32) {
        self.late_drop_ends = now.saturating_add(LATE_DROP);
    }

    /// Whoever steers a piece has seen it, so the next hard drop is meant for it.
    pub fn note_steering(&mut self) {
        (self.bounce_ends, self.late_drop_ends) = (0, 0);
    }
}
