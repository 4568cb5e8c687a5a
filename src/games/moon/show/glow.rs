//! How a card swells when it scores.

use crate::raster::ease;

/// A lit card swells and settles over 600 ms.
const SWELL_TICKS: u32 = 36;
const FADE_TICKS: u32 = 10;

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
        const PEAK: u32 = SWELL_TICKS / 3;
        match self {
            Self::Dark => (100, 0),
            Self::Lit { age: age @ ..PEAK } => {
                let t = ease::ease_out(ease::progress(age, PEAK));
                (ease::mix(100, 125, t), ease::mix(120, 255, t) as u8)
            }
            Self::Lit { age } => {
                (ease::mix(125, 110, ease::smooth(ease::progress(age - PEAK, SWELL_TICKS - PEAK))), 255)
            }
            Self::Fading { age } => {
                let t = ease::progress(age, FADE_TICKS);
                (ease::mix(110, 100, t), ease::mix(255, 0, t) as u8)
            }
        }
    }

    /// A card that many cycles share stays lit from one to the next, and does not flicker.
    pub(super) fn lit(self) -> Self {
        Self::Lit { age: if self == Self::Dark { 0 } else { SWELL_TICKS / 6 } }
    }

    pub(super) fn dimmed(self) -> Self {
        if matches!(self, Self::Lit { .. }) { Self::Fading { age: 0 } } else { self }
    }

    pub(super) fn aged(self) -> Self {
        match self {
            Self::Lit { age } => Self::Lit { age: SWELL_TICKS.min(age + 1) },
            Self::Fading { age } if age < FADE_TICKS => Self::Fading { age: age + 1 },
            Self::Dark | Self::Fading { .. } => Self::Dark,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_card_swells_by_a_quarter_and_settles_at_a_tenth_within_600_ms() {
        let looks: Vec<_> =
            std::iter::successors(Some(Glow::Dark.lit()), |glow| Some(glow.aged())).map(Glow::look).take(60).collect();
        assert_eq!((looks[0].0, looks.iter().max()), (100, Some(&(125, 255))));
        assert!(looks[30].0 > 110 && looks[36..].iter().all(|&look| look == (110, 255)));
    }
}
