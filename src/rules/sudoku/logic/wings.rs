//! Wings: a cell of two candidates, either of which leads to the same removal.

use super::{Board, Node, Reason, Step, Technique, subsets::cell_sets};
use crate::rules::sudoku::{Cell, Cells, Digit, Digits, Unit};

/// The two candidates of a cell that has just two, both ways round.
fn both_ways(mut pair: Digits) -> impl Iterator<Item = (Digit, Digit)> {
    pair.next().zip(pair.next()).into_iter().flat_map(|(low, high)| [(low, high), (high, low)])
}

/// The simplest wing whose group is `size` cells of one unit, with one digit to spare.
pub fn wing(board: &Board, size: usize) -> Option<Step> {
    let pairs = board.pairs();
    let mut best: Option<Step> = None;
    for unit in Unit::all() {
        cell_sets(board, unit.cells(), size, size + 1, |group, digits| {
            for link in digits {
                let pincers = pairs & board.places(link) & (group & board.places(link)).common_peers();
                let steps = (pincers - group).filter_map(|pincer| {
                    let shared = (board.digits(pincer) & (digits - Digits::of(link))).only()?;
                    conclude(board, pincer, group, link, shared)
                });
                best = best.take().into_iter().chain(steps).min_by_key(|step| step.rating);
            }
            None::<()>
        });
    }
    best
}

fn conclude(board: &Board, pincer: Cell, group: Cells, link: Digit, shared: Digit) -> Option<Step> {
    let holders = (group & board.places(shared)) | Cells::of(pincer);
    let effect = board.removal(Digits::of(shared), holders.common_peers())?;
    let widest = group.map(|cell| board.digits(cell).size()).max()?;
    let (technique, rating) = match group.size() {
        2 if widest == 2 => (Technique::XyWing, 42),
        2 => (Technique::XyzWing, 44),
        3 => (Technique::WxyzWing, 55),
        4 => (Technique::WideWing, 63),
        _ => (Technique::WideWing, 66),
    };
    board.wants(technique).then(|| Step::new(technique, rating, effect, Reason::Wing { pincer, group, link, shared }))
}

/// Two cells with the same two candidates, which cannot both be the one that some unit needs.
pub fn w_wing(board: &Board) -> Option<Step> {
    let pairs = board.pairs();
    let twins = pairs.flat_map(|first| (pairs - first.peers()).map(move |second| (first, second)));
    let mut twins = twins.filter(|&(first, second)| first < second && board.digits(first) == board.digits(second));
    twins.find_map(|(first, second)| {
        both_ways(board.digits(first)).find_map(|(link, shared)| {
            let effect = board.removal(Digits::of(shared), first.peers() & second.peers())?;
            let (near, far) = Unit::all().find_map(|unit| {
                let places = board.places_in(link, unit);
                let (near, far) = ((places & first.peers()).only()?, (places & second.peers()).only()?);
                (places.size() == 2 && near != far).then_some((near, far))
            })?;
            let nodes = [(first, shared), (first, link), (near, link), (far, link), (second, link), (second, shared)];
            let chain = Reason::Chain(nodes.map(|(cell, digit)| Node::single(cell, digit)).to_vec());
            Some(Step::new(Technique::WWing, 61, effect, chain))
        })
    })
}
