//! Finds an instance of one chosen technique, and not only the simplest step.
//!
//! The finders are the solver's own. They are given a board with an [`Aim`], which hides every other answer from them.

use std::task::Poll;

use super::{
    Board, Candidate, Effort, Reason, Step, Technique,
    almost_locked::SetHunt,
    board::Aim,
    chains,
    finned::FishHunt,
    forcing::ChainHunt,
    grouped,
    hunt::{Finds, Hunt},
    links, simple, subsets, uniqueness, wings,
};
use crate::rules::sudoku::{Cell, Cells, Digit, Rating};

impl Technique {
    /// Whether it places a digit by itself.
    pub const fn is_single(self) -> bool {
        matches!(self, Self::LastDigit | Self::HiddenSingle | Self::NakedSingle)
    }
}

/// A look for one technique, which can stop when its budget is spent and go on later.
pub struct Pursuit {
    board: Board,
    technique: Technique,
    hunt: Option<(Box<dyn Hunt>, Finds)>,
}

impl Pursuit {
    /// With a `note`, only for an instance that removes it.
    pub fn new(board: &Board, technique: Technique, note: Option<Candidate>) -> Self {
        let board = board.aimed(Aim { technique, note });
        let hunt = hunt_for(&board, technique).map(|hunt| (hunt, Finds::new(&board, Rating::NO_CEILING)));
        Self { board, technique, hunt }
    }

    /// A technique that is quick to look for takes nothing from `budget`.
    pub fn work(&mut self, budget: &mut Effort) -> Poll<Option<Step>> {
        let Some((hunt, finds)) = &mut self.hunt else { return Poll::Ready(find(&self.board, self.technique)) };
        while *budget > 0 {
            match hunt.advance(&self.board, finds) {
                Some(cost) => *budget -= cost,
                None => return Poll::Ready(self.hunt.take().and_then(|(_, finds)| finds.into_best())),
            }
        }
        Poll::Pending
    }

    pub fn finish(mut self) -> Option<Step> {
        loop {
            if let Poll::Ready(step) = self.work(&mut { Effort::MAX }) {
                return step;
            }
        }
    }

    /// A dynamic chain that compares cases, where the usual look is for a dead end.
    fn by_cases(board: &Board, note: Candidate) -> Self {
        let mut pursuit = Self::new(board, Technique::DynamicChain, Some(note));
        pursuit.hunt.iter_mut().for_each(|(hunt, _)| *hunt = ChainHunt::dynamic(board));
        pursuit
    }
}

impl Board {
    /// Any instance of `technique`.
    pub fn instance(&self, technique: Technique) -> Option<Step> {
        Pursuit::new(self, technique, None).finish()
    }

    /// An instance that decides this candidate: one that places it if `technique` is a single, or else removes it.
    pub fn instance_at(&self, technique: Technique, cell: Cell, digit: Digit) -> Option<Step> {
        if !self.digits(cell).has(digit) {
            None
        } else if technique.is_single() {
            self.single_at(technique, cell, digit)
        } else {
            let by_cases = || (technique == Technique::DynamicChain).then(|| Pursuit::by_cases(self, (cell, digit)));
            Pursuit::new(self, technique, Some((cell, digit))).finish().or_else(|| by_cases()?.finish())
        }
    }

    fn single_at(&self, technique: Technique, cell: Cell, digit: Digit) -> Option<Step> {
        let alone_among = |cells: Cells| cell.units().into_iter().find(|unit| (cells & unit.cells()).size() == 1);
        let reason = match technique {
            Technique::LastDigit => Reason::OnlyPlace(alone_among(self.blanks())?),
            Technique::HiddenSingle => Reason::OnlyPlace(alone_among(self.places(digit))?),
            _ => self.digits(cell).only().map(|_| Reason::OnlyDigit)?,
        };
        Some(simple::single(technique, cell, digit, reason))
    }
}

fn hunt_for(board: &Board, technique: Technique) -> Option<Box<dyn Hunt>> {
    use Technique::*;
    Some(match technique {
        FinnedXWing => FishHunt::of_size(2),
        FinnedSwordfish => FishHunt::of_size(3),
        FinnedJellyfish => FishHunt::of_size(4),
        AlsXz | AlsXyWing => SetHunt::of(technique),
        CellChain | UnitChain => ChainHunt::plain(board),
        Nishio | DynamicChain => ChainHunt::dead_ends(board, technique),
        _ => return None,
    })
}

/// The techniques that have a hunt are not found this way.
fn find(board: &Board, technique: Technique) -> Option<Step> {
    use Technique::*;
    match technique {
        LastDigit => simple::last_digit(board),
        HiddenSingle => simple::hidden_single(board),
        NakedSingle => simple::naked_single(board),
        Pointing | Claiming => simple::locked(board, |_| true),
        NakedPair => subsets::naked(board, 2),
        NakedTriple => subsets::naked(board, 3),
        NakedQuad => subsets::naked(board, 4),
        HiddenPair => subsets::hidden(board, 2, |_| true),
        HiddenTriple => subsets::hidden(board, 3, |_| true),
        HiddenQuad => subsets::hidden(board, 4, |_| true),
        XWing => subsets::fish(board, 2),
        Swordfish => subsets::fish(board, 3),
        Jellyfish => subsets::fish(board, 4),
        Skyscraper | Kite | TurbotFish | EmptyRectangle => links::chain(board, 2),
        ThreeLinks => links::chain(board, 3),
        XChain => links::chain(board, 8),
        XyWing | XyzWing => wings::wing(board, 2),
        WxyzWing => wings::wing(board, 3),
        WideWing => wings::wing(board, 4).or_else(|| wings::wing(board, 5)),
        WWing => wings::w_wing(board),
        UniqueRectangle | UniqueLoop => uniqueness::deadly_loop(board),
        Bug => uniqueness::bivalue_grave(board),
        XyChain => chains::xy_chain(board),
        AlternatingChain => chains::alternating(board).or_else(|| grouped::chain(board)),
        FinnedXWing | FinnedSwordfish | FinnedJellyfish | AlsXz | AlsXyWing => None,
        Nishio | CellChain | UnitChain | DynamicChain => None,
    }
}
