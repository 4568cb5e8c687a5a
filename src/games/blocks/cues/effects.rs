//! All that moves on the screen without being part of the rules. None of it holds up play.

use super::call_out::CallOutLine;
use crate::{
    games::{
        Motion,
        blocks::journey::{self, FINALE_TICKS},
    },
    raster::Particles,
    rules::{
        Rules,
        blocks::{Blocks, Piece, Player, Row},
    },
    ui::{Banner, FlyingText},
};

pub const TRAIL_TICKS: u32 = 10;
pub const GLINT_TICKS: u32 = 12;
pub const WIPE_TICKS: u32 = 11;
/// Where there is a wait after a clear, the stack falls in this part of it.
pub const FALL_TICKS: u32 = 6;
pub const RISE_TICKS: u32 = 8;
pub const JOLT_TICKS: u32 = 10;
pub const CALL_OUT_TICKS: u32 = 110;
pub const HOUR_FADE_TICKS: u32 = 96;
pub const KINDLE_TICKS: u32 = 36;
const FAULT_TICKS: u32 = 40;
/// A stack that has topped out turns to stone, a row in this many ticks.
pub const STONE_TICKS_A_ROW: u32 = 2;
const STONE_TICKS: u32 = 30 * STONE_TICKS_A_ROW;
/// The end of a game is left on show for this long before the result.
const ENDING_TICKS: u32 = 90;
/// Nothing moves later than this after the end.
const SETTLED_TICKS: u32 = 150;

/// A stack this high, with the garbage on its way, is near the top.
const DANGER_ROWS: usize = 16;

pub fn is_in_danger(player: &Player) -> bool {
    !player.topped_out && player.rows().len() + player.garbage.incoming() as usize >= DANGER_ROWS
}

#[derive(Default)]
pub struct Effects {
    pub fields: [FieldEffects; 2],
    pub particles: Particles,
    /// The number of rows that each attack sent, on its way to the rival's meter.
    pub attacks: Vec<FlyingText>,
    /// None if the game is still on, or was already over when it was opened.
    pub ticks_since_end: Option<u32>,
    /// The scene of a marathon that is fading away.
    pub hour_going: Option<Aged<usize>>,
    /// How much of the city was lit before the windows that are flaring up.
    pub kindling: Option<Aged<u32>>,
}

impl Effects {
    pub fn tick(&mut self) {
        self.fields.iter_mut().for_each(FieldEffects::tick);
        self.particles.tick();
        self.attacks.retain_mut(FlyingText::tick);
        age(&mut self.hour_going, HOUR_FADE_TICKS);
        age(&mut self.kindling, KINDLE_TICKS);
        self.ticks_since_end = self.ticks_since_end.map(|ticks| ticks.saturating_add(1));
    }

    /// How far the ending of a marathon has run. It stays on its last picture.
    pub fn finale(&self, game: &Blocks) -> Option<u32> {
        self.ticks_since_end.filter(|_| journey::is_complete(game)).map(|ticks| ticks.min(FINALE_TICKS))
    }

    pub fn motion(&self, game: &Blocks) -> Motion {
        match self.ticks_since_end {
            Some(..=FINALE_TICKS) if journey::is_complete(game) => Motion::Busy,
            Some(..ENDING_TICKS) => Motion::Busy,
            Some(..=SETTLED_TICKS) => Motion::Moving,
            _ if game.outcome().is_some() => Motion::Still,
            _ => Motion::Moving,
        }
    }
}

/// The animations on one player's field.
#[derive(Default)]
pub struct FieldEffects {
    /// A hard-dropped piece, and the rows that it fell.
    pub trail: Option<Aged<(Piece, u8)>>,
    /// A piece that has just locked.
    pub glint: Option<Aged<Piece>>,
    pub cleared: Option<Aged<Vec<(i8, Row)>>>,
    /// Rows of garbage on their way up.
    pub rise: Option<Aged<u8>>,
    /// How many pixels the well is knocked down by.
    pub jolt: Option<Aged<i32>>,
    pub call_out: Option<Aged<Vec<CallOutLine>>>,
    /// The count of finesse faults is red, because it has just gone up.
    pub fault: Option<Aged<()>>,
    /// Once this is over, all of the stack is stone.
    pub turning_to_stone: Option<Aged<()>>,
    pub banner: Option<Banner>,
    pub suggestion: Option<Piece>,
    /// Whether the stack is near the top, so that the alarm sounds only as it gets there.
    pub in_danger: bool,
}

impl FieldEffects {
    fn tick(&mut self) {
        age(&mut self.trail, TRAIL_TICKS);
        age(&mut self.glint, GLINT_TICKS);
        age(&mut self.cleared, WIPE_TICKS + FALL_TICKS);
        age(&mut self.rise, RISE_TICKS);
        age(&mut self.jolt, JOLT_TICKS);
        age(&mut self.call_out, CALL_OUT_TICKS);
        age(&mut self.fault, FAULT_TICKS);
        age(&mut self.turning_to_stone, STONE_TICKS);
        self.banner.take_if(|banner| !banner.tick());
    }
}

/// Something on show, and for how many ticks it has been.
pub struct Aged<T> {
    pub value: T,
    pub age: u32,
}

pub fn begin<T>(value: T) -> Option<Aged<T>> {
    Some(Aged { value, age: 0 })
}

/// Lets a tick pass, and ends the animation once it has outlived `lifetime`.
fn age<T>(animation: &mut Option<Aged<T>>, lifetime: u32) {
    animation.take_if(|aged| {
        aged.age += 1;
        aged.age > lifetime
    });
}
