//! Turns keys, a stick and a pointer into actions.

use super::{
    Desk, Pen, THINKING_BUDGET,
    info::{self, NUMBERS},
    keypad::{self, Key, Tool},
    layout,
};
use crate::{
    games::{PlayOf, Request, ViewOf},
    input::{Command, Device, Input, Pointer, Signal, menu},
    raster::{Point, Rect},
    rules::sudoku::{Action, Cell, Digit, Grid, Refusal, logic::Grader, reader},
    ui::{Hint, Picker},
};

impl Desk {
    pub(super) fn handle(&mut self, input: &Input, play: &mut PlayOf<Self>) {
        let mut after_number_key = false;
        for signal in &input.signals {
            let number_key = NUMBERS.iter().position(|&number| signal.pressed() == Some(number));
            let number = match *signal {
                // A number key also types its character, which must not count twice.
                Signal::Typed(_) if after_number_key => None,
                Signal::Typed('.') => Some(0),
                Signal::Typed(character) => character.to_digit(10),
                _ => number_key.map(|number| number as u32),
            };
            after_number_key = number_key.is_some();
            match number {
                Some(number) => self.type_number(Digit::new(number as u8), input.is_held(info::HOLD_NOTE), play),
                None if self.handle_lesson(signal, play) || self.handle_picker(signal, play) => {}
                None => self.handle_grid(signal, play),
            }
        }
    }

    /// None is 0, which erases. During set-up the cursor moves on, so that a puzzle can be typed straight in.
    fn type_number(&mut self, digit: Option<Digit>, is_shifted: bool, play: &mut PlayOf<Self>) {
        self.picker = None;
        match digit {
            Some(digit) => self.write(digit, if is_shifted { Pen::Pencil } else { self.pen }, play),
            None => self.use_tool(Tool::Erase, play),
        }
        if play.rules().is_setting_up() {
            self.cursor = Cell::all().nth(self.cursor.index() + 1).unwrap_or(self.cursor);
        }
    }

    /// Says whether an open lesson took the signal. Any other move closes the lesson and goes ahead.
    fn handle_lesson(&mut self, signal: &Signal, play: &mut PlayOf<Self>) -> bool {
        let Some(lesson) = &mut self.lesson else { return false };
        let chosen = match (signal.pressed(), signal) {
            (Some(info::HINT), _) => Some(0),
            (Some(menu::BACK), _) => Some(1),
            (Some(command), _) if Tool::of(command).is_some() => None,
            (_, &Signal::Pointer(Pointer::Down(point))) if layout::GRID.contains(point) => None,
            _ => match lesson.picker.handle(signal, &lesson.buttons, play.feedback) {
                None => return true,
                chosen => chosen,
            },
        };
        let action = lesson.advice.action(play.rules());
        self.lesson = None;
        match chosen {
            Some(0) => action.into_iter().for_each(|action| self.act(action, play)),
            Some(_) => play.feedback.beep("back"),
            None => {}
        }
        chosen.is_some()
    }

    /// Says whether the stick, while it is on the keypad, took the signal.
    fn handle_picker(&mut self, signal: &Signal, play: &mut PlayOf<Self>) -> bool {
        let (Some(picker), Some(command)) = (&mut self.picker, signal.stepped()) else { return false };
        let (keys, places): (Vec<Key>, Vec<Rect>) =
            keypad::keys(play.rules(), !play.context.has_clipboard).into_iter().unzip();
        if signal.pressed() == Some(menu::BACK) {
            self.picker = None;
            play.feedback.beep("back");
        } else if let Some(chosen) = picker.handle(signal, &places, play.feedback) {
            // Keys that are often pressed several times running keep the stick.
            let stays = match keys[chosen] {
                Key::Digit(_) => self.pen == Pen::Pencil,
                Key::Tool(tool) => matches!(tool, Tool::Notes | Tool::Undo | Tool::Redo),
            };
            self.picker = self.picker.filter(|_| stays);
            self.press(keys[chosen], self.pen, play);
        }
        menu::ALL.contains(&command)
    }

    fn handle_grid(&mut self, signal: &Signal, play: &mut PlayOf<Self>) {
        match signal {
            &Signal::Pointer(Pointer::Moved(point)) => self.hover = key_at(point, play),
            &Signal::Pointer(Pointer::Down(point)) => self.click(point, self.pen, play),
            &Signal::Pointer(Pointer::Secondary(point)) => self.click(point, Pen::Pencil, play),
            Signal::Pasted(text) => self.paste(text, play),
            _ => {
                if let Some(command) = signal.stepped() {
                    self.obey(command, signal.pressed().is_some(), play);
                }
            }
        }
    }

    fn obey(&mut self, command: Command, is_first_press: bool, play: &mut PlayOf<Self>) {
        let is_setting_up = play.rules().is_setting_up();
        if let Some((dx, dy)) = command.direction() {
            let step = |from: usize, by: i32| (from as i32 + 9 + by) as usize;
            self.select(Cell::at(step(self.cursor.row(), dy), step(self.cursor.column(), dx)), play);
        } else if command == menu::CONFIRM && is_first_press {
            self.picker = Some(Picker {
                focus: if play.rules().is_solved(self.cursor) { keypad::FIRST_TOOL } else { keypad::MIDDLE },
            });
            play.feedback.beep("adjust");
        } else if command == info::ERASE && is_setting_up {
            // As in a text field, it takes back the cell just typed.
            if play.rules().entries().get(self.cursor).is_none() {
                self.cursor = Cell::all().nth(self.cursor.index().saturating_sub(1)).unwrap_or_default();
            }
            self.use_tool(Tool::Erase, play);
        } else if let Some(tool) = Tool::of(command) {
            let game = play.rules();
            let repeats = (tool == Tool::Undo && game.can_undo()) || (tool == Tool::Redo && game.can_redo());
            let is_offered =
                keypad::keys(game, !play.context.has_clipboard).iter().any(|&(key, _)| key == Key::Tool(tool));
            if is_offered && (is_first_press || repeats) {
                self.press(Key::Tool(tool), self.pen, play);
            }
        }
    }

    fn select(&mut self, cell: Cell, play: &mut PlayOf<Self>) {
        (self.cursor, self.hover) = (cell, None);
        play.feedback.beep("move");
    }

    fn click(&mut self, point: Point, pen: Pen, play: &mut PlayOf<Self>) {
        self.picker = None;
        if let Some(cell) = layout::cell_at(point) {
            self.select(cell, play);
        } else if let Some(key) = key_at(point, play) {
            self.press(key, pen, play);
        }
    }

    fn press(&mut self, key: Key, pen: Pen, play: &mut PlayOf<Self>) {
        match key {
            Key::Digit(digit) => self.write(digit, pen, play),
            Key::Tool(tool) => self.use_tool(tool, play),
        }
    }

    fn write(&mut self, digit: Digit, pen: Pen, play: &mut PlayOf<Self>) {
        self.effects.press(Key::Digit(digit));
        let game = play.rules();
        // A slip of the hand must not trade a digit that is known to be right for a mistake.
        if game.is_solved(self.cursor)
            && game.givens().get(self.cursor).is_none()
            && game.entries().get(self.cursor) != Some(digit)
        {
            return self.effects.refuse("that cell is already right", play.feedback);
        }
        let is_note = pen == Pen::Pencil && !play.rules().is_setting_up();
        self.act(if is_note { Action::Note(self.cursor, digit) } else { Action::Enter(self.cursor, digit) }, play);
    }

    fn use_tool(&mut self, tool: Tool, play: &mut PlayOf<Self>) {
        self.effects.press(Key::Tool(tool));
        let action = match tool {
            Tool::Erase => Action::Erase(self.cursor),
            Tool::Fill => Action::FillNotes,
            Tool::Undo => Action::Undo,
            Tool::Redo => Action::Redo,
            Tool::Hint => Action::Hint,
            Tool::Reveal => Action::Reveal(self.cursor),
            Tool::Clear => {
                self.cursor = Cell::default();
                Action::Load(Grid::EMPTY)
            }
            Tool::Notes => {
                self.pen = if self.pen == Pen::Ink { Pen::Pencil } else { Pen::Ink };
                return play.feedback.beep("adjust");
            }
            Tool::Paste => return play.request(Request::Paste),
            Tool::Start => return self.begin_check(play),
        };
        self.act(action, play);
    }

    fn act(&mut self, action: Action, play: &mut PlayOf<Self>) {
        match play.act(action) {
            Ok(()) => {}
            Err(Refusal::NoChange) => play.feedback.beep("move"),
            Err(refusal) => self.effects.refuse(refusal, play.feedback),
        }
    }

    fn paste(&mut self, text: &str, play: &mut PlayOf<Self>) {
        match reader::first_puzzle(text.as_bytes()) {
            _ if !play.rules().is_setting_up() => {
                self.effects.refuse("to paste a puzzle, start the mode “Your own”", play.feedback);
            }
            Ok(puzzle) => self.act(Action::Load(puzzle), play),
            Err(error) => self.effects.refuse(error, play.feedback),
        }
    }

    fn begin_check(&mut self, play: &mut PlayOf<Self>) {
        let puzzle = *play.rules().entries();
        match puzzle.solve() {
            Ok(solution) => self.check = Some((puzzle, solution, Grader::new(&puzzle))),
            Err(flaw) => self.effects.refuse(flaw, play.feedback),
        }
    }

    /// Rates the player's own puzzle a little further, and starts it once that is done.
    pub(super) fn continue_check(&mut self, play: &mut PlayOf<Self>) {
        self.check.take_if(|(puzzle, ..)| puzzle != play.rules().entries());
        let Some((_, solution, grader)) = &mut self.check else { return };
        if let Some(verdict) = grader.work(&mut { THINKING_BUDGET }) {
            let start = Action::Start { solution: *solution, rating: verdict.rating };
            self.check = None;
            self.act(start, play);
        }
    }

    pub(super) fn control_hints(&self, view: &ViewOf<Self>) -> Vec<Hint> {
        const MOVE: Hint = Hint::new(menu::DIRECTIONS, crate::text::Message::todo("Move"));
        const DIGITS: Hint = Hint::new(&[NUMBERS[1], NUMBERS[2], NUMBERS[3]], crate::text::Message::todo("Digits"));
        const KEYPAD: Hint = Hint::new(&[menu::CONFIRM], crate::text::Message::todo("Keypad"));
        const ERASE: Hint = Hint::new(&[info::ERASE], crate::text::Message::todo("Erase"));
        const UNDO: Hint = Hint::new(&[info::UNDO], crate::text::Message::todo("Undo"));
        let write = if view.device == Device::Keyboard { DIGITS } else { KEYPAD };
        if view.device == Device::Pointer {
            // Everything is already a button on the desk.
            Vec::new()
        } else if self.lesson.is_some() {
            let choose = Hint::new(&[menu::LEFT, menu::RIGHT], crate::text::Message::todo("Choose"));
            vec![
                choose,
                Hint::new(&[menu::CONFIRM], crate::text::Message::todo("Select")),
                Hint::new(&[menu::BACK], crate::text::Message::todo("Close")),
            ]
        } else if self.picker.is_some() {
            vec![
                MOVE,
                Hint::new(&[menu::CONFIRM], crate::text::Message::todo("Press")),
                Hint::new(&[menu::BACK], crate::text::Message::todo("Grid")),
            ]
        } else if view.rules.is_setting_up() {
            let paste = (view.has_clipboard).then_some(Hint::new(&[info::PASTE], crate::text::Message::todo("Paste")));
            let first = [
                MOVE,
                write,
                Hint::new(&[NUMBERS[0]], crate::text::Message::todo("Blank")),
                Hint::new(&[info::START], crate::text::Message::todo("Play")),
                ERASE,
                UNDO,
            ];
            first.into_iter().chain(paste).collect()
        } else {
            vec![
                MOVE,
                write,
                Hint::new(
                    &[info::NOTES],
                    if self.pen == Pen::Ink {
                        crate::text::Message::todo("Notes")
                    } else {
                        crate::text::Message::todo("Ink")
                    },
                ),
                ERASE,
                Hint::new(&[info::HINT], crate::text::Message::todo("Hint")),
                UNDO,
                Hint::new(&[info::REDO], crate::text::Message::todo("Redo")),
                Hint::new(&[info::FILL], crate::text::Message::todo("Fill")),
                Hint::new(&[info::REVEAL], crate::text::Message::todo("Reveal")),
            ]
        }
    }
}

fn key_at(point: Point, play: &PlayOf<Desk>) -> Option<Key> {
    let keys = keypad::keys(play.rules(), !play.context.has_clipboard);
    keys.into_iter().find(|(_, place)| place.inset(-1).contains(point)).map(|(key, _)| key)
}
