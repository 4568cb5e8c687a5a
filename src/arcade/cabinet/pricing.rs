//! What is on offer, and what it costs.

use super::accounts::Accounts;
use crate::{
    games::{Mode, Role},
    text::cabinet as text,
};

/// The price of a credit. A desktop is free play too.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pricing {
    pub coins_a_credit: u32,
}

impl Pricing {
    pub const FREE_PLAY: Self = Self { coins_a_credit: 0 };

    pub fn takes_coins(self) -> bool {
        self != Self::FREE_PLAY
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
