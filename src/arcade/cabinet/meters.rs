//! What a cabinet counts: for life, since the last collection, and by day.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The figures of a stretch of time.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Meters {
    pub coins: u32,
    pub credits_bought: u32,
    /// What bundles gave beyond those.
    pub bonus_credits: u32,
    pub service_credits: u32,
    pub service_removed: u32,
    /// Less those that were refunded.
    pub credits_spent: u32,
    /// Of those, the ones that went on with a game, and that challenged its player.
    pub continues: u32,
    pub challenges: u32,
    pub uptime_ticks: u64,
    pub plays: BTreeMap<String, Plays>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plays {
    pub count: u32,
    pub ticks: u64,
}

impl Plays {
    pub fn mean_ticks(self) -> u32 {
        u32::try_from(self.ticks / u64::from(self.count.max(1))).unwrap_or(u32::MAX)
    }
}

impl Meters {
    pub fn plays_of(&self, game: &str) -> Plays {
        self.plays.get(game).copied().unwrap_or_default()
    }

    /// What has been counted since an `earlier` reading.
    pub fn since(&self, earlier: &Self) -> Self {
        let since = |meter: fn(&Self) -> u32| meter(self).saturating_sub(meter(earlier));
        let plays_since = |(game, now): (&String, &Plays)| {
            let then = earlier.plays_of(game);
            let (count, ticks) = (now.count.saturating_sub(then.count), now.ticks.saturating_sub(then.ticks));
            (game.clone(), Plays { count, ticks })
        };
        Self {
            coins: since(|meters| meters.coins),
            credits_bought: since(|meters| meters.credits_bought),
            bonus_credits: since(|meters| meters.bonus_credits),
            service_credits: since(|meters| meters.service_credits),
            service_removed: since(|meters| meters.service_removed),
            credits_spent: since(|meters| meters.credits_spent),
            continues: since(|meters| meters.continues),
            challenges: since(|meters| meters.challenges),
            uptime_ticks: self.uptime_ticks.saturating_sub(earlier.uptime_ticks),
            plays: self.plays.iter().map(plays_since).collect(),
        }
    }
}

/// One day's line in the books. A figure falls when a credit of an earlier day is refunded or removed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Day {
    pub coins: i64,
    /// Less those that were removed.
    pub service_credits: i64,
    pub credits_spent: i64,
    pub plays: i64,
    pub continues: i64,
    pub challenges: i64,
}

impl Day {
    /// All of `meters`, as if it were one day's.
    pub fn of(meters: &Meters) -> Self {
        Self {
            coins: meters.coins.into(),
            service_credits: i64::from(meters.service_credits) - i64::from(meters.service_removed),
            credits_spent: meters.credits_spent.into(),
            plays: meters.plays.values().map(|plays| i64::from(plays.count)).sum(),
            continues: meters.continues.into(),
            challenges: meters.challenges.into(),
        }
    }

    /// In the order of the fields.
    pub fn figures(self) -> [i64; 6] {
        [self.coins, self.service_credits, self.credits_spent, self.plays, self.continues, self.challenges]
    }

    /// With the change from `before` to `after` added.
    pub fn plus_change(self, before: Self, after: Self) -> Self {
        let (own, before, after) = (self.figures(), before.figures(), after.figures());
        let [coins, service_credits, credits_spent, plays, continues, challenges] =
            std::array::from_fn(|index| own[index].saturating_add(after[index] - before[index]));
        Self { coins, service_credits, credits_spent, plays, continues, challenges }
    }
}
