//! The facts about a game that the console's screens are built from.

use crate::{
    input::Command,
    raster::{Canvas, Ramp, Rect, Sheet},
    rules::{Ending, Outcome},
    synth::Music,
    ui::Setting,
};

/// The sizes of the canvases that the console hands to a game.
pub const MINIATURE: Rect = Rect::new(0, 0, 88, 72);
pub const HELP_PICTURE: Rect = Rect::new(0, 0, 230, 220);
pub const RESULT_PAGE: Rect = Rect::new(0, 0, 500, 200);

pub struct Info {
    /// Its name on the command line and on disk.
    pub id: &'static str,
    pub title: &'static str,
    /// A few words for the lobby.
    pub tagline: &'static str,
    /// One of the palette's ramps.
    pub accent: Ramp,
    /// At most 260×72.
    pub logo: &'static Sheet,
    /// 96×26, the lit sign on its cabinet.
    pub marquee: &'static Sheet,
    /// 640×360, also shown behind its menus.
    pub backdrop: &'static Sheet,
    pub tune: &'static Music,
    pub pace: Pace,
    /// Nothing may tint, fade or filter its picture.
    pub exact_colours: bool,
    /// The first is the default.
    pub modes: &'static [Mode],
    /// The mode that demos play, with the default settings.
    pub demo: &'static Mode,
    /// Every command, for the help and for rebinding.
    pub commands: &'static [Command],
    /// The rows of its settings screen.
    pub settings: &'static [Setting],
    pub help: &'static [HelpPage],
    /// The caption of its statistics' histogram, such as "Guesses".
    pub histogram: Option<&'static str>,
}

impl Info {
    pub fn mode(&self, id: &str) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| mode.id == id)
    }

    pub fn mode_with(&self, role: Role) -> Option<&'static Mode> {
        self.modes.iter().find(|mode| mode.role == role)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Saved after every action.
    Turns,
    /// Saved every few seconds, and resumed after a countdown.
    RealTime,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Mode {
    /// Its name on the command line and on disk.
    pub id: &'static str,
    pub title: &'static str,
    /// A sentence or two for the menu.
    pub blurb: &'static str,
    pub role: Role,
    pub ranking: Ranking,
    /// People at the controls: each costs a credit.
    pub players: u32,
    /// Settings chosen just before it starts, such as a level or a word length.
    pub options: &'static [Setting],
}

impl Mode {
    /// A one-player mode ranked by points. Change the rest with `..Mode::new(…)`.
    pub const fn new(id: &'static str, title: &'static str, blurb: &'static str) -> Self {
        Self { id, title, blurb, role: Role::Regular, ranking: Ranking::Points, players: 1, options: &[] }
    }

    /// One press must not throw away a rival's lead, a daily's only ranked try, or a paid game.
    pub fn restarts_at_a_press(&self, kiosk: bool) -> bool {
        self.players == 1 && self.role != Role::Daily && !kiosk
    }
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
    Unranked,
}

impl Ranking {
    /// What a result is ranked by, if it is ranked at all.
    pub fn measure(self, outcome: &Outcome) -> Option<u64> {
        match self {
            Self::Points => (outcome.score > 0).then_some(outcome.score),
            Self::Time => (outcome.ending == Ending::Won).then_some(outcome.ticks.into()),
            Self::Unranked => None,
        }
    }

    /// Whether a result that is ranked goes above `other`.
    pub fn beats(self, outcome: &Outcome, other: &Outcome) -> bool {
        match self {
            _ if self.measure(other).is_none() => true,
            Self::Time => (outcome.assisted, outcome.ticks) < (other.assisted, other.ticks),
            Self::Points | Self::Unranked => outcome.score > other.score,
        }
    }
}

pub struct HelpPage {
    pub title: &'static str,
    /// Wrapped to 260 pixels; 16 lines fit.
    pub text: &'static str,
    /// Draws within [`HELP_PICTURE`], on a dark well.
    pub picture: fn(&mut Canvas),
}
