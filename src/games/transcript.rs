//! A recording written out as moves and the inputs that made them.

use crate::ui::Chip;

/// A place in a recording: the tick that is being played, and how many of all the actions have been taken.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Head {
    pub tick: u32,
    pub actions: usize,
}

/// The one action, or the one tick's time, that ends a move.
#[derive(Clone, Copy)]
pub struct MoveEnd {
    pub before: Head,
    pub after: Head,
}

pub struct Press {
    pub chip: Chip,
    /// How many moves its seat had made before.
    pub move_number: u32,
    after: Head,
}

#[derive(Default)]
struct SeatLog {
    presses: Vec<Press>,
    moves: u32,
}

#[derive(Default)]
pub struct Transcript {
    /// Of all seats, in order.
    ends: Vec<MoveEnd>,
    seats: Vec<SeatLog>,
}

impl Transcript {
    pub fn note_press(&mut self, seat: usize, chip: Chip, after: Head) {
        let log = self.seat_mut(seat);
        log.presses.push(Press { chip, move_number: log.moves, after });
    }

    /// Two seats' moves that end together are one step.
    pub fn note_move(&mut self, seat: usize, end: MoveEnd) {
        self.seat_mut(seat).moves += 1;
        if self.ends.last().is_none_or(|last| last.after != end.after) {
            self.ends.push(end);
        }
    }

    fn seat_mut(&mut self, seat: usize) -> &mut SeatLog {
        self.seats.resize_with(self.seats.len().max(seat + 1), SeatLog::default);
        &mut self.seats[seat]
    }

    pub fn ends(&self) -> &[MoveEnd] {
        &self.ends
    }
}

/// A transcript, as far as playback has got.
#[derive(Clone, Copy)]
pub struct Reading<'a> {
    pub transcript: &'a Transcript,
    pub head: Head,
}

impl<'a> Reading<'a> {
    pub fn move_count(self) -> usize {
        self.transcript.ends.len()
    }

    pub fn moves_made(self) -> usize {
        self.transcript.ends.partition_point(|end| end.after <= self.head)
    }

    /// The move that is `steps` on from here, or back. From between two moves, each is one step away.
    pub fn move_after(self, steps: isize) -> usize {
        let made = self.moves_made();
        let last_end = made.checked_sub(1).map_or(Head::default(), |last| self.transcript.ends[last].after);
        made.saturating_add_signed(steps + isize::from(steps < 0 && last_end != self.head))
    }

    /// All that a seat has pressed so far.
    pub fn presses(self, seat: usize) -> &'a [Press] {
        let presses = self.transcript.seats.get(seat).map_or(&[][..], |log| &log.presses);
        &presses[..presses.partition_point(|press| press.after <= self.head)]
    }

    pub fn ticks_since(self, press: &Press) -> u32 {
        self.head.tick - press.after.tick
    }
}
