//! Every seat's heat is as hard as the others', and gives none of them away.

use std::collections::BTreeSet;

use super::support::{deal, deal_for, play_out};
use crate::{
    arcade::pentathlon::{
        programme::{EVENTS, Listed},
        rules::Pentathlon,
    },
    games::words::difficulty,
    rules::{Entrant, Lineup, Strength, blocks::Blocks, moon, shades, shades::Vision, sudoku::Sudoku, words},
};

/// One game's starts, for four seats.
fn starts<R: Listed>(seed: u64) -> Vec<R> {
    starts_for(Lineup::people(4), seed)
}

fn starts_for<R: Listed>(lineup: Lineup, seed: u64) -> Vec<R> {
    std::iter::repeat_with((R::EVENT.deal)(seed, lineup)).flatten().next().unwrap()
}

fn kinds<T, K: Ord>(items: &[T], key: impl Fn(&T) -> K) -> usize {
    items.iter().map(key).collect::<BTreeSet<K>>().len()
}

#[test]
fn everyone_gets_the_same_pieces() {
    let games = starts::<Blocks>(1);
    assert!(games.len() == 4 && games.iter().all(|game| *game == games[0]));
    assert_ne!(games[0], starts::<Blocks>(2)[0]);
}

#[test]
fn the_words_differ_and_take_as_many_guesses() {
    for seed in 0..3 {
        let rounds = starts::<words::Round>(seed);
        let measures: BTreeSet<usize> = rounds.iter().map(difficulty).collect();
        assert_eq!(kinds(&rounds, |round| round.answer()), 4);
        assert!(measures.last().unwrap() - measures.first().unwrap() <= 10, "{measures:?}");
    }
}

#[test]
fn a_word_with_many_neighbours_measures_as_harder() {
    let measure =
        |word: &str| difficulty(&words::Round::new(word.parse().unwrap(), words::Difficulty::Normal).unwrap());
    assert!(measure("catch") > measure("plant") + 20, "{} {}", measure("catch"), measure("plant"));
}

#[test]
fn the_sudokus_differ_and_take_the_same_steps() {
    for seed in 0..8 {
        let games = starts::<Sudoku>(seed);
        let choices = |game: &Sudoku| {
            let mut counts = Vec::from_iter(game.givens().blanks().map(|cell| game.givens().candidates(cell).size()));
            counts.sort_unstable();
            counts
        };
        assert_eq!(kinds(&games, |game| game.solution().unwrap().to_string()), 4);
        assert_eq!((kinds(&games, choices), choices(&games[0]).len()), (1, 16));
        assert!(games.iter().all(|game| game.rating() == games[0].rating()));
    }
}

#[test]
fn the_moons_decks_differ_only_by_a_turn_of_the_phases() {
    for seed in 0..8 {
        let rounds = starts::<moon::Round>(seed);
        let first = |round: &moon::Round| round.hand(moon::Side::Moon)[0].index();
        let relative = |round: &moon::Round| {
            moon::Side::BOTH.map(|side| {
                let mut hand = round.hand(side).map(|phase| (phase.index() + 8 - first(round)) % 8);
                hand.sort_unstable();
                hand
            })
        };
        assert_eq!((kinds(&rounds, first), kinds(&rounds, relative)), (4, 1));
    }
}

#[test]
fn each_seat_climbs_the_same_rungs_in_colours_for_its_own_eyes() {
    let lineup = Lineup::of(&Vision::ALL.map(|vision| Entrant { vision, ..Entrant::PERSON }));
    let runs = starts_for::<shades::Shades>(lineup, 1);
    assert_eq!(Vec::from_iter(runs.iter().map(shades::Shades::vision)), Vision::ALL);
    assert_eq!(kinds(&runs, |run| Vec::from_iter(run.stages().iter().map(|stage| stage.tile))), 4);
    for stage in 0..shades::STAGES {
        let difference = |run: &shades::Shades| run.stages()[stage].difference(run.vision());
        assert!(runs.iter().all(|run| (difference(run) / difference(&runs[0]) - 1.0).abs() < 0.02), "{stage}");
    }
}

#[test]
fn a_seed_deals_one_pentathlon_and_its_bots_play_it_one_way() {
    let play = |seed| -> Pentathlon { play_out(deal("rookie", seed), Strength::Rookie) };
    assert_eq!(play(5), play(5));
    assert_ne!(deal_for(Lineup::SOLO, 5), deal_for(Lineup::SOLO, 6));
}

#[test]
fn the_clocks_add_up_to_eight_minutes_at_most() {
    assert_eq!(EVENTS.iter().map(|event| event.card.limit).sum::<u32>(), 8 * 60 * 60);
}
