//! Does what each key of the keypad stands for, whichever device pressed it.

use super::{
    keypad::{self, Key, Tool},
    puzzle_check::PuzzleCheck,
    selection::{Pen, Selection},
};
use crate::{
    games::{
        Play, Request,
        sudoku::{
            cues::effects::Effects,
            wording::{self, Shown},
        },
    },
    raster::Rect,
    rules::sudoku::{Action, Cell, Digit, Grid, Refusal, Sudoku, reader},
    text::sudoku as text,
};

/// All that a key can change, borrowed for one tick.
pub struct Editor<'a, 'play> {
    pub selection: &'a mut Selection,
    pub check: &'a mut Option<PuzzleCheck>,
    pub effects: &'a mut Effects,
    pub play: &'a mut Play<'play, Sudoku>,
}

impl Editor<'_, '_> {
    pub fn game(&self) -> &Sudoku {
        self.play.rules()
    }

    pub fn keys(&self) -> Vec<(Key, Rect)> {
        keypad::keys(self.game(), &self.play.context)
    }

    pub fn select(&mut self, cell: Cell) {
        (self.selection.cursor, self.selection.hover) = (cell, None);
        self.play.feedback.beep("move");
    }

    pub fn press(&mut self, key: Key, pen: Pen) {
        self.effects.press(key);
        match key {
            Key::Digit(digit) => self.write(digit, pen),
            Key::Tool(tool) => self.use_tool(tool),
        }
    }

    fn write(&mut self, digit: Digit, pen: Pen) {
        let (game, cell) = (self.game(), self.selection.cursor);
        // A slip of the hand must not trade a digit that is known to be right for a mistake.
        if game.is_solved(cell) && game.givens().get(cell).is_none() && game.entries().get(cell) != Some(digit) {
            return self.refuse(text::REFUSED_ALREADY_RIGHT);
        }
        let is_note = pen == Pen::Pencil && !game.is_setting_up();
        self.act(if is_note { Action::Note(cell, digit) } else { Action::Enter(cell, digit) });
    }

    fn use_tool(&mut self, tool: Tool) {
        match tool {
            Tool::Erase => self.act(Action::Erase(self.selection.cursor)),
            Tool::Fill => self.act(Action::SetNotes(self.game().filled_notes())),
            Tool::Undo => self.act(Action::Undo),
            Tool::Redo => self.act(Action::Redo),
            Tool::Hint => self.act(Action::Guide),
            Tool::Reveal => self.act(Action::Reveal(self.selection.cursor)),
            Tool::Clear => {
                self.selection.cursor = Cell::default();
                self.act(Action::Load(Grid::EMPTY));
            }
            Tool::Notes => {
                self.selection.pen = self.selection.pen.other();
                self.play.feedback.beep("adjust");
            }
            Tool::Paste => self.play.request(Request::Paste),
            Tool::Start => match PuzzleCheck::new(*self.game().entries()) {
                Ok(check) => *self.check = Some(check),
                Err(flaw) => self.refuse(wording::flaw(flaw, Shown::Alone)),
            },
        }
    }

    pub fn paste(&mut self, pasted: &str) {
        if !self.game().is_setting_up() {
            return self.refuse(text::REFUSED_PASTE);
        }
        match reader::first_puzzle(pasted.as_bytes()) {
            Ok(puzzle) => self.act(Action::Load(puzzle)),
            Err(error) => self.refuse(wording::read_error(&error, Shown::Alone)),
        }
    }

    /// Rates the player's own puzzle a little further, and starts it once that is done.
    pub fn continue_check(&mut self) {
        self.check.take_if(|check| !check.is_of(self.play.rules().entries()));
        if let Some(start) = self.check.as_mut().and_then(PuzzleCheck::work) {
            *self.check = None;
            self.act(start);
        }
    }

    pub fn act(&mut self, action: Action) {
        match self.play.act(action) {
            Ok(()) => {}
            Err(Refusal::NoChange) => self.play.feedback.beep("move"),
            Err(refusal) => self.refuse(wording::refusal(refusal, Shown::Alone)),
        }
    }

    fn refuse(&mut self, reason: impl Into<String>) {
        self.effects.show_remark(reason.into());
        self.play.feedback.beep("refuse");
    }
}
