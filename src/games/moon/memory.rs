//! How far the campaign has got.

use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::info::LEVEL;
use crate::{
    games::{Memory, Offer},
    rules::{
        Ending, Rules,
        moon::{
            LEVELS, Opponent, Round, Terms, Wildcard, levels,
            stars::{self, Star, Stars},
        },
    },
    settings::{Setting, Settings},
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Campaign {
    levels_won: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    next: Option<NextLevel>,
    /// By level, as far as any has been earned.
    #[serde(skip_serializing_if = "Vec::is_empty", deserialize_with = "or_default")]
    stars: Vec<Stars>,
    /// The wildcards last taken into a level, which are offered again.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "or_default")]
    pub taken: Option<[Wildcard; 3]>,
    /// Set only to verify a replay of the first release.
    #[serde(skip)]
    deals_first_edition: bool,
}

/// Where the last result led. It holds until the player chooses a level, in the menu or in the settings file.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct NextLevel {
    level: u8,
    /// What [`LEVEL`] was set to at the time.
    chosen: i32,
}

impl Campaign {
    /// The furthest that a player can have got who holds this many wildcards.
    pub fn furthest_with(wildcards: usize) -> Self {
        Self { levels_won: levels::most_won_with(wildcards), ..Self::default() }
    }

    /// A memory that could have led to `terms`.
    pub fn behind(terms: &Terms) -> Self {
        Self { deals_first_edition: terms.edition.is_first(), ..Self::furthest_with(terms.wildcards.len()) }
    }

    pub fn levels_won(&self) -> u8 {
        self.levels_won.min(LEVELS)
    }

    /// A level that was won before there were stars has its first.
    pub fn stars(&self, level: u8) -> Stars {
        let kept = usize::from(level).checked_sub(1).and_then(|index| self.stars.get(index));
        Stars::those(|star| level <= self.levels_won && (star == Star::Win || kept.is_some_and(|kept| kept.has(star))))
    }

    pub fn all_stars(&self) -> usize {
        (1..=LEVELS).map(|level| self.stars(level).count()).sum()
    }

    /// The level that a round begun now is played at.
    pub fn level(&self, settings: &Settings) -> u8 {
        let chosen = settings.get(&LEVEL);
        let next = self.next.filter(|next| next.chosen == chosen);
        next.map_or(chosen as u8, |next| next.level).clamp(1, self.highest_level())
    }

    pub fn highest_level(&self) -> u8 {
        self.levels_won.min(LEVELS - 1) + 1
    }

    pub fn terms(&self, level: u8, seed: u64) -> Terms {
        let (opponent, wildcards) = (Opponent::Level(level), levels::wildcards_after(self.levels_won));
        if self.deals_first_edition {
            return Terms { wildcards, ..Terms::against(opponent, seed) };
        }
        Terms::with_wildcards(opponent, seed, wildcards)
    }

    /// A win moves on to the next level; a loss or a tie stays.
    pub fn note_result(&mut self, round: &Round, settings: &Settings) {
        // The level to play next is dropped once the setting has changed, so that setting it back does not revive it.
        self.next.take_if(|next| next.chosen != settings.get(&LEVEL));
        let (Opponent::Level(level), Some(_)) = (round.terms.opponent, round.outcome()) else { return };
        if is_won(round) {
            self.levels_won = self.levels_won.max(level);
            let earned = self.stars(level).with(stars::earned(round));
            self.stars.resize(self.levels_won().into(), Stars::default());
            self.stars[usize::from(level) - 1] = earned;
        }
        self.taken = round.taken.or(self.taken);
        self.next = Some(NextLevel { level: level + u8::from(is_won(round)), chosen: settings.get(&LEVEL) });
    }
}

impl Memory for Campaign {
    fn offer(&self, option: &Setting, settings: &Settings) -> Option<Offer> {
        (*option == LEVEL).then(|| Offer { value: self.level(settings).into(), highest: self.highest_level().into() })
    }

    fn note_choice(&mut self, _: &Setting) {
        self.next = None;
    }
}

/// A field that is damaged must not cost the levels won.
fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(stored: D) -> Result<T, D::Error> {
    Ok(T::deserialize(Value::deserialize(stored)?).unwrap_or_default())
}

pub fn is_won(round: &Round) -> bool {
    round.outcome().is_some_and(|outcome| outcome.ending == Ending::Won)
}

/// The wildcard that a finished round has unlocked.
pub fn prize(round: &Round) -> Option<Wildcard> {
    let Opponent::Level(level) = round.terms.opponent else { return None };
    levels::prize(level).filter(|prize| is_won(round) && !round.terms.wildcards.contains(prize))
}
