//! Explains finned fish and almost locked sets.

use crate::{
    games::sudoku::wording::{self, labels},
    rules::sudoku::{
        Digits,
        logic::{Board, FinnedFish, SetLink},
    },
    text::{all_of, sudoku_advanced as text},
};

pub fn finned_fish(fish: &FinnedFish, conclusion: String) -> String {
    text::FinnedFish {
        kind: if fish.lines.iter().all(|line| line.is_row()) { "row" } else { "column" },
        lines: labels(&fish.lines),
        crossing: labels(&fish.crossing),
        digit: fish.digit.to_string(),
        fins: text::Fins { count: fish.fins.size(), cells: all_of(fish.fins) }.text(),
        unit: wording::unit(fish.fin_box),
        conclusion,
    }
    .text()
}

/// What a sentence says of one set: without `digit`, its `count` `cells` hold exactly `digits`.
pub struct SetWords {
    pub count: usize,
    pub cells: String,
    pub digit: String,
    pub digits: String,
}

impl SetWords {
    pub fn of(set: &SetLink, board: &Board) -> Self {
        let digits = all_of(board.digits_among(set.cells) - Digits::of(set.without));
        Self { count: set.cells.size(), cells: all_of(set.cells), digit: set.without.to_string(), digits }
    }
}

pub fn sets(sets: &[SetLink], board: &Board, conclusion: String) -> String {
    let Some((start, rest)) = sets.split_first() else { return conclusion };
    if let [first, second, last] = sets
        && first.cells == last.cells
    {
        let (links, digit) = (all_of([first.with, second.with]), first.without.to_string());
        let (first, second) = (all_of(first.cells), all_of(second.cells));
        return text::SetsLinkedTwice { first, second, links, digit, conclusion }.text();
    }
    let sentence = |set: &SetLink| {
        let SetWords { count, cells, digit, digits } = SetWords::of(set, board);
        if set.cells == start.cells {
            text::FirstSet { count, cells, digit, digits }.text()
        } else {
            text::NextSet { count, cells, digit, digits }.text()
        }
    };
    let others = Vec::from_iter(rest.iter().map(sentence)).join(" ");
    text::Sets { first: sentence(start), others, digit: start.without.to_string(), conclusion }.text()
}
