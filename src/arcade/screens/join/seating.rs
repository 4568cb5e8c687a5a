//! What each press and click on the join screen does to the seats.

use crate::{
    arcade::{
        data::Person,
        screens::shared::cycle,
        seats::{Claim, Seats},
        world::World,
    },
    input::{Half, KeySet, Source},
    rules::Handicap,
};

/// A copy of the seats, which the screen changes and then asks the console to take.
pub struct Seating<'a> {
    pub seats: Seats,
    pub world: &'a World,
}

impl<'a> Seating<'a> {
    pub fn of(world: &'a World) -> Self {
        Self { seats: world.seats.clone(), world }
    }

    /// A match that has begun keeps its players.
    pub fn has_begun(&self) -> bool {
        self.world.round().is_some_and(|round| round.has_begun())
    }

    /// Whose turn it is to press, when named players join again. A cabinet's controls are bolted to their seats.
    pub fn called(&self) -> Option<usize> {
        let is_bolted = self.world.cabinet.is_some() || self.world.devices.keys() == KeySet::Cabinet;
        let has_names = self.world.round().is_some_and(|round| round.has_named_rival());
        self.seats.vacancy(0).filter(|_| has_names && !is_bolted)
    }

    /// A pad goes back to whoever had it last. Any other controller answers the call.
    pub fn seat_to_rejoin(&self, source: Source) -> Option<usize> {
        let (called, holder) = (self.called()?, self.world.devices.last_holder(source));
        let is_holders = |&seat: &usize| self.seats.is_vacant(seat) && Some(self.seats.all()[seat].person) == holder;
        Some((0..self.seats.all().len()).find(is_holders).unwrap_or(called))
    }

    pub fn candidates(&self, seat: usize) -> Vec<Person> {
        if self.has_begun() {
            return vec![self.seats.all()[seat].person];
        }
        self.seats.candidates(seat, self.world.data.players().iter().map(|player| Person::Player(player.id)))
    }

    /// Where a match may have more seats or fewer, they fill from the left.
    pub fn has_sides(&self) -> bool {
        !self.seats.has_spare_seats()
    }

    fn takes_turns(&self) -> bool {
        self.seats.seating().shares_controller
    }

    /// Why a cabinet cannot seat so many people, if it cannot. What the match has cost so far counts towards it.
    pub fn refusal(&self) -> Option<String> {
        let (round, pricing) = (self.world.round()?, self.world.pricing());
        let paid = pricing.price_for(round.session.mode(), round.session.lineup().count_people());
        pricing.refusal(round.session.mode(), self.seats.count_people(), self.world.credits().saturating_add(paid))
    }

    pub fn start(&mut self) {
        if self.seats.can_start() {
            self.seats = self.seats.started();
        }
    }

    pub fn can_share(&self) -> bool {
        self.takes_turns() && self.seats.vacancy(0).is_some()
    }

    pub fn can_split_keyboard(&self) -> bool {
        self.world.devices.keys() == KeySet::Desktop && !self.seats.is_keyboard_split()
    }

    /// The seat in which `source` has yet to say that it is ready.
    pub fn undecided(&self, source: Source) -> Option<usize> {
        self.seats.all().iter().position(|seat| seat.claim == Claim::Choosing(source))
    }

    /// The seated controller that `source` speaks for: Enter is the right half's, and the mouse is the keyboard's.
    pub fn speaker(&self, source: Source) -> Source {
        match source {
            Source::Keyboard if self.seats.is_keyboard_split() => Source::Half(Half::Right),
            Source::Pointer if self.seats.seat_of(source).is_none() => self.speaker(Source::Keyboard),
            _ => source,
        }
    }

    /// It is ready at once, unless it has a player to choose or keys to read.
    pub fn sit(&mut self, seat: usize, source: Source) {
        let must_look = self.candidates(seat).len() > 1 || matches!(source, Source::Half(_));
        self.seats.set_claim(seat, if must_look { Claim::Choosing(source) } else { Claim::Taken(source) });
    }

    /// Saves a family from saying who they are at every match.
    pub(crate) fn offer_last_holder(&mut self, seat: usize, source: Source) {
        let holder = self.world.devices.last_holder(source).filter(|holder| self.candidates(seat).contains(holder));
        if let (Person::Guest, Some(holder)) = (self.seats.all()[seat].person, holder) {
            self.seats.set_person(seat, holder);
        }
    }

    /// A click seats the pointer if that could play there, and otherwise the keys or the stick that go with the card.
    pub fn sit_by_click(&mut self, seat: usize) {
        let can_point = self.seats.seating().takes_pointer && self.seats.seat_of(Source::Pointer).is_none();
        let stand_ins = match self.world.devices.keys() {
            _ if self.takes_turns() => return self.sit(seat, Source::Pointer),
            _ if self.world.is_touch_only() => Vec::from_iter(can_point.then_some(Source::Pointer)),
            KeySet::Cabinet => [seat as u8, 0, 1].map(Source::Panel).into_iter().skip(usize::from(seat > 1)).collect(),
            KeySet::Desktop if can_point => vec![Source::Pointer],
            KeySet::Desktop if self.seats.is_keyboard_split() => Half::BOTH.map(Source::Half).to_vec(),
            KeySet::Desktop => vec![Source::Keyboard],
        };
        match stand_ins.into_iter().find(|&source| self.seats.seat_of(source).is_none()) {
            Some(source) => self.sit(seat, source),
            None if self.can_split_keyboard() => self.seats.split_keyboard(seat),
            None => {}
        }
    }

    /// Gives `source` one more seat, and so two if it has none. Each is offered to the next player who has no seat.
    pub fn share(&mut self, source: Source) {
        let is_first = self.seats.seat_of(source).is_none();
        for _ in 0..=u8::from(is_first) {
            let Some(seat) = self.seats.vacancy(0) else { return };
            let player = self.candidates(seat).into_iter().find(|&person| person != Person::Guest);
            if let (Person::Guest, Some(player)) = (self.seats.all()[seat].person, player) {
                self.seats.set_person(seat, player);
            }
            self.sit(seat, source);
        }
    }

    pub fn choose_stand_in(&mut self, seat: usize, step: i32) {
        let stand_ins = self.seats.stand_ins(seat);
        let now = stand_ins.iter().position(|&claim| claim == self.seats.all()[seat].claim).unwrap_or(0);
        self.seats.set_stand_in(seat, stand_ins[cycle(now, step, stand_ins.len())]);
    }

    pub fn choose_handicap(&mut self, seat: usize, step: i32) {
        let now = self.seats.all()[seat].handicap.level();
        self.seats.set_handicap(seat, Handicap::ALL[cycle(now, step, Handicap::ALL.len())]);
    }

    pub fn choose(&mut self, seat: usize, step: i32) {
        let candidates = self.candidates(seat);
        let now = candidates.iter().position(|&person| person == self.seats.all()[seat].person).unwrap_or(0);
        self.seats.set_person(seat, candidates[cycle(now, step, candidates.len())]);
    }

    pub fn get_ready(&mut self, seat: usize) {
        if let Claim::Choosing(source) = self.seats.all()[seat].claim {
            self.seats.set_claim(seat, Claim::Taken(source));
        }
    }

    /// The player whom it had chosen is free for another seat.
    pub fn stand_up(&mut self, source: Source) {
        for seat in 1..self.seats.all().len() {
            if self.seats.all()[seat].claim.source() == Some(source) && !self.has_begun() {
                self.seats.set_person(seat, Person::Guest);
            }
        }
        self.seats.stand_up(source);
    }
}
