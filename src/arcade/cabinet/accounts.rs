//! The cabinet's accounts.

use std::{collections::BTreeMap, ops::Deref};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    meters::{Day, Meters, Plays},
    unfinished::UnfinishedRun,
};
use crate::store::Document;

/// How many days keep a line of their own.
const DAYS_KEPT: usize = 400;

/// Its meters, which it derefs to, are those for life.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Accounts {
    /// Credits that can be played now.
    pub credits: u32,
    /// Coins towards the next credit.
    pub loose_coins: u32,
    #[serde(flatten)]
    life: Meters,
    purchase: Purchase,
    /// The first release did not keep this.
    service: Option<ServiceCredits>,
    collection: Option<Collection>,
    /// Those on which anything was counted.
    pub days: BTreeMap<Date, Day>,
    /// The run in play, or the one that a challenge has put aside.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unfinished: Option<UnfinishedRun>,
}

impl Document for Accounts {
    const FORMAT: &'static str = "pentacade-cabinet";
}

impl Deref for Accounts {
    type Target = Meters;

    fn deref(&self) -> &Meters {
        &self.life
    }
}

/// So many coins together, and the credits that they buy.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Purchase {
    pub coins: u32,
    pub credits: u32,
}

/// They are spent before any that were paid for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct ServiceCredits {
    left: u32,
    /// How many of the credits last spent were these, in case of a refund.
    last_spent: u32,
}

/// When the cash box was last emptied, and how the meters stood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Collection {
    date: Date,
    meters: Meters,
}

fn raise(meter: &mut u32, by: u32) {
    *meter = meter.saturating_add(by);
}

impl Accounts {
    /// Makes a change, and enters what it did under `today`.
    pub fn book(&mut self, today: Date, change: impl Fn(&mut Self)) {
        let before = Day::of(&self.life);
        change(self);
        let after = Day::of(&self.life);
        if after == before {
            return;
        }
        let line = self.days.remove(&today).unwrap_or_default().plus_change(before, after);
        while self.days.len() >= DAYS_KEPT {
            self.days.pop_first();
        }
        self.days.insert(today, line);
    }

    /// The coins that have gone in since a credit was spent or the largest bundle reached.
    pub fn coins_towards_bundle(&self) -> u32 {
        self.purchase.coins.max(self.loose_coins)
    }

    /// In free play a coin is counted, but buys nothing. One that completes a bundle makes the credits up to its own.
    pub fn take_coin(&mut self, price: u32, bundles: &[Purchase]) {
        raise(&mut self.life.coins, 1);
        if price == 0 {
            return;
        }
        let (coins, loose) = (self.coins_towards_bundle().saturating_add(1), self.loose_coins.saturating_add(1));
        let bought = loose / price;
        let so_far = self.purchase.credits.saturating_add(bought);
        let reached = bundles.iter().filter(|bundle| bundle.coins == coins).map(|bundle| bundle.credits).max();
        let bonus = reached.map_or(0, |credits| credits.saturating_sub(so_far));
        self.loose_coins = if bonus > 0 { 0 } else { loose % price };
        raise(&mut self.life.credits_bought, bought);
        raise(&mut self.life.bonus_credits, bonus);
        raise(&mut self.credits, bought.saturating_add(bonus));
        let goes_on = bundles.iter().any(|bundle| bundle.coins > coins);
        self.purchase = if goes_on { Purchase { coins, credits: so_far + bonus } } else { Purchase::default() };
    }

    fn service(&self) -> ServiceCredits {
        let surely_unspent = self.life.service_credits.saturating_sub(self.life.credits_spent);
        self.service.unwrap_or(ServiceCredits { left: surely_unspent, last_spent: 0 })
    }

    /// The service credits that are left. A credit that was paid for is never taken away.
    pub fn removable_credits(&self) -> u32 {
        self.service().left.min(self.credits)
    }

    pub fn give_service_credit(&mut self) {
        self.service = Some(ServiceCredits { left: self.removable_credits().saturating_add(1), ..self.service() });
        raise(&mut self.life.service_credits, 1);
        raise(&mut self.credits, 1);
    }

    pub fn remove_service_credit(&mut self) {
        if let Some(left) = self.removable_credits().checked_sub(1) {
            self.service = Some(ServiceCredits { left, ..self.service() });
            raise(&mut self.life.service_removed, 1);
            self.credits -= 1;
        }
    }

    pub fn spend(&mut self, credits: u32) {
        let last_spent = self.removable_credits().min(credits);
        self.service = Some(ServiceCredits { left: self.removable_credits() - last_spent, last_spent });
        self.purchase = Purchase::default();
        self.credits = self.credits.saturating_sub(credits);
        raise(&mut self.life.credits_spent, credits);
    }

    pub fn refund(&mut self, credits: u32) {
        let left = self.removable_credits().saturating_add(self.service().last_spent.min(credits));
        self.service = Some(ServiceCredits { left, last_spent: 0 });
        raise(&mut self.credits, credits);
        self.life.credits_spent = self.life.credits_spent.saturating_sub(credits);
    }

    pub fn count_play(&mut self, game: &str, ticks: u64) {
        let plays = self.life.plays.entry(game.into()).or_default();
        *plays = Plays { count: plays.count.saturating_add(1), ticks: plays.ticks.saturating_add(ticks) };
    }

    pub fn count_continue(&mut self) {
        raise(&mut self.life.continues, 1);
    }

    pub fn count_challenge(&mut self) {
        raise(&mut self.life.challenges, 1);
    }

    pub fn count_uptime(&mut self, ticks: u64) {
        self.life.uptime_ticks = self.life.uptime_ticks.saturating_add(ticks);
    }

    /// Starts the figures since the collection from nothing. Those for life, the days and the credits all stay.
    pub fn collect(&mut self, date: Date) {
        self.collection = Some(Collection { date, meters: self.life.clone() });
    }

    pub fn last_collection(&self) -> Option<Date> {
        self.collection.as_ref().map(|collection| collection.date)
    }

    /// Those for life, until the first collection.
    pub fn since_collection(&self) -> Meters {
        self.collection.as_ref().map_or_else(|| self.life.clone(), |collection| self.life.since(&collection.meters))
    }
}
