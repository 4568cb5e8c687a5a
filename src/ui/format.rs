//! Numbers and times as players read them.

use crate::rules::TICKS_PER_SECOND;
pub use crate::text::thousands;

/// `4:07`, or `1:04:07` from an hour on.
pub fn clock(ticks: u32) -> String {
    let seconds = ticks / TICKS_PER_SECOND;
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// `4:07.25`
pub fn stopwatch(ticks: u32) -> String {
    hundredths(u64::from(ticks) * 100 / u64::from(TICKS_PER_SECOND))
}

/// The same, of hundredths of a second: an average lies between ticks.
pub fn hundredths(time: u64) -> String {
    let ticks = (time / 100).saturating_mul(TICKS_PER_SECOND.into());
    format!("{}.{:02}", clock(ticks.try_into().unwrap_or(u32::MAX)), time % 100)
}

/// `7.5`: how many seconds each of `count` things took.
pub fn seconds_each(ticks: u32, count: u64) -> String {
    format!("{:.1}", f64::from(ticks) / f64::from(TICKS_PER_SECOND) / count.max(1) as f64)
}
