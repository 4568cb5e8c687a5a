//! The animations on one field. None of them holds up play.

use crate::{
    raster::Color,
    rules::blocks::{Piece, Row},
    ui::Banner,
};

pub const TRAIL_TICKS: u32 = 10;
pub const GLINT_TICKS: u32 = 12;
pub const WIPE_TICKS: u32 = 11;
/// Where there is a wait after a clear, the stack falls in this part of it.
pub const FALL_TICKS: u32 = 6;
pub const RISE_TICKS: u32 = 8;
pub const JOLT_TICKS: u32 = 10;
pub const CALL_OUT_TICKS: u32 = 110;
pub const FAULT_TICKS: u32 = 40;
/// A stack that has topped out turns to stone, a row in this many ticks.
pub const STONE_TICKS_A_ROW: u32 = 2;

/// Something on show, and for how many ticks it has been.
pub struct Aged<T> {
    pub value: T,
    pub age: u32,
}

pub fn begin<T>(value: T) -> Option<Aged<T>> {
    Some(Aged { value, age: 0 })
}

fn grow<T>(slot: &mut Option<Aged<T>>, lifetime: u32) {
    slot.take_if(|aged| {
        aged.age += 1;
        aged.age > lifetime
    });
}

/// A line of a call-out.
pub enum Words {
    Loud(String, Color),
    Quiet(String, Color),
}

#[derive(Default)]
pub struct Effects {
    /// A hard-dropped piece, and the rows that it fell.
    pub trail: Option<Aged<(Piece, u8)>>,
    /// A piece that has just locked.
    pub glint: Option<Aged<Piece>>,
    pub cleared: Option<Aged<Vec<(i8, Row)>>>,
    /// Rows of garbage on their way up.
    pub rise: Option<Aged<u8>>,
    /// How many pixels the well is knocked down by.
    pub jolt: Option<Aged<i32>>,
    pub call_out: Option<Aged<Vec<Words>>>,
    pub fault: Option<Aged<()>>,
    /// The stack on its way to stone. Once this is over, all of it is.
    pub petrifying: Option<Aged<()>>,
    pub banner: Option<Banner>,
    pub suggestion: Option<Piece>,
    /// Whether the stack is near the top, so that the alarm sounds only as it gets there.
    pub in_danger: bool,
}

impl Effects {
    pub fn tick(&mut self) {
        grow(&mut self.trail, TRAIL_TICKS);
        grow(&mut self.glint, GLINT_TICKS);
        grow(&mut self.cleared, WIPE_TICKS + FALL_TICKS);
        grow(&mut self.rise, RISE_TICKS);
        grow(&mut self.jolt, JOLT_TICKS);
        grow(&mut self.call_out, CALL_OUT_TICKS);
        grow(&mut self.fault, FAULT_TICKS);
        grow(&mut self.petrifying, 30 * STONE_TICKS_A_ROW);
        self.banner.take_if(|banner| !banner.tick());
    }
}
