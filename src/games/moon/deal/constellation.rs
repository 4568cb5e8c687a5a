//! Lets a board's stars settle under forces, so that each deal has its own constellation.

use fjadra::{Collide, Link, ManyBody, Node, Simulation, SimulationBuilder};

use crate::{
    games::moon::layout::{board::node_towards, card, stage},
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

/// A force simulation under way, which starts from a sketch of the board.
pub struct StarSimulation {
    sketch: Board,
    simulation: Simulation,
    steps: usize,
}

impl StarSimulation {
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
            .add_force("cards", Collide::new().radius(|_| f64::from(card::SIZE + CARD_GAP) * 0.58));
        Self { sketch, simulation, steps: 0 }
    }

    /// Runs a tick's share of the steps, and after the last gives the board.
    pub fn step(&mut self) -> Option<Board> {
        self.simulation.tick(STEPS_A_TICK);
        self.steps += STEPS_A_TICK;
        (self.steps >= STEPS).then(|| self.settle())
    }

    /// The sketch is always legible, so a crowded result is moved back towards it, a fifth at a time.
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

/// Whether no card crowds another or a passing edge, and a stick can reach them all.
pub fn is_legible(board: &Board) -> bool {
    let card = |node| stage::board_card(board, node);
    let are_apart = |a: usize| (0..a).all(|b| card(a).inset(-CARD_GAP).intersect(card(b)).is_empty());
    let runs_clear = |&[a, b]: &[usize; 2]| {
        let line = || stage::star(board, a).line_to(stage::star(board, b)).step_by(3);
        let others = (0..board.size()).filter(|node| ![a, b].contains(node));
        others.map(|node| card(node).inset(-EDGE_GAP)).all(|other| !line().any(|point| other.contains(point)))
    };
    (0..board.size()).all(are_apart) && board.edges().iter().all(runs_clear) && is_navigable(board)
}

/// Whether a stick leads from every node to every other.
pub fn is_navigable(board: &Board) -> bool {
    let directions = || menu::DIRECTIONS.iter().filter_map(|command| command.direction());
    let exits =
        |from| directions().filter_map(|to| node_towards(board, from, to)).fold(1 << from, |set, node| set | 1 << node);
    let mut reach: Vec<u64> = (0..board.size()).map(exits).collect();
    for via in 0..reach.len() {
        let onward = reach[via];
        reach.iter_mut().filter(|set| **set >> via & 1 == 1).for_each(|set| *set |= onward);
    }
    reach.iter().all(|set| set.count_ones() as usize == board.size())
}
