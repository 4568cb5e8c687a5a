//! A way to play a game, and how its results are ranked.

use super::{bout::Bout, seating::Seating};
use crate::{
    rules::{Ending, Handicap, Invalid, Lineup, Outcome},
    settings::Setting,
    text::{Message, menu, result, seats as text},
    ui::format,
};

#[derive(Debug, PartialEq)]
pub struct Mode {
    /// Its name on the command line and on disk.
    pub id: &'static str,
    pub title: Message,
    /// A sentence or two for the menu.
    pub blurb: Message,
    pub role: Role,
    pub ranking: Ranking,
    /// It is played to win, so its points alone do not say how it went.
    pub is_won_or_lost: bool,
    /// Whoever finishes it has won, so wins in a row are not worth a mention.
    pub cannot_be_lost: bool,
    /// The fewest seats that it takes. With more than one, it is a match.
    pub players: u32,
    pub seating: Seating,
    /// In place of [the game's](super::Info::pace).
    pub pace: Option<Pace>,
    /// Settings chosen just before it starts, such as a level or a word length.
    pub options: &'static [Setting],
    /// The ids of the modes that the menu starts in its place, one for each value of its first option and its own among
    /// them. Each is ranked and saved apart, and is on no card.
    pub variants: &'static [&'static str],
    /// The title of the page of help that has its rules, if they are not the first page's.
    pub help_page: Option<Message>,
    /// The restart command goes to its controls, and deals no new round.
    pub restarts_itself: bool,
    /// A further daily, listed after the game's own. It has its own ranked try and keeps the streak, but earns no stamp.
    pub is_sibling: bool,
    /// The pause menu's Restart gives the same deal again, as practice. A new one is a row of its own.
    pub restart_keeps_deal: bool,
}

impl Mode {
    /// A one-player mode ranked by points. Change the rest with `..Mode::new(…)`.
    pub const fn new(id: &'static str, title: Message, blurb: Message) -> Self {
        Self {
            id,
            title,
            blurb,
            role: Role::Regular,
            ranking: Ranking::Points,
            is_won_or_lost: false,
            cannot_be_lost: false,
            players: 1,
            seating: Seating::SOLO,
            pace: None,
            options: &[],
            variants: &[],
            help_page: None,
            restarts_itself: false,
            is_sibling: false,
            restart_keeps_deal: false,
        }
    }

    /// Whether the menu reaches the mode `id` by this one's row.
    pub fn covers(&self, id: &str) -> bool {
        self.id == id || self.variants.contains(&id)
    }

    pub fn most_seats(&self) -> usize {
        self.seating.most.max(self.players) as usize
    }

    /// The fewest people who can play it. Each costs a credit.
    pub fn fewest_people(&self) -> usize {
        if self.seating.has_bots { 1 } else { self.players as usize }
    }

    /// Whether it is a match with no bots, in which one controller cannot be passed round.
    pub fn needs_second_controller(&self) -> bool {
        self.fewest_people() > 1 && !self.seating.shares_controller
    }

    /// How many people it is for, in words.
    pub fn player_count(&self) -> String {
        match (self.fewest_people(), self.most_seats()) {
            (fewest, most) if fewest < most => menu::PlayerRange { fewest, most }.text(),
            (players, _) => menu::PlayerCount { players }.text(),
        }
    }

    /// Says why it cannot be played by `lineup`, if it cannot.
    pub fn admit(&self, lineup: &Lineup) -> Result<(), Invalid> {
        let (mode, fewest, most) = (self.id, self.players as usize, self.most_seats());
        let has_handicap = lineup.iter().any(|entrant| entrant.handicap != Handicap::NONE);
        Err(Invalid::new(match lineup.len() {
            count if count < fewest => text::TooFewSeats { mode, fewest }.text(),
            count if count > most => text::TooManySeats { mode, most }.text(),
            count if lineup.count_people() < count && !self.seating.has_bots => text::TakesNoBots { mode }.text(),
            _ if lineup[0].bot.is_some() => text::BOT_IN_FIRST_SEAT.into(),
            _ if has_handicap && self.seating.handicaps.is_none() => text::TakesNoHandicap { mode }.text(),
            _ => return Ok(()),
        }))
    }

    /// One press must not throw away a rival's lead, or a daily's only ranked try.
    pub fn restarts_at_a_press(&self) -> bool {
        self.players == 1 && self.role != Role::Daily && !self.restarts_itself
    }

    /// Where its rounds are counted, unless the game says otherwise.
    pub fn category(&'static self) -> Category {
        Category::new(self.id, self.title, self)
    }
}

/// Rounds that share one page of statistics.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Category {
    /// Its name on disk.
    pub id: &'static str,
    pub title: Message,
    /// The mode that deals them, or the plainest of those that do.
    pub mode: &'static Mode,
}

impl Category {
    pub const fn new(id: &'static str, title: Message, mode: &'static Mode) -> Self {
        Self { id, title, mode }
    }

    pub fn ranking(self) -> Ranking {
        self.mode.ranking
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Saved after every action.
    Turns,
    /// Saved every few seconds, and resumed after a countdown.
    RealTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Regular,
    /// It can go on for ever, so a cabinet that takes coins does not offer it.
    Unending,
    /// Its seed is the date, and only the first try is ranked.
    Daily,
    /// The player brings the puzzle, so it has no seed.
    Own,
    /// Offered on the first visit and from Help. Never saved, counted or charged for.
    Tutorial,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ranking {
    /// More points are better.
    Points,
    /// Only wins count, and less time is better. Help saves time, so any win without it is better still.
    Time,
    /// Only wins count. The score is the tries that one took: fewer are better, and then less time.
    Fewest,
    /// Wins come first, then the rival's level, then the margin. The recorded score is a [`Bout`].
    Margin,
    /// The score is the boards won in a run, and more are better.
    Boards,
    Unranked,
}

impl Ranking {
    /// Whether a lesser measure is the better, so that only a win has one.
    pub fn is_less_better(self) -> bool {
        matches!(self, Self::Time | Self::Fewest)
    }

    /// The level and the margin of a recorded result, if it has them.
    pub fn bout(self, outcome: &Outcome) -> Option<Bout> {
        Bout::of_score(outcome.score).filter(|_| self == Self::Margin)
    }

    /// A recorded result's score, as its game gave it.
    pub fn points(self, outcome: &Outcome) -> u64 {
        self.bout(outcome).map_or(outcome.score, |bout| bout.points)
    }

    /// Whether a result was recorded when its mode was ranked by points. A table never drops such a one.
    pub fn is_from_before(self, outcome: &Outcome) -> bool {
        self == Self::Margin && Bout::of_score(outcome.score).is_none()
    }

    /// How a run of results is charted and averaged. Margins at different levels do not add up, so only winning counts.
    pub fn of_a_run(self) -> Self {
        if self == Self::Margin { Self::Unranked } else { self }
    }

    /// What a result is ranked by, if it is ranked at all.
    pub fn measure(self, outcome: &Outcome) -> Option<u64> {
        match self {
            Self::Points | Self::Margin | Self::Boards => (outcome.score > 0).then_some(outcome.score),
            Self::Time => (outcome.ending == Ending::Won).then_some(outcome.ticks.into()),
            Self::Fewest => (outcome.ending == Ending::Won).then_some(outcome.score),
            Self::Unranked => None,
        }
    }

    /// A result's time to the hundredth, or else its points.
    pub fn figure(self, outcome: &Outcome) -> String {
        self.show(if self == Self::Time { outcome.ticks.into() } else { outcome.score })
    }

    /// The same, of what [`measure`](Self::measure) gives.
    pub fn show(self, measure: u64) -> String {
        match self {
            Self::Time => format::stopwatch(measure.try_into().unwrap_or(u32::MAX)),
            Self::Fewest => result::Tries { tries: measure }.text(),
            Self::Margin => Bout::of_score(measure).map_or_else(|| format::thousands(measure), Bout::text),
            Self::Boards => result::Boards { boards: measure }.text(),
            Self::Points | Self::Unranked => format::thousands(measure),
        }
    }

    /// Whether a result that is ranked goes above `other`.
    pub fn beats(self, outcome: &Outcome, other: &Outcome) -> bool {
        match self {
            _ if self.measure(other).is_none() => true,
            Self::Time => (outcome.assisted, outcome.ticks) < (other.assisted, other.ticks),
            Self::Fewest => (outcome.score, outcome.ticks) < (other.score, other.ticks),
            Self::Margin => Bout::rank(outcome) > Bout::rank(other),
            Self::Points | Self::Boards | Self::Unranked => outcome.score > other.score,
        }
    }
}
