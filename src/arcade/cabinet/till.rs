//! What a cabinet offers, and what it charges.

use super::options::{OFFERS, PRICE};
use crate::{
    arcade::{
        catalogue::{GAMES, GameRef},
        machine::Machine,
    },
    games::{Mode, Role},
    ui::format,
};

impl Machine {
    pub fn takes_coins(&self) -> bool {
        self.kiosk && self.settings().get(&PRICE) > 0
    }

    /// The games that have a cabinet in the lobby. There is always one.
    pub fn offered_games(&self) -> Vec<GameRef> {
        let offered = GAMES.iter().zip(OFFERS.iter()).filter(|(_, offer)| !self.kiosk || self.settings().is_on(offer));
        let offered: Vec<GameRef> = offered.map(|(&game, _)| game).collect();
        if offered.is_empty() { GAMES.to_vec() } else { offered }
    }

    pub fn offers(&self, mode: &Mode) -> bool {
        !(self.takes_coins() && mode.role == Role::Unending)
    }

    /// In credits.
    pub fn price_of(&self, mode: &Mode) -> u32 {
        if self.takes_coins() && mode.role != Role::Tutorial { mode.players } else { 0 }
    }

    /// Whether a game of `mode` may start now. If not, the player is told why.
    pub fn admits(&mut self, mode: &Mode) -> bool {
        let refusal = match self.price_of(mode) {
            _ if !self.offers(mode) => format!("{} is only offered in free play.", mode.title),
            price if price > self.library.books().credits => {
                format!("INSERT COIN: {} takes {}.", mode.title, format::count(price.into(), "credit"))
            }
            _ => return true,
        };
        self.feedback.beep("refuse");
        self.notices.advise(&refusal);
        false
    }

    pub fn take_coin(&mut self) {
        let price = self.settings().get(&PRICE) as u32;
        self.library.edit_books(move |books| books.take_coin(price));
        self.announce_credits();
    }

    pub fn give_service_credit(&mut self) {
        self.library.edit_books(|books| books.give_service_credit());
        self.announce_credits();
    }

    /// `FREE PLAY`, `CREDITS 2`, `CREDITS 2 · 3 COINS EACH` or `CREDITS 2 + 1/3`.
    pub fn credit_line(&self) -> String {
        let books = self.library.books();
        match (books.loose_coins, self.settings().get(&PRICE)) {
            _ if !self.takes_coins() => "FREE PLAY".into(),
            (0, 1) => format!("CREDITS {}", books.credits),
            (0, price) => format!("CREDITS {} · {price} COINS EACH", books.credits),
            (loose, price) => format!("CREDITS {} + {loose}/{price}", books.credits),
        }
    }

    fn announce_credits(&mut self) {
        self.feedback.beep("coin");
        self.notices.inform(&self.credit_line());
    }
}
