//! Does what each key of the keypad stands for, whichever device pressed it.

use super::{
    keypad::{self, Key, Tool},
    pens,
    puzzle_check::PuzzleCheck,
    selection::{Pen, Selection, Spotlight},
};
use crate::{
    games::{
        Play, Request,
        sudoku::{
            cues::effects::Effects,
            info::settings::DIGIT_FIRST,
            wording::{self, Shown},
        },
    },
    raster::Rect,
    rules::sudoku::{Action, Cell, Colour, Digit, Grid, Marking, Position, Refusal, Sudoku, reader},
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
        keypad::keys(self.game(), &self.play.context, self.selection.is_toolbox_open)
    }

    pub fn select(&mut self, cell: Cell) {
        self.selection.move_to(cell);
        self.play.feedback.beep("move");
    }

    pub fn press(&mut self, key: Key, pen: Pen) {
        self.effects.press(key);
        match key {
            Key::Digit(digit) if self.selection.spotlight == Spotlight::Waiting => {
                self.adjust(|selection| selection.spotlight = Spotlight::Digit(digit));
            }
            Key::Digit(digit) if self.is_digit_first() => {
                self.adjust(|selection| selection.digit = (selection.digit != Some(digit)).then_some(digit));
            }
            Key::Digit(digit) => self.write(digit, pen),
            Key::Tool(tool) => self.use_tool(tool),
            Key::Crayon(colour) => {
                self.adjust(|selection| selection.colour = colour);
                if self.selection.pen != Pen::Crayon {
                    self.use_tool(Tool::ColourCells);
                }
            }
        }
    }

    pub fn is_digit_first(&self) -> bool {
        self.play.context.settings.is_on(&DIGIT_FIRST) && !self.game().is_setting_up()
    }

    /// The digit that choosing a cell writes.
    pub fn digit_in_hand(&self) -> Option<Digit> {
        self.selection.digit.filter(|_| self.is_digit_first())
    }

    pub fn write(&mut self, digit: Digit, pen: Pen) {
        let game = self.play.rules();
        match pens::stroke(digit, pen, self.selection, game) {
            Some(Action::Enter(cell, _)) if game.entries().get(cell) == Some(digit) => {
                // With a digit in hand there is no quicker way to take it back.
                let takes_back = self.is_digit_first() && !game.is_settled(cell);
                self.act(if takes_back { Action::Erase(cell) } else { Action::Enter(cell, digit) });
            }
            // A slip of the hand must not trade a digit that is known to be right for a mistake.
            Some(Action::Enter(cell, _)) if game.is_settled(cell) && game.givens().get(cell).is_none() => {
                self.refuse(text::REFUSED_ALREADY_RIGHT);
            }
            Some(action) => self.act(action),
            None => self.adjust(|_| {}),
        }
    }

    /// Changes what is in hand, and nothing on the paper.
    pub fn adjust(&mut self, change: impl FnOnce(&mut Selection)) {
        change(self.selection);
        self.effects.clear_remark();
        self.play.feedback.beep("adjust");
    }

    fn use_tool(&mut self, tool: Tool) {
        self.selection.is_toolbox_open |= tool.is_in_toolbox();
        let (cursor, cells) = (self.selection.cursor, self.selection.cells());
        match tool {
            // A given has only its colour to lose.
            Tool::Erase
                if cells.size() > 1
                    || (self.game().givens().get(cursor).is_some() && self.game().marks(cursor).colour.is_some()) =>
            {
                self.act(Action::Mark(Marking::Erase(cells.collect())));
            }
            Tool::Erase => self.act(Action::Erase(cursor)),
            Tool::Fill => self.act(self.game().fill()),
            Tool::Undo => self.travel(Action::Undo),
            Tool::Redo => self.travel(Action::Redo),
            Tool::Hint => self.act(Action::Guide),
            Tool::Reveal => self.act(Action::Reveal(self.selection.cursor)),
            Tool::Clear => {
                self.selection.cursor = Cell::default();
                self.act(Action::Load(Grid::EMPTY));
            }
            Tool::Notes => self.adjust(|selection| selection.toggle_pen(Pen::Pencil)),
            Tool::Corner => self.adjust(|selection| selection.toggle_pen(Pen::Corner)),
            Tool::ColourNotes => self.adjust(|selection| selection.toggle_pen(Pen::Crayon)),
            Tool::ColourCells => self.act(Action::Mark(Marking::Cells(cells.collect(), self.selection.colour))),
            Tool::NextColour => self.adjust(|selection| {
                selection.colour = Colour::ALL[(selection.colour as usize + 1) % Colour::ALL.len()];
            }),
            Tool::Link => self.adjust(|selection| match selection.pen {
                Pen::Link { is_strong: true } => selection.pen = Pen::Link { is_strong: false },
                Pen::Link { .. } => selection.toggle_pen(Pen::Ink),
                _ => selection.toggle_pen(Pen::Link { is_strong: true }),
            }),
            Tool::Lock => self.adjust(|selection| selection.toggle_spotlight(Spotlight::Waiting)),
            Tool::Pairs => self.adjust(|selection| selection.toggle_spotlight(Spotlight::Pairs)),
            Tool::Wipe => {
                self.selection.link_start = None;
                self.act(Action::Mark(Marking::Wipe));
            }
            Tool::More => self.adjust(Selection::toggle_toolbox),
            Tool::Copy => self.play.request(Request::Copy(self.game().position().to_string())),
            Tool::Paste => self.play.request(Request::Paste),
            Tool::Start => self.start(Position::of_givens(*self.game().entries())),
        }
    }

    /// Undoes or redoes, and keeps hold of the end of a chain that is being drawn.
    fn travel(&mut self, action: Action) {
        let before = Vec::from_iter(self.game().links());
        self.act(action);
        pens::follow_chain(&before, self.selection, self.play.rules());
    }

    fn start(&mut self, position: Position) {
        match PuzzleCheck::new(position) {
            Ok(check) => *self.check = Some(check),
            Err(flaw) => self.refuse(wording::flaw(flaw, Shown::Alone)),
        }
    }

    pub fn paste(&mut self, pasted: &str) {
        if !self.game().is_setting_up() {
            return self.refuse(text::REFUSED_PASTE);
        }
        match reader::first_position(pasted.as_bytes()) {
            Ok(position) => {
                self.act(Action::Load(position.givens));
                // Set-up has no place for progress, so a game that has some starts at once.
                if position != Position::of_givens(position.givens) {
                    self.start(position);
                }
            }
            Err(error) => self.refuse(wording::read_error(&error, Shown::Alone)),
        }
    }

    /// Rates the player's own puzzle a little further, and starts it once that is done.
    pub fn continue_check(&mut self) {
        self.check.take_if(|check| !check.is_of(self.play.rules().entries()));
        if let Some((start, restoration)) = self.check.as_mut().and_then(PuzzleCheck::work) {
            *self.check = None;
            self.act(start);
            // It is refused if there is no progress, or nothing left to do.
            if self.play.act(restoration).is_ok() {
                *self.selection = Selection::new(self.game());
            }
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
