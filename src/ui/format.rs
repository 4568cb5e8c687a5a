//! Numbers and times as players read them.

use crate::rules::TICKS_PER_SECOND;

/// `1,234,567`
pub fn thousands(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        higher => format!("{},{:03}", thousands(higher), number % 1000),
    }
}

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
    format!("{}.{:02}", clock(ticks), ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND)
}

/// `1 line`, `2 lines`
pub fn count(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", thousands(number), if number == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_and_times_read_as_people_write_them() {
        assert_eq!([0, 999, 1_002_030].map(thousands), ["0", "999", "1,002,030"]);
        assert_eq!([59, 3600, 60 * 3847].map(clock), ["0:00", "1:00", "1:04:07"]);
        assert_eq!(stopwatch(60 * 247 + 15), "4:07.25");
    }
}
