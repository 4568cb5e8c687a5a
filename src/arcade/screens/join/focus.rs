//! The rows that each seated controller can change, and the one that it is on.

use super::seating::Seating;
use crate::{
    arcade::{screens::shared::cycle, seats::Claim},
    input::Source,
};

/// Up and Down go through a controller's rows, card by card. Left and Right change the one that it is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    /// Which player, or which bot, has this seat.
    Who(usize),
    Handicap(usize),
    /// The button that gives it another seat.
    Share,
}

/// The rows that have been moved to. Every other controller is on its home row.
#[derive(Default)]
pub struct Focus(Vec<(Source, Row)>);

impl Focus {
    pub fn of(&self, source: Source, seating: &Seating) -> Option<Row> {
        let rows = rows(source, seating);
        let chosen = self.0.iter().find(|&&(own, row)| own == source && rows.contains(&row));
        chosen.map(|&(_, row)| row).or_else(|| home(&rows, source, seating))
    }

    /// Says whether there was another row to go to.
    pub fn step(&mut self, source: Source, step: i32, seating: &Seating) -> bool {
        let rows = rows(source, seating);
        let nowhere = home(&rows, source, seating).is_none().then_some(None);
        let stops = Vec::from_iter(nowhere.into_iter().chain(rows.into_iter().map(Some)));
        let now = stops.iter().position(|&stop| stop == self.of(source, seating)).unwrap_or(0);
        self.send_home(source);
        self.0.extend(stops[cycle(now, step, stops.len())].map(|row| (source, row)));
        stops.len() > 1
    }

    pub fn send_home(&mut self, source: Source) {
        self.0.retain(|&(own, _)| own != source);
    }
}

/// Those of its own seats, and of any that no controller has.
pub fn rows(source: Source, seating: &Seating) -> Vec<Row> {
    let seats = seating.seats.all().iter().enumerate();
    let within_reach = seats.filter(|(_, seat)| seat.claim.source().is_none_or(|own| own == source));
    let of_seats = within_reach.flat_map(|(seat, _)| [Row::Handicap(seat), Row::Who(seat)]);
    of_seats.chain([Row::Share]).filter(|&row| can_change(row, seating)).collect()
}

/// Its own name while it is choosing one, and then the first seat that a bot could have.
fn home(rows: &[Row], source: Source, seating: &Seating) -> Option<Row> {
    let own = seating.undecided(source).map(Row::Who).filter(|row| rows.contains(row));
    own.or_else(|| rows.iter().copied().find(|row| matches!(row, Row::Who(_))))
}

pub fn can_change(row: Row, seating: &Seating) -> bool {
    let seats = &seating.seats;
    match row {
        Row::Who(seat) => match seats.all()[seat].claim {
            Claim::Choosing(_) => seating.candidates(seat).len() > 1,
            Claim::Bot(_) | Claim::Empty => seats.stand_ins(seat).len() > 1,
            Claim::Open | Claim::Taken(_) | Claim::Unplugged(_) => false,
        },
        Row::Handicap(seat) => {
            seats.is_lining_up() && seats.seating().handicaps.is_some() && seats.all()[seat].claim != Claim::Empty
        }
        Row::Share => seating.can_share(),
    }
}

pub fn change(row: Row, step: i32, seating: &mut Seating) {
    match row {
        Row::Who(seat) if seating.seats.all()[seat].claim.is_a_persons() => seating.choose(seat, step),
        Row::Who(seat) => seating.choose_stand_in(seat, step),
        Row::Handicap(seat) => seating.choose_handicap(seat, step),
        Row::Share => {}
    }
}
