//! The rules by example, and what holds for any play.

mod bot;
mod classic;
mod fumen;
mod goals;
mod kicks;
mod master;
mod movement;
mod properties;
mod races;
mod scoring;

use super::{falling::Falling, stack::Stack, *};
use crate::rules::Rules;

fn game(goal: Goal) -> Blocks {
    Blocks::new(Terms::new(goal), 1)
}

fn at(kind: Kind, facing: Facing, x: i8, y: i8) -> Piece {
    Piece { kind, facing, x, y }
}

/// Lets a test set up positions.
impl Blocks {
    pub(crate) fn set_stack(&mut self, seat: usize, rows: &[&str]) {
        self.players[seat].field.stack = Stack::parse(rows).unwrap();
    }

    pub(crate) fn set_piece(&mut self, seat: usize, piece: Piece) {
        assert!(self.players[seat].board().fits(piece), "{piece:?} does not fit");
        self.players[seat].falling = Some(Falling::new(piece, false));
    }

    pub(crate) fn spare_garbage(&mut self, seat: usize) {
        self.players[seat].garbage.cancel(u32::MAX);
    }

    pub(crate) fn piece(&self) -> Piece {
        self.players[0].piece().unwrap()
    }

    pub(crate) fn pieces(&self) -> u32 {
        self.players[0].figures.pieces
    }

    fn moves(&mut self, moves: &[Move]) -> Vec<Event> {
        moves.iter().flat_map(|&step| self.apply(&Action::One(step)).unwrap()).collect()
    }

    fn wait(&mut self, ticks: u32) -> Vec<Event> {
        (0..ticks).flat_map(|_| self.tick()).collect()
    }

    /// Puts a piece on a stack, makes some moves, and hard drops it.
    fn lock(&mut self, rows: &[&str], piece: Piece, moves: &[Move]) -> Lock {
        self.set_stack(0, rows);
        self.set_piece(0, piece);
        self.moves(moves);
        let is_lock = |event| if let Event::Field(_, Happening::Locked(lock)) = event { Some(lock) } else { None };
        self.moves(&[Move::HardDrop]).into_iter().find_map(is_lock).unwrap()
    }

    /// Clears from one to four lines with an upright I, leaving something behind.
    fn clear(&mut self, lines: usize) -> Lock {
        let rows = [vec!["O........."], vec!["OOOOOOOOO."; lines]].concat();
        self.lock(&rows, at(Kind::I, Facing::East, 9, 10), &[])
    }

    fn top_out(&mut self, seat: usize) -> Vec<Event> {
        self.set_stack(seat, &["#########."; 20]);
        self.set_piece(seat, at(Kind::O, Facing::North, 0, 20));
        self.apply(&Action::by(seat, Move::HardDrop)).unwrap()
    }
}
