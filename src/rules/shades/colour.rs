//! Colours, and how different two of them look to each kind of eye.

use std::fmt;

use palette::{
    IsWithinBounds, LinSrgb, Srgb, color_difference::Ciede2000, convert::FromColorUnclamped, white_point::D65,
};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

pub(super) type Lab = palette::Lab<D65, f64>;
pub(super) type Linear = LinSrgb<f64>;

/// The red, green and blue of an 8-bit sRGB colour, written `#RRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shade(pub [u8; 3]);

impl Shade {
    /// The closest 8-bit colour, unless a screen cannot show `colour`.
    pub(super) fn nearest(colour: Linear) -> Option<Self> {
        colour.is_within_bounds().then(|| Self(Srgb::<f64>::from_linear(colour).into_format::<u8>().into()))
    }

    pub(super) fn linear(self) -> Linear {
        Srgb::from(self.0).into_linear()
    }

    fn parse(text: &str) -> Option<Self> {
        let is_hex = |digits: &&str| digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit());
        let [_, channels @ ..] = u32::from_str_radix(text.strip_prefix('#').filter(is_hex)?, 16).ok()?.to_be_bytes();
        Some(Self(channels))
    }
}

impl fmt::Display for Shade {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(out, "#{red:02X}{green:02X}{blue:02X}")
    }
}

impl Serialize for Shade {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Shade {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::parse(&String::deserialize(deserializer)?).ok_or_else(|| Error::custom("a colour is not #RRGGBB"))
    }
}

/// The eye by which differences are measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Vision {
    /// All three kinds of cone.
    Typical,
    /// No long-wave (red) cones.
    Protan,
    /// No medium-wave (green) cones.
    Deutan,
    /// No short-wave (blue) cones.
    Tritan,
}

impl Vision {
    pub(crate) const ALL: [Self; 4] = [Self::Typical, Self::Protan, Self::Deutan, Self::Tritan];

    /// The CIEDE2000 difference between two colours as this eye sees them.
    pub fn difference(self, one: Shade, other: Shade) -> f64 {
        self.lab(one.linear()).difference(self.lab(other.linear()))
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Typical => "typical",
            Self::Protan => "protan",
            Self::Deutan => "deutan",
            Self::Tritan => "tritan",
        }
    }

    pub(super) fn lab(self, colour: Linear) -> Lab {
        Lab::from_color_unclamped(self.simulate(colour))
    }

    /// The colour that looks to a typical eye as `colour` does to this one.
    pub(super) fn simulate(self, colour: Linear) -> Linear {
        match self {
            Self::Typical => colour,
            Self::Protan => PROTAN.project(colour),
            Self::Deutan => DEUTAN.project(colour),
            Self::Tritan => TRITAN.project(colour),
        }
    }
}

/// The model of Brettel, Viénot and Mollon (1997): all that a dichromat sees lies
/// on two half-planes, hinged on the greys.
///
/// The numbers are for linear sRGB and Smith and Pokorny's cones, as Nicolas
/// Burrus worked them out for libDaltonLens (public domain).
struct Dichromat {
    /// The normal of the plane that parts the colours of one wing from the other's.
    divide: [f64; 3],
    /// The projections for the positive and the negative side of that plane.
    wings: [[[f64; 3]; 3]; 2],
}

const PROTAN: Dichromat = Dichromat {
    divide: [0.00048, 0.00393, -0.00441],
    wings: [
        [[0.14980, 1.19548, -0.34528], [0.10764, 0.84864, 0.04372], [0.00384, -0.00540, 1.00156]],
        [[0.14570, 1.16172, -0.30742], [0.10816, 0.85291, 0.03892], [0.00386, -0.00524, 1.00139]],
    ],
};

const DEUTAN: Dichromat = Dichromat {
    divide: [-0.00281, -0.00611, 0.00892],
    wings: [
        [[0.36477, 0.86381, -0.22858], [0.26294, 0.64245, 0.09462], [-0.02006, 0.02728, 0.99278]],
        [[0.37298, 0.88166, -0.25464], [0.25954, 0.63506, 0.10540], [-0.01980, 0.02784, 0.99196]],
    ],
};

const TRITAN: Dichromat = Dichromat {
    divide: [0.03901, -0.02788, -0.01113],
    wings: [
        [[1.01277, 0.13548, -0.14826], [-0.01243, 0.86812, 0.14431], [0.07589, 0.80500, 0.11911]],
        [[0.93678, 0.18979, -0.12657], [0.06154, 0.81526, 0.12320], [-0.37562, 1.12767, 0.24796]],
    ],
};

impl Dichromat {
    fn project(&self, colour: Linear) -> Linear {
        let dot = |[red, green, blue]: [f64; 3]| red * colour.red + green * colour.green + blue * colour.blue;
        self.wings[usize::from(dot(self.divide) < 0.0)].map(dot).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rng;

    /// Smith and Pokorny's long, medium and short cones, from CIE XYZ. They share no number with the projections.
    fn cones(colour: Linear) -> [f64; 3] {
        let palette::Xyz::<D65, f64> { x, y, z, .. } = palette::Xyz::from_color_unclamped(colour);
        [0.15514 * x + 0.54312 * y - 0.03286 * z, -0.15514 * x + 0.45684 * y + 0.03286 * z, z]
    }

    fn are_close(one: [f64; 3], other: [f64; 3]) -> bool {
        one.iter().zip(other).all(|(one, other)| (one - other).abs() < 2e-4)
    }

    #[test]
    fn a_simulation_changes_only_the_missing_cone_and_only_once() {
        let mut rng = Rng::new(1, "test");
        for (missing, vision) in [Vision::Protan, Vision::Deutan, Vision::Tritan].into_iter().enumerate() {
            for _ in 0..500 {
                let colour = Linear::new(rng.fraction(), rng.fraction(), rng.fraction());
                let seen = vision.simulate(colour);
                let mut expected = cones(colour);
                expected[missing] = cones(seen)[missing];
                assert!(are_close(cones(seen), expected), "{vision:?} {colour:?}");
                assert!(are_close(vision.simulate(seen).into(), seen.into()), "{vision:?} {colour:?}");
            }
        }
    }

    #[test]
    fn greys_and_the_models_anchor_lights_look_the_same_to_a_dichromat() {
        let light = |x, y, z| Linear::from_color_unclamped(palette::Xyz::<D65, f64>::new(x, y, z));
        // 475, 575, 485 and 660 nm, by the Judd-Vos observer.
        let blue_and_yellow = [light(0.13287, 0.11284, 0.9422), light(0.84394, 0.91558, 0.00197)];
        let cyan_and_red = [light(0.05699, 0.16987, 0.5864), light(0.16161, 0.061, 0.00001)];
        for (vision, [one, other]) in
            [(Vision::Protan, blue_and_yellow), (Vision::Deutan, blue_and_yellow), (Vision::Tritan, cyan_and_red)]
        {
            for colour in [one * 0.2, other * 0.2, Linear::new(0.5, 0.5, 0.5)] {
                assert!(are_close(vision.simulate(colour).into(), colour.into()), "{vision:?} {colour:?}");
            }
        }
    }

    #[test]
    fn only_six_hex_digits_make_a_colour() {
        assert_eq!(Shade::parse("#0aFf10"), Some(Shade([10, 255, 16])));
        for bad in ["", "0AFF10", "#0AFF1", "#0AFF100", "#+AFF10", "#0AFFé"] {
            assert_eq!(Shade::parse(bad), None, "{bad}");
        }
    }
}
