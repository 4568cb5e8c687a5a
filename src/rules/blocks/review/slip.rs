//! A position in which a player went wrong, kept so that they can try it again.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{aim::Aim, reason::Reason, turn::Turn, weighing::Verdict};
use crate::rules::blocks::{Kind, PREVIEWS, Piece, Spin, scoring::Chain, stack::Stack};

const MOST_KEPT: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slip {
    pub stack: Stack,
    /// The piece in hand, and then the previews.
    pub queue: Vec<Kind>,
    pub hold: Option<Kind>,
    pub chain: Chain,
    pub aim: Aim,
    pub played: Piece,
    /// If its kind is not that of the piece in hand, a hold comes first.
    pub better: Piece,
    pub better_spin: Spin,
    pub reason: Reason,
    pub loss: u32,
}

impl Slip {
    pub(super) fn of(turn: &Turn, aim: Aim, Verdict { loss, better, reason }: Verdict) -> Option<Self> {
        let (seen, better) = (&turn.sight.situation, better?);
        Some(Self {
            stack: turn.sight.stack.clone(),
            queue: [&[seen.piece.kind][..], &seen.previews].concat(),
            hold: seen.hold,
            chain: seen.chain,
            aim,
            played: turn.played.piece,
            better: better.piece,
            better_spin: better.spin,
            reason,
            loss,
        })
    }

    fn is_same_position(&self, other: &Self) -> bool {
        (&self.stack, &self.queue, self.hold) == (&other.stack, &other.queue, other.hold)
    }

    /// Whether one that came from a file can be played and drawn.
    fn is_sound(&self) -> bool {
        let (board, Some(&in_hand)) = (self.stack.board(), self.queue.first()) else { return false };
        let kinds = [Some(in_hand), self.hold.or(self.queue.get(1).copied())];
        let rests = |piece: Piece| board.fits(piece) && board.dropped(piece) == piece;
        self.queue.len() <= PREVIEWS + 1
            && board.entry(in_hand).is_some()
            && [self.played, self.better].into_iter().all(|piece| kinds.contains(&Some(piece.kind)) && rests(piece))
    }
}

/// A player's slips, from their latest review back, and the costliest of each review first. Every one is sound.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Value")]
pub struct Slips(Vec<Slip>);

impl Slips {
    pub fn all(&self) -> &[Slip] {
        &self.0
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Reviewing a game again adds nothing. The oldest make room.
    pub fn keep(&mut self, slips: &[Slip]) {
        let is_new = |slip: &&Slip| slip.is_sound() && !self.all().iter().any(|kept| kept.is_same_position(slip));
        let new = Vec::from_iter(slips.iter().filter(is_new).cloned());
        self.0.splice(..0, new);
        self.0.truncate(MOST_KEPT);
    }
}

/// One that cannot be read is dropped alone, so that it costs nothing else that is stored with it.
impl From<Value> for Slips {
    fn from(stored: Value) -> Self {
        let slips = stored.as_array().into_iter().flatten().filter_map(|slip| Slip::deserialize(slip).ok());
        Self(slips.filter(Slip::is_sound).take(MOST_KEPT).collect())
    }
}
