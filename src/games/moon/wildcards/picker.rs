//! Choosing three wildcards for a board, or one as a voyage's prize.

use crate::{
    games::{
        Play,
        moon::{assets::SOUNDS, layout::wildcards::picker as layout},
    },
    input::{Command, Pointer, Signal, menu},
    raster::Point,
    rules::moon::{Action, Round, Wildcard, wildcards::TAKEN},
    text::moon as text,
    ui::Hint,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Take,
    /// Between two boards of a voyage. After a loss there is nothing to pick, and only the button.
    Sail,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Cell(usize),
    Button,
}

pub struct Picker {
    pub purpose: Purpose,
    pub offered: Vec<Wildcard>,
    /// The earliest first, which is the one that another pushes out.
    pub picked: Vec<Wildcard>,
    pub focus: Spot,
    /// The cell that the focus was on last, which stays explained.
    pub explained: usize,
    /// The wildcards that the player took last time have yet to be looked up.
    awaits_memory: bool,
}

impl Picker {
    /// If the round waits for a choice. The newest three are picked already, so that one press will do.
    pub fn of(round: &Round) -> Option<Self> {
        let (purpose, offered, picked) = if round.is_in_port() {
            (Purpose::Sail, round.prizes(), Vec::new())
        } else {
            let newest = round.terms.wildcards.last_chunk::<TAKEN>().filter(|_| round.is_choosing())?;
            (Purpose::Take, round.terms.wildcards.clone(), newest.to_vec())
        };
        let explained = if purpose == Purpose::Take { offered.len() - 1 } else { 0 };
        let focus = if picked.is_empty() && !offered.is_empty() { Spot::Cell(0) } else { Spot::Button };
        Some(Self { purpose, offered, picked, focus, explained, awaits_memory: purpose == Purpose::Take })
    }

    /// Picks what was `taken` last time instead, if it is all on offer. Only the first call counts.
    pub fn recall(&mut self, taken: Option<[Wildcard; TAKEN]>) {
        let is_on_offer =
            |taken: &[Wildcard; TAKEN]| self.offered.iter().filter(|kind| taken.contains(kind)).count() == TAKEN;
        if let Some(taken) = taken.filter(|taken| self.awaits_memory && is_on_offer(taken)) {
            self.picked = taken.to_vec();
        }
        self.awaits_memory = false;
    }

    pub fn is_awaited_by(&self, round: &Round) -> bool {
        if self.purpose == Purpose::Take { round.is_choosing() } else { round.is_in_port() }
    }

    /// How many cells there are. The places of wildcards still to be won are shown too.
    pub fn cells(&self) -> usize {
        if self.purpose == Purpose::Take { Wildcard::ALL.len() } else { self.offered.len() }
    }

    /// How many more must be picked.
    pub fn lacking(&self) -> usize {
        let wanted = if self.purpose == Purpose::Take { TAKEN } else { self.offered.len().min(1) };
        wanted - self.picked.len()
    }

    pub fn handle(&mut self, signal: &Signal, play: &mut Play<Round>) {
        match *signal {
            Signal::Pointer(Pointer::Moved(point)) => self.move_to(self.spot_at(point), play),
            Signal::Pointer(Pointer::Down(point)) if self.spot_at(point).is_some() => {
                self.move_to(self.spot_at(point), play);
                self.press(play);
            }
            _ if signal.pressed() == Some(menu::CONFIRM) => self.press(play),
            _ => self.move_to(signal.stepped().and_then(Command::direction).and_then(|to| self.spot_towards(to)), play),
        }
    }

    pub fn hints(&self) -> Vec<Hint> {
        let press = match (self.focus, self.purpose) {
            (Spot::Button, Purpose::Take) => text::PICKER_PLAY,
            (Spot::Button, Purpose::Sail) => text::PICKER_SAIL,
            (Spot::Cell(index), _) if self.picked.contains(&self.offered[index]) => text::HINT_PUT_BACK,
            (Spot::Cell(_), _) => text::HINT_TAKE_WILDCARD,
        };
        let choose = (!self.offered.is_empty()).then_some(Hint::new(menu::DIRECTIONS, text::HINT_CHOOSE));
        choose.into_iter().chain([Hint::new(&[menu::CONFIRM], press)]).collect()
    }

    fn spot_at(&self, point: Point) -> Option<Spot> {
        let cell = (0..self.offered.len()).find(|&index| layout::cell(index, self.cells()).contains(point));
        cell.map(Spot::Cell).or(layout::BUTTON.contains(point).then_some(Spot::Button))
    }

    fn spot_towards(&self, (dx, dy): (i32, i32)) -> Option<Spot> {
        let count = self.offered.len();
        match self.focus {
            Spot::Button => (count > 0).then_some(Spot::Cell(self.explained)),
            Spot::Cell(index) if dy == 0 => Some(Spot::Cell((index as i32 + dx).rem_euclid(count as i32) as usize)),
            Spot::Cell(index) if dy < 0 => Some(index.checked_sub(layout::COLUMNS).map_or(Spot::Button, Spot::Cell)),
            Spot::Cell(index) if index + layout::COLUMNS < count => Some(Spot::Cell(index + layout::COLUMNS)),
            Spot::Cell(_) => Some(Spot::Button),
        }
    }

    fn move_to(&mut self, spot: Option<Spot>, play: &mut Play<Round>) {
        let Some(spot) = spot.filter(|&spot| spot != self.focus) else { return };
        if let Spot::Cell(index) = spot {
            self.explained = index;
        }
        self.focus = spot;
        play.feedback.beep("move");
    }

    fn press(&mut self, play: &mut Play<Round>) {
        match self.focus {
            Spot::Cell(index) => self.toggle(self.offered[index], play),
            Spot::Button if self.action().is_some_and(|action| play.act(action).is_ok()) => {
                play.feedback.beep("confirm")
            }
            Spot::Button => {
                self.focus = self.spot_towards((0, -1)).unwrap_or(Spot::Button);
                play.feedback.beep("refuse");
            }
        }
    }

    fn toggle(&mut self, wildcard: Wildcard, play: &mut Play<Round>) {
        if self.picked.contains(&wildcard) {
            self.picked.retain(|&picked| picked != wildcard);
            return play.feedback.beep("back");
        }
        if self.lacking() == 0 {
            self.picked.remove(0);
        }
        self.picked.push(wildcard);
        if self.purpose == Purpose::Sail {
            self.focus = Spot::Button;
        }
        play.feedback.play(SOUNDS.get("take"));
    }

    fn action(&self) -> Option<Action> {
        match self.purpose {
            Purpose::Take => self.picked.first_chunk().copied().map(Action::Take),
            Purpose::Sail => Some(Action::Sail { prize: self.picked.first().copied() }),
        }
    }
}
