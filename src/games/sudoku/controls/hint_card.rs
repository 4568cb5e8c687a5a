//! The controls of a hint that is on show.

use super::{editor::Editor, hint_state::HintState, keypad::Tool};
use crate::{
    games::{
        Request,
        sudoku::{
            info::commands,
            layout::paper,
            view::lesson::{Lesson, LessonButton},
        },
    },
    input::{Pointer, Signal, menu},
    rules::sudoku::{Action, coach::Advice, school::Subject},
};

/// Says whether an open hint took the signal. Any other move closes the hint and goes ahead.
pub fn handle(signal: &Signal, hint: &mut HintState, editor: &mut Editor) -> bool {
    let HintState::Showing(lesson) = hint else { return false };
    let button = match (signal.pressed(), signal) {
        (Some(commands::HINT), _) => Some(LessonButton::onward_from(lesson.stage)),
        (Some(menu::BACK), _) => Some(LessonButton::Close),
        (Some(command), _) if Tool::of(command).is_some() => None,
        (_, &Signal::Pointer(Pointer::Down(point))) if paper::GRID.contains(point) => None,
        _ => match lesson.picker.handle(signal, &lesson.places, editor.play.feedback) {
            Some(index) => Some(lesson.buttons[index]),
            None => return true,
        },
    };
    match button {
        None => *hint = HintState::PutAside(lesson.stage),
        Some(LessonButton::Close) => {
            editor.play.feedback.beep("back");
            *hint = HintState::PutAside(lesson.stage);
        }
        Some(LessonButton::Apply) => {
            apply(&lesson.advice, editor);
            *hint = HintState::Closed;
        }
        Some(LessonButton::School) => {
            editor.play.feedback.beep("confirm");
            editor.play.request(Request::Lesson(Subject::of(lesson.advice.technique()).id()));
        }
        Some(button) => turn_page(lesson, button, editor),
    }
    button.is_some()
}

/// Until a digit has been placed, the next step follows at once.
fn apply(advice: &Advice, editor: &mut Editor) {
    advice.action(editor.game()).into_iter().for_each(|action| editor.act(action));
    if editor.game().is_guided() {
        editor.act(Action::Guide);
    }
}

fn turn_page(lesson: &mut Lesson, button: LessonButton, editor: &mut Editor) {
    let Some(step) = lesson.advice.step() else { return };
    let stage = if button == LessonButton::Earlier { lesson.stage.link_before() } else { lesson.stage.next(step) };
    *lesson = Lesson::new(lesson.advice.clone(), stage, editor.game(), editor.play.context.has_lessons);
    if button == LessonButton::Earlier {
        lesson.focus_on(button);
    }
    editor.selection.cursor = lesson.slide.diagram.target.unwrap_or(editor.selection.cursor);
    editor.play.feedback.beep("page");
}
