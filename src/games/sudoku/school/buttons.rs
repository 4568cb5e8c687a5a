//! What a learner is doing, and the buttons that are under the note meanwhile.

use crate::{
    games::{
        course::note_buttons,
        sudoku::{
            layout::school::{self as layout, NOTE},
            view::parts,
        },
    },
    raster::Rect,
    rules::sudoku::{
        Digit,
        school::{Progress, School},
    },
    text::{course, sudoku_hints, sudoku_school as text},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    List,
    Example,
    Seeking,
    Missed,
    /// Solved, or shown.
    Answered,
}

impl Phase {
    pub fn of(school: &School) -> Self {
        match school.attempt().map(|attempt| attempt.progress) {
            None if school.lesson().is_none() => Self::List,
            None => Self::Example,
            Some(Progress::Seeking) => Self::Seeking,
            Some(Progress::Missed(..)) => Self::Missed,
            Some(Progress::Solved(..) | Progress::Shown) => Self::Answered,
        }
    }

    /// On a page that has so many `leaves`. A miss has the course's own buttons.
    pub fn buttons(self, leaves: usize) -> Vec<(Button, Rect)> {
        let [upper_left, upper_right, left, right] = note_buttons(NOTE);
        let turning = [(Button::Earlier, upper_left), (Button::Later, upper_right)].into_iter().filter(|_| leaves > 1);
        match self {
            Self::List | Self::Missed => Vec::new(),
            Self::Example => turning.chain([(Button::Lessons, left), (Button::MyTurn, right)]).collect(),
            Self::Answered => turning.chain([(Button::Lessons, left), (Button::Another, right)]).collect(),
            Self::Seeking => {
                let digits = Digit::all().map(Button::Digit).zip(layout::digit_keys());
                digits.chain([(Button::Clue, left), (Button::Choices, right)]).collect()
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Digit(Digit),
    Clue,
    Choices,
    Earlier,
    Later,
    MyTurn,
    Another,
    Lessons,
}

impl Button {
    /// `is_before_links` if the next leaf is a chain's first link.
    pub fn label(self, is_before_links: bool) -> &'static str {
        match self {
            Self::Digit(digit) => return parts::numeral(digit),
            Self::Clue => sudoku_hints::TITLE_WHERE,
            Self::Choices => course::BAR_CHOICES,
            Self::Earlier => sudoku_hints::BUTTON_EARLIER,
            Self::Later if is_before_links => sudoku_hints::BUTTON_LINKS,
            Self::Later => sudoku_hints::BUTTON_LATER,
            Self::MyTurn => text::MY_TURN,
            Self::Another => course::ANOTHER,
            Self::Lessons => course::LESSONS,
        }
        .as_str()
    }
}
