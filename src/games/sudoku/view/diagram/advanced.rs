//! Draws finned fish, almost locked sets and forcing chains.

use super::{Diagram, Link};
use crate::{
    games::sudoku::{layout::paper as layout, view::arrow::Arrow},
    raster::Point,
    rules::sudoku::{
        Cells, Digit, Digits,
        logic::{Board, Branch, Candidate, Candidates, Exclusion, FinnedFish, Forcing, Moment, SetLink},
    },
};

impl Diagram {
    pub(super) fn show_finned_fish(&mut self, fish: &FinnedFish, board: &Board) {
        self.units = fish.lines.iter().flat_map(|line| line.cells()).collect();
        self.pattern = (self.units & board.places(fish.digit)) - fish.fins;
        self.side_patterns[0] = fish.fins;
        self.chosen = Candidates::of(Digits::of(fish.digit), self.pattern);
        self.supporting = Candidates::of(Digits::of(fish.digit), fish.fins);
    }

    /// Each set has its own tint, and a dashed line joins the digit that two of them cannot both hold.
    pub(super) fn show_sets(&mut self, sets: &[SetLink], board: &Board) {
        let [first, .., last] = sets else { return };
        self.pattern = first.cells;
        let others = sets.iter().filter(|set| set.cells != first.cells);
        self.side_patterns.iter_mut().zip(others).for_each(|(cells, set)| *cells = set.cells);
        self.chosen = Candidates::of(Digits::of(first.without), first.cells | last.cells);
        for (set, next) in sets.iter().zip(&sets[1..]) {
            self.supporting.add(set.with, set.cells | next.cells);
            let spots = |cells: Cells| spots(cells & board.places(set.with), set.with);
            let ways = spots(set.cells).flat_map(|from| spots(next.cells).map(move |to| (from, to, Link::Weak)));
            self.links.extend(ways.min_by_key(|(from, to, _)| (from.x - to.x).abs() + (from.y - to.y).abs()));
        }
    }

    pub(super) fn show_forcing(&mut self, forcing: &Forcing) {
        for branch in forcing.branches() {
            self.show_branch(branch, branch.links.len(), forcing);
            self.show_ending(branch, forcing);
        }
    }

    /// One branch of a forcing chain as far as `moment`. None for the conclusion, which has the whole drawing.
    pub fn of_moment(moment: Moment, forcing: &Forcing, board: &Board) -> Option<Self> {
        let mut diagram = Self { board: Some(board.clone()), ..Self::default() };
        match moment {
            Moment::Supposing(branch) => diagram.show_branch(branch, 0, forcing),
            Moment::Following(branch, index) => {
                let link = &branch.links[index];
                diagram.show_branch(branch, index, forcing);
                diagram.show_exclusions(&link.excluded);
                diagram.show_forced(link.placed);
                (diagram.units, diagram.target) = (link.choice.cells(), Some(link.placed.0));
            }
            Moment::Ending(branch) => {
                diagram.show_branch(branch, branch.links.len(), forcing);
                diagram.show_ending(branch, forcing);
            }
            Moment::Concluding => return None,
        }
        Some(diagram)
    }

    /// The supposition and the first `count` links.
    fn show_branch(&mut self, branch: &Branch, count: usize, forcing: &Forcing) {
        let number = forcing.branches().iter().take_while(|other| other.supposed != branch.supposed).count();
        self.supposed.add(branch.supposed.1, Cells::of(branch.supposed.0));
        self.side_patterns[1] |= Cells::of(branch.supposed.0);
        for link in &branch.links[..count] {
            self.show_forced(link.placed);
            // An arrow from every cause would hide the grid. The others are shown when the link is stepped through.
            self.arrows.push(Arrow { from: spot(branch.latest_cause(link)), to: spot(link.placed), branch: number });
        }
    }

    fn show_forced(&mut self, (cell, digit): Candidate) {
        self.pattern |= Cells::of(cell);
        self.chosen.add(digit, Cells::of(cell));
    }

    fn show_ending(&mut self, branch: &Branch, forcing: &Forcing) {
        self.show_exclusions(&branch.ending);
        self.units = forcing.choice().cells();
    }

    fn show_exclusions(&mut self, exclusions: &[Exclusion]) {
        for &Exclusion { candidate, by } in exclusions {
            self.supporting.add(candidate.1, Cells::of(candidate.0));
            self.links.push((spot(by), spot(candidate), Link::Weak));
        }
    }
}

fn spot((cell, digit): Candidate) -> Point {
    layout::note(cell, digit)
}

fn spots(cells: Cells, digit: Digit) -> impl Iterator<Item = Point> {
    cells.map(move |cell| layout::note(cell, digit))
}
