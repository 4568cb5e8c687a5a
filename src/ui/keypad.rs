//! A short code, entered by keys or on an on-screen keyboard.

use super::{
    feedback::Feedback,
    picker::{Picker, row_of},
    theme::{self, Look},
    typing::ERASE,
};
use crate::{
    input::{Signal, menu},
    raster::{Canvas, Ramp, Rect, palette::*},
    text::console as text,
};

pub(super) const KEY: i32 = 26;
pub(super) const GAP: i32 = 5;
const SLOTS_HEIGHT: i32 = 34;

pub struct Keypad {
    alphabet: String,
    /// How many of its characters each row has.
    rows: &'static [usize],
    length: usize,
    text: String,
    /// The text is only a suggestion, which the first character replaces.
    is_proposal: bool,
    picker: Picker,
}

pub enum Entered {
    Code(String),
    Cancelled,
}

impl Keypad {
    /// `alphabet` is ASCII in upper case.
    pub fn new(alphabet: String, rows: &'static [usize], length: usize) -> Self {
        Self { alphabet, rows, length, text: String::new(), is_proposal: false, picker: Picker::default() }
    }

    /// The digits have a row to themselves, since a 0 beside the letters is taken for an O.
    pub fn initials() -> Self {
        Self::new(('A'..='Z').chain('1'..='9').chain(['0']).collect(), &[9, 9, 8, 10], 3)
    }

    /// Starts with as much of `code` as it could have entered, and with the focus on OK.
    pub fn proposing(self, code: Option<&str>) -> Self {
        let known = code.unwrap_or_default().chars().filter(|&character| self.alphabet.contains(character));
        let picker = Picker { focus: self.alphabet.len() + 1 };
        Self { text: known.take(self.length).collect(), is_proposal: true, picker, ..self }
    }

    /// Whether anything has been entered. A proposal has not.
    pub fn has_text(&self) -> bool {
        !self.is_proposal && !self.text.is_empty()
    }

    pub(crate) fn entered(&self) -> usize {
        self.text.len()
    }

    pub fn is_full(&self) -> bool {
        self.text.len() == self.length
    }

    pub fn size(&self) -> (i32, i32) {
        let (rows, columns) = (self.rows.len() as i32 + 1, self.rows.iter().copied().max().unwrap_or(0));
        (columns as i32 * (KEY + GAP) - GAP, SLOTS_HEIGHT + 10 + rows * (KEY + GAP) - GAP)
    }

    /// The characters' keys, then Erase and OK.
    fn keys(&self, area: Rect) -> Vec<Rect> {
        let row =
            |index: usize| Rect::new(area.x, area.y + SLOTS_HEIGHT + 10 + index as i32 * (KEY + GAP), area.w, KEY);
        let last = row_of(2, row(self.rows.len()), 75, GAP);
        self.rows.iter().enumerate().flat_map(|(index, &keys)| row_of(keys, row(index), KEY, GAP)).chain(last).collect()
    }

    pub fn handle(&mut self, signal: &Signal, area: Rect, feedback: &mut Feedback) -> Option<Entered> {
        let (erase, ok) = (self.alphabet.len(), self.alphabet.len() + 1);
        let chosen = match (signal, signal.pressed()) {
            (Signal::Typed(character), _) => {
                self.alphabet.find(character.to_ascii_uppercase()).inspect(|_| self.picker.focus = ok)
            }
            (_, Some(menu::BACK | ERASE)) if self.text.is_empty() => return Some(Entered::Cancelled),
            (_, Some(menu::BACK | ERASE)) => Some(erase),
            (_, Some(menu::PAUSE)) => Some(ok),
            _ => self.picker.handle(signal, &self.keys(area), feedback),
        }?;
        if chosen == ok {
            return Some(Entered::Code(std::mem::take(&mut self.text)));
        }
        feedback.beep("adjust");
        if std::mem::take(&mut self.is_proposal) && chosen != erase {
            self.text.clear();
        }
        if chosen == erase {
            self.text.pop();
        } else if self.text.len() < self.length {
            self.text.push_str(&self.alphabet[chosen..=chosen]);
        }
        if self.text.len() == self.length {
            self.picker.focus = ok;
        }
        None
    }

    /// A `secret` code shows as dots.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, secret: bool, accent: Ramp) {
        for (index, slot) in row_of(self.length, Rect { h: SLOTS_HEIGHT, ..area }, 32, GAP).into_iter().enumerate() {
            theme::well(canvas, slot);
            if self.is_proposal && index < self.text.len() {
                canvas.fill_rounded(slot.inset(2), accent.dark);
            }
            match self.text.get(index..=index) {
                Some(_) if secret => canvas.disc(slot.center(), 4, accent.light),
                Some(character) => canvas.label(character, slot, theme::TITLE.color(accent.light)),
                None => canvas.fill(
                    Rect::new(slot.x + 7, slot.bottom() - 7, slot.w - 14, 2),
                    if index == self.text.len() { WHITE } else { DUSK },
                ),
            }
        }
        let labels = (0..self.alphabet.len())
            .map(|index| &self.alphabet[index..=index])
            .chain([text::KEYPAD_ERASE, text::KEYPAD_OK].map(|label| label.as_str()));
        for (index, (key, label)) in self.keys(area).into_iter().zip(labels).enumerate() {
            theme::button(canvas, key, label, Look::focused_if(index == self.picker.focus), accent);
        }
    }
}
