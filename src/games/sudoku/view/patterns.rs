//! Explains the chains and wings that have names, each in the terms of its own shape.

use crate::{
    games::sudoku::wording,
    rules::sudoku::{
        Cell, Cells, Digit, Digits,
        logic::{Board, Node, Technique},
    },
    text::{all_of, any_of, sudoku, sudoku_hints as text},
};

/// A chain with more strong links is summed up by its ends, and left to be stepped through.
const MOST_LISTED_LINKS: usize = 5;

/// A node's cell, or its cells as one word.
pub fn place(node: Node) -> String {
    Vec::from_iter(node.cells.map(|cell| cell.to_string())).join("/")
}

pub fn truth(node: Node) -> String {
    sudoku::ChainTruth { cells: place(node), digit: node.digit.to_string() }.text()
}

/// The unit in which two nodes are their digit's only places.
pub fn strong_unit(one: Node, other: Node, board: &Board) -> String {
    let cells = one.cells | other.cells;
    cells.shared_units().find(|&unit| board.places_in(one.digit, unit) == cells).map(wording::unit).unwrap_or_default()
}

/// A unit in which two nodes see each other.
pub fn weak_unit(one: Node, other: Node) -> String {
    (one.cells | other.cells).shared_units().next().map(wording::unit).unwrap_or_default()
}

pub fn chain(technique: Technique, nodes: &[Node], board: &Board, conclusion: String) -> String {
    match (technique, nodes) {
        (Technique::WWing, &[first, _, near, far, _, second]) => text::ExplainWWing {
            twins: all_of([first, second].map(place)),
            shared: first.digit.to_string(),
            other: near.digit.to_string(),
            unit: strong_unit(near, far, board),
            places: any_of([near, far].map(place)),
            conclusion,
        }
        .text(),
        (Technique::EmptyRectangle, &[a, b, c, d]) => {
            let arms = c.cells | d.cells;
            let ends_in_arms = arms.size() > 2 && arms.shared_units().any(|unit| unit.is_box());
            empty_rectangle(if ends_in_arms { [a, b, c, d] } else { [d, c, b, a] }, board, conclusion)
        }
        (Technique::Skyscraper | Technique::Kite | Technique::TurbotFish, &[a, b, c, d]) => {
            two_links(technique, [a, b, c, d], board, conclusion)
        }
        _ => long_chain(technique, nodes, conclusion),
    }
}

fn two_links(technique: Technique, nodes: [Node; 4], board: &Board, conclusion: String) -> String {
    let [a, b, c, d] = nodes;
    let [first_far, first_near, second_near, second_far] = nodes.map(place);
    let (first, second, digit) = (strong_unit(a, b, board), strong_unit(c, d, board), &a.digit.to_string());
    let pairs = text::TwoPairs { digit, first, first_near, first_far, second, second_near, second_far }.text();
    let (near, far, shared) = (all_of([b, c].map(place)), any_of([a, d].map(place)), weak_unit(b, c));
    match technique {
        Technique::Skyscraper => text::ExplainSkyscraper { pairs, near, shared, digit, far, conclusion }.text(),
        Technique::Kite => text::ExplainKite { pairs, near, shared, digit, far, conclusion }.text(),
        _ => text::ExplainTurbotFish { pairs, near, shared, far, conclusion }.text(),
    }
}

/// The last two nodes are the arms in the box.
fn empty_rectangle(nodes: [Node; 4], board: &Board, conclusion: String) -> String {
    let [a, b, c, d] = nodes;
    let [first_far, first_near, second_near, second_far] = nodes.map(place);
    let (first, second, digit) = (strong_unit(a, b, board), strong_unit(c, d, board), a.digit.to_string());
    text::ExplainEmptyRectangle { digit, first, first_near, first_far, second, second_near, second_far, conclusion }
        .text()
}

/// The first node is supposed false, which makes every second node after it true.
fn long_chain(technique: Technique, nodes: &[Node], conclusion: String) -> String {
    let [start, .., end] = *nodes else { return conclusion };
    let (cells, digit, links) = (place(start), &start.digit.to_string(), nodes.len() / 2);
    let kind = match technique {
        Technique::ThreeLinks | Technique::XChain => text::ChainOfOneDigit { digit }.text(),
        Technique::XyChain => text::CHAIN_OF_PAIRS.into(),
        _ => text::CHAIN_OF_ANY_LINKS.into(),
    };
    if links > MOST_LISTED_LINKS {
        return text::ExplainLongChain { kind, cells, digit, truths: truth(end), conclusion }.text();
    }
    let truths = nodes.iter().skip(1).step_by(2).map(|&node| truth(node));
    let truths = truths.reduce(|earlier, next| sudoku::ChainTruths { earlier, next }.text()).unwrap_or_default();
    text::ExplainShortChain { kind, cells, digit, truths, conclusion }.text()
}

/// If a wing's `group` is a hinge and one other cell: those two, and the digit that joins them.
pub fn second_wing(group: Cells, (link, shared): (Digit, Digit), board: &Board) -> Option<(Cell, Cell, Digit)> {
    let hinge = (group & board.places(link)).only()?;
    let wing = (group - Cells::of(hinge)).only()?;
    Some((hinge, wing, (board.digits(wing) - Digits::of(shared)).only()?))
}

/// None unless the wing is of three cells, one of which is a hinge between the other two.
pub fn hinged_wing(
    pincer: Cell,
    group: Cells,
    (link, shared): (Digit, Digit),
    board: &Board,
    conclusion: &str,
) -> Option<String> {
    let (hinge, wing, to_second) = second_wing(group, (link, shared), board)?;
    let has_shared = board.digits(hinge).has(shared);
    let [hinge, first, second] = [hinge, pincer, wing].map(|cell| cell.to_string());
    let [to_first, to_second, shared] = [link, to_second, shared].map(|digit| digit.to_string());
    Some(if has_shared {
        text::ExplainXyzWing { hinge, first, second, to_first, to_second, shared, conclusion }.text()
    } else {
        text::ExplainXyWing { hinge, first, second, to_first, to_second, shared, conclusion }.text()
    })
}
