//! A hint on show: a diagram on the grid, and a card that explains it.

use super::{
    diagram::Link,
    parts,
    slide::{Slide, Stage},
};
use crate::{
    games::sudoku::{
        assets::{self, Plate, ToolIcon},
        layout::lesson as layout,
        wording,
    },
    raster::{Canvas, Font, Rect, TextStyle, palette::*},
    rules::sudoku::{Sudoku, coach::Advice, logic::Step},
    text::{Message, sudoku as text, sudoku_hints},
    ui::{
        Picker,
        theme::{self, Look},
    },
};

pub const TITLE: TextStyle = TextStyle::new(Font::Bold, RUST);
const CAPTION: TextStyle = TextStyle::new(Font::Body, WALNUT);
const EXPLANATION: TextStyle = TextStyle::new(Font::Body, COCOA);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LessonButton {
    More,
    Show,
    Apply,
    Close,
    Links,
    School,
    Earlier,
    Later,
}

impl LessonButton {
    fn label(self) -> Message {
        match self {
            Self::More => sudoku_hints::BUTTON_MORE,
            Self::Show => sudoku_hints::BUTTON_SHOW,
            Self::Apply => text::LESSON_APPLY,
            Self::Close => text::LESSON_CLOSE,
            Self::Links => sudoku_hints::BUTTON_LINKS,
            Self::School => sudoku_hints::BUTTON_LESSON,
            Self::Earlier => sudoku_hints::BUTTON_EARLIER,
            Self::Later => sudoku_hints::BUTTON_LATER,
        }
    }

    /// The button that leads on from a stage.
    pub fn onward_from(stage: Stage) -> Self {
        match stage {
            Stage::Where => Self::More,
            Stage::Technique => Self::Show,
            Stage::Drawing => Self::Apply,
            Stage::Link(_) => Self::Later,
        }
    }

    fn all_at(stage: Stage, advice: &Advice, has_lessons: bool) -> Vec<Self> {
        if let Stage::Link(_) = stage {
            return vec![Self::Earlier, Self::Later, Self::Apply, Self::Close];
        }
        let has_links = stage == Stage::Drawing && advice.step().is_some_and(|step| stage.next(step) != stage);
        let further = [(Self::Links, has_links), (Self::School, has_lessons && stage != Stage::Where)];
        let further = further.into_iter().filter_map(|(button, is_offered)| is_offered.then_some(button));
        [Self::onward_from(stage), Self::Close].into_iter().chain(further).collect()
    }
}

pub struct Lesson {
    pub advice: Advice,
    pub stage: Stage,
    pub slide: Slide,
    pub card: Rect,
    pub buttons: Vec<LessonButton>,
    /// Those of the buttons, and which of them has the focus.
    pub places: Vec<Rect>,
    pub picker: Picker,
    caption: String,
}

impl Lesson {
    pub fn new(advice: Advice, stage: Stage, game: &Sudoku, has_lessons: bool) -> Self {
        let stage = advice.step().map_or(Stage::Drawing, |_| stage);
        let slide = Slide::of_advice(stage, &advice, game);
        let lines = EXPLANATION.wrap(&slide.words, layout::BODY.w).len() as i32;
        let legend_height = if slide.diagram.needs_legend() { layout::LEGEND_HEIGHT } else { 0 };
        let card = layout::card(lines * EXPLANATION.line_height() + legend_height);
        let buttons = LessonButton::all_at(stage, &advice, has_lessons);
        let (places, caption) = (layout::buttons(buttons.len(), card), caption(stage, advice.step()));
        let mut lesson = Self { advice, stage, slide, card, buttons, places, picker: Picker::default(), caption };
        lesson.focus_on(LessonButton::onward_from(stage));
        lesson
    }

    /// Nothing changes if it has no such button.
    pub fn focus_on(&mut self, button: LessonButton) {
        self.picker.focus = self.buttons.iter().position(|&own| own == button).unwrap_or(self.picker.focus);
    }

    /// Draws the card and its buttons. The diagram is drawn with the paper.
    pub fn draw(&self, canvas: &mut Canvas) {
        parts::plate(canvas, Plate::Card, self.card);
        canvas.sprite(assets::tool_icon(ToolIcon::Hint), layout::ICON);
        canvas.text(&self.caption, layout::CAPTION, CAPTION);
        canvas.text(&self.slide.title, layout::TITLE, TITLE);
        canvas.fill(layout::RULE, TAN);
        let explanation_height = canvas.paragraph(&self.slide.words, layout::BODY, EXPLANATION);
        if self.slide.diagram.needs_legend() {
            draw_legend(explanation_height, canvas);
        }
        for (index, (&place, button)) in self.places.iter().zip(&self.buttons).enumerate() {
            theme::button(canvas, place, &button.label(), Look::focused_if(index == self.picker.focus), ORANGES);
        }
    }
}

fn caption(stage: Stage, step: Option<&Step>) -> String {
    match (stage, step) {
        (Stage::Where, _) => sudoku_hints::CaptionStage { stage: 1 }.text(),
        (Stage::Technique, _) => sudoku_hints::CaptionStage { stage: 2 }.text(),
        (Stage::Drawing, Some(step)) if wording::is_worth_a_number(step.rating) => {
            text::LessonCaptionRated { rating: step.rating.to_string() }.text()
        }
        _ => step.and_then(|step| stage.link_caption(step)).unwrap_or_else(|| text::LESSON_CAPTION.into()),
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
