//! A name or a line of text, typed or picked out on an on-screen keyboard.

use super::{
    feedback::Feedback,
    hangul,
    keypad::{GAP, KEY},
    name,
    picker::{Picker, row_of},
    theme::{self, HEADING, Look},
    typing::{ERASE, Typing},
};
use crate::{
    input::{Command, Key, Signal, menu},
    raster::{Canvas, Ramp, Rect, palette::*},
    settings::LONGEST_TEXT,
    text::{Language, Syllable, console, faces as text},
};

const CHARACTERS: &str = "abcdefghijklmnopqrstuvwxyz-'.!1234567890";
const PUNCTUATION: &str = ",:?&@%+/$£";
const COLUMNS: usize = 10;
const ROWS: usize = CHARACTERS.len() / COLUMNS;
/// More than a card can show. A name from the command line may be longer, and can still be kept.
const LONGEST: usize = 20;

const SPACE: Command = Command::new("typing.space", text::KEYPAD_SPACE, &[Key::Space], &[]);
/// A Korean keyboard has a key for it, or else uses its right Alt.
const SCRIPT: Command = Command::new("typing.script", text::KEYPAD_SCRIPT, &[Key::Lang1, Key::AltRight], &[]);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cap {
    Character(char),
    /// Changes between Latin letters and the language's own.
    Script,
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Script {
    Latin,
    Hangul,
}

impl Script {
    fn of_language() -> Self {
        match Language::spoken() {
            Language::English => Self::Latin,
            Language::Korean => Self::Hangul,
        }
    }

    fn can_change() -> bool {
        Self::of_language() != Self::Latin
    }

    fn letters(self) -> Vec<char> {
        match self {
            Self::Latin => CHARACTERS.chars().collect(),
            Self::Hangul => Syllable::letters().collect(),
        }
    }
}

pub struct NameKeypad {
    purpose: Purpose,
    text: String,
    /// The text is only a suggestion, which the first letter replaces.
    is_proposal: bool,
    /// The next letter takes the other case from the usual one.
    is_shifted: bool,
    script: Script,
    picker: Picker,
}

impl NameKeypad {
    pub const WIDTH: i32 = COLUMNS as i32 * (KEY + GAP) - GAP;
    pub const HEIGHT: i32 = (ROWS as i32 + 1) * (KEY + GAP) - GAP;

    /// Its own come before the menus', where the space bar confirms.
    pub(crate) fn commands() -> Vec<Command> {
        let switch = Script::can_change().then_some(SCRIPT);
        [SPACE].into_iter().chain(switch).chain(Typing::commands()).collect()
    }

    pub fn editing(name: &str) -> Self {
        Self::new(Purpose::Name, name)
    }

    pub fn for_sentence(sentence: &str) -> Self {
        Self::new(Purpose::Sentence, sentence)
    }

    fn new(purpose: Purpose, text: &str) -> Self {
        let (script, picker) = (Script::of_language(), Picker { focus: 0 });
        let mut keypad = Self { purpose, text: text.into(), is_proposal: false, is_shifted: false, script, picker };
        keypad.focus_on_done();
        keypad
    }

    fn focus_on_done(&mut self) {
        self.picker.focus = self.caps().len() - 1;
    }

    fn caps(&self) -> Vec<Cap> {
        let punctuation = PUNCTUATION.chars().filter(|_| self.purpose == Purpose::Sentence);
        let characters = self.script.letters().into_iter().chain(punctuation).map(Cap::Character);
        let switch = Script::can_change().then_some(Cap::Script);
        characters.chain(switch).chain([Cap::Shift, Cap::Space, Cap::Erase, Cap::Done]).collect()
    }

    fn places(&self, area: Rect) -> Vec<Rect> {
        let rows = ROWS + usize::from(self.purpose == Purpose::Sentence);
        let row = |index: usize| Rect { y: area.y + index as i32 * (KEY + GAP), h: KEY, ..area };
        let last = row_of(self.caps().len() - rows * COLUMNS, row(rows), area.w, GAP);
        (0..rows).flat_map(|index| row_of(COLUMNS, row(index), KEY, GAP)).chain(last).collect()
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

    /// Takes signals that [`Typing`] has read. It gives the text on Done, and keeps it.
    pub fn handle(&mut self, signal: &Signal, area: Rect, feedback: &mut Feedback) -> Option<String> {
        let cap = match (signal, signal.pressed()) {
            (&Signal::Typed(typed), _) => {
                self.focus_on_done();
                let typed = hangul::on_key(typed).filter(|_| self.script == Script::Hangul).unwrap_or(typed);
                let keeps_case = typed.is_uppercase() || self.purpose == Purpose::Sentence;
                self.add(if keeps_case { typed } else { self.in_case(typed) }, feedback);
                return None;
            }
            _ if signal.stepped() == Some(ERASE) => Cap::Erase,
            (_, Some(menu::PAUSE)) => Cap::Done,
            (_, Some(SPACE)) => Cap::Space,
            (_, Some(SCRIPT)) => Cap::Script,
            _ => {
                let places = self.places(area);
                self.caps()[self.picker.handle(signal, &places, feedback)?]
            }
        };
        match cap {
            Cap::Character(character) => self.add(self.in_case(character), feedback),
            Cap::Space => self.add(' ', feedback),
            Cap::Script => {
                self.script = if self.script == Script::Latin { Script::of_language() } else { Script::Latin };
                feedback.beep("adjust");
            }
            Cap::Shift => {
                self.is_shifted = !self.is_shifted;
                feedback.beep("adjust");
            }
            Cap::Erase if self.text.is_empty() => {}
            Cap::Erase => {
                let typed = self.typed();
                self.text = hangul::without_last_letter(typed).unwrap_or_else(|| name::without_last(typed).to_owned());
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
        let mut text = typed.to_owned();
        hangul::push(&mut text, character);
        if text.chars().count() > if self.purpose == Purpose::Name { LONGEST } else { LONGEST_TEXT } {
            return feedback.beep("refuse");
        }
        *self = Self { text, is_proposal: false, is_shifted: false, ..*self };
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
        for (index, (cap, place)) in self.caps().into_iter().zip(self.places(area)).enumerate() {
            let label = match cap {
                Cap::Character(character) => self.in_case(character).to_string(),
                Cap::Script => text::KEYPAD_SCRIPT.into(),
                Cap::Shift => text::KEYPAD_SHIFT.into(),
                Cap::Space => text::KEYPAD_SPACE.into(),
                Cap::Erase => console::KEYPAD_ERASE.into(),
                Cap::Done => console::DONE.into(),
            };
            theme::button(canvas, place, &label, Look::focused_if(index == self.picker.focus), accent);
        }
    }
}
