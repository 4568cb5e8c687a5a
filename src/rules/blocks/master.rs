//! Master: a climb to 999 at instant gravity, through ten sections that each leave less time, for a grade.

use crate::rules::TICKS_PER_SECOND;

pub(crate) const SUMMIT: u32 = 999;
pub(crate) const SECTION: u32 = 100;
/// The top grade is for reaching the summit within this time, with the grade below it.
pub(crate) const TOP_GRADE_TICKS: u32 = 8 * 60 * TICKS_PER_SECOND;

/// In ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Delays {
    /// Before the next piece.
    pub entry: u8,
    /// The same, after a clear.
    pub clear: u8,
    /// How long a piece may rest.
    pub lock: u8,
}

const fn delays(entry: u8, clear: u8, lock: u8) -> Delays {
    Delays { entry, clear, lock }
}

/// By section.
pub(super) const DELAYS: [Delays; 10] = [
    delays(24, 44, 30),
    delays(22, 38, 30),
    delays(20, 34, 28),
    delays(18, 30, 26),
    delays(16, 26, 24),
    delays(14, 22, 22),
    delays(12, 18, 20),
    delays(10, 16, 18),
    delays(8, 14, 17),
    delays(6, 12, 15),
];

/// The points for each grade, from 9 down to 1 and then from S1 up to S9.
const POINTS_FOR: [u64; 18] = [
    0, 400, 1_000, 2_000, 3_500, 6_000, 10_000, 15_000, 22_000, 32_000, 46_000, 64_000, 88_000, 120_000, 160_000,
    205_000, 260_000, 320_000,
];
const NUMBERED_GRADES: usize = 9;

/// From 0.
pub(crate) fn section(climb: u32) -> usize {
    (climb.min(SUMMIT) / SECTION) as usize
}

/// Where the present section ends.
pub(crate) fn next_stop(climb: u32) -> u32 {
    ((section(climb) as u32 + 1) * SECTION).min(SUMMIT)
}

/// A piece climbs by one and so does each line, but only lines take the last step of a section.
pub(super) fn climbed(climb: u32, lines: u8) -> u32 {
    let by_piece = u32::from(climb + 1 < next_stop(climb));
    (climb + by_piece + u32::from(lines)).min(SUMMIT)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Grade {
    /// From 9, the lowest, to 1.
    Numbered(usize),
    /// From S1 to S9.
    Senior(usize),
    Master,
}

impl Grade {
    /// `finish` is the time at which the summit was reached.
    pub fn of(points: u64, finish: Option<u32>) -> Self {
        match POINTS_FOR.partition_point(|&needed| needed <= points) {
            earned if earned == POINTS_FOR.len() && finish.is_some_and(|ticks| ticks <= TOP_GRADE_TICKS) => {
                Self::Master
            }
            earned if earned > NUMBERED_GRADES => Self::Senior(earned - NUMBERED_GRADES),
            earned => Self::Numbered(NUMBERED_GRADES + 1 - earned),
        }
    }
}

/// The points that earned the present grade and those that earn the next, if points alone do.
pub(crate) fn grade_span(points: u64) -> Option<(u64, u64)> {
    POINTS_FOR.windows(2).map(|pair| (pair[0], pair[1])).find(|&(_, next)| points < next)
}
