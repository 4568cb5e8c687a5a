//! Almost locked sets: some cells of one unit that have one more digit than they have cells.
//! Take any digit from such a set, and it must use all the others.

use super::{
    Board, Candidates, Effect, Effort, Reason, SetLink, Step, Technique,
    hunt::{Finds, Hunt},
    subsets::cell_sets,
};
use crate::rules::sudoku::{Cells, Digit, Digits, Rating, Unit};

/// The most cells in a set. People do not spot larger ones.
const LARGEST: usize = 4;
const LARGEST_CHECKED: usize = 7;
const COST_OF_A_UNIT: Effort = 4;
/// How many pairs of sets are compared in one unit of effort.
const PAIRS_AN_EFFORT: usize = 100;

struct Set {
    cells: Cells,
    digits: Digits,
    /// For each digit, its places outside the set that see all of those inside.
    watchers: Candidates,
}

impl Set {
    fn new(board: &Board, cells: Cells, digits: Digits) -> Self {
        let mut watchers = Candidates::default();
        for digit in digits {
            watchers.add(digit, (board.places(digit) & cells).common_peers() & board.places(digit));
        }
        Self { cells, digits, watchers }
    }

    /// The digits that only one of the two sets can hold.
    fn links_to<'a>(&'a self, other: &'a Self, board: &'a Board) -> impl Iterator<Item = Digit> {
        let may_link = board.is_checking() || (self.cells & other.cells).is_none();
        let shared = if may_link { self.digits & other.digits } else { Digits::NONE };
        shared.filter(|&digit| (other.cells & board.places(digit)).is_within(self.watchers.places(digit)))
    }
}

/// A look for chains of two or of three sets. It lists the sets a unit at a time, and then takes each as the second.
pub struct SetHunt {
    technique: Technique,
    sets: Vec<Set>,
    /// How many of the sets, from the first, could be at an end of the chain.
    ends: usize,
    units_listed: usize,
    sets_tried: usize,
}

impl SetHunt {
    pub fn of(technique: Technique) -> Box<dyn Hunt> {
        Box::new(Self { technique, sets: Vec::new(), ends: 0, units_listed: 0, sets_tried: 0 })
    }

    fn list_sets(&mut self, board: &Board, unit: Unit) {
        for size in 1..=if board.is_checking() { LARGEST_CHECKED } else { LARGEST } {
            cell_sets(board, unit.cells(), size, size + 1, |cells, digits| {
                // One that lies in several units is listed with the first.
                if cells.shared_units().next() == Some(unit) {
                    let set = Set::new(board, cells, digits);
                    let is_end = board.aim.and_then(|aim| aim.note).is_none_or(|note| set.watchers.has(note));
                    self.sets.insert(if is_end { self.ends } else { self.sets.len() }, set);
                    self.ends += usize::from(is_end);
                }
                None::<()>
            });
        }
    }

    /// Offers the steps of `sets`, each joined to the next by one of `links`.
    fn conclude(&self, sets: &[&Set], links: &[Digit], finds: &mut Finds) {
        let (first, last) = (sets[0], sets[links.len()]);
        for shared in links.iter().fold(first.digits & last.digits, |digits, &link| digits - Digits::of(link)) {
            let doomed = first.watchers.places(shared) & last.watchers.places(shared);
            if doomed.is_none() {
                continue;
            }
            let size = sets.iter().map(|set| set.cells.size()).sum();
            let rating = rating(sets.len(), size);
            finds.offer(rating, size, doomed.map(|cell| (cell, shared)), || {
                let digits = [&[shared], links, &[shared]].concat();
                let chain = sets.iter().zip(digits.windows(2));
                let chain = chain.map(|(set, ends)| SetLink { cells: set.cells, without: ends[0], with: ends[1] });
                let effect = Effect::Remove(Candidates::of(Digits::of(shared), doomed));
                Step::new(self.technique, rating.0, effect, Reason::AlmostLocked(chain.collect()))
            });
        }
    }
}

impl Hunt for SetHunt {
    fn advance(&mut self, board: &Board, finds: &mut Finds) -> Option<Effort> {
        if let Some(unit) = Unit::all().nth(self.units_listed) {
            self.list_sets(board, unit);
            self.units_listed += 1;
            return Some(COST_OF_A_UNIT);
        }
        let second = self.sets.get(self.sets_tried)?;
        let others = if self.technique == Technique::AlsXz { &self.sets[..self.sets_tried] } else { &self.sets };
        let others = &others[..others.len().min(self.ends)];
        let linked: Vec<(&Set, Digit)> =
            others.iter().flat_map(|set| second.links_to(set, board).map(move |link| (set, link))).collect();
        let mut pairs = others.len();
        for (index, &(first, link)) in linked.iter().enumerate() {
            if self.technique == Technique::AlsXz {
                self.conclude(&[first, second], &[link], finds);
                // Two links between the same sets make a ring, which locks both of them.
                let twins = linked[..index].iter().filter(|(set, _)| board.is_checking() && set.cells == first.cells);
                for &(_, back) in twins {
                    self.conclude(&[first, second, first], &[link, back], finds);
                    self.conclude(&[second, first, second], &[link, back], finds);
                }
                continue;
            }
            pairs += index;
            for &(third, onward) in &linked[..index] {
                if onward != link && (board.is_checking() || (first.cells & third.cells).is_none()) {
                    self.conclude(&[first, second, third], &[link, onward], finds);
                }
            }
        }
        self.sets_tried += 1;
        Some(1 + (pairs / PAIRS_AN_EFFORT) as Effort)
    }
}

/// The scale has no such sets, so they are rated as the forcing chains that it mostly uses instead.
fn rating(sets: usize, cells: usize) -> Rating {
    Rating(match (sets, cells) {
        (2, ..=5) => 81,
        (2, _) | (_, ..=5) => 82,
        (_, ..=7) => 84,
        _ => 85,
    })
}
