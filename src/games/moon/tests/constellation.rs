//! Where the stars of a dealt board end up.

use proptest::prelude::*;

use crate::{
    games::moon::{
        deal::constellation::{StarSimulation, is_legible, is_navigable},
        layout::{board::node_towards, card, result::missed_move, review, stage},
    },
    rules::moon::{Board, atlas},
    ui::STAGE,
};

fn settled(sketch: Board, seed: u64) -> Board {
    let mut simulation = StarSimulation::new(sketch, seed);
    std::iter::repeat_with(|| simulation.step()).flatten().next().unwrap()
}

fn sketches(seed: u64) -> impl Iterator<Item = Board> {
    atlas::CAMPAIGN.iter().map(atlas::Sketch::board).chain((0..3).map(move |more| atlas::generate(seed ^ more)))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, failure_persistence: None, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn cards_fit_the_screen_clear_of_each_other_and_of_edges(seed: u64) {
        for sketch in sketches(seed) {
            let board = settled(sketch.clone(), seed);
            prop_assert_ne!(&board.stars, &sketch.stars, "{} did not move", board.name);
            prop_assert!(is_navigable(&board));
            let swollen = |node| stage::board_card(&board, node).inset(-5);
            for node in 0..board.size() {
                prop_assert_eq!(swollen(node).intersect(stage::SKY.intersect(STAGE)), swollen(node));
                prop_assert!((0..node).all(|other| swollen(node).intersect(swollen(other)).is_empty()));
                for &[a, b] in board.edges().iter().filter(|edge| !edge.contains(&node)) {
                    let mut line = stage::star(&board, a).line_to(stage::star(&board, b));
                    prop_assert!(!line.any(|point| swollen(node).inset(3).contains(point)));
                }
            }
        }
    }
}

#[test]
fn every_sketch_is_legible_as_it_is() {
    for sketch in (0..100).flat_map(|seed| sketches(seed * 4).skip(if seed == 0 { 0 } else { atlas::CAMPAIGN.len() })) {
        assert!(is_legible(&sketch), "{sketch:?}");
    }
}

#[test]
fn on_a_grid_the_stick_follows_rows_and_columns() {
    for seed in 0..20 {
        let board = settled(Board::named("9x3").unwrap(), seed);
        for node in 0..27 {
            assert_eq!(node_towards(&board, node, (1, 0)), (node % 9 < 8).then_some(node + 1));
            assert_eq!(node_towards(&board, node, (0, 1)), (node < 18).then_some(node + 9));
        }
    }
}

#[test]
fn each_seed_has_its_own_sky() {
    let [first, again, other] = [1, 1, 2].map(|seed| settled(Board::named("3x3").unwrap(), seed));
    assert!(first == again && first != other);
}

#[test]
fn a_reviewed_moves_points_never_cover_the_caption() {
    let half = review::half(0);
    for board in sketches(1) {
        for star in review::stars(&board, half) {
            let badge = card::badge(missed_move::points_badge(star), 0);
            assert!(badge.y >= review::caption(half).bottom(), "{star:?}");
        }
    }
}
