//! One player's field, from one piece to the next. It knows nothing of goals or opponents.

mod classic_play;

use serde::{Deserialize, Serialize};

use super::{
    Happening, Kind, Lock, Move, Piece, ROWS, Refusal, Row,
    bag::Bag,
    board::{Board, locks_out},
    classic::{self, Counters},
    falling::Falling,
    figures::{Figures, count},
    garbage::Garbage,
    piece::Turn,
    route::fewest_presses,
    scoring::{Chain, HARD_DROP_POINTS, SOFT_DROP_POINTS},
    stack::Stack,
    terms::{Conditions, LONGEST_DELAY},
};
use crate::rules::Invalid;

/// From this level a piece lands before it can be steered, so the shortest route is not open to it.
const TOO_FAST_FOR_FINESSE: u32 = 13;

/// The part of a player that the rules depend on, and that an undo takes back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Field {
    pub stack: Stack,
    pub bag: Bag,
    pub hold: Option<Kind>,
    pub chain: Chain,
    pub score: u64,
    pub lines: u32,
}

/// One player's side of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub(super) field: Field,
    pub(crate) falling: Option<Falling>,
    /// Ticks until the next piece.
    entry_delay: u8,
    /// What gravity is multiplied by, or 0.
    pub(crate) soft_drop: u16,
    pub(crate) topped_out: bool,
    pub(crate) garbage: Garbage,
    /// Rounds won.
    pub(crate) wins: u8,
    pub(crate) figures: Figures,
    /// Present under the classic rules.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) classic: Option<Counters>,
}

impl Player {
    /// An empty field, before its first piece.
    pub(super) fn new(seed: u64) -> Self {
        let (stack, chain) = Default::default();
        Self {
            field: Field { stack, bag: Bag::new(seed), hold: None, chain, score: 0, lines: 0 },
            falling: None,
            entry_delay: 0,
            soft_drop: 0,
            topped_out: false,
            garbage: Garbage::new(seed),
            wins: 0,
            figures: Figures::default(),
            classic: None,
        }
    }

    /// The same player, on an empty field.
    pub(super) fn next_round(&self, seed: u64) -> Self {
        let mut fresh = Self { wins: self.wins, figures: self.figures.clone(), ..Self::new(seed) };
        (fresh.field.score, fresh.field.lines) = (self.field.score, self.field.lines);
        fresh.figures.back_to_back = 0;
        fresh
    }

    /// The locked cells, from the bottom row up to the highest in use.
    pub fn rows(&self) -> &[Row] {
        self.field.stack.rows()
    }

    /// The falling piece, if there is one.
    pub fn piece(&self) -> Option<Piece> {
        self.falling.map(|falling| falling.piece)
    }

    /// The next five pieces, or in a classic game the next one.
    pub fn previews(&self) -> &[Kind] {
        self.field.bag.previews()
    }

    /// The piece that was put aside.
    pub fn hold(&self) -> Option<Kind> {
        self.field.hold
    }

    /// The points so far.
    pub fn score(&self) -> u64 {
        self.field.score
    }

    /// The lines cleared so far.
    pub fn lines(&self) -> u32 {
        self.field.lines
    }

    /// Whether the last two pieces both cleared lines.
    pub(crate) fn is_in_combo(&self) -> bool {
        self.field.chain.clears >= 2
    }

    /// The pieces of the last seven that have yet to be shown, in an order that tells nothing. Anyone can count them.
    pub(crate) fn unseen(&self) -> Vec<Kind> {
        let unseen = &self.field.bag.queue[self.previews().len()..];
        Kind::ALL.into_iter().filter(|kind| unseen.is_empty() || unseen.contains(kind)).collect()
    }

    pub(crate) fn board(&self) -> &Board {
        self.field.stack.board()
    }

    pub(crate) fn chain(&self) -> Chain {
        self.field.chain
    }

    pub(super) fn needs_piece(&self) -> bool {
        self.falling.is_none() && self.entry_delay == 0 && !self.topped_out
    }

    /// Brings in the next piece, and says whether there was room for it.
    pub(super) fn spawn(&mut self) -> bool {
        if !self.topped_out {
            let kind = self.field.bag.draw();
            self.enter(kind, false);
        }
        !self.topped_out
    }

    fn enter(&mut self, kind: Kind, swapped: bool) {
        let piece = match &mut self.classic {
            Some(counters) => {
                counters.note_entry(kind);
                Some(classic::spawned(kind)).filter(|&piece| self.board().fits(piece))
            }
            None => self.board().entry(kind),
        };
        self.falling = piece.map(|piece| Falling::new(piece, swapped));
        self.topped_out = self.falling.is_none();
    }

    pub(super) fn make(&mut self, step: Move, conditions: Conditions) -> Result<Vec<Happening>, Refusal> {
        if let Move::SoftDrop(speed) = step {
            count(&mut self.figures.keys, speed > 0 && self.soft_drop == 0);
            self.soft_drop = speed;
            return Ok(Vec::new());
        }
        if self.classic.is_some() {
            return self.make_classic(step);
        }
        let mut falling = self.falling.ok_or(Refusal::NoPiece)?;
        let board = self.board();
        // A turn or a hold on a piece's first tick comes before gravity, which is how it clears a tall stack.
        let lands_first =
            conditions.is_grounded && !matches!(step, Move::TurnLeft | Move::TurnRight | Move::TurnHalf | Move::Hold);
        if lands_first {
            falling.descend(board, ROWS as u64);
        }
        let mut turn = |turn| falling.turn(board, turn).then_some(Happening::Turned(falling.spin));
        let happening = match step {
            Move::TurnHalf if !conditions.half_turn => return Err(Refusal::NotInThisGame),
            Move::TurnHalf => turn(Turn::Half),
            Move::TurnLeft => turn(Turn::Left),
            Move::TurnRight => turn(Turn::Right),
            Move::Left | Move::SlideLeft => falling.shift(board, -1).then_some(Happening::Shifted),
            Move::Right | Move::SlideRight => falling.shift(board, 1).then_some(Happening::Shifted),
            Move::Down | Move::SoftDrop(_) => (falling.descend(board, 1) == 1).then_some(Happening::Lowered),
            Move::HardDrop => return Ok(self.hard_drop(falling, conditions)),
            Move::Hold => return self.swap(falling),
            Move::Retract => return self.retract(falling),
        };
        let happening = happening.ok_or(Refusal::Blocked)?;
        if lands_first {
            falling.descend(board, ROWS as u64);
        }
        match step {
            Move::Down => self.earn(SOFT_DROP_POINTS),
            Move::SlideLeft | Move::SlideRight => {}
            _ => {
                falling.presses = falling.presses.saturating_add(1);
                count(&mut self.figures.keys, true);
            }
        }
        self.falling = Some(falling);
        Ok(vec![happening])
    }

    pub(super) fn tick(&mut self, conditions: Conditions) -> Vec<Happening> {
        self.garbage.tick();
        self.entry_delay = self.entry_delay.saturating_sub(1);
        if self.classic.is_some() {
            return self.tick_classic(conditions);
        }
        let Some(falling) = &mut self.falling else { return Vec::new() };
        let rows = falling.tick(self.field.stack.board(), conditions.gravity_level, self.soft_drop.max(1));
        if falling.rested >= conditions.lock_delay {
            let falling = *falling;
            return self.lock(falling, conditions);
        }
        if rows == 0 || self.soft_drop == 0 || conditions.is_grounded {
            return Vec::new();
        }
        self.earn(rows * SOFT_DROP_POINTS);
        vec![Happening::Lowered]
    }

    fn swap(&mut self, falling: Falling) -> Result<Vec<Happening>, Refusal> {
        if falling.swapped {
            return Err(Refusal::HoldUsed);
        }
        let kind = self.field.hold.replace(falling.piece.kind).unwrap_or_else(|| self.field.bag.draw());
        self.enter(kind, true);
        count(&mut self.figures.keys, true);
        Ok(vec![Happening::Held])
    }

    fn retract(&mut self, mut falling: Falling) -> Result<Vec<Happening>, Refusal> {
        falling.presses = falling.presses.checked_sub(1).ok_or(Refusal::NothingToUndo)?;
        self.figures.keys = self.figures.keys.saturating_sub(1);
        self.falling = Some(falling);
        Ok(Vec::new())
    }

    fn hard_drop(&mut self, mut falling: Falling, conditions: Conditions) -> Vec<Happening> {
        let rows = falling.descend(self.board(), ROWS as u64);
        self.earn(rows * HARD_DROP_POINTS);
        count(&mut self.figures.keys, true);
        let mut happenings = vec![Happening::Dropped(falling.piece, rows as u8)];
        happenings.extend(self.lock(falling, conditions));
        happenings
    }

    fn lock(&mut self, falling: Falling, conditions: Conditions) -> Vec<Happening> {
        let is_fault = conditions.gravity_level < TOO_FAST_FOR_FINESSE
            && fewest_presses(self.board(), falling.placement(), conditions.half_turn)
                .is_some_and(|fewest| usize::from(falling.presses) > fewest);
        let Falling { piece, spin, .. } = falling;
        if is_fault && self.board().dropped(Piece { y: Piece::spawned(piece.kind).y, ..piece }) == piece {
            self.figures.fumbles.count(piece);
        }
        let rows = self.field.stack.place(piece);
        let clear = self.field.chain.extend(rows.len() as u8, spin, self.field.stack.board().is_empty());
        let points = clear.points() * u64::from(conditions.level);
        self.earn(points);
        count(&mut self.field.lines, clear.lines);
        self.figures.note_piece(clear, is_fault);
        self.falling = None;
        self.topped_out = locks_out(piece);
        let sent = self.garbage.cancel(clear.attack());
        let mut happenings = vec![Happening::Locked(Lock { piece, clear, rows, points, sent, is_fault })];
        if clear.lines > 0 {
            self.entry_delay = conditions.clear_delay;
        } else {
            self.entry_delay = conditions.entry_delay;
            let holes = self.garbage.take_ready();
            happenings.extend(self.raise(&holes));
        }
        happenings
    }

    /// Pushes up a row of garbage for each hole. No piece may be falling.
    pub(super) fn raise(&mut self, holes: &[usize]) -> Option<Happening> {
        for &hole in holes {
            self.topped_out |= !self.field.stack.raise(hole);
        }
        (!holes.is_empty()).then_some(Happening::Raised(holes.len() as u8))
    }

    fn earn(&mut self, points: u64) {
        self.field.score = self.field.score.saturating_add(points);
    }

    pub(super) fn validate(&self) -> Result<(), Invalid> {
        self.field.bag.validate()?;
        self.garbage.validate()?;
        self.figures.validate()?;
        self.classic.iter().try_for_each(Counters::validate)?;
        Invalid::unless(self.entry_delay <= LONGEST_DELAY, "the wait for the next piece is too long")?;
        let Some(falling) = &self.falling else { return Ok(()) };
        Invalid::unless(self.entry_delay == 0 && !self.topped_out, "a piece is falling when none should be")?;
        falling.validate(self.board())
    }
}
