//! What is on offer, and what it costs.

use super::accounts::{Accounts, Purchase};
use crate::{
    arcade::options::operator::{BUNDLES, PRICE},
    games::{Mode, Role},
    settings::{Setting, Settings},
    text::{cabinet as text, operator},
};

/// The price of a credit. A desktop is free play too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pricing {
    pub coins_a_credit: u32,
    /// As the operator has set them, whether or not they save anything.
    bundles: [Purchase; BUNDLES.len()],
}

impl Pricing {
    pub const FREE_PLAY: Self = Self { coins_a_credit: 0, bundles: [Purchase { coins: 0, credits: 0 }; BUNDLES.len()] };

    pub fn of(settings: &Settings) -> Self {
        let get = |setting: &Setting| settings.get(setting).unsigned_abs();
        let bundles = BUNDLES.map(|[coins, credits]| Purchase { coins: get(&coins), credits: get(&credits) });
        Self { coins_a_credit: get(&PRICE), bundles }
    }

    /// Those that are cheaper than their credits one by one, smallest first.
    pub fn bundles(self) -> Vec<Purchase> {
        let saves = |bundle: &Purchase| (1..bundle.credits * self.coins_a_credit).contains(&bundle.coins);
        let mut bundles = Vec::from_iter(self.bundles.into_iter().filter(saves));
        bundles.sort_by_key(|bundle| bundle.coins);
        bundles
    }

    /// A line for each, to show to passers-by.
    pub fn bundle_lines(self) -> Vec<String> {
        let line = |Purchase { coins, credits }| operator::BundleOffer { coins, credits }.text();
        self.bundles().into_iter().map(line).collect()
    }

    /// The credit line, and how near the next bundle is if some coins are already towards it.
    pub fn line_after_coin(self, accounts: &Accounts) -> String {
        let (line, paid) = (self.credit_line(accounts), accounts.coins_towards_bundle());
        match self.bundles().into_iter().find(|bundle| (1..bundle.coins).contains(&paid)) {
            Some(Purchase { coins, credits }) => operator::NearBundle { line, coins: coins - paid, credits }.text(),
            None => line,
        }
    }

    pub fn takes_coins(self) -> bool {
        self.coins_a_credit > 0
    }

    pub fn offers(self, mode: &Mode) -> bool {
        !(self.takes_coins() && mode.role == Role::Unending)
    }

    /// The least that it costs, in credits.
    pub fn price_of(self, mode: &Mode) -> u32 {
        self.price_for(mode, mode.fewest_people())
    }

    /// Each person costs a credit, and a bot nothing.
    pub fn price_for(self, mode: &Mode, people: usize) -> u32 {
        if self.takes_coins() && mode.role != Role::Tutorial { people as u32 } else { 0 }
    }

    /// Why a round of `mode` cannot start for so many `people` with these `credits`, if it cannot.
    pub fn refusal(self, mode: &Mode, people: usize, credits: u32) -> Option<String> {
        match self.price_for(mode, people) {
            _ if !self.offers(mode) => Some(text::FreePlayOnly { mode: mode.title }.text()),
            price if price > credits => Some(text::TooFewCredits { mode: mode.title, price }.text()),
            _ => None,
        }
    }

    /// The credits in hand, and the price or the coins towards the next.
    pub fn credit_line(self, accounts: &Accounts) -> String {
        let credits = accounts.credits.to_string();
        match (accounts.loose_coins, self.coins_a_credit) {
            (_, 0) => text::FREE_PLAY.into(),
            (0, price) => text::Credits { credits, price }.text(),
            (coins, price) => text::CreditsAndCoins { credits, coins, price }.text(),
        }
    }
}
