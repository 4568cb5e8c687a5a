//! Finned fish: a fish but for some extra places in one box, its fins. Either the
//! fish holds or a fin is true, so what both would remove can go.

use super::{
    Board, Candidates, Effect, Effort, FinnedFish, Reason, Step, Technique,
    hunt::{Finds, Hunt},
    subsets::{combinations, positions},
};
use crate::rules::sudoku::{Cells, Digit, Digits, Rating, Unit};

/// By size, from two lines up. The scale has no finned fish: these are the ratings of the chains that it uses instead.
const KINDS: [(Technique, u8); 3] =
    [(Technique::FinnedXWing, 43), (Technique::FinnedSwordfish, 76), (Technique::FinnedJellyfish, 77)];
const COST_OF_A_DIGIT: Effort = 6;

impl FinnedFish {
    fn into_step(self, removed: Candidates) -> Step {
        let (technique, rating) = KINDS[self.lines.len() - 2];
        Step::new(technique, rating, Effect::Remove(removed), Reason::Finned(self))
    }
}

/// A look for the finned fish of one size, a digit at a time.
pub struct FishHunt {
    size: usize,
    digits_left: Digits,
}

impl FishHunt {
    pub fn of_size(size: usize) -> Box<dyn Hunt> {
        Box::new(Self { size, digits_left: Digits::ALL })
    }
}

impl Hunt for FishHunt {
    fn advance(&mut self, board: &Board, finds: &mut Finds) -> Option<Effort> {
        let digit = self.digits_left.next()?;
        each_fish(board, digit, self.size, |fish, removed| {
            let rating = Rating(KINDS[self.size - 2].1);
            finds.offer(rating, fish.fins.size(), removed.iter(), || fish.into_step(removed));
        });
        Some(COST_OF_A_DIGIT)
    }
}

/// The finned X-wing in these two lines that has this effect. A skyscraper with a group at one end is one.
pub fn x_wing(board: &Board, digit: Digit, lines: [Unit; 2], effect: &Effect) -> Option<Step> {
    let mut step = None;
    each_fish(board, digit, 2, |fish, removed| {
        if lines.iter().all(|line| fish.lines.contains(line))
            && matches!(effect, Effect::Remove(own) if *own == removed)
        {
            step = Some(fish.into_step(removed));
        }
    });
    step
}

/// Offers `found` each finned fish that removes something, and what it removes.
fn each_fish(board: &Board, digit: Digit, size: usize, mut found: impl FnMut(FinnedFish, Candidates)) {
    let (rows, columns) = (Unit::all().skip(9).take(9), Unit::all().skip(18).take(9));
    for (along, across) in [(rows.clone(), columns.clone()), (columns, rows)] {
        let things = along.map(|line| (line, positions(board.places_in(digit, line), line)));
        // The fins lie in one or two more crossing lines: the third of their box is the one that loses the digit.
        combinations(things, size, size + 2, |lines, used| {
            let places = lines.iter().fold(Cells::NONE, |places, &line| places | board.places_in(digit, line));
            for fin_box in Unit::all().take(9).filter(|unit| !(places & unit.cells()).is_none()) {
                let outside = positions(places - fin_box.cells(), lines[0]);
                let spare = used & !outside;
                let choices = std::iter::successors(Some(spare), |&bits| (bits > 0).then(|| (bits - 1) & spare));
                for chosen in choices.map(|bits| bits | outside).filter(|bits| bits.count_ones() as usize == size) {
                    let crossing = across.clone().zip(0..).filter(|(_, index)| chosen >> index & 1 == 1);
                    let covered = crossing.clone().fold(Cells::NONE, |cells, (line, _)| cells | line.cells());
                    let (fins, doomed) = (places - covered, (board.places_in(digit, fin_box) & covered) - places);
                    if !fins.is_none() && !doomed.is_none() {
                        let crossing = crossing.map(|(line, _)| line).collect();
                        let fish = FinnedFish { digit, lines: lines.to_vec(), crossing, fins, fin_box };
                        found(fish, Candidates::of(Digits::of(digit), doomed));
                    }
                }
            }
            None::<()>
        });
    }
}
