//! The names of runners and places, and how a mark adds up.

use super::rules::{Pacer, Pentathlon, Runner};
use crate::{
    games::{Context, match_verdict},
    text::{Message, pentathlon as text},
};

pub fn pacer(pacer: Pacer) -> Message {
    [text::TORTOISE, text::HARE, text::CHEETAH][pacer as usize]
}

pub fn name<'a>(runner: Runner, rules: &Pentathlon, context: &Context<'a>) -> &'a str {
    match runner {
        Runner::Pacer(rival) => pacer(rival).as_str(),
        Runner::Seat(_) if rules.is_solo() => text::YOU.as_str(),
        Runner::Seat(seat) => context.name_at(&rules.lineup(), seat),
    }
}

/// `place` is from 1 to 4.
pub fn ordinal(place: usize) -> Message {
    [text::FIRST, text::SECOND, text::THIRD, text::FOURTH][place - 1]
}

/// The name and figure of the current heat's result and of each penalty. With no penalty there is nothing to add up.
pub fn sum(rules: &Pentathlon) -> Vec<(String, String)> {
    let (heat, card) = (rules.heat(), rules.heat().card());
    let signed = |amount: i64| format!("{}{}", if amount > 0 { "+" } else { "" }, (card.show)(amount));
    let penalties =
        heat.penalties().into_iter().map(|penalty| ((penalty.name)(penalty.count), signed(penalty.amount())));
    let lines = Vec::from_iter([(card.unpenalised.into(), (card.show)(heat.result()))].into_iter().chain(penalties));
    if lines.len() > 1 { lines } else { Vec::new() }
}

pub fn verdict(rules: &Pentathlon) -> String {
    if !rules.is_solo() {
        return match_verdict(&rules.lineup(), rules.leader());
    }
    [text::VERDICT_GOLD, text::VERDICT_SILVER, text::VERDICT_BRONZE, text::VERDICT_FINISHED][rules.place_of(0) - 1]
        .into()
}
