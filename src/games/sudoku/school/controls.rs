//! A learner's input: at the list, on the grid, on the buttons and at the choices.

use super::{
    buttons::{Button, Phase},
    desk::Desk,
};
use crate::{
    games::{
        Motion, Play, Request, Status,
        course::{LessonList, NextStep, NextSteps},
        sudoku::{
            controls::{bar, numbers, selection::stepped},
            info::commands::{HINT, IN_SCHOOL, UNDO},
            layout::{
                paper,
                school::{NOTE, on_paper},
            },
        },
    },
    input::{Device, Input, Pointer, Signal, menu},
    raster::{Point, Rect},
    rules::sudoku::{
        Digit,
        school::{School, SchoolAction, SchoolRefusal},
    },
    text::{course, sudoku as text, sudoku_hints},
    ui::{Hint, Picker},
};

pub fn status(desk: &Desk, school: &School, motion: Motion) -> Status {
    let has_popup = desk.choices.is_some() || (Phase::of(school) == Phase::Seeking && desk.focus.is_some());
    Status { has_popup, ..Status::new(&IN_SCHOOL, motion) }
}

pub fn hints(desk: &Desk, school: &School, device: Device) -> Vec<Hint> {
    let [choose, confirm, _] = NextSteps::HINTS;
    match Phase::of(school) {
        Phase::List => LessonList::HINTS.into(),
        _ if desk.choices.is_some() => NextSteps::HINTS.into(),
        // Everything is already a button on the stage.
        _ if device == Device::Pointer => Vec::new(),
        Phase::Seeking if desk.focus.is_some() => vec![choose, confirm, Hint::new(&[menu::BACK], text::BAR_GRID)],
        Phase::Seeking => {
            let help = [Hint::new(&[HINT], sudoku_hints::TITLE_WHERE), Hint::new(&[UNDO], course::BAR_CHOICES)];
            [bar::MOVE, if device == Device::Keyboard { bar::DIGITS } else { bar::KEYPAD }]
                .into_iter()
                .chain(help)
                .collect()
        }
        _ => vec![choose, confirm],
    }
}

pub fn handle(input: &Input, desk: &mut Desk, play: &mut Play<School>) {
    for (signal, number) in numbers::with_numbers(&input.signals) {
        match Phase::of(play.rules()) {
            Phase::List => choose_lesson(signal, desk, play),
            _ if desk.is_waiting => {}
            _ if desk.choices.is_some() => choose_step(signal, desk, play),
            Phase::Seeking => seek(signal, number.and_then(Digit::new), desk, play),
            _ => work_buttons(signal, desk, play),
        }
        desk.follow(play.rules());
    }
}

fn choose_lesson(signal: &Signal, desk: &mut Desk, play: &mut Play<School>) {
    if desk.list.handle(signal, play.feedback).is_some() {
        play.feedback.beep("confirm");
        play.act(SchoolAction::Open(desk.subject(play.rules()))).ok();
    }
}

fn choose_step(signal: &Signal, desk: &mut Desk, play: &mut Play<School>) {
    let Some(step) = desk.choices.as_mut().and_then(|choices| choices.handle(signal, NOTE, play.feedback)) else {
        return;
    };
    (desk.choices, desk.focus) = (None, None);
    let action = match step {
        NextStep::Another => return desk.is_waiting = true,
        NextStep::TryAgain | NextStep::Dismiss => SchoolAction::Retry,
        NextStep::ShowMe => SchoolAction::Show,
        NextStep::Lessons => SchoolAction::Close,
    };
    play.act(action).ok();
}

fn seek(signal: &Signal, typed: Option<Digit>, desk: &mut Desk, play: &mut Play<School>) {
    match (typed, signal, signal.pressed()) {
        (Some(digit), ..) => press(Button::Digit(digit), desk, play),
        (_, _, Some(HINT)) => press(Button::Clue, desk, play),
        (_, _, Some(UNDO)) => press(Button::Choices, desk, play),
        (_, &Signal::Pointer(Pointer::Down(point)), _) => click(point, desk, play),
        (_, Signal::Pointer(_), _) => {}
        (_, _, Some(menu::BACK)) if desk.focus.is_some() => {
            desk.focus = None;
            play.feedback.beep("back");
        }
        _ if desk.focus.is_some() => work_buttons(signal, desk, play),
        (_, _, Some(menu::CONFIRM)) => {
            desk.focus = Some(Picker { focus: desk.lit.map_or(4, Digit::index) });
            play.feedback.beep("adjust");
        }
        _ => {
            if let Some(direction) = signal.stepped().and_then(|command| command.direction()) {
                desk.cursor = stepped(desk.cursor, direction);
                play.feedback.beep("move");
            }
        }
    }
}

/// A click on a printed digit lights it.
fn click(point: Point, desk: &mut Desk, play: &mut Play<School>) {
    desk.focus = None;
    if let Some(cell) = paper::cell_at(on_paper(point)) {
        (desk.cursor, desk.lit) = (cell, desk.page.game.entries().get(cell).or(desk.lit));
        play.feedback.beep("move");
    } else if let Some(&(button, _)) = desk.buttons(play.rules()).iter().find(|(_, place)| place.contains(point)) {
        press(button, desk, play);
    }
}

fn work_buttons(signal: &Signal, desk: &mut Desk, play: &mut Play<School>) {
    let (buttons, places): (Vec<Button>, Vec<Rect>) = desk.buttons(play.rules()).into_iter().unzip();
    if let Some(index) = desk.focus.as_mut().and_then(|picker| picker.handle(signal, &places, play.feedback)) {
        press(buttons[index], desk, play);
    }
}

fn press(button: Button, desk: &mut Desk, play: &mut Play<School>) {
    desk.focus.take_if(|_| Phase::of(play.rules()) == Phase::Seeking);
    match button {
        Button::Digit(digit) => return answer(digit, desk, play),
        Button::Earlier => return turn_to(desk.leaf.checked_sub(1), desk, play),
        Button::Later => return turn_to(Some(desk.leaf + 1), desk, play),
        Button::Choices => desk.choices = Some(NextSteps::default()),
        Button::MyTurn | Button::Another => desk.is_waiting = true,
        Button::Clue => {
            // A lit digit would look like part of the clue.
            desk.lit = None;
            play.act(SchoolAction::Clue).ok();
        }
        Button::Lessons => _ = play.act(SchoolAction::Close),
    }
    play.feedback.beep("confirm");
}

/// A digit that could be no answer in this cell is lit instead, or put out.
fn answer(digit: Digit, desk: &mut Desk, play: &mut Play<School>) {
    match play.act(SchoolAction::Answer(desk.cursor, digit)) {
        Ok(()) => play.request(Request::Remember),
        Err(SchoolRefusal::Filled | SchoolRefusal::NoSuchNote) => {
            desk.lit = Some(digit).filter(|_| desk.lit != Some(digit));
            play.feedback.beep("adjust");
        }
        Err(_) => play.feedback.beep("refuse"),
    }
}

/// Where an explanation ends, the focus goes to the button that sets a position, so that Confirm alone leads through.
fn turn_to(leaf: Option<usize>, desk: &mut Desk, play: &mut Play<School>) {
    let Some(leaf) = leaf.filter(|&leaf| leaf < desk.page.leaves) else { return play.feedback.beep("refuse") };
    let (school, is_onward) = (play.rules(), leaf > desk.leaf);
    desk.leaf = leaf;
    if is_onward && (desk.is_at_explanation(school) || leaf + 1 == desk.page.leaves) {
        desk.focus_on(if Phase::of(school) == Phase::Example { Button::MyTurn } else { Button::Another }, school);
    }
    play.feedback.beep("page");
}
