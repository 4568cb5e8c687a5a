//! A field under the classic rules: no hold, hard drop or kicks, and a piece locks as soon as it cannot go down.

use super::Player;
use crate::rules::blocks::{
    Clear, Happening, Lock, Move, Piece, Refusal, Spin,
    bag::Bag,
    classic::{self, Counters, Pull},
    figures::count,
    piece::Turn,
    terms::Conditions,
};

impl Player {
    pub(in crate::rules::blocks) fn classic(seed: u64) -> Self {
        let mut player = Self { classic: Some(Counters::OPENING), ..Self::new(seed) };
        player.field.bag = Bag::classic(seed);
        player
    }

    pub(super) fn make_classic(&mut self, step: Move) -> Result<Vec<Happening>, Refusal> {
        let mut falling = self.falling.ok_or(Refusal::NoPiece)?;
        let turned = |turn| (classic::turned(falling.piece, turn), Happening::Turned(Spin::None));
        let (piece, happening) = match step {
            Move::Left | Move::SlideLeft => (falling.piece.moved(-1, 0), Happening::Shifted),
            Move::Right | Move::SlideRight => (falling.piece.moved(1, 0), Happening::Shifted),
            Move::TurnLeft => turned(Turn::Left),
            Move::TurnRight => turned(Turn::Right),
            _ => return Err(Refusal::NotInThisGame),
        };
        if !self.board().fits(piece) {
            return Err(Refusal::Blocked);
        }
        count(&mut self.figures.keys, !matches!(step, Move::SlideLeft | Move::SlideRight));
        falling.piece = piece;
        self.falling = Some(falling);
        Ok(vec![happening])
    }

    pub(super) fn tick_classic(&mut self, conditions: Conditions) -> Vec<Happening> {
        let (Some(falling), Some(counters)) = (&mut self.falling, &mut self.classic) else { return Vec::new() };
        let Some(pull) = counters.tick(conditions.level, self.soft_drop > 0) else { return Vec::new() };
        if falling.descend(self.field.stack.board(), 1) == 0 {
            let (piece, pushed_rows) = (falling.piece, counters.pushed_rows);
            self.earn(pushed_rows.into());
            return vec![self.lock_classic(piece, conditions)];
        }
        counters.pushed_rows = counters.pushed_rows.saturating_add((pull == Pull::SoftDrop).into());
        Vec::from_iter((pull == Pull::SoftDrop).then_some(Happening::Lowered))
    }

    fn lock_classic(&mut self, piece: Piece, conditions: Conditions) -> Happening {
        let rows = self.field.stack.place(piece);
        let lines = rows.len() as u8;
        let clear = Clear { lines, spin: Spin::None, combo: 0, back_to_back: false, perfect: false };
        count(&mut self.field.lines, lines);
        let points = classic::points(lines, classic::level(conditions.first_level, self.field.lines));
        self.earn(points);
        self.figures.note_piece(clear, false);
        // The next piece needs a press of its own to be pushed down.
        (self.falling, self.soft_drop) = (None, 0);
        self.entry_delay = classic::entry_delay(piece) + if lines > 0 { conditions.clear_delay } else { 0 };
        Happening::Locked(Lock { piece, clear, rows, points, sent: 0, is_fault: false })
    }
}
