//! One month's stamps, and where its days lie.

use jiff::{ToSpan, civil::Date};

use super::{day, layout, listing::StampRow};
use crate::{
    arcade::{round::FIRST_DAILY, world::World},
    games::Streak,
    raster::Rect,
};

pub struct Leaf {
    pub date: Date,
    pub place: Rect,
    /// Empty for a day that is still to come.
    pub stamps: StampRow,
}

pub struct Month {
    pub first: Date,
    pub leaves: Vec<Leaf>,
    /// The day on which it was worked out.
    pub today: Date,
    pub streak: Option<Streak>,
}

impl Month {
    /// The month that `date` is in. It reads no file, however many saves there are.
    pub fn around(date: Date, world: &World) -> Self {
        let (first, days) = (date.first_of_month(), i32::from(date.days_in_month()));
        let blanks = i32::from(first.weekday().to_monday_zero_offset());
        let leaf = |(place, date): (i32, Date)| {
            let stamps = if date <= world.today { StampRow::of(date, world) } else { StampRow::default() };
            Leaf { date, place: layout::day(place, (blanks + days + 6) / 7), stamps }
        };
        let leaves = (blanks..blanks + days).zip(first.series(1.day())).map(leaf).collect();
        Self { first, leaves, today: world.today, streak: day::streak(world) }
    }

    /// Whether there are dailies in the month so many `months` on.
    pub fn has_neighbour(&self, months: i32) -> bool {
        (FIRST_DAILY..=self.today).contains(&self.first.saturating_add(months.months()))
    }
}
