//! The second edition's wildcards.

use serde_json::json;

use super::{on_a_line, owners, phases, play};
use crate::rules::{
    Rules,
    moon::{Action, Board, Opponent, Refusal, Round, Side, Target, Terms, Wildcard, atlas, bot::Bot, trials},
};

/// The player is to move, with 15 points. The board is 0 4 2 2 . . . . and the Moon owns the first two.
fn holding(wildcard: Wildcard) -> Round {
    let mut terms = Terms::with_wildcards(Opponent::Level(9), 1, vec![wildcard]);
    terms.handicaps[0] = crate::rules::Handicap::ALL[3];
    let mut round =
        Round::on_terms(on_a_line(8, [0; 6]).board, terms, &phases(&[0, 2, 6, 4, 2, 6, 3, 1, 1, 7, 7, 5, 5, 3]));
    play(&mut round, &[(0, 0), (0, 1), (1, 3), (1, 2)]);
    round
}

fn cast(wildcard: Wildcard, target: Option<Target>) -> Round {
    let mut round = holding(wildcard);
    round.apply(&target.map_or(Action::Wildcard(wildcard), |target| Action::Aim { wildcard, target })).unwrap();
    assert_eq!((round.turn(), round.points(Side::Player)), (Side::Player, 15 - wildcard.price()));
    round
}

fn shown(round: &Round) -> String {
    round.cards().iter().map(|card| card.map_or(".".into(), |card| card.phase.index().to_string())).collect()
}

/// What the side to move gains by that card.
fn scored(round: &mut Round, slot: usize, node: usize) -> u32 {
    let (side, before) = (round.turn(), round.points(round.turn()));
    assert_eq!(round.preview(side, slot, node).map(|haul| before + haul.points), {
        play(round, &[(slot, node)]);
        Some(round.points(side))
    });
    round.points(side) - before
}

#[test]
fn four_wildcards_change_the_board() {
    assert_eq!(shown(&holding(Wildcard::Tide)), "0422....");
    assert_eq!(shown(&cast(Wildcard::Tide, None)), "........");
    assert_eq!(shown(&cast(Wildcard::Meteors, Some(Target::Node(1)))), "0.22....");
    assert_eq!(shown(&cast(Wildcard::Mirror, Some(Target::Node(3)))), "0426....");
    assert_eq!(shown(&cast(Wildcard::Orbit, Some(Target::Neighbours([2, 1])))), "0242....");
}

#[test]
fn two_wildcards_change_the_hand() {
    let hand = |round: Round| round.hand(Side::Player).map(|phase| phase.index());
    assert_eq!(hand(holding(Wildcard::Wind)), [3, 1, 6]);
    assert_eq!(hand(cast(Wildcard::Waxing, Some(Target::Slot(2)))), [3, 1, 7]);
    assert_eq!(hand(cast(Wildcard::Wind, None)), [7, 5, 5]);
}

#[test]
fn a_supermoon_lasts_two_cards_and_a_wish_one() {
    for (wildcard, first, cards) in [(Wildcard::Supermoon, 6, 2), (Wildcard::Wish, 4, 1)] {
        let mut round = cast(wildcard, None);
        assert_eq!(scored(&mut round, 2, 4), first);
        assert_eq!(scored(&mut round, 2, 5), 1, "the Moon's pair is not changed");
        assert_eq!(round.position.boons[0] == Default::default(), cards == 1);
        play(&mut round, &[(0, 7)]);
        assert_eq!(round.position.boons, [Default::default(); 2]);
    }
}

#[test]
fn an_eclipsed_card_scores_and_takes_nothing() {
    let mut round = cast(Wildcard::Eclipse, None);
    play(&mut round, &[(2, 4)]);
    assert_eq!((scored(&mut round, 2, 5), owners(&round).as_str()), (0, "MMMPPo.."));
    assert!(round.position.has_bonus(Side::Moon) && !round.position.boons[1].is_eclipsed);
}

#[test]
fn a_blue_moon_gives_one_more_card() {
    let mut round = cast(Wildcard::BlueMoon, None);
    let turns = [4, 5, 6].map(|node| (play(&mut round, &[(0, node)]), round.turn()).1);
    assert_eq!(turns, [Side::Player, Side::Moon, Side::Player]);
}

#[test]
fn clouds_keep_the_moon_off_a_star_unless_it_is_the_last() {
    let mut round = cast(Wildcard::Clouds, Some(Target::Node(4)));
    play(&mut round, &[(0, 5)]);
    assert_eq!(round.apply(&Action::Place { slot: 0, node: 4 }), Err(Refusal::Clouded));
    play(&mut round, &[(0, 6), (0, 7), (0, 4)]);
    assert!(round.outcome().is_some());
}

#[test]
fn a_harvest_scores_the_cards_owned_and_gives_them_up() {
    let mut round = holding(Wildcard::Harvest);
    assert_eq!(round.apply(&Action::Wildcard(Wildcard::Harvest)), Err(Refusal::NoEffect));
    play(&mut round, &[(2, 4), (0, 7)]);
    round.apply(&Action::Wildcard(Wildcard::Harvest)).unwrap();
    assert_eq!((owners(&round).as_str(), round.points(Side::Player)), ("MMMoo..o", 15 + 2 + 2));
}

#[test]
fn a_refused_wildcard_changes_nothing() {
    let aim = |wildcard, target| Action::Aim { wildcard, target };
    for (held, action, refusal) in [
        (Wildcard::Meteors, Action::Wildcard(Wildcard::Meteors), Refusal::BadTarget),
        (Wildcard::Meteors, aim(Wildcard::Meteors, Target::Node(usize::MAX)), Refusal::BadTarget),
        (Wildcard::Clouds, aim(Wildcard::Clouds, Target::Node(0)), Refusal::BadTarget),
        (Wildcard::Orbit, aim(Wildcard::Orbit, Target::Neighbours([0, 2])), Refusal::BadTarget),
        (Wildcard::Waxing, aim(Wildcard::Waxing, Target::Slot(3)), Refusal::BadTarget),
        (Wildcard::Wish, aim(Wildcard::Wish, Target::Slot(0)), Refusal::BadTarget),
        (Wildcard::Wish, Action::Wildcard(Wildcard::Tide), Refusal::NoSuchWildcard),
        (Wildcard::Wish, Action::Take([Wildcard::Wish; 3]), Refusal::NotOnOffer),
        (Wildcard::Wish, Action::Sail { prize: None }, Refusal::NotOnOffer),
    ] {
        let mut round = holding(held);
        assert_eq!((round.apply(&action), round), (Err(refusal), holding(held)), "{action:?}");
    }
}

#[test]
fn three_are_taken_and_each_must_be_paid_for_and_wait_for_its_own_card() {
    use Wildcard::{Eclipse, Harvest, Supermoon, Wish};
    let mut terms = Terms::with_wildcards(Opponent::Level(9), 1, Wildcard::ALL[..11].to_vec());
    let mut poor = Round::on_terms(Board::named("3x3").unwrap(), terms.clone(), &[]);
    assert_eq!(poor.apply(&Action::Place { slot: 0, node: 0 }), Err(Refusal::StillChoosing));
    for chosen in [[Wish, Wish, Eclipse], [Wish, Eclipse, Wildcard::BlueMoon]] {
        assert_eq!(poor.apply(&Action::Take(chosen)), Err(Refusal::NotOnOffer));
    }
    terms.handicaps[0] = crate::rules::Handicap::ALL[3];
    let mut rich = Round::on_terms(poor.board.clone(), terms, &[]);
    for round in [&mut poor, &mut rich] {
        round.apply(&Action::Take([Supermoon, Eclipse, Wish])).unwrap();
        assert_eq!(round.apply(&Action::Wildcard(Harvest)), Err(Refusal::NoSuchWildcard));
    }
    assert_eq!(poor.apply(&Action::Wildcard(Supermoon)), Err(Refusal::TooFewPoints));
    rich.apply(&Action::Wildcard(Supermoon)).unwrap();
    assert_eq!(rich.apply(&Action::Wildcard(Wish)), Err(Refusal::OneAtATime));
}

#[test]
fn both_sides_bots_spend_every_wildcard_and_every_state_is_valid() {
    let mut spent = [Vec::new(), Vec::new()];
    for (seed, held) in (0..24).zip(Wildcard::ALL.chunks(3).cycle()) {
        let terms = Terms::with_wildcards(Opponent::Level(26), seed, held.to_vec());
        let terms = Terms { moon_wildcards: held.to_vec(), ..terms };
        let mut round = Round::on_terms(atlas::CAMPAIGN[29 - seed as usize / 4].board(), terms, &[]);
        while round.outcome().is_none() {
            round.apply(&Bot::CASUAL.choose(&round)).unwrap();
            round.validate().unwrap();
        }
        assert_eq!(serde_json::from_value::<Round>(json!(round)).unwrap(), round);
        Side::BOTH.into_iter().for_each(|side| spent[side.index()].extend(round.position.spent_by(side)));
    }
    assert!(
        spent.iter().all(|spent: &Vec<Wildcard>| Wildcard::ALL.iter().all(|kind| spent.contains(kind))),
        "{spent:?}"
    );
}

#[test]
fn a_tampered_wildcard_is_refused() {
    let round = (0..).map(|game| trials::with_wildcard(Some(Wildcard::Mirror), 1, game));
    let round = round.take(20).find(|round| !round.position.spent.is_empty()).unwrap();
    let cast = round.log.iter().position(|entry| json!(entry).get("cast").is_some()).unwrap();
    for (pointer, value) in [
        (format!("/log/{cast}/cast/target"), json!({"node": 64})),
        (format!("/log/{cast}/cast/target"), json!(null)),
        ("/terms/edition".into(), json!("first")),
        ("/terms/wildcards".into(), json!(["wish"])),
        ("/terms/wildcards".into(), json!(["mirror", "mirror"])),
        ("/terms/wildcards".into(), json!(["mirror", "wish", "tide", "wind"])),
    ] {
        let mut state = json!(round);
        *state.pointer_mut(&pointer).unwrap() = value;
        assert!(serde_json::from_value::<Round>(state).unwrap().validate().is_err(), "{pointer}");
    }
}
