//! The nine ways in which the odd tile can differ, and the 8-bit colours that show each.

use palette::{Lch, color_difference::Ciede2000, convert::FromColorUnclamped};
use serde::{Deserialize, Serialize};

use crate::rules::{
    Rng,
    shades::{
        Shade, Vision,
        colour::{Lab, Linear},
        ladder::neighbours,
    },
};

/// The chroma of a hue's tiles. Here an 8-bit step is about half as plain as beside grey, and a screen has every hue.
const CHROMA: f64 = 30.0;
/// A board's lightness is this far from its axis's at most, so that no board can be told by memory.
const LIGHTNESS_SPREAD: f64 = 4.0;
/// Rounding to 8 bits turns a small step aside, so this many colours are tried and the truest pair is kept.
const TRIES: usize = 6;

/// On a hue's axis, the odd tile is a greyer one of the same hue and lightness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Axis {
    Red,
    Orange,
    Yellow,
    Green,
    Teal,
    Blue,
    Violet,
    Pink,
    Lightness,
}

impl Axis {
    pub const ALL: [Self; 9] = {
        use Axis::*;
        [Red, Orange, Yellow, Green, Teal, Blue, Violet, Pink, Lightness]
    };
    /// Round the wheel. Each is opposite the fourth after it.
    pub const HUES: &[Self] = Self::ALL.split_at(8).0;

    /// The middle of its boards' colours. Three opposite pairs lie where a dichromat sees next to no
    /// change of chroma: red and teal for a protan, green and pink for a deutan, and yellow and violet for a tritan.
    fn colour(self) -> Lch<palette::white_point::D65, f64> {
        const LIGHTNESS: [f64; 9] = [60.0, 70.0, 80.0, 68.0, 68.0, 64.0, 58.0, 64.0, 60.0];
        const HUES: [f64; 9] = [15.0, 60.0, 114.0, 171.0, 194.0, 255.0, 305.0, 352.0, 0.0];
        let chroma = if self == Self::Lightness { 0.0 } else { CHROMA };
        Lch::new(LIGHTNESS[self as usize], chroma, HUES[self as usize])
    }

    /// A base and an odd colour, as near to `difference` apart along this axis as a screen can show.
    pub(super) fn pair(self, difference: f64, rng: &mut Rng) -> (Shade, Shade) {
        let tries = std::iter::repeat_with(|| self.try_pair(difference, rng)).flatten().take(TRIES);
        let (_, base, odd) = tries.min_by(|one, other| one.0.total_cmp(&other.0)).expect("there is no end of tries");
        (base, odd)
    }

    /// With how far the odd colour is from the ideal one.
    fn try_pair(self, difference: f64, rng: &mut Rng) -> Option<(f64, Shade, Shade)> {
        let mut colour = self.colour();
        colour.l += LIGHTNESS_SPREAD * (2.0 * rng.fraction() - 1.0);
        let base = Shade::nearest(Linear::from_color_unclamped(colour))?;
        let start = Vision::Typical.lab(base.linear());
        let mut stride = match self {
            Self::Lightness => Lab::new(if rng.chance(1, 2) { 1.0 } else { -1.0 }, 0.0, 0.0),
            _ => Lab::new(0.0, -start.a, -start.b) / CHROMA,
        } * difference;
        for _ in 0..6 {
            stride *= difference / start.difference(start + stride);
        }
        let ideal = start + stride;
        let error = |odd: Shade| {
            let off = Vision::Typical.lab(odd.linear()) - ideal;
            // As in CIEDE2000, a slip of lightness counts for more than one of chroma.
            4.0 * off.l * off.l + off.a * off.a + off.b * off.b
        };
        let near = neighbours(Shade::nearest(Linear::from_color_unclamped(ideal))?).filter(|&odd| odd != base);
        near.map(|odd| (error(odd), base, odd)).min_by(|one, other| one.0.total_cmp(&other.0))
    }
}
