//! What the player has picked: a cell, a pen, and perhaps a key.

use super::keypad::{self, Key};
use crate::{
    games::{Audience, View},
    rules::sudoku::{Cell, Digit, Event, Sudoku},
    ui::Picker,
};

/// What a digit key writes: an answer in ink, or a note in pencil.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pen {
    #[default]
    Ink,
    Pencil,
}

impl Pen {
    pub fn other(self) -> Self {
        if self == Self::Ink { Self::Pencil } else { Self::Ink }
    }
}

#[derive(Default)]
pub struct Selection {
    pub cursor: Cell,
    pub pen: Pen,
    /// Present while the stick is on the keypad instead of the grid.
    pub keypad_focus: Option<Picker>,
    /// The key under the pointer.
    pub hover: Option<Key>,
}

impl Selection {
    pub fn new(game: &Sudoku) -> Self {
        Self { cursor: first_blank(game), ..Self::default() }
    }

    /// The key that the stick is on.
    pub fn focused_key(&self, view: &View<Sudoku>) -> Option<Key> {
        let focus = self.keypad_focus?.focus;
        keypad::keys(view.rules, view).get(focus).map(|&(key, _)| key)
    }

    /// The digit that the stick would write.
    pub fn focused_digit(&self, view: &View<Sudoku>) -> Option<Digit> {
        let Key::Digit(digit) = self.focused_key(view)? else { return None };
        Some(digit)
    }

    /// Moves to the next cell in reading order, if there is one.
    pub fn advance(&mut self) {
        self.cursor = Cell::all().nth(self.cursor.index() + 1).unwrap_or(self.cursor);
    }

    /// Moves to the cell before in reading order, if there is one.
    pub fn retreat(&mut self) {
        self.cursor = Cell::all().nth(self.cursor.index().saturating_sub(1)).unwrap_or_default();
    }

    /// Keeps the cursor in step with the game, whoever is playing it.
    pub fn follow(&mut self, event: &Event, view: &View<Sudoku>) {
        self.cursor = match *event {
            Event::Undone(cell) | Event::Redone(cell) => cell,
            Event::Started => first_blank(view.rules),
            // A player's own cursor may already have moved on.
            Event::Set(cell)
            | Event::Right(cell, _)
            | Event::Wrong(cell)
            | Event::Erased(cell)
            | Event::Noted(cell, _)
                if view.audience == Audience::Spectator =>
            {
                cell
            }
            _ => self.cursor,
        };
    }
}

/// The cell beside `from`, wrapping round at the edges.
pub fn stepped(from: Cell, (dx, dy): (i32, i32)) -> Cell {
    let step = |from: usize, by: i32| (from as i32 + 9 + by) as usize;
    Cell::at(step(from.row(), dy), step(from.column(), dx))
}

fn first_blank(game: &Sudoku) -> Cell {
    game.entries().blanks().next().unwrap_or_default()
}
