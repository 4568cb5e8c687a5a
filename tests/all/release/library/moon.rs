//! `pentacade::rules::moon`

use std::error::Error;

use pentacade::rules::{
    Rules,
    moon::{Action, Board, Card, Combo, Event, Pattern, Phase, Refusal, Round, Side, Wildcard},
};

use super::{Plain, Stored, assert_displayed_as, assert_stored_as};

implement!(Round: Stored + Rules<Action = Action, Event = Event, Refusal = Refusal>);
implement!(Board: Stored);
implement!(Action, Wildcard, Side, Card: Stored + Copy);
implement!(Phase: Stored + Copy + Ord + TryFrom<i64, Error = String>);
implement!(Event, Combo: Plain);
implement!(Pattern: Plain + Copy);
implement!(Refusal: Plain + Copy + Error);

const _: fn(Board, u64) -> Round = Round::new;
const _: fn(&Round) -> &Board = Round::board;
const _: fn(&Round) -> &[Option<Card>] = Round::cards;
const _: fn(&Round, Side) -> [Phase; 3] = Round::hand;
const _: fn(&Round, Side) -> u32 = Round::points;
const _: fn(&Round) -> Side = Round::turn;

const _: fn(&str) -> Option<Board> = Board::named;
const _: fn(&Board) -> usize = Board::size;
const _: fn(&Board) -> &[[usize; 2]] = Board::edges;

const _: [Phase; 8] = Phase::ALL;
const _: usize = Phase::ALL[0].index();
const _: fn(Phase) -> u8 = u8::from;
const _: Side = Side::Player.other();
const _: fn(Side) = |(Side::Player | Side::Moon)| ();
const _: fn(Phase, Option<Side>) -> Card = |phase, owner| Card { phase, owner };
const _: fn(usize, usize) -> Action = |slot, node| Action::Place { slot, node };

const _: [Pattern; 3] = [Pattern::PhasePair, Pattern::FullMoonPair, Pattern::LunarCycle];
const _: fn(Combo) -> (Pattern, u32) = |combo| (combo.pattern, combo.points);
const _: fn(Combo) -> Vec<usize> = |combo| combo.nodes;
const _: fn(Side, usize, usize, Phase) -> Event = |side, slot, node, phase| Event::Placed { side, slot, node, phase };
const _: fn(Side, Vec<Combo>, bool) -> Event = |side, combos, is_steal| Event::Scored { side, combos, is_steal };
const _: fn(Wildcard, Vec<usize>) -> Event = |wildcard, removed| Event::Spent { wildcard, removed };
const _: fn(Side, Vec<usize>) -> Event = |side, nodes| Event::Bonus { side, nodes };
const _: Event = Event::Ended;

#[test]
fn the_boards_keep_their_names_and_sizes() {
    let names = ["3x3", "ring", "tree", "twins", "wheel", "moth", "isles", "crown", "whale", "9x3"];
    assert_eq!(names.map(|name| Board::named(name).unwrap().size()), [9, 12, 14, 14, 16, 18, 22, 21, 25, 27]);
}

#[test]
fn a_seed_deals_the_same_cards_through_a_new_deck() {
    let mut round = Round::new(Board::named("9x3").unwrap(), 7);
    for node in 0..27 {
        round.apply(&Action::Place { slot: 0, node }).unwrap();
    }
    let phases: String = round.cards().iter().flatten().map(|card| card.phase.index().to_string()).collect();
    assert_eq!(
        (phases.as_str(), round.points(Side::Player), round.points(Side::Moon)),
        ("404637152305405716630547312", 24, 19)
    );
}

#[test]
fn actions_and_cards_are_stored_as_released() {
    assert_stored_as(
        &[Action::Place { slot: 0, node: 4 }, Action::Wildcard(Wildcard::Tide)],
        r#"[{"place": {"slot": 0, "node": 4}}, {"wildcard": "tide"}]"#,
    );
    assert_stored_as(
        &[Wildcard::Meteors, Wildcard::Supermoon, Wildcard::Eclipse],
        r#"["meteors", "supermoon", "eclipse"]"#,
    );
    assert_stored_as(&Phase::ALL, "[0, 1, 2, 3, 4, 5, 6, 7]");
    assert_stored_as(
        &[None, Some(Side::Player), Some(Side::Moon)].map(|owner| Card { phase: Phase::ALL[4], owner }),
        r#"[{"phase": 4}, {"phase": 4, "owner": "player"}, {"phase": 4, "owner": "moon"}]"#,
    );
}

#[test]
fn refusals_read_as_released() {
    assert_displayed_as(&[
        (Refusal::Over, "the round is over"),
        (Refusal::NoSuchCard, "a hand has only three cards"),
        (Refusal::NoSuchNode, "the board has no such node"),
        (Refusal::Occupied, "a card already lies there"),
        (Refusal::NoSuchWildcard, "that wildcard is not in hand"),
        (Refusal::NothingToRemove, "there is no card to remove"),
    ]);
    assert_eq!(Phase::try_from(8).unwrap_err(), "phase 8 is not from 0 to 7");
}
