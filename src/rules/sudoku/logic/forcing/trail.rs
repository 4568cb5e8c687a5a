//! Everything that follows from one supposition. The consequence with the shortest proof is always drawn first,
//! so chains come out short, and much the same however the puzzle is turned or relabelled.

use super::{Branch, Choice, Exclusion, Link};
use crate::rules::sudoku::{
    Cell, Cells,
    logic::{Board, Candidate, Candidates},
};

/// Which singles a trail follows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reach {
    /// Only the places of the supposed digit.
    OneDigit,
    /// Only choices that had two answers to begin with, so that each link rests on just one other.
    Pairs,
    /// Any, so that a link may rest on several.
    Dynamic,
}

/// How many answers each choice has.
pub type Tally = [u8; Choice::COUNT];

pub fn tally(board: &Board) -> Tally {
    let mut tally = [0; Choice::COUNT];
    Choice::all().for_each(|choice| tally[choice.index()] = choice.options(board).count() as u8);
    tally
}

/// What a conclusion rests on.
#[derive(Clone, Copy)]
pub struct Proof {
    /// The cells that are filled on the way.
    pub cells: Cells,
    /// How many candidates are shown true or false on the way.
    pub length: usize,
}

/// A choice that is down to its last answer, or to none.
#[derive(Clone, Copy)]
struct Narrowed {
    choice: Choice,
    answer: Option<Candidate>,
    proof: Proof,
}

#[derive(Clone, Copy)]
struct Placement {
    candidate: Candidate,
    /// None for the supposition.
    choice: Option<Choice>,
    proof: Proof,
}

pub struct Trail {
    placements: Vec<Placement>,
    pub ruled_out: Candidates,
    /// By cell and digit: the first placement that rules it out, if one does.
    ruled_out_by: [[u8; 9]; 81],
    /// By cell: what the link that fills it adds to the length of a proof.
    weights: [u8; 81],
    pub dead_end: Option<(Choice, Proof)>,
}

impl Trail {
    /// Follows `supposed` until nothing more follows, there is a dead end, or proofs grow longer than `longest`.
    pub fn follow(board: &Board, tally: &Tally, supposed: Candidate, reach: Reach, longest: usize) -> Self {
        let mut trail = Self {
            placements: Vec::new(),
            ruled_out: Candidates::default(),
            ruled_out_by: [[0; 9]; 81],
            weights: [1; 81],
            dead_end: None,
        };
        let (mut left, mut filled, mut waiting) = (*tally, Cells::NONE, Vec::<Narrowed>::new());
        let mut next = Placement { candidate: supposed, choice: None, proof: Proof { cells: Cells::NONE, length: 1 } };
        loop {
            filled |= Cells::of(next.candidate.0);
            trail.place(board, next, reach, &mut left, &mut |trail, choice, answers| {
                if reach != Reach::Pairs || (tally[choice.index()], answers) == (2, 1) {
                    waiting.push(trail.narrowed(board, choice));
                }
            });
            let is_open = |answer: Candidate| !filled.has(answer.0) && !trail.ruled_out.has(answer);
            waiting.retain(|narrowed| narrowed.proof.length <= longest && narrowed.answer.is_none_or(is_open));
            let Some(&Narrowed { choice, answer, proof }) = waiting.iter().min_by_key(|found| found.proof.length)
            else {
                return trail;
            };
            let Some(candidate) = answer else { return Self { dead_end: Some((choice, proof)), ..trail } };
            trail.weights[candidate.0.index()] = tally[choice.index()];
            next = Placement { candidate, choice: Some(choice), proof };
        }
    }

    /// Rules out the rivals of a placement, and tells `narrowed` of each other choice that is left one answer or none.
    fn place(
        &mut self,
        board: &Board,
        mut placement: Placement,
        reach: Reach,
        left: &mut Tally,
        narrowed: &mut impl FnMut(&Self, Choice, u8),
    ) {
        let (cell, digit) = placement.candidate;
        placement.proof.cells |= Cells::of(cell);
        let number = self.placements.len() as u8;
        self.placements.push(placement);
        let settled = Choice::of(placement.candidate);
        for rival in board.rivals(placement.candidate).filter(|rival| rival.1 == digit || reach != Reach::OneDigit) {
            if self.ruled_out.has(rival) {
                continue;
            }
            self.ruled_out.add(rival.1, Cells::of(rival.0));
            self.ruled_out_by[rival.0.index()][rival.1.index()] = number;
            for &choice in &Choice::of(rival)[usize::from(reach == Reach::OneDigit)..] {
                left[choice.index()] -= 1;
                if left[choice.index()] <= 1 && !settled.contains(&choice) {
                    narrowed(self, choice, left[choice.index()]);
                }
            }
        }
    }

    fn narrowed(&self, board: &Board, choice: Choice) -> Narrowed {
        let (mut answer, mut cells, mut length) = (None, Cells::NONE, 0);
        for option in choice.options(board) {
            length += 1;
            if self.ruled_out.has(option) {
                cells |= self.cause_of(option).proof.cells;
            } else {
                answer = Some(option);
            }
        }
        length += cells.map(|cell| usize::from(self.weights[cell.index()])).sum::<usize>();
        Narrowed { choice, answer, proof: Proof { cells, length } }
    }

    fn cause_of(&self, (cell, digit): Candidate) -> &Placement {
        &self.placements[usize::from(self.ruled_out_by[cell.index()][digit.index()])]
    }

    /// The proof that a candidate, which must be among those ruled out, is false.
    pub fn proof_against(&self, candidate: Candidate) -> Proof {
        let proof = self.cause_of(candidate).proof;
        Proof { length: proof.length + 1, ..proof }
    }

    /// The placement that `candidate` is first ruled out by.
    pub fn excluder(&self, candidate: Candidate) -> Candidate {
        self.cause_of(candidate).candidate
    }

    pub fn placed(&self) -> usize {
        self.placements.len()
    }

    /// Just the links that `proof` needs.
    pub fn branch(&self, board: &Board, proof: Proof, ending: Vec<Exclusion>) -> Branch {
        let is_needed = |cell: Cell| proof.cells.has(cell);
        let links = self.placements.iter().filter(|placement| is_needed(placement.candidate.0));
        let links = links.filter_map(|&Placement { candidate: placed, choice, .. }| {
            let others = choice?.options(board).filter(|&option| option != placed);
            Some(Link { placed, choice: choice?, excluded: self.exclusions(others) })
        });
        Branch { supposed: self.placements[0].candidate, links: links.collect(), ending }
    }

    pub fn exclusions(&self, candidates: impl Iterator<Item = Candidate>) -> Vec<Exclusion> {
        candidates.map(|candidate| Exclusion { candidate, by: self.excluder(candidate) }).collect()
    }
}
