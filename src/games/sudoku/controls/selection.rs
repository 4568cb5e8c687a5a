//! What the player has picked: some cells, a pen, and perhaps a key.

use super::keypad::{self, Key};
use crate::{
    games::{Audience, View, sudoku::layout::notes::Slots},
    rules::sudoku::{Cell, Cells, Colour, Digit, Digits, Event, Sudoku},
    ui::Picker,
};

/// What a digit key does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pen {
    /// It writes an answer.
    #[default]
    Ink,
    /// It writes a note.
    Pencil,
    /// It writes a corner mark.
    Corner,
    /// It colours that candidate.
    Crayon,
    /// It picks that candidate as an end of a link.
    Link { is_strong: bool },
}

/// What the highlight picks out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Spotlight {
    /// The digit in hand, or else the one at the cursor.
    #[default]
    Free,
    /// The next digit that is pressed.
    Waiting,
    Digit(Digit),
    /// Cells with two notes.
    Pairs,
}

/// The stick's aim at the keypad, while Confirm is held.
#[derive(Clone, Copy, Default)]
pub struct Aim {
    /// Across and down from the 5. None until the stick has moved.
    pub towards: Option<(i32, i32)>,
    /// How long just one direction has been held.
    pub steady_ticks: u32,
}

/// What is being held down.
#[derive(Default)]
pub struct Hand {
    pub aim: Option<Aim>,
    /// The stick is still where it aimed, and must not move the cursor.
    pub is_stick_spent: bool,
    /// Present while a pad's Notes is held.
    pub pen_before_hold: Option<Pen>,
    pub is_dragging: bool,
}

#[derive(Default)]
pub struct Selection {
    pub cursor: Cell,
    /// Several cells, which are selected as long as the cursor is among them.
    group: Cells,
    pub pen: Pen,
    pub colour: Colour,
    pub link_start: Option<(Cell, Digit)>,
    pub spotlight: Spotlight,
    /// In digit-first entry, what choosing a cell writes.
    pub digit: Option<Digit>,
    pub is_toolbox_open: bool,
    pub hand: Hand,
    /// Present while the stick is on the keypad instead of the grid.
    pub keypad_focus: Option<Picker>,
    /// The key under the pointer.
    pub hover: Option<Key>,
}

impl Selection {
    pub fn new(game: &Sudoku) -> Self {
        Self { cursor: first_blank(game), ..Self::default() }
    }

    pub fn cells(&self) -> Cells {
        if self.group.has(self.cursor) { self.group } else { Cells::of(self.cursor) }
    }

    pub fn move_to(&mut self, cell: Cell) {
        (self.cursor, self.group, self.hover) = (cell, Cells::NONE, None);
    }

    pub fn extend_to(&mut self, cell: Cell) {
        (self.cursor, self.group) = (cell, self.cells() | Cells::of(cell));
    }

    /// Adds `cell`, or takes it out if it is one of several.
    pub fn toggle(&mut self, cell: Cell) {
        let rest = self.cells() - Cells::of(cell);
        match rest.last().filter(|_| self.cells().has(cell)) {
            Some(other) => (self.cursor, self.group) = (other, rest),
            None => self.extend_to(cell),
        }
    }

    /// Takes up `pen`, or goes back to ink if it is in hand already.
    pub fn toggle_pen(&mut self, pen: Pen) {
        (self.pen, self.link_start) = (if self.pen == pen { Pen::Ink } else { pen }, None);
    }

    pub fn toggle_spotlight(&mut self, spotlight: Spotlight) {
        self.spotlight = if self.spotlight == spotlight { Spotlight::Free } else { spotlight };
    }

    /// Shutting it puts its tools away.
    pub fn toggle_toolbox(&mut self) {
        self.is_toolbox_open = !self.is_toolbox_open;
        self.spotlight = Spotlight::Free;
        if self.pen != Pen::Pencil {
            self.toggle_pen(Pen::Ink);
        }
    }

    /// The key that the stick is on.
    pub fn focused_key(&self, view: &View<Sudoku>) -> Option<Key> {
        let focus = self.keypad_focus?.focus;
        keypad::keys(view.rules, view, self.is_toolbox_open).get(focus).map(|&(key, _)| key)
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
            | Event::Written(cell, _)
            | Event::Painted(cell)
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

/// The small digits of a cell. One that is coloured or linked shows without a note, while it is still a candidate.
pub fn slots(game: &Sudoku, cell: Cell) -> Slots {
    slots_with(game, cell, linked_digits(game)[cell.index()])
}

pub fn all_slots(game: &Sudoku) -> Vec<Slots> {
    Cell::all().zip(linked_digits(game)).map(|(cell, linked)| slots_with(game, cell, linked)).collect()
}

/// For each cell, the digits at which links end.
fn linked_digits(game: &Sudoku) -> [Digits; 81] {
    let mut linked = [Digits::NONE; 81];
    for (cell, digit) in game.links().flat_map(|link| [link.from, link.to]) {
        linked[cell.index()] |= Digits::of(digit);
    }
    linked
}

fn slots_with(game: &Sudoku, cell: Cell, linked: Digits) -> Slots {
    if game.entries().get(cell).is_some() {
        return Slots { cell, notes: Digits::NONE, corners: Digits::NONE };
    }
    let marks = game.marks(cell);
    let marked = linked | marks.candidate_colours.iter().map(|&(digit, _)| digit).collect::<Digits>();
    let unnoted = if marked.is_none() { marked } else { marked & game.entries().candidates(cell) };
    Slots { cell, notes: game.notes(cell) | (unnoted - marks.removed - marks.corners), corners: marks.corners }
}

fn first_blank(game: &Sudoku) -> Cell {
    game.entries().blanks().next().unwrap_or_default()
}
