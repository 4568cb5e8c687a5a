//! Whether to spend a wildcard before this card, and on what.
//!
//! Each way of spending one is weighed by the best card that could follow it, less the likely reply. It is taken if it
//! betters the turn by more than the wildcard is worth keeping, which falls to nothing as the board fills.

use super::{
    gain::Hand,
    knowledge::{CERTAIN, Knowledge},
};
use crate::rules::{
    Rng,
    moon::{Action, Board, Round, Target, Wildcard, position::Position},
};

const WAYS_A_STEP: usize = 4;
/// With this many turns to come, a wildcard is worth all of its [`patience`].
const LONG_WAIT: i64 = 6;
/// How many new hands are imagined for [`Wildcard::Wind`].
const HANDS_IMAGINED: i64 = 6;

/// The points by which a wildcard must better a turn, early on, for a bot to spend it.
const fn patience(wildcard: Wildcard) -> i64 {
    match wildcard {
        Wildcard::Supermoon | Wildcard::Harvest | Wildcard::Wind => 7,
        Wildcard::Clouds | Wildcard::Meteors => 10,
        Wildcard::Tide | Wildcard::Eclipse | Wildcard::Waxing | Wildcard::Mirror | Wildcard::Orbit => 10,
        Wildcard::Wish | Wildcard::BlueMoon => 8,
    }
}

pub struct Scheme {
    board: Board,
    position: Position,
    knowledge: Knowledge,
    /// The outlook with no wildcard spent.
    plain: i64,
    /// Those not yet weighed.
    ways: Vec<(Wildcard, Option<Target>)>,
    /// The way that is furthest above its wildcard's worth, if any is.
    best: Option<(i64, Action)>,
    rng: Rng,
}

impl Scheme {
    /// None if the side to move has no wildcard that it could spend.
    pub fn new(round: &Round) -> Option<Self> {
        let (board, position, side) = (&round.board, &round.position, round.turn());
        let usable = round.wildcards(side).iter().copied().filter(|&wildcard| round.check_cast(wildcard).is_ok());
        let ways: Vec<_> = usable
            .flat_map(|wildcard| position.targets(board, wildcard).into_iter().map(move |target| (wildcard, target)))
            .filter(|(_, target)| !matches!(target, Some(Target::Neighbours([a, b])) if a > b))
            .collect();
        (!ways.is_empty()).then(|| {
            let (knowledge, rng) = (Knowledge::of(round), Rng::new(round.terms.seed, "moon.scheme"));
            let plain = knowledge.outlook();
            Self { board: board.clone(), position: position.clone(), knowledge, plain, ways, best: None, rng }
        })
    }

    /// Does a tick's worth of weighing, and says whether all is weighed.
    pub fn step(&mut self) -> bool {
        for _ in 0..WAYS_A_STEP {
            let Some((wildcard, target)) = self.ways.pop() else { return true };
            let turns_to_come = (i64::from(self.knowledge.table.empty.count_ones()) - 2).max(0) / 2;
            let worth = CERTAIN * patience(wildcard) * turns_to_come.min(LONG_WAIT) / LONG_WAIT;
            let surplus = self.outlook_after(wildcard, target) - self.plain - worth;
            if surplus > self.best.map_or(0, |(best, _)| best) {
                let aimed = |target| Action::Aim { wildcard, target };
                self.best = Some((surplus, target.map_or(Action::Wildcard(wildcard), aimed)));
            }
        }
        false
    }

    pub fn decision(&self) -> Option<Action> {
        self.best.map(|(_, action)| action)
    }

    fn outlook_after(&mut self, wildcard: Wildcard, target: Option<Target>) -> i64 {
        let mut position = self.position.clone();
        let gained = i64::from(position.take_effect(wildcard, target));
        let mut after = self.knowledge.moved_to(&position, &self.board);
        match (wildcard, target) {
            (Wildcard::Waxing, Some(Target::Slot(slot))) => after.hand[slot] = after.hand[slot].next(),
            // About half of the cards given up would have been stolen, or will be won again.
            (Wildcard::Harvest, _) => return after.outlook() + CERTAIN * gained / 2,
            (Wildcard::Wind, _) => {
                let with_hand = |hand: Hand| after.holding(hand).outlook();
                let hands = (0..HANDS_IMAGINED).map(|_| self.knowledge.imagine(&mut self.rng).0);
                return hands.map(with_hand).sum::<i64>() / HANDS_IMAGINED;
            }
            _ => {}
        }
        after.outlook()
    }
}
