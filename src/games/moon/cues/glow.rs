//! How a card swells when it scores.

use crate::raster::ease;

/// A lit card swells and settles over 600 ms.
const SWELL_TICKS: u32 = 36;
const FADE_TICKS: u32 = 10;
/// In per cent of a card at rest.
const PEAK_SIZE: i32 = 125;
pub const SETTLED_SIZE: i32 = 110;

/// The light on a card.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Glow {
    #[default]
    Dark,
    Lit {
        age: u32,
    },
    Fading {
        age: u32,
    },
}

impl Glow {
    /// The card's size in per cent, and the strength of the gold around it.
    pub fn look(self) -> (i32, u8) {
        const PEAK_AGE: u32 = SWELL_TICKS / 3;
        match self {
            Self::Dark => (100, 0),
            Self::Lit { age: age @ ..PEAK_AGE } => {
                let t = ease::ease_out(ease::progress(age, PEAK_AGE));
                (ease::mix(100, PEAK_SIZE, t), ease::mix(120, 255, t) as u8)
            }
            Self::Lit { age } => (
                ease::mix(
                    PEAK_SIZE,
                    SETTLED_SIZE,
                    ease::smooth(ease::progress(age - PEAK_AGE, SWELL_TICKS - PEAK_AGE)),
                ),
                255,
            ),
            Self::Fading { age } => {
                let t = ease::progress(age, FADE_TICKS);
                (ease::mix(SETTLED_SIZE, 100, t), ease::mix(255, 0, t) as u8)
            }
        }
    }

    /// A card that many cycles share stays lit from one to the next, and does not flicker.
    pub fn lit(self) -> Self {
        Self::Lit { age: if self == Self::Dark { 0 } else { SWELL_TICKS / 6 } }
    }

    pub fn dimmed(self) -> Self {
        if matches!(self, Self::Lit { .. }) { Self::Fading { age: 0 } } else { self }
    }

    pub fn aged(self) -> Self {
        match self {
            Self::Lit { age } => Self::Lit { age: SWELL_TICKS.min(age + 1) },
            Self::Fading { age } if age < FADE_TICKS => Self::Fading { age: age + 1 },
            Self::Dark | Self::Fading { .. } => Self::Dark,
        }
    }
}
