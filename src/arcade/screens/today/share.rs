//! The text that is copied for a whole day. It names no word, digit, card or colour.

use jiff::civil::Date;

use super::day::{Daily, Day};
use crate::{arcade::data::Stamp, text::today as text};

pub fn text(day: &Day, today: Date) -> String {
    let (date, stamped, dailies) = (day.date.to_string(), day.stamped(), day.dailies.len());
    let streak = day.streak.map(|streak| streak.now).filter(|&days| days > 1 && day.date == today);
    let lines = [text::ShareHeading { date, stamped, dailies }.text()]
        .into_iter()
        .chain(day.dailies.iter().map(line))
        .chain(day.stamped_extra().map(|extra| text::ShareExtra { line: line(extra) }.text()))
        .chain(streak.map(|days| text::ShareStreak { days }.text()));
    Vec::from_iter(lines).join("\n")
}

fn line(daily: &Daily) -> String {
    let mark = match daily.stamp {
        Stamp::Won => "⭐",
        Stamp::Lost => "🟦",
        Stamp::Played => "🔵",
        Stamp::Untouched | Stamp::Begun | Stamp::GivenUp | Stamp::Practised => "➖",
    };
    let help = daily.outcome.filter(|outcome| outcome.assisted).map(|_| "💡".into());
    let parts = [Some(mark.into()), Some(daily.listing.info().title.into()), daily.figure(), help];
    Vec::<String>::from_iter(parts.into_iter().flatten()).join(" ")
}
