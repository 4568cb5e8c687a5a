//! Draws the stage: the paper, with the status card to its left, and the keypad or a lesson to its right.

pub mod account;
mod advanced;
mod chain_walk;
mod clue;
pub mod diagram;
pub mod explain;
mod forcing;
mod keypad;
pub mod lesson;
pub mod miniature;
pub mod paper;
pub mod parts;
mod patterns;
pub mod slide;
mod status;

use lesson::Lesson;
use paper::Paper;

use super::{
    assets,
    autoplay::Bot,
    controls::selection::Selection,
    cues::effects::Effects,
    info::settings::{HIGHLIGHTS, TIMER},
};
use crate::{
    games::{Audience, Motion, View},
    raster::Canvas,
    rules::{Rules, TICKS_PER_SECOND, sudoku::Sudoku},
    ui::{STAGE, theme},
};

pub fn draw(
    selection: &Selection,
    lesson: Option<&Lesson>,
    effects: &Effects,
    view: &View<Sudoku>,
    canvas: &mut Canvas,
) {
    theme::scenery(canvas, &assets::BACKDROP, STAGE);
    status::draw(selection.pen, effects.remark(), view, canvas);
    if view.audience == Audience::Paused {
        return paper::draw_covered(canvas);
    }
    let is_live = view.rules.outcome().is_none();
    let paper = Paper {
        game: view.rules,
        cursor: (is_live && lesson.is_none()).then_some(selection.cursor),
        has_highlights: view.settings.is_on(&HIGHLIGHTS),
        preview: selection.focused_digit(view).filter(|_| is_live).map(|digit| (digit, selection.pen)),
        diagram: lesson.map(|lesson| &lesson.slide.diagram),
        effects,
    };
    paper.draw(canvas);
    match lesson {
        Some(lesson) => lesson.draw(canvas),
        None => keypad::draw(selection, effects, view, canvas),
    }
    effects.draw(canvas);
}

/// Whether the picture is changing.
pub fn motion(effects: &Effects, bot: &Bot, view: &View<Sudoku>) -> Motion {
    let game = view.rules;
    let is_timed = view.settings.is_on(&TIMER) && !game.is_setting_up() && game.outcome().is_none();
    let timer_turned = is_timed && game.ticks().is_multiple_of(TICKS_PER_SECOND);
    if effects.is_running() {
        Motion::Busy
    } else if timer_turned || !effects.is_still() || bot.has_moved() {
        Motion::Moving
    } else {
        Motion::Still
    }
}
