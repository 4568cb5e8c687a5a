mod journey;
mod wildcards;

use std::collections::BTreeSet;

use serde_json::json;

use super::{
    bot::Bot,
    nodes,
    scoring::{Haul, Table},
    *,
};
use crate::rules::{Ending, Handicap, Rng, Rules};

fn phases(indices: &[usize]) -> Vec<Phase> {
    indices.iter().map(|&index| Phase::ALL[index]).collect()
}

/// A round on a line of `size` nodes, with all wildcards and the two hands given.
fn on_a_line(size: usize, hands: [usize; 6]) -> Round {
    let edges = (1..size).map(|node| [node - 1, node]).collect();
    let board = Board { name: "Line".into(), stars: vec![[0, 0]; size], edges, ideas: ideas::Ideas::default() };
    let terms = Terms { wildcards: Wildcard::FIRST_EDITION.to_vec(), ..Terms::against(Opponent::Level(9), 1) };
    Round::on_terms(board, terms, &phases(&hands))
}

/// Plays each slot on its node, and gives the last move's events.
fn play(round: &mut Round, moves: &[(usize, usize)]) -> Vec<Event> {
    moves.iter().fold(Vec::new(), |_, &(slot, node)| round.apply(&Action::Place { slot, node }).unwrap())
}

fn owners(round: &Round) -> String {
    let letter = |card: &Option<Card>| card.map_or('.', |card| card.owner.map_or('o', |side| ['P', 'M'][side.index()]));
    round.cards().iter().map(letter).collect()
}

fn play_out(round: &mut Round, bots: [Bot; 2], cards: usize) {
    while round.outcome().is_none() && round.moves() < cards {
        round.apply(&bots[round.turn().index()].choose(round)).unwrap();
    }
}

/// The rules read word for word: every path through the card, less those within another.
fn by_the_book(links: &[u64], phases: &[Option<Phase>], node: usize) -> Haul {
    let phase = phases[node].unwrap();
    let mut paths: Vec<(usize, u64)> = (0..links.len()).map(|start| (start, 1 << start)).collect();
    let mut cycles = BTreeSet::new();
    while let Some((end, cards)) = paths.pop() {
        cycles.extend((cards.count_ones() >= 3 && cards >> node & 1 == 1).then_some(cards));
        let follows = |&next: &usize| phases[end].is_some() && phases[next] == phases[end].map(Phase::next);
        paths.extend(Nodes(links[end] & !cards).filter(follows).map(|next| (next, cards | 1 << next)));
    }
    let longest = cycles.iter().filter(|&&cards| !cycles.iter().any(|&other| other != cards && cards & !other == 0));
    let pair = |other: usize| {
        let points = [(phase, 1), (phase.opposite(), 2)].into_iter().find(|pair| Some(pair.0) == phases[other])?.1;
        Some((points, 1 << node | 1 << other))
    };
    let combos = longest.map(|&cards| (cards.count_ones(), cards)).chain(Nodes(links[node]).filter_map(pair));
    combos.fold(Haul::default(), |sum, (points, cards)| Haul {
        points: sum.points + points,
        claimed: sum.claimed | cards,
    })
}

#[test]
fn both_scorers_agree_with_the_rules_read_word_for_word() {
    let (mut rng, mut past_eight) = (Rng::new(1, "test"), 0);
    for _ in 0..3000 {
        let size = 2 + rng.below(19);
        let shown: Vec<_> = (0..size).map(|node| rng.chance(14, 15).then_some(Phase::ALL[node % 8])).collect();
        let pairs = (0..size).flat_map(|a| (0..a).map(move |b| [a, b]));
        let edges: Vec<_> =
            pairs.filter(|[a, b]| rng.chance(if matches!((a - b) % 8, 1 | 7) { 6 } else { 1 }, 10)).collect();
        let (links, node, mut shown) = (nodes::links(size, &edges), rng.below(size), shown);
        shown[node] = None;
        let cards: Vec<_> = shown.iter().map(|phase| phase.map(|phase| Card { phase, owner: None })).collect();
        let (table, phase) = (Table::new(&links, &cards), Phase::ALL[(node + rng.below(9) / 8 * 2) % 8]);
        shown[node] = Some(phase);
        let (expected, scoring) = (by_the_book(&links, &shown, node), table.score(&links, Side::Moon, node, phase));
        assert_eq!(scoring.haul(), expected, "{edges:?} {shown:?} {node}");
        assert_eq!(table.haul(&links, Side::Moon, node, phase), expected, "{edges:?} {shown:?} {node}");
        assert_eq!(table.openings(&links, phase) >> node & 1 == 1, expected.points > 0);
        past_eight += usize::from(scoring.combos.iter().any(|combo| combo.points > 8));
    }
    assert!(past_eight > 100, "only {past_eight} cycles went all the way round");
}

#[test]
fn extending_a_chain_steals_all_of_it_and_points_already_won_stay() {
    let mut round = on_a_line(6, [0, 2, 7, 1, 3, 7]);
    play(&mut round, &[(0, 0), (0, 1), (1, 2)]);
    assert_eq!((owners(&round).as_str(), round.position.points), ("PPP...", [3, 0]));
    let events = play(&mut round, &[(1, 3)]);
    assert_eq!((owners(&round).as_str(), round.position.points), ("MMMM..", [3, 4]));
    assert!(matches!(events[1], Event::Scored { side: Side::Moon, is_steal: true, .. }));
}

#[test]
fn a_pair_takes_a_card_but_is_no_chain_steal() {
    let mut round = on_a_line(4, [1, 5, 7, 1, 3, 7]);
    let events = play(&mut round, &[(0, 0), (0, 1), (1, 2)]);
    assert_eq!((owners(&round).as_str(), round.position.points), ("MPP.", [2, 1]));
    assert!(matches!(events[1], Event::Scored { is_steal: false, .. }));
}

#[test]
fn a_full_board_pays_for_each_owned_card_and_can_be_won_lost_or_tied() {
    for (hands, points, ending) in [
        ([0, 2, 7, 1, 7, 7], [6, 0], Ending::Won),
        ([0, 2, 7, 4, 7, 7], [0, 4], Ending::Lost),
        ([0, 5, 7, 2, 7, 7], [0, 0], Ending::Tied),
    ] {
        let mut round = on_a_line(3, hands);
        assert_eq!(play(&mut round, &[(0, 0), (0, 1), (1, 2)]).last(), Some(&Event::Ended));
        assert_eq!((round.position.points, round.outcome().unwrap().ending), (points, ending));
        assert_eq!(round.apply(&Action::Wildcard(Wildcard::Eclipse)), Err(Refusal::Over));
    }
}

#[test]
fn each_sixteen_cards_drawn_are_two_of_each_phase() {
    let mut deck = deck::Deck::new(5, &[]);
    let packs: Vec<Vec<Phase>> = (0..3).map(|_| (0..16).map(|_| deck.draw()).collect()).collect();
    assert!(packs.iter().all(|pack| deck::census(pack) == [2; 8]));
    assert_ne!(packs[0], packs[1]);
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut round = on_a_line(4, [0, 2, 7, 4, 7, 7]);
    assert_eq!(round.apply(&Action::Wildcard(Wildcard::Tide)), Err(Refusal::NothingToRemove));
    play(&mut round, &[(0, 0)]);
    let before = round.clone();
    for (action, refusal) in [
        (Action::Place { slot: usize::MAX, node: 1 }, Refusal::NoSuchCard),
        (Action::Place { slot: 0, node: 64 }, Refusal::NoSuchNode),
        (Action::Place { slot: 0, node: 0 }, Refusal::Occupied),
        (Action::Wildcard(Wildcard::Meteors), Refusal::NoSuchWildcard),
    ] {
        assert_eq!((round.apply(&action), &round), (Err(refusal), &before));
    }
}

/// The player is to move, and the Moon owns a Full Moon Pair.
fn after_spending(wildcard: Wildcard) -> Round {
    let mut round = on_a_line(5, [0, 2, 6, 4, 2, 7]);
    play(&mut round, &[(0, 0), (0, 1), (1, 3), (2, 2)]);
    assert_eq!(owners(&round), "MMoo.");
    round.apply(&Action::Wildcard(wildcard)).unwrap();
    assert_eq!(round.turn(), Side::Player);
    assert_eq!(round.apply(&Action::Wildcard(wildcard)), Err(Refusal::NoSuchWildcard));
    round
}

#[test]
fn the_tide_removes_the_moons_cards_and_meteors_any_two() {
    assert_eq!(owners(&after_spending(Wildcard::Tide)), "..oo.");
    assert_eq!(after_spending(Wildcard::Meteors).cards().iter().flatten().count(), 2);
}

#[test]
fn a_supermoon_doubles_full_moon_pairs_and_an_eclipse_denies_the_bonus() {
    for (wildcard, points) in [(Wildcard::Supermoon, [4 + 2, 2 + 2]), (Wildcard::Eclipse, [2 + 2, 2])] {
        let mut round = after_spending(wildcard);
        play(&mut round, &[(2, 4)]);
        assert_eq!(round.position.points, points);
    }
}

#[test]
fn every_state_of_random_play_is_valid_and_survives_json() {
    for seed in 0..60 {
        let terms = Terms { wildcards: Wildcard::FIRST_EDITION.to_vec(), ..Terms::against(Opponent::Master, seed) };
        let (mut round, mut rng) = (Round::on_terms(atlas::generate(seed), terms, &[]), Rng::new(seed, "test"));
        while round.outcome().is_none() {
            let _ = round.apply(&Action::Wildcard(Wildcard::ALL[rng.below(4)]));
            round.apply(&Bot::CASUAL.choose(&round)).unwrap();
            round.validate().unwrap();
        }
        assert_eq!(serde_json::from_value::<Round>(json!(round)).unwrap(), round);
    }
}

#[test]
fn a_tampered_state_is_refused() {
    let mut round = Round::new(Board::named("3x3").unwrap(), 1);
    play_out(&mut round, [Bot::GREEDY; 2], 4);
    for (pointer, value) in [
        ("/position/points/0", json!(u32::MAX)),
        ("/position/cards", json!([])),
        ("/board/edges/0", json!([0, 64])),
        ("/board/edges/0", json!([3, 3])),
        ("/board/stars/0", json!([i32::MAX, 0])),
        ("/terms/opponent", json!({"level": 0})),
        ("/terms/wildcards", json!(["eclipse", "eclipse"])),
        ("/deck/cards", json!([1, 1, 1])),
        ("/hands/0/0", json!(8)),
        ("/log/0/card/node", json!(99)),
    ] {
        let mut state = json!(round);
        *state.pointer_mut(pointer).unwrap() = value;
        assert!(!serde_json::from_value::<Round>(state).is_ok_and(|round| round.validate().is_ok()), "{pointer}");
    }
}

#[test]
fn generated_boards_are_connected_valid_and_varied() {
    let boards: Vec<Board> = (0..2000).map(atlas::generate).collect();
    for board in &boards {
        board.validate().unwrap();
        let links = nodes::links(board.size(), board.edges());
        let reached = (0..board.size()).fold(1, |set, _| Nodes(set).fold(set, |set, node| set | links[node]));
        assert!((16..=27).contains(&board.size()) && reached.count_ones() as usize == board.size(), "{board:?}");
    }
    assert!(boards.iter().map(Board::edges).collect::<BTreeSet<_>>().len() > 1900);
}

#[test]
fn the_campaign_runs_from_nine_nodes_to_twenty_seven() {
    let boards = atlas::CAMPAIGN.map(|sketch| sketch.board());
    assert!(boards.iter().all(|board| board.validate().is_ok()));
    assert_eq!([&boards[0], &boards[9]].map(|board| (board.size(), board.edges().len())), [(9, 12), (27, 42)]);
}

#[test]
fn no_level_sees_the_other_hand_or_the_order_of_the_deck() {
    for (level, seed) in (1..=MASTER_LEVEL).flat_map(|level| [(level, 1), (level, 2)]) {
        let mut round = Round::new(Board::named("9x3").unwrap(), seed);
        play_out(&mut round, [Bot::GREEDY; 2], 5);
        let mut swapped = round.clone();
        swapped.hands[0].swap_with_slice(&mut swapped.deck.cards[..HAND]);
        swapped.deck.cards.reverse();
        swapped.deck.rng = Rng::new(9, "another future");
        for entry in &mut swapped.log {
            if let position::Entry::Card { kept, .. } = entry {
                *kept = kept.map(Phase::next);
            }
        }
        assert_eq!(Bot::level(level).choose(&round), Bot::level(level).choose(&swapped));
    }
}

#[test]
fn a_wary_moon_does_not_leave_a_chain_open_to_be_stolen() {
    // Both 0 1 2 and 1 2 3 score the same, but the player may hold a 4, and cannot hold a 3.
    let mut round = on_a_line(5, [1, 4, 4, 2, 0, 3]);
    round.deck.cards = phases(&[6, 6, 5, 5, 7]);
    play(&mut round, &[(0, 1), (0, 2)]);
    round.position.turn = Side::Moon;
    assert_eq!(Bot::level(9).choose(&round), Action::Place { slot: 1, node: 0 });
}

#[test]
fn the_biggest_miss_is_the_best_move_that_was_in_hand() {
    let mut round = on_a_line(5, [0, 2, 7, 1, 6, 6]);
    round.deck.cards = phases(&[3, 3, 5, 5, 7]);
    play(&mut round, &[(0, 0), (0, 1), (2, 4)]);
    let miss = review::biggest_miss(&round, &review::turns(&round), Side::Player).unwrap();
    assert_eq!((miss.turn, miss.node, miss.haul, miss.scored), (2, 2, Haul { points: 3, claimed: 0b111 }, 0));
}

#[test]
fn a_board_of_each_length_has_its_size_and_is_sound() {
    for (length, sizes) in length::Length::ALL.into_iter().zip([10..=13, 16..=19, 24..=27]) {
        for seed in 0..50 {
            let board = atlas::generate_for(Some(length), seed);
            assert!(sizes.contains(&board.size()) && board.validate().is_ok(), "{length:?} {seed}");
        }
    }
}

#[test]
fn a_head_start_is_on_the_table_from_the_deal_to_the_review() {
    let ends = [[0, 0], [1, 3]].map(|levels| {
        let terms =
            Terms { handicaps: levels.map(|level| Handicap::ALL[level]), ..Terms::against(Opponent::Person, 1) };
        let mut round = Round::on_terms(Board::named("3x3").unwrap(), terms, &[]);
        (0..9).for_each(|node| _ = round.apply(&Action::Place { slot: 0, node }).unwrap());
        assert_eq!(round.validate(), Ok(()));
        assert_eq!(review::turns(&round)[0].before.points, levels.map(|level| 5 * level as u32));
        round.position.points
    });
    assert_eq!(ends[1], [ends[0][0] + 5, ends[0][1] + 15]);
}
