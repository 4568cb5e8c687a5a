//! Where boards come from: the campaign's sketches, and a generator.

use std::collections::BTreeSet;

pub use super::sketches::{CAMPAIGN, SMALL, Sketch};
use super::{
    Phase,
    board::{Board, CHART},
    ideas::Ideas,
    length::Length,
};
use crate::rules::Rng;

/// A sketch is at most 17 by 7 characters, each this far from the next on the chart.
const PITCH: [i32; 2] = [CHART[0] / 16, CHART[1] / 6];

impl Board {
    /// One of the campaign's boards, such as `3x3` or `9x3`.
    pub fn named(name: &str) -> Option<Self> {
        CAMPAIGN.iter().find(|sketch| sketch.id == name).map(Sketch::board)
    }
}

type Cell = (i32, i32);

/// Each character that joins nodes, and the way that it runs.
const STROKES: [(u8, i32, i32); 6] =
    [(b'-', 1, 0), (b'|', 0, 1), (b'\\', 1, 1), (b'/', -1, 1), (b'=', 1, 0), (b':', 0, 1)];

impl Sketch {
    pub fn board(&self) -> Board {
        let rows: Vec<&[u8]> = self.drawing.lines().skip(1).map(str::as_bytes).collect();
        let at = |(x, y): Cell| rows.get(y as usize).and_then(|row| row.get(x as usize)).copied();
        let every_cell = (0..7).flat_map(|y| (0..17).map(move |x| (x, y)));
        let nodes: Vec<Cell> = every_cell.filter(|&cell| matches!(at(cell), Some(b'o' | b'*' | b'0'..=b'7'))).collect();
        let (mut edges, mut late, mut ideas) = (Vec::new(), Vec::new(), Ideas::default());
        for (node, &(x, y)) in nodes.iter().enumerate() {
            for (stroke, dx, dy) in STROKES {
                let along = |steps: i32| (x + dx * steps, y + dy * steps);
                let strokes = (1..).take_while(|&steps| at(along(steps)) == Some(stroke)).count() as i32;
                late.extend((strokes > 0 && matches!(stroke, b'=' | b':')).then_some(edges.len()));
                edges.extend((strokes > 0).then(|| [(x, y), along(strokes + 1)]));
            }
            match at((x, y)) {
                Some(b'*') => ideas.doubled.push(node),
                Some(digit @ b'0'..=b'7') => ideas.laid.push((node, Phase::ALL[usize::from(digit - b'0')])),
                _ => {}
            }
        }
        let board = chart(self.name.to_owned(), &nodes, &edges);
        ideas.late = late.into_iter().map(|index| board.edges[index]).collect();
        Board { ideas, ..board }
    }
}

/// Numbers the `nodes` in order, and centres them on the chart.
fn chart(name: String, nodes: &[Cell], edges: &[[Cell; 2]]) -> Board {
    let margin = |along: fn(&Cell) -> i32, axis: usize| {
        let (least, most) = (nodes.iter().map(along).min(), nodes.iter().map(along).max());
        (CHART[axis] - (least.unwrap_or(0) + most.unwrap_or(0)) * PITCH[axis]) / 2
    };
    let (left, top) = (margin(|cell| cell.0, 0), margin(|cell| cell.1, 1));
    let number = |cell: Cell| nodes.iter().position(|&node| node == cell).expect("every stroke ends at a node");
    Board {
        name,
        stars: nodes.iter().map(|&(x, y)| [left + x * PITCH[0], top + y * PITCH[1]]).collect(),
        edges: edges.iter().map(|edge| edge.map(number)).collect(),
        ideas: Ideas::default(),
    }
}

const EPITHETS: [&str; 8] = ["Silver", "Sleeping", "Lesser", "Greater", "Northern", "Hidden", "Dancing", "Winter"];
const FIGURES: [&str; 10] = ["Heron", "Lantern", "Fox", "Loom", "Anvil", "Otter", "Kite", "Harp", "Beetle", "Ferry"];

/// A connected, mirrored board of 16 to 27 nodes, with no crossing edges.
pub fn generate(seed: u64) -> Board {
    generate_for(None, seed)
}

/// The same, of 10 to 13, 16 to 19, or 24 to 27 nodes if a `length` is given.
pub fn generate_for(length: Option<Length>, seed: u64) -> Board {
    // The mirror may add one more.
    let (fewest, most) = length.map_or((16, 26), |length| [(10, 12), (16, 18), (24, 26)][length as usize]);
    let mut rng = Rng::new(seed, "moon.board");
    let wanted = rng.between(fewest, most) as usize;
    // One half grows from the axis, x = 0. Each new node hangs from an old one.
    let mut half = vec![(0, 2 * rng.between(1, 2))];
    let mut joins = BTreeSet::new();
    let mirrored = |half: &[Cell]| half.iter().flat_map(|&(x, y)| [(x, y), (-x, y)]).collect::<BTreeSet<Cell>>();
    while mirrored(&half).len() < wanted {
        let (x, y) = half[rng.below(half.len())];
        let (dx, dy) = [(2, 0), (2, 0), (-2, 0), (0, 2), (0, -2)][rng.below(5)];
        let new = (x + dx, y + dy);
        if (0..=8).contains(&new.0) && (0..=6).contains(&new.1) && !half.contains(&new) {
            half.push(new);
            joins.insert([new.min((x, y)), new.max((x, y))]);
        }
    }
    for &(x, y) in &half {
        let has = |cell: Cell| half.contains(&cell);
        for next in [(x + 2, y), (x, y + 2)] {
            joins.extend((has(next) && rng.chance(3, 4)).then_some([(x, y), next]));
        }
        // A diagonal only cuts a corner where a node is missing, so two never cross.
        for dy in [-2, 2] {
            let cuts_corner = has((x + 2, y + dy)) && !(has((x + 2, y)) && has((x, y + dy)));
            joins.extend((cuts_corner && rng.chance(2, 3)).then_some([(x, y), (x + 2, y + dy)]));
        }
    }
    let edges: BTreeSet<[Cell; 2]> = joins.iter().flat_map(|&join| [join, join.map(|(x, y)| (-x, y))]).collect();
    let name = format!("The {} {}", EPITHETS[rng.below(EPITHETS.len())], FIGURES[rng.below(FIGURES.len())]);
    chart(name, &Vec::from_iter(mirrored(&half)), &Vec::from_iter(edges))
}

/// What a board's stored name stands for, so that it can be said in another language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KnownName<'a> {
    Campaign { index: usize },
    Generated { epithet: &'a str, figure: &'a str },
}

/// None for a name that neither a sketch nor the generator gives.
pub fn look_up(name: &str) -> Option<KnownName<'_>> {
    if let Some(index) = CAMPAIGN.iter().position(|sketch| sketch.name == name) {
        return Some(KnownName::Campaign { index });
    }
    let (epithet, figure) = name.strip_prefix("The ")?.split_once(' ')?;
    (EPITHETS.contains(&epithet) && FIGURES.contains(&figure)).then_some(KnownName::Generated { epithet, figure })
}
