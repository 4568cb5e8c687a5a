//! Chains of one digit: skyscrapers, kites, empty rectangles and X-chains.

use super::{Board, Node, Reason, Step, Technique, finned};
use crate::rules::sudoku::{Cells, Digit, Digits, Unit};

/// A strong link: all of a digit's places in a unit, in two parts. If it is not in `from`, it is in `to`.
#[derive(Clone, Copy)]
pub struct Link {
    unit: Unit,
    pub from: Cells,
    pub to: Cells,
    /// The cells that cannot hold the digit if `to` does.
    excluded: Cells,
}

impl Link {
    fn is_grouped(&self) -> bool {
        (self.from | self.to).size() > 2
    }
}

/// Every strong link of `digit`, both ways round. Each part lies where a box and a line cross.
pub fn strong_links(board: &Board, digit: Digit) -> Vec<Link> {
    let mut links: Vec<Link> = Vec::new();
    for unit in Unit::all() {
        let places = board.places_in(digit, unit);
        let crossings = places.flat_map(|cell| cell.units()).filter(|crossing| crossing.is_box() != unit.is_box());
        for crossing in crossings {
            let (part, rest) = (places & crossing.cells(), places - crossing.cells());
            for (from, to) in [(part, rest), (rest, part)] {
                if rest.shared_units().count() >= 2 && !links.iter().any(|link| (link.from, link.to) == (from, to)) {
                    links.push(Link { unit, from, to, excluded: to.common_peers() });
                }
            }
        }
    }
    links
}

fn classify(path: &[Link]) -> (Technique, u8) {
    let is_grouped = path.iter().any(Link::is_grouped);
    let in_box = path.iter().any(|link| link.unit.is_box());
    match path {
        [first, second] => match (in_box, first.unit.is_row() == second.unit.is_row()) {
            (true, _) if path.iter().any(|link| link.unit.is_box() && link.is_grouped()) => {
                (Technique::EmptyRectangle, 43)
            }
            (true, _) => (Technique::TurbotFish, if is_grouped { 43 } else { 42 }),
            (false, true) => (Technique::Skyscraper, if is_grouped { 43 } else { 40 }),
            (false, false) => (Technique::Kite, if is_grouped { 43 } else { 41 }),
        },
        [_, _, _] => (Technique::ThreeLinks, if is_grouped { 57 } else { 54 + u8::from(in_box) }),
        _ => (Technique::XChain, 62 + path.len() as u8),
    }
}

/// The simplest chain of at most `longest` strong links that removes something.
pub fn chain(board: &Board, longest: usize) -> Option<Step> {
    let mut best: Option<Step> = None;
    for digit in Digit::all().filter(|&digit| !board.targets(digit).is_none()) {
        let links = strong_links(board, digit);
        for &first in &links {
            let targets = first.from.common_peers() & board.targets(digit);
            if targets.is_none() {
                continue;
            }
            // A breadth-first search. Each entry is a link, the entry before it, and the length so far.
            let mut reached = vec![(first, 0, 1)];
            let mut unused: Vec<Link> = links.iter().copied().filter(|link| link.unit != first.unit).collect();
            let mut next = 0;
            while let Some(&(last, _, length)) = reached.get(next) {
                if length > 1 && !(targets & last.excluded).is_none() {
                    let step = conclude(board, digit, &trace(&reached, next));
                    best = best.into_iter().chain(step).min_by_key(|step| step.rating);
                } else if length < longest {
                    let onward = unused.extract_if(.., |link| link.from.is_within(last.excluded));
                    reached.extend(onward.map(|link| (link, next, length + 1)));
                }
                next += 1;
            }
        }
    }
    best
}

fn trace(reached: &[(Link, usize, usize)], end: usize) -> Vec<Link> {
    let entries = std::iter::successors(Some(end), |&entry| (entry > 0).then(|| reached[entry].1));
    let mut path: Vec<Link> = entries.map(|entry| reached[entry].0).collect();
    path.reverse();
    path
}

fn conclude(board: &Board, digit: Digit, path: &[Link]) -> Option<Step> {
    let effect = board.removal(Digits::of(digit), (path.first()?.from | path.last()?.to).common_peers())?;
    let nodes = path.iter().flat_map(|link| [link.from, link.to]).map(|cells| Node { digit, cells });
    let (technique, rating) = classify(path);
    let fish = match path {
        [first, second] if technique == Technique::Skyscraper && path.iter().any(Link::is_grouped) => {
            finned::x_wing(board, digit, [first.unit, second.unit], &effect)
        }
        _ => None,
    };
    let chain = || Step::new(technique, rating, effect, Reason::Chain(nodes.collect()));
    fish.filter(|fish| board.wants(fish.technique)).or_else(|| board.wants(technique).then(chain))
}
