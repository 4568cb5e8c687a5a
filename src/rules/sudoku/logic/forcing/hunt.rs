//! Finds forcing chains: it follows every candidate in turn, and then compares the trails of each choice's answers.

use super::{
    Choice, Exclusion, Forcing,
    trail::{Reach, Tally, Trail, tally},
};
use crate::rules::sudoku::{
    Cells, Digits, Rating,
    logic::{
        Board, Candidate, Candidates, Effect, Effort, Reason, Step, Technique,
        hunt::{Finds, Hunt},
    },
};

/// The scale adds a tenth each time that a chain passes one of these lengths.
const LENGTHS: [usize; 12] = [6, 8, 10, 14, 18, 26, 34, 50, 66, 98, 130, 194];
/// How many candidates are compared across a choice's trails in one unit of effort.
const TARGETS_AN_EFFORT: usize = 20;

pub struct ChainHunt {
    reach: Reach,
    tally: Tally,
    /// Those that are still to be followed, and then to be compared, the last first.
    suppositions: Vec<Candidate>,
    choices: Vec<Choice>,
    trails: Vec<Trail>,
    /// By cell and digit: which of the trails is its own.
    trail_numbers: [[u16; 9]; 81],
}

impl ChainHunt {
    pub fn nishio(board: &Board) -> Box<dyn Hunt> {
        Self::boxed(board, Reach::OneDigit)
    }

    /// Cell and unit forcing chains.
    pub fn plain(board: &Board) -> Box<dyn Hunt> {
        Self::boxed(board, Reach::Pairs)
    }

    pub fn dynamic(board: &Board) -> Box<dyn Hunt> {
        Self::boxed(board, Reach::Dynamic)
    }

    /// Only the chains that end in a dead end, from only the candidates that are worth removing.
    pub fn dead_ends(board: &Board, technique: Technique) -> Box<dyn Hunt> {
        let mut hunt = Self::new(board, if technique == Technique::Nishio { Reach::OneDigit } else { Reach::Dynamic });
        hunt.suppositions.retain(|&(cell, digit)| board.targets(digit).has(cell));
        Box::new(Self { choices: Vec::new(), ..hunt })
    }

    fn boxed(board: &Board, reach: Reach) -> Box<dyn Hunt> {
        Box::new(Self::new(board, reach))
    }

    fn new(board: &Board, reach: Reach) -> Self {
        let tally = tally(board);
        let mut suppositions: Vec<_> = board.blanks().flat_map(|cell| Choice::Digit(cell).options(board)).collect();
        let mut choices: Vec<_> =
            Choice::all().filter(|choice| reach != Reach::OneDigit && tally[choice.index()] > 1).collect();
        suppositions.reverse();
        choices.reverse();
        let trails = Vec::with_capacity(suppositions.len());
        Self { reach, tally, suppositions, choices, trails, trail_numbers: [[0; 9]; 81] }
    }

    fn rating(&self, length: usize) -> Rating {
        let (base, least) = match self.reach {
            Reach::OneDigit => (75, 77),
            Reach::Pairs => (80, 82),
            Reach::Dynamic => (85, 86),
        };
        Rating::of_step((base + LENGTHS.partition_point(|&limit| limit < length) as u8).max(least))
    }

    fn follow(&mut self, board: &Board, supposed: Candidate, finds: &mut Finds) -> Effort {
        let is_too_long = |&limit: &usize| self.rating(limit + 1) > finds.ceiling();
        let longest = LENGTHS.into_iter().find(is_too_long).unwrap_or(usize::MAX);
        let trail = Trail::follow(board, &self.tally, supposed, self.reach, longest);
        if let Some((choice, proof)) = trail.dead_end {
            // The scale counts the last answer twice: once as forced, and once as ruled out.
            let rating = self.rating(proof.length + 2);
            finds.offer(rating, proof.length, std::iter::once(supposed), || {
                let technique = if self.reach == Reach::OneDigit { Technique::Nishio } else { Technique::DynamicChain };
                let branch = trail.branch(board, proof, trail.exclusions(choice.options(board)));
                let effect = Effect::Remove(Candidates::of(Digits::of(supposed.1), Cells::of(supposed.0)));
                Step::new(technique, rating.0, effect, Reason::Forcing(Forcing::DeadEnd { choice, branch }))
            });
        }
        let cost = 1 + trail.placed() as Effort / 2;
        self.trail_numbers[supposed.0.index()][supposed.1.index()] = self.trails.len() as u16;
        self.trails.push(trail);
        cost
    }

    fn compare(&self, board: &Board, choice: Choice, finds: &mut Finds) -> Effort {
        let trail_of =
            |(cell, digit): Candidate| &self.trails[self.trail_numbers[cell.index()][digit.index()] as usize];
        let trails: Vec<&Trail> = choice.options(board).map(trail_of).collect();
        let targets = Candidates::from_fn(|digit| {
            trails.iter().fold(Cells::ALL, |cells, trail| cells & trail.ruled_out.places(digit))
        });
        let mut compared = 0;
        for target in targets.iter() {
            let length = trails.iter().map(|trail| trail.proof_against(target).length).sum();
            let rating = self.rating(length);
            finds.offer(rating, length, std::iter::once(target), || {
                // The same last links may rule out more.
                let is_alike = |other: &Candidate| trails.iter().all(|trail| clash(trail.excluder(target), *other));
                self.cases(board, choice, &trails, target, targets.iter().filter(is_alike).collect(), rating)
            });
            compared += 1;
        }
        1 + (compared / TARGETS_AN_EFFORT) as Effort
    }

    fn cases(
        &self,
        board: &Board,
        choice: Choice,
        trails: &[&Trail],
        target: Candidate,
        removed: Candidates,
        rating: Rating,
    ) -> Step {
        let branches = trails.iter().map(|trail| {
            let ending = removed.iter().map(|candidate| Exclusion { candidate, by: trail.excluder(target) });
            trail.branch(board, trail.proof_against(target), ending.collect())
        });
        let technique = match (self.reach, choice) {
            (Reach::Pairs, Choice::Digit(_)) => Technique::CellChain,
            (Reach::Pairs, Choice::Place(..)) => Technique::UnitChain,
            _ => Technique::DynamicChain,
        };
        let reason = Reason::Forcing(Forcing::Cases { choice, branches: branches.collect() });
        Step::new(technique, rating.0, Effect::Remove(removed), reason)
    }
}

impl Hunt for ChainHunt {
    fn advance(&mut self, board: &Board, finds: &mut Finds) -> Option<Effort> {
        match self.suppositions.pop() {
            Some(supposed) => Some(self.follow(board, supposed, finds)),
            None => self.choices.pop().map(|choice| self.compare(board, choice, finds)),
        }
    }
}

/// Whether two candidates cannot both be true.
fn clash((cell, digit): Candidate, (other_cell, other_digit): Candidate) -> bool {
    if digit == other_digit { cell.peers().has(other_cell) } else { cell == other_cell }
}
