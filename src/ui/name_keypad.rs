//! A name or a line of text, typed or picked out on an on-screen keyboard.

use super::{
    feedback::Feedback,
    keypad::{GAP, KEY},
    name,
    picker::{Picker, row_of},
    theme::{self, HEADING, Look},
    typing::ERASE,
};
use crate::{
    input::{Command, Key, Signal, menu},
    raster::{Canvas, Ramp, Rect, palette::*},
    settings::LONGEST_TEXT,
    text::{console, faces as text},
};

const CHARACTERS: &str = "abcdefghijklmnopqrstuvwxyz-'.!1234567890";
const PUNCTUATION: &str = ",:?&@%+/$£";
const COLUMNS: usize = 10;
const ROWS: usize = CHARACTERS.len() / COLUMNS;
/// More than a card can show. A name from the command line may be longer, and can still be kept.
const LONGEST: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cap {
    Character(char),
    Shift,
    Space,
    Erase,
    Done,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Name,
    /// It is longer, has a row of punctuation, and takes a capital only at its start.
    Sentence,
}

impl Purpose {
    fn caps(self) -> Vec<Cap> {
        let characters = CHARACTERS.chars().chain(PUNCTUATION.chars().filter(|_| self == Self::Sentence));
        characters.map(Cap::Character).chain([Cap::Shift, Cap::Space, Cap::Erase, Cap::Done]).collect()
    }

    fn places(self, area: Rect) -> Vec<Rect> {
        let rows = ROWS + usize::from(self == Self::Sentence);
        let row = |index: usize| Rect { y: area.y + index as i32 * (KEY + GAP), h: KEY, ..area };
        let last = row_of(4, row(rows), area.w, GAP);
        (0..rows).flat_map(|index| row_of(COLUMNS, row(index), KEY, GAP)).chain(last).collect()
    }
}

pub struct NameKeypad {
    purpose: Purpose,
    text: String,
    /// The text is only a suggestion, which the first letter replaces.
    is_proposal: bool,
    /// The next letter takes the other case from the usual one.
    is_shifted: bool,
    picker: Picker,
}

impl NameKeypad {
    pub const WIDTH: i32 = COLUMNS as i32 * (KEY + GAP) - GAP;
    pub const HEIGHT: i32 = (ROWS as i32 + 1) * (KEY + GAP) - GAP;
    /// It must come before the menus' commands, where the space bar confirms.
    pub const SPACE: Command = Command::new("typing.space", text::KEYPAD_SPACE, &[Key::Space], &[]);

    pub fn editing(name: &str) -> Self {
        Self::new(Purpose::Name, name)
    }

    pub fn for_sentence(sentence: &str) -> Self {
        Self::new(Purpose::Sentence, sentence)
    }

    fn new(purpose: Purpose, text: &str) -> Self {
        let picker = Picker { focus: purpose.caps().len() - 1 };
        Self { purpose, text: text.into(), is_proposal: false, is_shifted: false, picker }
    }

    pub fn proposing(name: &str) -> Self {
        Self { is_proposal: true, ..Self::editing(name) }
    }

    pub fn is_proposal(&self) -> bool {
        self.is_proposal
    }

    /// The text that is the player's own.
    pub fn typed(&self) -> &str {
        if self.is_proposal { "" } else { &self.text }
    }

    /// Takes signals that [`Typing`](super::typing::Typing) has read. It gives the text on Done, and keeps it.
    pub fn handle(&mut self, signal: &Signal, area: Rect, feedback: &mut Feedback) -> Option<String> {
        let cap = match (signal, signal.pressed()) {
            (&Signal::Typed(typed), _) => {
                self.picker.focus = self.purpose.caps().len() - 1;
                let keeps_case = typed.is_uppercase() || self.purpose == Purpose::Sentence;
                self.add(if keeps_case { typed } else { self.in_case(typed) }, feedback);
                return None;
            }
            _ if signal.stepped() == Some(ERASE) => Cap::Erase,
            (_, Some(menu::PAUSE)) => Cap::Done,
            (_, Some(Self::SPACE)) => Cap::Space,
            _ => self.purpose.caps()[self.picker.handle(signal, &self.purpose.places(area), feedback)?],
        };
        match cap {
            Cap::Character(character) => self.add(self.in_case(character), feedback),
            Cap::Space => self.add(' ', feedback),
            Cap::Shift => {
                self.is_shifted = !self.is_shifted;
                feedback.beep("adjust");
            }
            Cap::Erase if self.text.is_empty() => {}
            Cap::Erase => {
                self.text.truncate(name::without_last(self.typed()).len());
                self.is_proposal = false;
                feedback.beep("adjust");
            }
            Cap::Done => return Some(self.text.clone()),
        }
        None
    }

    /// A word starts with a capital.
    fn in_case(&self, character: char) -> char {
        let starts_a_word =
            self.typed().is_empty() || (self.purpose == Purpose::Name && self.typed().ends_with([' ', '-']));
        character.to_uppercase().next().filter(|_| starts_a_word != self.is_shifted).unwrap_or(character)
    }

    fn add(&mut self, character: char, feedback: &mut Feedback) {
        let typed = self.typed();
        if character.is_control() || (character == ' ' && (typed.is_empty() || typed.ends_with(' '))) {
            return;
        }
        if typed.chars().count() >= if self.purpose == Purpose::Name { LONGEST } else { LONGEST_TEXT } {
            return feedback.beep("refuse");
        }
        *self = Self { picker: self.picker, ..Self::new(self.purpose, &format!("{typed}{character}")) };
        feedback.beep("adjust");
    }

    /// A proposal looks selected. Anything else has a caret, which stays in view.
    pub fn draw_field(&self, canvas: &mut Canvas, area: Rect, accent: Ramp) {
        theme::well(canvas, area);
        let line = area.inset(9);
        let shown = name::fit_end(&self.text, line.w - 4, HEADING);
        let ink = Rect { w: HEADING.width(&shown), ..line };
        if self.is_proposal {
            canvas.fill_rounded(ink.inset(-3), accent.dark);
        } else {
            canvas.fill(Rect { x: ink.right() + 2, w: 2, ..line }, accent.light);
        }
        canvas.label(&shown, line, HEADING.color(WHITE));
    }

    pub fn draw_keys(&self, canvas: &mut Canvas, area: Rect, accent: Ramp) {
        for (index, (cap, place)) in self.purpose.caps().into_iter().zip(self.purpose.places(area)).enumerate() {
            let label = match cap {
                Cap::Character(character) => self.in_case(character).to_string(),
                Cap::Shift => text::KEYPAD_SHIFT.into(),
                Cap::Space => text::KEYPAD_SPACE.into(),
                Cap::Erase => console::KEYPAD_ERASE.into(),
                Cap::Done => console::DONE.into(),
            };
            theme::button(canvas, place, &label, Look::focused_if(index == self.picker.focus), accent);
        }
    }
}
