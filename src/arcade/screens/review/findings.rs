//! What a review has found so far, worked out once for drawing and steering.

use crate::games::review::{Grade, Judgement, Review, costliest};

#[derive(Default)]
pub struct Findings {
    pub moves: usize,
    /// Of as many moves as have been looked at.
    pub judgements: Vec<Judgement>,
    /// The worst first.
    pub costliest: Vec<usize>,
    /// The moves that have each topic, in order.
    pub by_topic: Vec<Vec<usize>>,
    pub is_final: bool,
}

impl Findings {
    pub fn of(review: &dyn Review, is_final: bool) -> Self {
        let judgements = review.judgements();
        let with = |topic| Vec::from_iter((0..judgements.len()).filter(|&index| judgements[index].topics.has(topic)));
        let by_topic = (0..review.topics().len()).map(with).collect();
        Self { moves: review.moves(), costliest: costliest(&judgements), by_topic, judgements, is_final }
    }

    /// Every marked move once: the costliest, and then each topic's.
    pub fn tour(&self) -> Vec<usize> {
        let mut is_new = vec![true; self.moves];
        let marked = self.costliest.iter().chain(self.by_topic.iter().flatten()).copied();
        marked.filter(|&index| std::mem::take(&mut is_new[index])).collect()
    }

    /// From 0 to 100.
    pub fn accuracy(&self) -> Option<usize> {
        let credit = |judgement: &Judgement| match judgement.grade {
            Grade::Best => 100,
            Grade::Good => 90,
            Grade::Slip => 50,
            Grade::Mistake => 20,
            Grade::Blunder => 0,
        };
        self.judgements.iter().map(credit).sum::<usize>().checked_div(self.judgements.len())
    }

    /// A first look at a move is half of the work on it.
    pub fn progress(&self) -> f32 {
        let halves = self.judgements.len() + self.judgements.iter().filter(|judgement| judgement.is_final).count();
        halves as f32 / (2 * self.moves.max(1)) as f32
    }
}
