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

    pub(super) fn parse(text: &str) -> Option<Self> {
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
        Lab::from_color_unclamped(self.simulate(colour, Observer::JuddVos))
    }

    /// The colour that looks to a typical eye as `colour` does to this one.
    pub(super) fn simulate(self, colour: Linear, observer: Observer) -> Linear {
        let models = match self {
            Self::Typical => return colour,
            Self::Protan => &PROTAN,
            Self::Deutan => &DEUTAN,
            Self::Tritan => &TRITAN,
        };
        models[observer as usize].project(colour)
    }
}

/// The standard eye from which a model's cones are worked out. Both are in common use.
#[derive(Clone, Copy, Debug)]
pub(super) enum Observer {
    /// The one for which the cones were defined, and by which stages are measured.
    JuddVos,
    Cie1931,
}

/// The model of Brettel, Viénot and Mollon (1997): all that a dichromat sees lies
/// on two half-planes, hinged on the greys.
///
/// The numbers are for linear sRGB and Smith and Pokorny's cones, as Nicolas
/// Burrus worked them out for DaltonLens. Each table has one model for each [`Observer`].
struct Dichromat {
    /// The normal of the plane that parts the colours of one wing from the other's.
    divide: [f64; 3],
    /// The projections for the positive and the negative side of that plane.
    wings: [[[f64; 3]; 3]; 2],
}

const PROTAN: [Dichromat; 2] = [
    Dichromat {
        divide: [0.00048, 0.00393, -0.00441],
        wings: [
            [[0.14980, 1.19548, -0.34528], [0.10764, 0.84864, 0.04372], [0.00384, -0.00540, 1.00156]],
            [[0.14570, 1.16172, -0.30742], [0.10816, 0.85291, 0.03892], [0.00386, -0.00524, 1.00139]],
        ],
    },
    Dichromat {
        divide: [0.00048, 0.00416, -0.00464],
        wings: [
            [[0.14510, 1.20165, -0.34675], [0.10447, 0.85316, 0.04237], [0.00429, -0.00603, 1.00174]],
            [[0.14115, 1.16782, -0.30897], [0.10495, 0.85730, 0.03776], [0.00431, -0.00586, 1.00155]],
        ],
    },
];

const DEUTAN: [Dichromat; 2] = [
    Dichromat {
        divide: [-0.00281, -0.00611, 0.00892],
        wings: [
            [[0.36477, 0.86381, -0.22858], [0.26294, 0.64245, 0.09462], [-0.02006, 0.02728, 0.99278]],
            [[0.37298, 0.88166, -0.25464], [0.25954, 0.63506, 0.10540], [-0.01980, 0.02784, 0.99196]],
        ],
    },
    Dichromat {
        divide: [-0.00293, -0.00645, 0.00938],
        wings: [
            [[0.36198, 0.86755, -0.22953], [0.26099, 0.64512, 0.09389], [-0.01975, 0.02686, 0.99289]],
            [[0.37009, 0.88540, -0.25549], [0.25767, 0.63782, 0.10451], [-0.01950, 0.02741, 0.99209]],
        ],
    },
];

const TRITAN: [Dichromat; 2] = [
    Dichromat {
        divide: [0.03901, -0.02788, -0.01113],
        wings: [
            [[1.01277, 0.13548, -0.14826], [-0.01243, 0.86812, 0.14431], [0.07589, 0.80500, 0.11911]],
            [[0.93678, 0.18979, -0.12657], [0.06154, 0.81526, 0.12320], [-0.37562, 1.12767, 0.24796]],
        ],
    },
    Dichromat {
        divide: [0.03960, -0.02831, -0.01129],
        wings: [
            [[1.01354, 0.14268, -0.15622], [-0.01181, 0.87561, 0.13619], [0.07707, 0.81208, 0.11085]],
            [[0.93337, 0.19999, -0.13336], [0.05809, 0.82565, 0.11626], [-0.37923, 1.13825, 0.24098]],
        ],
    },
];

impl Dichromat {
    fn project(&self, colour: Linear) -> Linear {
        let dot = |[red, green, blue]: [f64; 3]| red * colour.red + green * colour.green + blue * colour.blue;
        self.wings[usize::from(dot(self.divide) < 0.0)].map(dot).into()
    }
}
