//! Lets a board's stars settle under forces, and finds the way between them by stick.

use fjadra::{Collide, Link, ManyBody, Node, Simulation, SimulationBuilder};

use super::layout::{self, CARD};
use crate::{
    input::menu,
    rules::{
        Rng,
        moon::{Board, CHART},
    },
};

const STEPS: usize = 300;
const STEPS_A_TICK: usize = 15;
/// How far a star may be drawn from its place in the sketch, along each axis.
const WANDER: f64 = 9.0;
/// A small board spreads out by up to this much.
const MOST_STRETCH: f64 = 1.25;
/// The least room between two cards, and between a card and a passing edge.
const CARD_GAP: i32 = 14;
const EDGE_GAP: i32 = 4;

type Spot = [f64; 2];

/// A force simulation under way.
pub struct Settling {
    sketch: Board,
    simulation: Simulation,
    steps: usize,
}

impl Settling {
    pub fn new(sketch: Board, seed: u64) -> Self {
        let mut rng = Rng::new(seed, "moon.stars");
        let mut wander = |along: i32| f64::from(along) + WANDER * (2.0 * rng.fraction() - 1.0);
        let spots: Vec<Spot> = sketch.stars.iter().map(|star| star.map(&mut wander)).collect();
        // Unseen struts between all stars keep the figure's shape, and split boards together.
        let struts: Vec<[usize; 2]> = (0..spots.len()).flat_map(|a| (0..a).map(move |b| [a, b])).collect();
        let simulation = SimulationBuilder::default()
            .build(spots.iter().map(|&[x, y]| Node::default().position(x, y)))
            .add_force("edges", springs(&sketch.edges, &spots, 0.92, 0.25))
            .add_force("struts", springs(&struts, &spots, 1.0, 0.04))
            .add_force("charge", ManyBody::new().strength(-40.0))
            .add_force("cards", Collide::new().radius(|_| f64::from(CARD + CARD_GAP) * 0.58));
        Self { sketch, simulation, steps: 0 }
    }

    /// Runs a tick's share of the steps, and after the last gives the board.
    pub fn step(&mut self) -> Option<Board> {
        self.simulation.tick(STEPS_A_TICK);
        self.steps += STEPS_A_TICK;
        (self.steps >= STEPS).then(|| self.settle())
    }

    /// The sketch is always legible, so a result that is not is drawn back towards it.
    fn settle(&self) -> Board {
        let settled: Vec<Spot> = self.simulation.positions().collect();
        let blend = |fifths: u8| {
            let share = f64::from(fifths) / 5.0;
            let mix = |(spot, star): (&Spot, &[i32; 2])| {
                [0, 1].map(|at| spot[at] * share + f64::from(star[at]) * (1.0 - share))
            };
            let spots: Vec<Spot> = settled.iter().zip(&self.sketch.stars).map(mix).collect();
            Board { stars: fit(&spots), ..self.sketch.clone() }
        };
        (1..=5).rev().map(blend).find(is_legible).unwrap_or_else(|| self.sketch.clone())
    }
}

/// Springs that rest at `slack` times the distance between their ends.
fn springs(pairs: &[[usize; 2]], spots: &[Spot], slack: f64, strength: f64) -> Link {
    let length = |&[a, b]: &[usize; 2]| slack * libm::hypot(spots[a][0] - spots[b][0], spots[a][1] - spots[b][1]);
    let lengths: Vec<f64> = pairs.iter().map(length).collect();
    Link::new(pairs.iter().map(|&[a, b]| (a, b))).strength(strength).distance(move |_: &_, index: usize| lengths[index])
}

/// Scales and centres `spots` on the chart.
fn fit(spots: &[Spot]) -> Vec<[i32; 2]> {
    let axes = [0, 1].map(|axis| {
        let along = || spots.iter().map(|spot| spot[axis]);
        let (least, most) = (along().fold(f64::MAX, f64::min), along().fold(f64::MIN, f64::max));
        let room = f64::from(CHART[axis]);
        move |at: f64| {
            (room / 2.0 + (at - (least + most) / 2.0) * MOST_STRETCH.min(room / (most - least))).round() as i32
        }
    });
    spots.iter().map(|&[x, y]| [axes[0](x), axes[1](y)]).collect()
}

fn is_legible(board: &Board) -> bool {
    let card = |node| layout::card(layout::star(board, node));
    let are_apart = |a: usize| (0..a).all(|b| card(a).inset(-CARD_GAP).intersect(card(b)).is_empty());
    let runs_clear = |&[a, b]: &[usize; 2]| {
        let line = || layout::star(board, a).line_to(layout::star(board, b)).step_by(3);
        let others = (0..board.size()).filter(|node| ![a, b].contains(node));
        others.map(|node| card(node).inset(-EDGE_GAP)).all(|other| !line().any(|point| other.contains(point)))
    };
    (0..board.size()).all(are_apart) && board.edges().iter().all(runs_clear) && is_navigable(board)
}

/// Whether a stick leads from every node to every other.
fn is_navigable(board: &Board) -> bool {
    let directions = || menu::DIRECTIONS.iter().filter_map(|command| command.direction());
    let exits =
        |from| directions().filter_map(|to| steer(board, from, to)).fold(1 << from, |set, node| set | 1 << node);
    let mut reach: Vec<u64> = (0..board.size()).map(exits).collect();
    for via in 0..reach.len() {
        let onward = reach[via];
        reach.iter_mut().filter(|set| **set >> via & 1 == 1).for_each(|set| *set |= onward);
    }
    reach.iter().all(|set| set.count_ones() as usize == board.size())
}

/// The node that lies most nearly in a direction, if any does.
pub fn steer(board: &Board, from: usize, (dx, dy): (i32, i32)) -> Option<usize> {
    let [x, y] = board.stars[from];
    let effort = |node: usize| {
        let (east, south) = (board.stars[node][0] - x, board.stars[node][1] - y);
        let (ahead, aside) = (east * dx + south * dy, (east * dy - south * dx).abs());
        (ahead > CARD * 2 / 3 && aside < 3 * ahead).then_some((ahead + 2 * aside, node))
    };
    (0..board.size()).filter_map(effort).min().map(|(_, node)| node)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{rules::moon::atlas, ui::STAGE};

    fn settled(sketch: Board, seed: u64) -> Board {
        let mut settling = Settling::new(sketch, seed);
        std::iter::repeat_with(|| settling.step()).flatten().next().unwrap()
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
                let swollen = |node| layout::card(layout::star(&board, node)).inset(-5);
                for node in 0..board.size() {
                    prop_assert_eq!(swollen(node).intersect(layout::SKY.intersect(STAGE)), swollen(node));
                    prop_assert!((0..node).all(|other| swollen(node).intersect(swollen(other)).is_empty()));
                    for &[a, b] in board.edges().iter().filter(|edge| !edge.contains(&node)) {
                        let mut line = layout::star(&board, a).line_to(layout::star(&board, b));
                        prop_assert!(!line.any(|point| swollen(node).inset(3).contains(point)));
                    }
                }
            }
        }
    }

    #[test]
    fn every_sketch_is_legible_as_it_is() {
        for sketch in (0..100).flat_map(|seed| sketches(seed * 4).skip(if seed == 0 { 0 } else { 10 })) {
            assert!(is_legible(&sketch), "{sketch:?}");
        }
    }

    #[test]
    fn on_a_grid_the_stick_follows_rows_and_columns() {
        for seed in 0..20 {
            let board = settled(Board::named("9x3").unwrap(), seed);
            for node in 0..27 {
                assert_eq!(steer(&board, node, (1, 0)), (node % 9 < 8).then_some(node + 1));
                assert_eq!(steer(&board, node, (0, 1)), (node < 18).then_some(node + 9));
            }
        }
    }

    #[test]
    fn each_seed_has_its_own_sky() {
        let [first, again, other] = [1, 1, 2].map(|seed| settled(Board::named("3x3").unwrap(), seed));
        assert!(first == again && first != other);
    }
}
