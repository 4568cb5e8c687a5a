//! The tries that a guess leaves to go, from the sizes of its groups alone: for where playing it out would take too long.

use super::board::Board;
use crate::rules::words::{
    Variant, Word,
    solver::{Plan, Solver},
    splitter::{Part, Probe, Splitter},
};

/// Costs are in this many parts of a try.
pub(super) const TRY: u64 = 1 << 12;
/// So many halvings of the words left are worth a try.
const HALVINGS_A_TRY: u64 = 6;
/// So many of each board's likeliest words are tried ahead of the rest, and so win ties.
const FAVOURITES: usize = 12;

pub(super) struct Estimator<'a> {
    variant: &'a Variant,
    boards: &'a [Board],
    splitters: Vec<Splitter>,
}

impl<'a> Estimator<'a> {
    pub fn new(variant: &'a Variant, boards: &'a [Board]) -> Self {
        let loaded = |board: &Board| {
            let mut splitter = Splitter::default();
            splitter.load(board.position.answers(), board.position.weights());
            splitter
        };
        Self { variant, boards, splitters: boards.iter().map(loaded).collect() }
    }

    pub fn cost(&mut self, guess: Word) -> u64 {
        self.cost_of(&Probe::new(guess, 0))
    }

    /// The cost of a guess that tells nothing.
    pub fn cost_of_waste(&self) -> u64 {
        let cost = |board: &Board| {
            let (weight, likeliest) = (board.position.weight(), board.position.weights()[0].into());
            let mut outlook = Outlook::default();
            outlook.add(Part { weight, likeliest, is_win: false });
            outlook.cost(self.variant)
        };
        self.boards.iter().map(cost).sum()
    }

    /// It thinks in the steps of `solver`.
    pub async fn plan(&mut self, solver: &mut Solver) -> Plan {
        let (boards, mut best) = (self.boards, Plan { guess: Word::default(), cost: u64::MAX });
        let favourites = boards.iter().flat_map(|board| board.position.favourites().take(FAVOURITES));
        for probe in favourites.chain(boards[0].position.guesses().iter().copied()) {
            let cost = self.cost_of(&probe);
            if cost < best.cost {
                best = Plan { guess: probe.word, cost };
            }
            solver.effort().spend(self.splitters.iter_mut().map(Splitter::take_work).sum()).await;
        }
        best
    }

    fn cost_of(&mut self, probe: &Probe) -> u64 {
        let cost = |splitter: &mut Splitter| {
            let mut outlook = Outlook::default();
            splitter.for_each_part(probe, |part| outlook.add(part));
            outlook.cost(self.variant)
        };
        self.splitters.iter_mut().map(cost).sum()
    }
}

/// How one board stands after a guess, over all the marks that it might get.
#[derive(Default)]
struct Outlook {
    weight: u64,
    unfound: u64,
    /// Each part's wrong guesses to come, times its weight.
    misses: u64,
    most_misses: u64,
}

impl Outlook {
    fn add(&mut self, part: Part) {
        self.weight += part.weight;
        if !part.is_win {
            let misses = misses(part);
            self.unfound += part.weight;
            self.misses += part.weight * misses;
            self.most_misses = self.most_misses.max(misses);
        }
    }

    fn cost(&self, variant: &Variant) -> u64 {
        let (finding, misses) = (TRY * self.unfound / self.weight, self.misses / self.weight);
        match variant {
            Variant::Single => finding + misses,
            // A wrong guess on one board still helps on the others.
            Variant::Quad { .. } => finding + misses / 2,
            // The worst group is what will be left. The rest count a little, since the game's list is not quite ours.
            Variant::Evasive { .. } => self.most_misses + (finding + misses) / 2,
        }
    }
}

/// The wrong guesses that it takes to find the answer in `part`: its likeliest may be wrong, and more words take longer.
fn misses(part: Part) -> u64 {
    if part.weight == part.likeliest {
        return 0;
    }
    let words = TRY * part.weight / part.likeliest;
    // The logarithm is drawn straight between powers of two.
    let whole_halvings = words.ilog2() - TRY.ilog2();
    let halvings = TRY * u64::from(whole_halvings) + (words >> whole_halvings) - TRY;
    TRY - TRY * TRY / words + halvings / HALVINGS_A_TRY
}
