//! Measuring the review: games of the bot's with blunders planted in them.

use std::cmp::Reverse;

use super::{
    analysis::Analysis,
    cover::holes,
    turn::Watcher,
    weighing::{SLIP, Verdict},
};
use crate::rules::{
    Rng, Rules,
    blocks::{
        Action, Blocks, Goal, Move, Terms,
        bot::{Pilot, Style, spin_slot},
    },
};

/// As many as a review marks, so that every one could be found.
const BLUNDERS: u32 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub goal: Goal,
    pub strength: u8,
    pub seed: u64,
    pub pieces: u32,
    pub has_blunders: bool,
}

pub struct Tried {
    pub analysis: Analysis,
    /// The indices of the turns that were spoilt.
    pub planted: Vec<usize>,
    /// The ticks of thought until a placement was first marked, and until the end.
    pub first_mark: Option<u32>,
    pub ticks: u32,
}

impl Tried {
    pub fn verdicts(&self) -> impl Iterator<Item = Verdict> {
        (0..self.analysis.turns().len()).filter_map(|index| self.analysis.verdict(index))
    }

    /// How many of the planted blunders are among the three worst placements.
    pub fn found(&self) -> usize {
        let mut losses = Vec::from_iter(self.verdicts().map(|verdict| verdict.loss).enumerate());
        losses.sort_by_key(|&(_, loss)| Reverse(loss));
        let worst = losses.iter().take(BLUNDERS as usize);
        worst.filter(|(index, loss)| *loss > 0 && self.planted.contains(index)).count()
    }
}

impl Trial {
    pub fn run(self) -> Tried {
        let (watcher, planted) = self.play();
        let mut tried = Tried { analysis: Analysis::new(watcher), planted, first_mark: None, ticks: 0 };
        loop {
            let is_done = tried.analysis.think();
            tried.ticks += 1;
            let is_marked = |(index, verdict): (usize, Verdict)| verdict.loss >= SLIP && tried.analysis.is_final(index);
            if tried.first_mark.is_none() && tried.verdicts().enumerate().any(is_marked) {
                tried.first_mark = Some(tried.ticks);
            }
            if is_done {
                return tried;
            }
        }
    }

    /// One blunder falls at random in each third of the game.
    fn play(self) -> (Watcher, Vec<usize>) {
        let (mut game, mut rng) = (Blocks::new(Terms::new(self.goal), self.seed), Rng::new(self.seed, "blocks.trial"));
        let (mut pilot, mut watcher) = (Pilot::new(Style::of_strength(self.strength)), Watcher::new(&game, 0));
        let third = (self.pieces / BLUNDERS) as usize;
        let count = if self.has_blunders { BLUNDERS as usize } else { 0 };
        let due = Vec::from_iter((0..count).map(|part| part * third + rng.below(third)));
        let (mut planted, mut begun) = (Vec::new(), watcher.watch(&game, &[]));
        while game.outcome().is_none() && watcher.turns.len() < self.pieces as usize {
            let spoilt = begun.take().filter(|index| due.get(planted.len()).is_some_and(|due| due <= index));
            let blunder = spoilt.and_then(|_| blunder(&game, &mut rng));
            planted.extend(spoilt.filter(|_| blunder.is_some()));
            for step in blunder.unwrap_or_else(|| pilot.tick(&game, 0)) {
                let events = game.apply(&Action::One(step)).unwrap_or_default();
                begun = watcher.watch(&game, &events).or(begun);
            }
            let events = game.tick();
            begun = watcher.watch(&game, &events).or(begun);
        }
        (watcher, planted)
    }
}

/// The moves of any plain drop that shuts in two cells or more, and builds no T-slot by doing so.
fn blunder(game: &Blocks, rng: &mut Rng) -> Option<Vec<Move>> {
    let before = holes(game.players()[0].board());
    let drop = |turns: usize, across: i32| {
        let shift = if across < 0 { Move::Left } else { Move::Right };
        [vec![Move::TurnRight; turns], vec![shift; across.unsigned_abs() as usize], vec![Move::HardDrop]].concat()
    };
    let is_bad = |moves: &Vec<Move>| {
        let mut tried = game.clone();
        let is_legal = moves.iter().all(|&step| tried.apply(&Action::One(step)).is_ok());
        let board = tried.players()[0].board();
        is_legal && tried.outcome().is_none() && holes(board) >= before + 2 && spin_slot(board).is_none()
    };
    let drops = (0..4).flat_map(|turns| (-5..=5).map(move |across| drop(turns, across)));
    let bad = Vec::from_iter(drops.filter(is_bad));
    bad.get(rng.below(bad.len())).cloned()
}
