//! Draws the stage: the paper, with the status card to its left, and the keypad or a lesson to its right.

pub mod account;
mod advanced;
mod arrow;
mod chain_walk;
mod clue;
pub mod diagram;
pub mod explain;
pub mod face;
mod forcing;
mod keypad;
pub mod lesson;
pub mod look;
pub mod miniature;
pub mod paper;
pub mod parts;
mod patterns;
mod pencilwork;
pub mod slide;
mod status;

use lesson::Lesson;
use look::Look;
use paper::{Aids, Kept, Paper};

use super::{
    assets,
    autoplay::Bot,
    controls::selection::{Pen, Selection, Spotlight},
    cues::effects::Effects,
    info::settings::{DIGIT_FIRST, HIGHLIGHTS, TIMER},
};
use crate::{
    games::{Audience, Motion, View},
    raster::Canvas,
    rules::{Rules, TICKS_PER_SECOND, sudoku::Sudoku},
    ui::{STAGE, theme},
};

pub fn draw(
    kept: &Kept,
    selection: &Selection,
    lesson: Option<&Lesson>,
    effects: &Effects,
    view: &View<Sudoku>,
    canvas: &mut Canvas,
) {
    let aids = aids(selection, view);
    let draw_room = |canvas: &mut Canvas| {
        theme::scenery(canvas, &assets::BACKDROP, STAGE);
        status::draw_blank(canvas);
    };
    if view.audience == Audience::Paused {
        draw_room(canvas);
        status::draw(selection, effects.remark(), view, canvas);
        paper::draw_sheet(aids.look, canvas);
        return paper::draw_covers(aids.look, canvas);
    }
    let is_live = view.rules.outcome().is_none();
    let paper = Paper {
        game: view.rules,
        cursor: (is_live && lesson.is_none()).then_some(selection.cursor),
        has_highlights: view.settings.is_on(&HIGHLIGHTS),
        preview: selection.focused_digit(view).filter(|_| is_live).map(|digit| (digit, previewed_pen(selection))),
        diagram: lesson.map(|lesson| &lesson.slide.diagram),
        effects,
    };
    paper.draw_in_room(&aids, kept, 0, draw_room, canvas);
    status::draw(selection, effects.remark(), view, canvas);
    match lesson {
        Some(lesson) => lesson.draw(canvas),
        None => keypad::draw(selection, effects, view, canvas),
    }
    effects.draw(canvas);
}

fn aids(selection: &Selection, view: &View<Sudoku>) -> Aids {
    let in_hand =
        selection.digit.filter(|_| view.settings.is_on(&DIGIT_FIRST) && selection.spotlight == Spotlight::Free);
    Aids {
        look: Look::of(view.settings),
        selected: selection.cells(),
        spotlight: in_hand.map_or(selection.spotlight, Spotlight::Digit),
        link_start: selection.link_start,
    }
}

fn previewed_pen(selection: &Selection) -> Pen {
    if selection.pen == Pen::Ink && selection.cells().size() > 1 { Pen::Pencil } else { selection.pen }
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
