//! A hint on show: a diagram on the grid, and a card that explains it.

use super::{
    diagram::{Diagram, Link},
    explain::explain,
    parts,
};
use crate::{
    games::sudoku::{
        assets::{self, Plate, ToolIcon},
        layout::lesson as layout,
        wording,
    },
    raster::{Canvas, Font, Rect, TextStyle, palette::*},
    rules::sudoku::{Sudoku, coach::Advice},
    text::{Message, sudoku as text},
    ui::{
        Picker,
        theme::{self, Look},
    },
};

pub const TITLE: TextStyle = TextStyle::new(Font::Bold, RUST);
const CAPTION: TextStyle = TextStyle::new(Font::Body, WALNUT);
const EXPLANATION: TextStyle = TextStyle::new(Font::Body, COCOA);

#[derive(Clone, Copy)]
pub enum LessonButton {
    Apply,
    Close,
}

impl LessonButton {
    pub const ALL: [Self; 2] = [Self::Apply, Self::Close];

    fn label(self) -> Message {
        match self {
            Self::Apply => text::LESSON_APPLY,
            Self::Close => text::LESSON_CLOSE,
        }
    }
}

pub struct Lesson {
    pub advice: Advice,
    pub diagram: Diagram,
    pub card: Rect,
    pub title: Message,
    pub explanation: String,
    /// The places of [`LessonButton::ALL`], and which of them has the focus.
    pub buttons: Vec<Rect>,
    pub picker: Picker,
    caption: String,
}

impl Lesson {
    pub fn new(advice: Advice, game: &Sudoku) -> Self {
        let (title, explanation) = explain(&advice, game);
        let caption = match &advice {
            Advice::Step(step, _) if wording::is_worth_a_number(step.rating) => {
                text::LessonCaptionRated { rating: step.rating.to_string() }.text()
            }
            _ => text::LESSON_CAPTION.into(),
        };
        let diagram = Diagram::new(&advice, game);
        let lines = EXPLANATION.wrap(&explanation, layout::BODY.w).len() as i32;
        let legend_height = if diagram.needs_legend() { layout::LEGEND_HEIGHT } else { 0 };
        let card = layout::card(lines * EXPLANATION.line_height() + legend_height);
        let buttons = layout::buttons(LessonButton::ALL.len(), card);
        Self { advice, diagram, card, title, explanation, buttons, picker: Picker::default(), caption }
    }

    /// Draws the card and its buttons. The diagram is drawn with the paper.
    pub fn draw(&self, canvas: &mut Canvas) {
        parts::plate(canvas, Plate::Card, self.card);
        canvas.sprite(assets::tool_icon(ToolIcon::Hint), layout::ICON);
        canvas.text(&self.caption, layout::CAPTION, CAPTION);
        canvas.text(&self.title, layout::TITLE, TITLE);
        canvas.fill(layout::RULE, TAN);
        let explanation_height = canvas.paragraph(&self.explanation, layout::BODY, EXPLANATION);
        if self.diagram.needs_legend() {
            draw_legend(explanation_height, canvas);
        }
        for (index, (&place, button)) in self.buttons.iter().zip(LessonButton::ALL).enumerate() {
            theme::button(canvas, place, &button.label(), Look::focused_if(index == self.picker.focus), ORANGES);
        }
    }
}

fn draw_legend(explanation_height: i32, canvas: &mut Canvas) {
    let rows = [(Link::Strong, text::LESSON_STRONG_LINK), (Link::Weak, text::LESSON_WEAK_LINK)];
    for (row, (link, meaning)) in (0..).zip(rows) {
        let ((from, to), meaning_at) = layout::legend(row, explanation_height);
        link.draw(from, to, canvas);
        canvas.text(&meaning, meaning_at, CAPTION);
    }
}
