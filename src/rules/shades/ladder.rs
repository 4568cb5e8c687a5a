//! The stages: how hard each is, and the search for two colours exactly that hard to tell apart.

use std::ops::RangeInclusive;

use palette::{IsWithinBounds, Lch, color_difference::Ciede2000, convert::FromColorUnclamped};
use serde::{Deserialize, Serialize};

use super::colour::{Lab, Linear, Observer, Shade, Vision};
use crate::rules::Rng;

/// How many stages a game has. They are numbered from 1.
pub const STAGES: usize = 60;
/// The neutral grey between the tiles. It is darker than any of them: an edge
/// between colours of equal lightness is hard to focus on.
pub(crate) const SURROUND: Shade = Shade([0x30; 3]);

const FIRST_DIFFERENCE: f64 = 20.0;
/// How far a stage may be from its rung. Rungs are 5% apart, so each stage is harder than the last.
const TOLERANCE: f64 = 0.02;
/// Dealing keeps well inside that, so that it holds whoever measures it.
const DEALT_TOLERANCE: f64 = 0.008;

/// The same for the other observer. A dichromat's pair on which the two disagree is not dealt.
const SECOND_OPINION_TOLERANCE: f64 = 0.018;

/// How far from its rung a stage may be for each of several kinds of eye that share it.
const SHARED_TOLERANCE: f64 = 0.019;
/// Eyes agree best about lightness, so a pair that several must share is sought mostly along that.
const SHARED_COLOURFULNESS: f64 = 0.25;

/// Screens differ too much near black and white.
const LIGHTNESS: RangeInclusive<f64> = 38.0..=86.0;
const BASE_CHROMA: RangeInclusive<f64> = 16.0..=70.0;
/// A new stage stands out this much from the one before.
const CLEARLY_DIFFERENT: f64 = 12.0;
/// A dichromat's pair may be this much plainer to a typical eye and no more.
/// Otherwise the setting would be a gift to those whose third cone is only weak.
const MOST_ADVANTAGE: f64 = 1.2;

/// One grid of tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Stage {
    /// The colour of all tiles but one.
    pub base: Shade,
    /// The colour of that one.
    pub odd: Shade,
    /// Where it is, counting from 0, row by row.
    pub tile: usize,
}

/// How many tiles a side stage `number` has: 2, 2, 3, 3, 4, …
pub const fn side_of(number: usize) -> usize {
    number.div_ceil(2) + 1
}

/// The difference that stage `number` should have.
fn rung(number: usize) -> f64 {
    libm::pow(FIRST_DIFFERENCE, (STAGES - number) as f64 / (STAGES - 1) as f64)
}

impl Stage {
    pub(crate) fn difference(&self, vision: Vision) -> f64 {
        vision.difference(self.base, self.odd)
    }

    pub(super) fn is_on_rung(&self, number: usize, vision: Vision) -> bool {
        (self.difference(vision) / rung(number) - 1.0).abs() <= TOLERANCE
    }
}

/// Deals a seed's stages, one at a time.
pub(crate) struct Ladder {
    rng: Rng,
    vision: Vision,
    dealt: usize,
    last_base: Shade,
    /// How much of a step's change of hue and chroma is kept, from 0 to 1.
    colourfulness: f64,
}

impl Iterator for Ladder {
    type Item = Stage;

    fn next(&mut self) -> Option<Stage> {
        if self.dealt == STAGES {
            return None;
        }
        self.dealt += 1;
        let difference = rung(self.dealt);
        let (base, odd) = std::iter::repeat_with(|| self.try_pair(difference)).flatten().next()?;
        self.last_base = base;
        Some(Stage { base, odd, tile: self.rng.below(side_of(self.dealt).pow(2)) })
    }
}

impl Ladder {
    pub fn new(seed: u64, vision: Vision) -> Self {
        Self { rng: Rng::new(seed, "shades.stages"), vision, dealt: 0, last_base: SURROUND, colourfulness: 1.0 }
    }

    /// For [`try_shared_pair`](Self::try_shared_pair). It measures by the first of `visions`.
    pub(super) fn shared(seed: u64, visions: &[Vision]) -> Self {
        let colourfulness = if visions.len() > 1 { SHARED_COLOURFULNESS } else { 1.0 };
        Self { rng: Rng::new(seed, "shades.race.colours"), colourfulness, ..Self::new(seed, visions[0]) }
    }

    /// One try at two colours that are as hard to tell apart as on rung `number`, to every one of `visions`.
    pub(super) fn try_shared_pair(&mut self, number: usize, visions: &[Vision]) -> Option<(Shade, Shade)> {
        let (base, odd) = self.try_pair(rung(number))?;
        let is_fair_to = |&vision: &Vision| {
            let is_as_hard = (vision.difference(base, odd) / rung(number) - 1.0).abs() <= SHARED_TOLERANCE;
            is_as_hard && suits(base, vision) && suits(odd, vision)
        };
        if !visions.iter().all(is_fair_to) {
            return None;
        }
        self.last_base = base;
        Some((base, odd))
    }

    /// Picks a colour and a way to go from it, and looks there for a partner.
    fn try_pair(&mut self, difference: f64) -> Option<(Shade, Shade)> {
        let vision = self.vision;
        let colour = Lch::new(self.within(LIGHTNESS), self.within(BASE_CHROMA), self.within(0.0..=360.0));
        let base = Shade::nearest(Linear::from_color_unclamped(colour))
            .filter(|&base| suits(base, vision) && vision.difference(base, self.last_base) >= CLEARLY_DIFFERENT)?;
        let seen = vision.lab(base.linear());
        let measure = |other: Linear| seen.difference(vision.lab(other)) / difference;

        // Difference grows nearly in step with distance, so rescaling closes in fast.
        let (start, mut stride) = (Lab::from_color_unclamped(colour), self.heading(colour) * difference);
        for _ in 0..3 {
            stride /= measure(Linear::from_color_unclamped(start + stride));
        }
        let ideal = Shade::nearest(Linear::from_color_unclamped(start + stride))?;

        // On the top rungs, rounding to 8 bits is worth far more than the tolerance.
        let odd = neighbours(ideal).find(|odd| (measure(odd.linear()) - 1.0).abs() <= DEALT_TOLERANCE)?;
        (suits(odd, vision) && self.is_fair(base, odd, difference)).then_some((base, odd))
    }

    /// Whether a pair is about as hard for eyes that are not quite the model's.
    fn is_fair(&self, base: Shade, odd: Shade, difference: f64) -> bool {
        let see = |shade: Shade| Lab::from_color_unclamped(self.vision.simulate(shade.linear(), Observer::Cie1931));
        (see(base).difference(see(odd)) / difference - 1.0).abs() <= SECOND_OPINION_TOLERANCE
            && Vision::Typical.difference(base, odd) <= difference * MOST_ADVANTAGE
    }

    /// A step in a random direction. It is stretched as CIEDE2000 squeezes chroma
    /// and hue, or nearly every pair would differ mostly in lightness.
    fn heading(&mut self, from: Lch<palette::white_point::D65, f64>) -> Lab {
        let lightness = self.within(-1.0..=1.0);
        let level = libm::sqrt(1.0 - lightness * lightness) * self.colourfulness;
        let (across, outwards) = libm::sincos(self.within(0.0..=std::f64::consts::TAU));
        let chroma = level * outwards * (1.0 + 0.045 * from.chroma);
        let hue = level * across * (1.0 + 0.015 * from.chroma);
        let (sin, cos) = libm::sincos(from.hue.into_radians());
        Lab::new(lightness, chroma * cos - hue * sin, chroma * sin + hue * cos)
    }

    fn within(&mut self, range: RangeInclusive<f64>) -> f64 {
        range.start() + (range.end() - range.start()) * self.rng.fraction()
    }
}

/// Whether tiles of this colour are good to look at, and the model of the eye holds for it.
fn suits(shade: Shade, vision: Vision) -> bool {
    let is_in_gamut = |observer| vision.simulate(shade.linear(), observer).is_within_bounds();
    is_in_gamut(Observer::JuddVos)
        && is_in_gamut(Observer::Cie1931)
        && LIGHTNESS.contains(&vision.lab(shade.linear()).l)
}

/// A colour, then the 26 that are within one step of it on each channel.
pub(super) fn neighbours(Shade([red, green, blue]): Shade) -> impl Iterator<Item = Shade> {
    let near = |channel: u8| [0, -1, 1].into_iter().filter_map(move |step| channel.checked_add_signed(step));
    near(red)
        .flat_map(move |red| near(green).flat_map(move |green| near(blue).map(move |blue| Shade([red, green, blue]))))
}
