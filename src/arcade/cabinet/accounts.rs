//! The cabinet's accounts.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::store::Document;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Accounts {
    /// Credits that can be played now.
    pub credits: u32,
    /// Coins towards the next credit.
    pub loose_coins: u32,
    pub coins: u32,
    pub credits_bought: u32,
    pub service_credits: u32,
    /// Less those that were refunded.
    pub credits_spent: u32,
    /// Credits that were spent on going on with a game, and on challenging its player.
    pub continues: u32,
    pub challenges: u32,
    pub uptime_ticks: u64,
    pub plays: BTreeMap<String, Plays>,
}

impl Document for Accounts {
    const FORMAT: &'static str = "pentacade-cabinet";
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

impl Accounts {
    /// In free play a coin is counted, but buys nothing.
    pub fn take_coin(&mut self, price: u32) {
        self.coins = self.coins.saturating_add(1);
        if price == 0 {
            return;
        }
        let loose = self.loose_coins.saturating_add(1);
        self.loose_coins = loose % price;
        self.credits_bought = self.credits_bought.saturating_add(loose / price);
        self.credits = self.credits.saturating_add(loose / price);
    }

    pub fn give_service_credit(&mut self) {
        self.service_credits = self.service_credits.saturating_add(1);
        self.credits = self.credits.saturating_add(1);
    }

    pub fn spend(&mut self, credits: u32) {
        self.credits = self.credits.saturating_sub(credits);
        self.credits_spent = self.credits_spent.saturating_add(credits);
    }

    pub fn refund(&mut self, credits: u32) {
        self.credits = self.credits.saturating_add(credits);
        self.credits_spent = self.credits_spent.saturating_sub(credits);
    }

    pub fn count_play(&mut self, game: &str, ticks: u64) {
        let plays = self.plays.entry(game.into()).or_default();
        *plays = Plays { count: plays.count.saturating_add(1), ticks: plays.ticks.saturating_add(ticks) };
    }

    pub fn plays_of(&self, game: &str) -> Plays {
        self.plays.get(game).copied().unwrap_or_default()
    }
}
