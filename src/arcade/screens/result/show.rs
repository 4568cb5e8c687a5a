//! The count and the celebration, as time passes.

use super::layout;
use crate::{
    arcade::round::CurrentRound,
    games::Figure,
    raster::{Burst, Canvas, Particles, Rect, ease, palette::*},
    ui::Feedback,
};

/// The count waits for the blinds to open.
const COUNT_BEGINS: u32 = 8;
pub const COUNT_ENDS: u32 = 60;
const TICKS_A_CLICK: u32 = 4;
/// How long the ribbon takes to unroll, once the count has ended.
const UNROLLING: u32 = 12;

/// How much of a celebration a result earns, in the order of a game's scenes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cheer {
    Gentle,
    Win,
    Record,
}

impl Cheer {
    pub fn of(round: &CurrentRound) -> Self {
        if round.is_new_best() && !round.is_lost_to_a_rival() {
            Self::Record
        } else if round.is_won_by_a_person() {
            Self::Win
        } else {
            Self::Gentle
        }
    }
}

/// Particles that go off so many ticks after the count.
pub type Salvo = (u32, Burst, Rect);

const CONFETTI: Burst = Burst { count: 70, ..Burst::CONFETTI };
const FIREWORK: Burst =
    Burst { count: 60, colors: &[GOLD, CREAM, WHITE], speed: 4.0, lift: 0.6, gravity: 0.04, life: 70, size: 3 };
const OVER_PICTURE: Rect = layout::PICTURE.inset(60);
const LEFT_SKY: Rect = Rect::new(90, 60, 4, 4);
const RIGHT_SKY: Rect = Rect::new(560, 44, 4, 4);
const MIDDLE_SKY: Rect = Rect::new(330, 80, 4, 4);

/// By [`Cheer`]. They are at least a third of a second apart.
pub const SALVOS: [&[Salvo]; 3] = [
    &[],
    &[(0, CONFETTI, OVER_PICTURE)],
    &[
        (0, Burst::CONFETTI, layout::FURNITURE.inset(90)),
        (26, FIREWORK, LEFT_SKY),
        (52, FIREWORK, RIGHT_SKY),
        (78, FIREWORK, MIDDLE_SKY),
        (104, CONFETTI, OVER_PICTURE),
    ],
];

pub struct Show {
    pub cheer: Cheer,
    age: u32,
    /// The largest number that is counted up to.
    total: u64,
    has_sounded: bool,
    /// Those still to go off.
    salvos: &'static [Salvo],
    particles: Particles,
    is_still: bool,
}

impl Show {
    /// A calm show is over at once, but for its sound.
    pub fn new(cheer: Cheer, figure: &Figure, is_calm: bool) -> Self {
        let total = match *figure {
            Figure::Count { count, .. } => count,
            Figure::Time(ticks) => ticks.into(),
            Figure::Match(ref sides) => sides.iter().map(|side| side.score).max().unwrap_or(0),
        };
        let (age, salvos) = match total {
            _ if is_calm => (COUNT_ENDS + UNROLLING, &[][..]),
            0 => (COUNT_ENDS, SALVOS[cheer as usize]),
            _ => (0, SALVOS[cheer as usize]),
        };
        Self { cheer, age, total, has_sounded: false, salvos, particles: Particles::default(), is_still: false }
    }

    pub fn skip_count(&mut self) {
        self.age = self.age.max(COUNT_ENDS);
    }

    pub fn tick(&mut self, feedback: &mut Feedback) {
        self.is_still = self.age >= COUNT_ENDS + UNROLLING && self.salvos.is_empty() && self.particles.is_empty();
        self.age = self.age.saturating_add(1);
        self.particles.tick();
        if !self.has_counted() {
            let has_risen =
                counted_at(self.age, self.total) > counted_at(self.age.saturating_sub(TICKS_A_CLICK), self.total);
            if self.age.is_multiple_of(TICKS_A_CLICK) && has_risen {
                feedback.beep_higher("tally", (self.age / TICKS_A_CLICK) as i32);
            }
            return;
        }
        if !std::mem::replace(&mut self.has_sounded, true) {
            feedback.beep(if self.cheer == Cheer::Record { "record" } else { "total" });
        }
        if let [(after, burst, area), later @ ..] = self.salvos
            && self.age >= COUNT_ENDS + after
        {
            feedback.burst(&mut self.particles, burst, *area);
            self.salvos = later;
        }
    }

    /// How far the count has got towards `total`.
    pub fn counted(&self, total: u64) -> u64 {
        counted_at(self.age, total)
    }

    pub fn has_counted(&self) -> bool {
        self.age >= COUNT_ENDS
    }

    /// How far what follows the count has come in, from 0 to 1.
    pub fn unrolled(&self) -> f32 {
        ease::ease_out(ease::progress(self.age.saturating_sub(COUNT_ENDS), UNROLLING))
    }

    pub fn is_still(&self) -> bool {
        self.is_still
    }

    pub fn draw_particles(&self, canvas: &mut Canvas) {
        self.particles.draw(canvas);
    }
}

/// It slows as it nears the total. Whole numbers keep the last digits of a large one exact.
fn counted_at(age: u32, total: u64) -> u64 {
    let length = COUNT_ENDS - COUNT_BEGINS;
    let left = u128::from(COUNT_ENDS.saturating_sub(age).min(length));
    total - (u128::from(total) * left.pow(2) / u128::from(length).pow(2)) as u64
}
