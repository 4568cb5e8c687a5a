//! The seats of the round being played: who is in each, with what, and whom that shuts out.

use crate::{
    arcade::data::{Person, Series},
    games::Mode,
    input::{Command, Inputs, Signal, Source},
    rules::{Handicap, Lineup, Strength},
};

/// How a seat stands with the controllers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Open,
    /// This one has joined, and has yet to say that it is ready.
    Choosing(Source),
    Taken(Source),
    /// This pad had it, and gets it back if it returns before another takes it.
    Unplugged(Source),
    Bot(Strength),
    /// The match can do without it, and drops it unless somebody takes it first.
    Empty,
}

impl Claim {
    pub fn source(self) -> Option<Source> {
        match self {
            Self::Choosing(source) | Self::Taken(source) => Some(source),
            Self::Open | Self::Unplugged(_) | Self::Bot(_) | Self::Empty => None,
        }
    }

    pub fn bot(self) -> Option<Strength> {
        if let Self::Bot(strength) = self { Some(strength) } else { None }
    }

    /// Whether a person has it, or must.
    pub fn is_a_persons(self) -> bool {
        !matches!(self, Self::Bot(_) | Self::Empty)
    }
}

/// How an open seat is filled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Admission {
    /// By the first pad or panel that plays it. Until then, the keyboard and the mouse play it.
    #[default]
    ByPlaying,
    /// On the join screen, and the round waits for that.
    ByJoining,
    /// The same, while bots, handicaps and the number of seats may still change.
    WhileLiningUp,
}

/// How a game's own countdown has gone under the join screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CountIn {
    #[default]
    NotBegun,
    Running,
    Stopped,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seat {
    pub person: Person,
    pub claim: Claim,
    pub handicap: Handicap,
    /// It has pressed nothing since a pause.
    is_silent: bool,
}

impl Seat {
    pub(super) const EMPTY: Self =
        Self { person: Person::Guest, claim: Claim::Empty, handicap: Handicap::NONE, is_silent: false };

    pub(super) fn claimed(self, claim: Claim) -> Self {
        Self { claim, ..self }
    }
}

/// There are none while no round is being played or dealt.
#[derive(Clone, Debug, Default)]
pub struct Seats {
    pub(super) mode: Option<&'static Mode>,
    pub(super) seats: Vec<Seat>,
    pub(super) admission: Admission,
    pub series: Series,
    /// A solo round that is over is nobody's.
    pub is_round_over: bool,
    pub count_in: CountIn,
}

impl Seats {
    /// A seat for each of `lineup`, open unless it is a bot's. Guests have those that `people` leave.
    pub fn new(mode: &'static Mode, lineup: &Lineup, people: &[Person], admission: Admission) -> Self {
        let people = people.iter().copied().chain(std::iter::repeat(Person::Guest));
        let seats = lineup.iter().zip(people).map(|(entrant, person)| Seat {
            person,
            claim: entrant.bot.map_or(Claim::Open, Claim::Bot),
            handicap: entrant.handicap,
            is_silent: false,
        });
        Self { mode: Some(mode), seats: seats.collect(), admission, ..Self::default() }
    }

    /// Whether a round of `mode` can keep them, as a restart or a rematch does.
    pub fn are_for(&self, mode: &Mode) -> bool {
        self.mode == Some(mode)
    }

    pub fn all(&self) -> &[Seat] {
        &self.seats
    }

    pub fn is_match(&self) -> bool {
        self.seats.len() > 1
    }

    pub fn people(&self) -> Vec<Person> {
        self.seats.iter().map(|seat| seat.person).collect()
    }

    /// Whether the round must wait at the join screen.
    pub fn are_being_filled(&self) -> bool {
        self.seats.iter().any(|seat| match seat.claim {
            _ if self.admission == Admission::WhileLiningUp => true,
            Claim::Taken(_) | Claim::Bot(_) | Claim::Empty => false,
            Claim::Open => self.admission == Admission::ByJoining,
            Claim::Choosing(_) | Claim::Unplugged(_) => true,
        })
    }

    /// The first seat that `source` has.
    pub fn seat_of(&self, source: Source) -> Option<usize> {
        self.seats.iter().position(|seat| seat.claim.source() == Some(source))
    }

    /// The seat of a match that `source` plays, if it plays no other.
    pub fn only_seat_of(&self, source: Source) -> Option<usize> {
        sole((0..self.seats.len()).filter(|&seat| self.is_match() && self.plays(source, seat)))
    }

    /// Who wins if `seat` gives up. Among three or four, nobody does.
    pub fn only_rival_of(&self, seat: usize) -> Option<usize> {
        sole((0..self.seats.len()).filter(|&other| other != seat))
    }

    /// Whether a controller could take `seat`. Until the line-up is settled, a bot only stands in.
    pub fn is_vacant(&self, seat: usize) -> bool {
        let claim = self.seats[seat].claim;
        claim.source().is_none() && (claim.is_a_persons() || self.admission == Admission::WhileLiningUp)
    }

    /// The first vacant seat from `preferred` on, or else the first of all.
    pub fn vacancy(&self, preferred: usize) -> Option<usize> {
        let mut in_order = (preferred..self.seats.len()).chain(0..self.seats.len());
        in_order.find(|&seat| self.is_vacant(seat))
    }

    pub fn vacancies(&self) -> usize {
        (0..self.seats.len()).filter(|&seat| self.is_vacant(seat)).count()
    }

    pub fn count_people(&self) -> usize {
        self.seats.iter().filter(|seat| seat.claim.is_a_persons()).count()
    }

    pub fn is_keyboard_split(&self) -> bool {
        self.seats.iter().any(|seat| matches!(seat.claim.source(), Some(Source::Half(_))))
    }

    /// The controllers that have a seat, from the left.
    pub fn controllers(&self) -> Vec<Source> {
        self.seats.iter().filter_map(|seat| seat.claim.source()).collect()
    }

    /// Whether the console listens to `source` at all. There is only one keyboard and one pointer, so they always work.
    pub fn admit(&self, source: Source) -> bool {
        !source.is_stick()
            || self.seats.is_empty()
            || self.seat_of(source).is_some()
            || self.vacancy(0).is_some()
            || self.deserted_seat().is_some()
    }

    /// A seat that its player seems to have left, which another controller may then take.
    fn deserted_seat(&self) -> Option<usize> {
        if !self.is_match() {
            return self.is_round_over.then_some(0);
        }
        // With several silent, there is no telling whose controller a new one replaces.
        sole((0..self.seats.len()).filter(|&seat| self.seats[seat].is_silent))
    }

    /// Whether what `source` does is that seat's input.
    pub fn plays(&self, source: Source, seat: usize) -> bool {
        let claim = self.seats[seat].claim;
        let companion = match source {
            Source::Keyboard => Source::Pointer,
            Source::Pointer => Source::Keyboard,
            Source::Half(_) | Source::Panel(_) | Source::Pad(_) => return claim == Claim::Taken(source),
        };
        match self.seat_of(source) {
            _ if self.count_people() == 1 => claim.is_a_persons(),
            Some(_) => claim == Claim::Taken(source),
            None => claim == Claim::Taken(companion) || claim == Claim::Open,
        }
    }

    /// Sorts a tick's `signals`, and what is `held` at its end, by seat.
    pub fn sort(&self, signals: &[(Source, Signal)], held: &[(Command, Source)]) -> Inputs {
        let mut inputs = Inputs::default();
        for (seat, input) in inputs.iter_mut().enumerate().take(self.seats.len()) {
            let own_signals = signals.iter().filter(|&&(source, _)| self.plays(source, seat));
            input.signals = own_signals.map(|(_, signal)| signal.clone()).collect();
            input.held = held.iter().filter(|&&(_, source)| self.plays(source, seat)).map(|&(held, _)| held).collect();
        }
        inputs
    }

    /// Notes a press by `source`, on any screen. If a newcomer asks for the next solo round, the last owner does not keep it.
    pub fn note_press(&mut self, source: Source) {
        if source.is_stick() && self.seat_of(source).is_none() && !self.is_match() && self.deserted_seat().is_some() {
            self.seats[0].claim = Claim::Open;
        }
    }

    /// Notes that `source` has made a move, and gives it a seat if it is due one: that whose `turn` it is, for choice.
    pub fn note_move(&mut self, source: Source, turn: Option<usize>) {
        let is_whole_keyboard = source == Source::Keyboard && !self.is_keyboard_split();
        let seat = self
            .seat_of(source)
            .or_else(|| self.vacancy(turn.unwrap_or(0)).filter(|_| source.is_stick()))
            .or_else(|| self.deserted_seat().filter(|_| source.is_stick() || is_whole_keyboard));
        if let Some(seat) = seat {
            (self.seats[seat].claim, self.seats[seat].is_silent) = (Claim::Taken(source), false);
        }
    }

    /// A pad whose battery has died may never be reported as unplugged. So after a pause in a match
    /// that nobody could sit out, a new controller may take the one seat that stays silent.
    pub fn call_the_roll(&mut self) {
        let is_asked = self.is_match() && !self.are_being_filled();
        self.seats.iter_mut().for_each(|seat| seat.is_silent = is_asked && seat.claim.is_a_persons());
    }

    pub fn plug_in(&mut self, pad: Source) {
        for seat in self.seats.iter_mut().filter(|seat| seat.claim == Claim::Unplugged(pad)) {
            seat.claim = Claim::Taken(pad);
        }
    }
}

fn sole(mut seats: impl Iterator<Item = usize>) -> Option<usize> {
    seats.next().filter(|_| seats.next().is_none())
}
