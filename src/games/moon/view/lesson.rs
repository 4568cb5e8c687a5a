//! The tutorial's panel, and the arrows at the card and the star that it asks for.

use super::pieces;
use crate::{
    games::moon::{
        cues::effects::Effects,
        deal::tutorial,
        layout::{card, stage},
        story::tutor,
    },
    raster::{Canvas, palette::*},
    rules::moon::{Round, Side},
    text::{Message, moon as text, sky},
    ui::theme::{self, BODY, HEADING, LABEL, Look},
};

pub struct Lesson {
    title: Message,
    pub task: Message,
    /// Shown from the player's move until they go on, and while the Moon answers.
    pub comment: Message,
}

/// One for each of the player's moves in [`tutorial`].
pub const LESSONS: [Lesson; 5] = [
    Lesson { title: text::LESSON_PLAY, task: text::LESSON_PLAY_TASK, comment: text::LESSON_PLAY_COMMENT },
    Lesson { title: text::PHASE_PAIR, task: text::LESSON_PAIR_TASK, comment: text::LESSON_PAIR_COMMENT },
    Lesson { title: text::FULL_MOON_PAIR, task: text::LESSON_FULL_TASK, comment: text::LESSON_FULL_COMMENT },
    Lesson { title: text::LUNAR_CYCLE, task: text::LESSON_CYCLE_TASK, comment: text::LESSON_CYCLE_COMMENT },
    // The result follows this move unasked, so nothing new is said after it.
    Lesson { title: text::CHAIN_STEAL, task: text::LESSON_STEAL_TASK, comment: text::LESSON_STEAL_TASK },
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
    if tutor::is_waiting(round, effects) {
        theme::button(canvas, stage::LESSON_BUTTON, &sky::GO_ON, Look::Focused, VIOLETS);
    }

    let Some((phase, node)) = task else { return };
    pieces::arrow(canvas, card::lesson_arrow_tip(stage::star(&round.board, node)));
    if let Some(slot) = round.hand(Side::Player).iter().position(|&held| held == phase) {
        pieces::arrow(canvas, card::lesson_arrow_tip(stage::hand_card(Side::Player, slot)));
    }
}
