//! What the console says of a finished pentathlon.

use super::{
    cues::rows_at_rest,
    programme::{EVENTS, Listing},
    rules::{Pentathlon, Runner},
    view::board,
    wording,
};
use crate::{
    games::{Deal, Fact, Figure, Headway, Page, Side, Summary, View, seat_name},
    rules::Rules,
    text::{pentathlon as text, result, seats},
    ui::format,
};

/// Each bar of the statistics' histogram stands for this many points.
const POINTS_A_BAR: u32 = 1000;

pub fn summary(rules: &Pentathlon, deal: &Deal) -> Summary {
    let advice = events_by_points(rules)[0].card.advice;
    if rules.is_solo() {
        return Summary {
            share_text: Some(share_text(rules, deal)),
            was_idle: rules.score() == 0,
            bucket: Some(rules.total(Runner::Seat(0)) / POINTS_A_BAR * POINTS_A_BAR),
            ..Summary::new(wording::verdict(rules), Figure::points(rules.score()), advice, solo_facts(rules))
        };
    }
    let lineup = rules.lineup();
    let side = |seat| Side { name: seat_name(&lineup, seat), score: rules.total(Runner::Seat(seat)).into() };
    let figure = Figure::Match((0..lineup.len()).map(side).collect());
    let advice = if is_one_sided(rules) { text::ADVICE_HANDICAP } else { advice };
    Summary {
        winner: rules.leader(),
        again: seats::REMATCH,
        ..Summary::new(wording::verdict(rules), figure, advice, party_facts(rules))
    }
}

pub fn pages<'a>(view: &'a View<Pentathlon>) -> Vec<Page<'a>> {
    let scores = Page::comparing(text::PAGE_SCORES, rows_at_rest(view.rules), |rows, canvas| {
        board::draw_table(rows, view, canvas);
    });
    Vec::from_iter(scores)
}

pub fn headway(rules: &Pentathlon) -> Headway {
    let done = (0..EVENTS.len()).filter(|&event| rules.result(event, 0).is_some()).count();
    Headway::out_of(text::EVENTS_DONE, done, EVENTS.len())
}

/// The first seat's events, from its weakest to its strongest.
fn events_by_points(rules: &Pentathlon) -> Vec<&'static Listing> {
    let mut events = Vec::from_iter(0..EVENTS.len());
    events.sort_by_key(|&event| rules.points(event, Runner::Seat(0)));
    events.into_iter().map(|event| &EVENTS[event]).collect()
}

/// Whether the last has under two thirds of the winner's points.
fn is_one_sided(rules: &Pentathlon) -> bool {
    let standings = rules.standings();
    3 * standings[standings.len() - 1].total < 2 * standings[0].total
}

fn solo_facts(rules: &Pentathlon) -> Vec<Fact> {
    let best =
        if rules.score() == 0 { text::NO_BEST_EVENT } else { events_by_points(rules)[EVENTS.len() - 1].game.title };
    let overall = [
        Fact::new(text::FACT_PLACE, wording::ordinal(rules.place_of(0))),
        Fact::new(text::FACT_BEST_EVENT, best),
        Fact::new(result::TIME, format::clock(rules.ticks_of(0))),
    ];
    overall.into_iter().chain(party_facts(rules)).collect()
}

/// Each event's points, seat by seat.
fn party_facts(rules: &Pentathlon) -> Vec<Fact> {
    let fact = |(event, listing): (usize, &Listing)| {
        let points = (0..rules.lineup().len()).filter_map(|seat| rules.points(event, Runner::Seat(seat)));
        Fact::of_sides(listing.game.title, points.map(|points| format::thousands(points.into())))
    };
    EVENTS.iter().enumerate().map(fact).collect()
}

/// It gives points only, and so no daily's answers.
fn share_text(rules: &Pentathlon, deal: &Deal) -> String {
    // The seed goes as text, since a number would have its thousands marked.
    let heading = text::ShareHeading { mode: deal.mode.title, seed: deal.seed.to_string(), points: rules.score() };
    let events =
        party_facts(rules).into_iter().map(|fact| text::ShareEvent { game: fact.caption, points: fact.value }.text());
    Vec::from_iter([heading.text()].into_iter().chain(events)).join("\n")
}
