//! What a game supplies for its event in the Pentathlon. One player's go at an event is a heat.

use super::{dealing::Dealer, mode::Mode};
use crate::{
    raster::{Canvas, Rect},
    rules::{Lineup, Rng, Rules, Strength, TICKS_PER_SECOND},
    text::{Message, pentathlon as text},
    ui::format,
};

/// The rows of every table. Weak, middling and strong players average the three in the middle.
pub const POINTS: [u32; 5] = [0, 300, 600, 900, 1200];
const MODE_ID: &str = "pentathlon";

pub struct PentathlonEvent<R: Rules> {
    pub card: EventCard,
    /// Deals a heat for each seat. They are equally hard, and watching one gives away none of the others.
    pub deal: fn(u64, Lineup) -> Dealer<Vec<R>>,
    /// What a heat has achieved when it ends after so many ticks, in the units of the table.
    pub result: fn(&R, u32) -> i64,
    /// What is added to that, to make its mark.
    pub penalties: fn(&R, u32) -> Vec<Penalty>,
    /// A few words on a heat that has ended.
    pub remark: fn(&R) -> String,
    pub contender: fn(Strength) -> Box<dyn Contender<R>>,
}

/// Something that counts against a mark, `count` times over.
#[derive(Clone, Copy)]
pub struct Penalty {
    pub count: usize,
    pub each: i64,
    /// Names so many of them.
    pub name: fn(usize) -> String,
}

impl Penalty {
    pub fn amount(self) -> i64 {
        self.each.saturating_mul(self.count as i64)
    }
}

pub struct EventCard {
    /// What the game's screen is told is being played. Make it with [`mode`].
    pub mode: Mode,
    /// Up to three lines.
    pub goal: Message,
    /// Draws within [`HELP_PICTURE`](super::HELP_PICTURE), on a dark well.
    pub picture: fn(&mut Canvas),
    /// The heat ends after this many ticks, if its own rules have not ended it.
    pub limit: u32,
    /// What its marks are called, and how one is written.
    pub measure: Message,
    pub show: fn(i64) -> String,
    /// What a result is called before its penalties.
    pub unpenalised: Message,
    pub table: PointsTable,
    /// Where its stage has room for the clock: at least 104×72.
    pub clock: Rect,
    /// For a player whose weakest event it was.
    pub advice: Message,
}

/// The `rule` is one line on how a mark is made.
pub const fn mode(rule: Message) -> Mode {
    Mode::new(MODE_ID, text::TITLE, rule)
}

/// Whether a game's screen is showing a heat, and not a round of its own.
pub fn is_heat(mode: &Mode) -> bool {
    mode.id == MODE_ID
}

/// Writes a mark that is a number of seconds.
pub fn show_seconds(seconds: i64) -> String {
    format::clock(u32::try_from(seconds).unwrap_or(u32::MAX).saturating_mul(TICKS_PER_SECOND))
}

/// The mark that earns each of [`POINTS`]. The marks all rise, or all fall.
#[derive(Clone, Copy)]
pub struct PointsTable(pub [i64; POINTS.len()]);

impl PointsTable {
    /// Between two rows, points are in proportion, rounded down. Beyond the ends they stay as they are.
    pub fn points(self, mark: i64) -> u32 {
        let stretches = self.0.windows(2).zip(POINTS.windows(2));
        let earned = stretches.map(|(marks, points)| {
            let reached = mark.clamp(marks[0].min(marks[1]), marks[0].max(marks[1]));
            (i64::from(points[1] - points[0]) * (reached - marks[0]) / (marks[1] - marks[0])) as u32
        });
        earned.sum()
    }
}

/// A scripted player, who goes at a person's pace. It takes a bot's seat, and the tables are calibrated with it.
/// The console asks it for a pause, lets that pass on the heat's clock, asks for its moves, and so on.
pub trait Contender<R: Rules> {
    /// The ticks that a person of this strength would typically take over what comes next.
    fn pause(&self, rules: &R) -> u32;
    /// Does a tick's worth of thinking, and gives the moves once it has them.
    fn moves(&mut self, rules: &R, rng: &mut Rng) -> Option<Vec<R::Action>>;
}

/// Asks `deal` once a tick for the next seat's heat, until every seat has one.
pub fn seat_by_seat<R: 'static>(lineup: Lineup, mut deal: impl FnMut(usize) -> Option<R> + 'static) -> Dealer<Vec<R>> {
    let mut heats = Vec::new();
    Box::new(move || {
        heats.extend(deal(heats.len()));
        (heats.len() == lineup.len()).then(|| std::mem::take(&mut heats))
    })
}
