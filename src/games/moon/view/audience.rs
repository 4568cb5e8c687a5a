//! What may be shown to whom.

use crate::{
    games::{Audience, View, moon::memory::Campaign},
    rules::moon::{Opponent, Round, Side},
};

/// The cursor is for a person who has cards to choose from.
pub fn sees_cursor(view: &View<Round, Campaign>) -> bool {
    view.audience == Audience::Player && !view.is_stopped && view.rules.board_ending().is_none()
}

/// Every card lies face down during a pause, so that it cannot be studied.
pub fn sees_cards(view: &View<Round, Campaign>) -> bool {
    view.audience != Audience::Paused
}

/// The Moon's hand is open only in a duel.
pub fn sees_hand(view: &View<Round, Campaign>, side: Side) -> bool {
    sees_cards(view) && (side == Side::Player || view.rules.terms.opponent == Opponent::Person)
}
