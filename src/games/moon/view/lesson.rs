//! The tutorial's panel, and the arrows at the card and the star that it asks for.

use crate::{
    games::moon::{
        cues::effects::Effects,
        deal::tutorial,
        layout::{card, stage},
    },
    raster::{Canvas, Point, Rect, palette::*},
    rules::moon::{Round, Side},
    text::{Message, moon as text},
    ui::theme::{self, BODY, HEADING, LABEL},
};

pub struct Lesson {
    title: Message,
    pub task: Message,
    /// Shown from the player's move until the Moon has answered.
    pub comment: Message,
}

/// One for each of the player's moves in [`tutorial`].
pub const LESSONS: [Lesson; 5] = [
    Lesson { title: text::LESSON_PLAY, task: text::LESSON_PLAY_TASK, comment: text::LESSON_PLAY_COMMENT },
    Lesson { title: text::PHASE_PAIR, task: text::LESSON_PAIR_TASK, comment: text::LESSON_PAIR_COMMENT },
    Lesson { title: text::FULL_MOON_PAIR, task: text::LESSON_FULL_TASK, comment: text::LESSON_FULL_COMMENT },
    Lesson { title: text::CHAIN_STEAL, task: text::LESSON_STEAL_TASK, comment: text::LESSON_STEAL_COMMENT },
    Lesson { title: text::LESSON_BRANCHES, task: text::LESSON_BRANCHES_TASK, comment: text::LESSON_BRANCHES_COMMENT },
];

pub fn draw(round: &Round, effects: &Effects, canvas: &mut Canvas) {
    let task = tutorial::task(round).filter(|_| !effects.is_playing());
    // A lesson is two moves long, and stays up until the next one's task can be set.
    let index = round.moves().saturating_sub(usize::from(task.is_none())) / 2;
    let Some(lesson) = LESSONS.get(index) else { return };
    theme::dialog(canvas, stage::LESSON_PANEL, VIOLETS);
    let number = text::LessonNumber { lesson: index + 1, lessons: LESSONS.len() }.text();
    canvas.text(&number, stage::LESSON_NUMBER, LABEL);
    canvas.text(&lesson.title, stage::LESSON_TITLE, HEADING.color(GOLD));
    canvas.paragraph(if task.is_some() { &lesson.task } else { &lesson.comment }, stage::LESSON_TEXT, BODY);

    let Some((phase, node)) = task else { return };
    draw_arrow(canvas, card::lesson_arrow_tip(stage::star(&round.board, node)));
    if let Some(slot) = round.hand(Side::Player).iter().position(|&held| held == phase) {
        draw_arrow(canvas, card::lesson_arrow_tip(stage::hand_card(Side::Player, slot)));
    }
}

/// A gold arrowhead that points down at `tip`.
fn draw_arrow(canvas: &mut Canvas, tip: Point) {
    let row = |above_tip: i32| Rect::new(tip.x - above_tip, tip.y - above_tip, 2 * above_tip + 1, 1);
    for (margin, color) in [(1, VOID), (0, GOLD)] {
        (0..card::LESSON_ARROW_HEIGHT).for_each(|above_tip| canvas.fill(row(above_tip).inset(-margin), color));
    }
    canvas.fill(row(card::LESSON_ARROW_HEIGHT - 1), CREAM);
}
