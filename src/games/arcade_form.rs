//! What a game supplies for a cabinet that takes coins. The clock itself is the console's.

use super::{event::Contender, mode::Mode};
use crate::{
    raster::Rect,
    rules::{Rules, Strength},
    text::{Message, coin_op as text},
};

/// The table that every game's arcade runs are entered in. No round is of this mode: a run is a chain of ordinary ones.
pub const RUN: Mode = Mode::new("arcade", text::ARCADE, text::ARCADE_BLURB);
/// The size of the plate that shows the clock and the score, and of one in smaller type for a crowded stage.
pub const CREDIT_PLATE: Rect = Rect::new(0, 0, 112, 68);
pub const SMALL_CREDIT_PLATE: Rect = Rect { h: 38, ..CREDIT_PLATE };

type StandIn<R> = fn(Strength) -> Box<dyn Contender<R>>;

pub struct ArcadeGame<R: Rules> {
    pub form: ArcadeForm,
    /// What a round has earned so far. It may fall, but the console pays for each gain only once.
    pub earnings: fn(&R) -> Earnings,
    /// The scripted player that the length of a credit is measured with.
    pub stand_in: Option<StandIn<R>>,
}

/// Modes are named by their ids.
pub struct ArcadeForm {
    /// The cards of the short menu.
    pub menu: &'static [&'static str],
    /// The mode of each round of a run. The last repeats. With none, a credit buys one whole contest.
    pub stages: &'static [&'static str],
    /// The match that a challenge is settled by.
    pub challenge: Option<&'static str>,
    /// How a run is played, and what earns time in it.
    pub blurb: Message,
    /// What the round of this number is called, counting from 1.
    pub stage_name: fn(u32) -> String,
    /// The seconds that a credit starts with, at the middle difficulty.
    pub opening: u32,
    /// Where a solo stage has room for a [`CREDIT_PLATE`]. Without it, the clock is in the bar.
    pub plate: Option<Rect>,
}

impl ArcadeForm {
    /// Change the rest with `..ArcadeForm::PLAIN`.
    pub const PLAIN: Self = Self {
        menu: &[],
        stages: &[],
        challenge: None,
        blurb: text::ARCADE_BLURB,
        stage_name: |number| text::RoundNumber { number }.text(),
        opening: 60,
        plate: None,
    };

    /// The id of the mode that a run's round of this `number` has.
    pub fn stage(&self, number: u32) -> Option<&'static str> {
        self.stages.get(number.saturating_sub(1) as usize).or(self.stages.last()).copied()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Earnings {
    /// Time for the clock, before the difficulty and the age of the credit have their say.
    pub ticks: u32,
    pub points: u64,
}
