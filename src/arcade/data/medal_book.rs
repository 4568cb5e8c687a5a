//! How one player stands with one game's medals.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::games::{Feat, Medal};

/// By each medal's id. One that this build does not know is kept as it is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MedalBook(BTreeMap<String, Attempt>);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Attempt {
    /// The nearest figure so far.
    Best(u64),
    /// It has no occasion if older statistics earned it.
    Earned(Option<Occasion>),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Occasion {
    pub date: Date,
    /// The id of the round.
    pub round: u64,
}

impl MedalBook {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn attempt(&self, medal: &Medal) -> Option<Attempt> {
        self.0.get(medal.id).copied()
    }

    pub fn has(&self, medal: &Medal) -> bool {
        matches!(self.attempt(medal), Some(Attempt::Earned(_)))
    }

    pub fn occasion(&self, medal: &Medal) -> Option<Occasion> {
        if let Attempt::Earned(occasion) = self.attempt(medal)? { occasion } else { None }
    }

    /// Whether `feat` earns `medal`, or comes nearer to it than any before.
    pub fn is_advanced_by(&self, feat: Feat, medal: &Medal) -> bool {
        feat.measure == medal.measure
            && match self.attempt(medal) {
                Some(Attempt::Earned(_)) => false,
                Some(Attempt::Best(best)) => {
                    medal.aim.is_met_by(feat.figure) || medal.aim.is_nearer(feat.figure, Some(best))
                }
                None => medal.aim.is_nearer(feat.figure, None),
            }
    }

    /// It only ever moves forward, so running copies can note their feats in any order.
    pub fn note(&mut self, feats: &[Feat], table: &[Medal], occasion: Option<Occasion>) {
        for medal in table {
            for &feat in feats {
                if self.is_advanced_by(feat, medal) {
                    let is_met = medal.aim.is_met_by(feat.figure);
                    let attempt = if is_met { Attempt::Earned(occasion) } else { Attempt::Best(feat.figure) };
                    self.0.insert(medal.id.into(), attempt);
                }
            }
        }
    }
}
