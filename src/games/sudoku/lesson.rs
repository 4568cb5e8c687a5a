//! A hint on show: a diagram on the grid, and a card of words beside it.

use super::{
    art::{self, Icon, Plate},
    diagram::Diagram,
    explain::explain,
    layout::{LESSON, LESSON_TEXT},
};
use crate::{
    raster::{Canvas, Font, Rect, TextStyle, palette::*},
    rules::sudoku::{Sudoku, coach::Advice},
    ui::{
        Picker, row_of,
        theme::{self, Look},
    },
};

const TITLE: TextStyle = TextStyle::new(Font::Bold, RUST);
const WORDS: TextStyle = TextStyle::new(Font::Body, COCOA);

pub struct Lesson {
    pub advice: Advice,
    pub diagram: Diagram,
    /// Apply, and Close.
    pub buttons: Vec<Rect>,
    pub picker: Picker,
    card: Rect,
    title: &'static str,
    text: String,
}

impl Lesson {
    pub fn new(advice: Advice, game: &Sudoku) -> Self {
        let (title, text) = explain(&advice, game);
        let diagram = Diagram::new(&advice, game);
        let words = WORDS.wrap(&text, LESSON_TEXT.w).len() as i32 * WORDS.line_height();
        let card = Rect { h: LESSON.h - LESSON_TEXT.h + words + diagram.legend_height(), ..LESSON };
        let buttons = row_of(2, Rect::new(card.x + 2, card.bottom() + 4, card.w - 6, 24), card.w, 6);
        Self { advice, diagram, buttons, picker: Picker::default(), card, title, text }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        art::plate(canvas, Plate::Card, self.card);
        let top = LESSON.origin().offset(7, 9);
        canvas.sprite(art::icon(Icon::Hint), top.offset(-3, -2));
        let caption = match &self.advice {
            Advice::Step(step, _) => format!("Hint, rated {}", step.rating),
            _ => "Hint".to_owned(),
        };
        canvas.text(&caption, top.offset(13, 1), TextStyle::new(Font::Small, WALNUT));
        canvas.text(self.title, top.offset(0, 14), TITLE);
        canvas.fill(Rect { y: LESSON_TEXT.y - 6, h: 1, ..LESSON_TEXT }, TAN);
        let words = canvas.paragraph(&self.text, LESSON_TEXT, WORDS);
        self.diagram.draw_legend(LESSON_TEXT.origin().offset(0, words), canvas);
        for (index, (&place, label)) in self.buttons.iter().zip(["Apply", "Close"]).enumerate() {
            theme::button(canvas, place, label, Look::focused_if(index == self.picker.focus), ORANGES);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{
        Rules,
        sudoku::{Grade, Leniency, coach::Coach, logic::Effort},
    };

    #[test]
    fn hints_alone_solve_a_puzzle_and_every_lesson_fits_its_card() {
        for (grade, seed) in [Grade::Hard, Grade::Expert, Grade::Master]
            .into_iter()
            .flat_map(|grade| (0..12).map(move |seed| (grade, seed)))
        {
            let mut game = Sudoku::generate(grade, seed, Leniency::Strict);
            while game.outcome().is_none() {
                let lesson = Lesson::new(Coach::new(&game).work(&game, Effort::MAX).unwrap(), &game);
                assert!(matches!(lesson.advice, Advice::Step(..)), "{grade:?} {seed} needed a guess");
                assert!(lesson.card.h <= LESSON.h && TITLE.width(lesson.title) <= LESSON_TEXT.w, "{}", lesson.text);
                game.apply(&lesson.advice.action(&game).unwrap()).unwrap();
            }
            assert_eq!(game.mistakes(), []);
        }
    }
}
