//! Days and months in words.

use jiff::civil::{Date, Weekday};

use crate::text::today as text;

pub fn weekday(weekday: Weekday) -> String {
    text::Weekday { day: i32::from(weekday.to_monday_one_offset()) }.text()
}

/// `28 March`
pub fn day_and_month(day: Date) -> String {
    text::DayOfMonth { day: i32::from(day.day()), month: month_name(day) }.text()
}

/// `March 2026`
pub fn month(day: Date) -> String {
    text::MonthOfYear { month: month_name(day), year: day.year().to_string() }.text()
}

fn month_name(day: Date) -> String {
    text::Month { month: i32::from(day.month()) }.text()
}
