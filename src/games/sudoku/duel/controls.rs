//! Turns each seat's keys, stick and clicks into moves of its cursor and written digits.

use std::sync::LazyLock;

use super::cues::Show;
use crate::{
    games::{
        Motion, Play, Status, View,
        sudoku::{
            controls::{
                bar::{DIGITS, KEYPAD, MOVE},
                keypad::MIDDLE_DIGIT,
                numbers::with_numbers,
                selection::stepped,
            },
            info::commands::NUMBERS,
            layout::{duel as layout, paper},
        },
    },
    input::{Command, Device, Input, Pointer, Signal, menu},
    raster::Point,
    rules::sudoku::{
        Digit,
        duel::{Action, Deed, Duel, SEATS},
    },
    text::{sudoku, sudoku_duel as text},
    ui::{Hint, Picker},
};

static COMMANDS: LazyLock<Vec<Command>> =
    LazyLock::new(|| [menu::DIRECTIONS, &[menu::CONFIRM, menu::BACK], &NUMBERS].concat());

pub type Hands = [Hand; SEATS];

/// How one seat's player stands with its keypad.
#[derive(Default)]
pub struct Hand {
    /// Present while the stick is on the keypad instead of the grid.
    focus: Option<Picker>,
    /// The key under the pointer.
    pub hover: Option<Digit>,
}

impl Hand {
    /// The digit that the stick would write.
    pub fn focused_digit(&self) -> Option<Digit> {
        Digit::all().nth(self.focus?.focus)
    }

    pub fn control(&mut self, seat: usize, input: &Input, show: &mut Show, play: &mut Play<Duel>) {
        for (signal, number) in with_numbers(&input.signals) {
            let deed = match (number, signal) {
                (Some(number), _) => Digit::new(number).map(Deed::Write),
                (None, &Signal::Pointer(pointer)) => self.point(seat, pointer),
                (None, _) if self.focus.is_some() => self.steer_on_keypad(seat, signal, play),
                (None, _) => self.steer_on_grid(seat, signal, show, play),
            };
            let Some(deed) = deed else { continue };
            self.focus = None;
            if let Err(refusal) = play.act(Action { seat, deed }) {
                show.refuse(seat, refusal, play.feedback);
            }
        }
    }

    fn point(&mut self, seat: usize, pointer: Pointer) -> Option<Deed> {
        match pointer {
            Pointer::Moved(point) => {
                self.hover = key_at(seat, point);
                None
            }
            Pointer::Down(point) => paper::cell_at(point).map(Deed::MoveTo).or(key_at(seat, point).map(Deed::Write)),
            _ => None,
        }
    }

    fn steer_on_keypad(&mut self, seat: usize, signal: &Signal, play: &mut Play<Duel>) -> Option<Deed> {
        if signal.pressed() == Some(menu::BACK) {
            self.focus = None;
            play.feedback.beep("back");
        }
        self.focus.as_mut()?.handle(signal, &layout::keys(seat), play.feedback)?;
        self.focused_digit().map(Deed::Write)
    }

    /// The keypad opens only where a digit could be written.
    fn steer_on_grid(&mut self, seat: usize, signal: &Signal, show: &mut Show, play: &mut Play<Duel>) -> Option<Deed> {
        let cursor = play.rules().cursor(seat);
        if signal.pressed() == Some(menu::CONFIRM) {
            match play.rules().check_writing(seat) {
                Ok(()) => {
                    self.focus = Some(Picker { focus: MIDDLE_DIGIT });
                    play.feedback.beep("adjust");
                }
                Err(refusal) => show.refuse(seat, refusal, play.feedback),
            }
        }
        Some(Deed::MoveTo(stepped(cursor, signal.stepped()?.direction()?)))
    }
}

fn key_at(seat: usize, point: Point) -> Option<Digit> {
    Digit::all().zip(layout::keys(seat)).find(|(_, key)| key.inset(-1).contains(point)).map(|(digit, _)| digit)
}

/// Whether someone who holds such a `device` has their keypad open.
fn is_keypad_open(hands: &Hands, device: Device, view: &View<Duel>) -> bool {
    (0..SEATS).any(|seat| hands[seat].focus.is_some() && view.seat(seat).device.unwrap_or(view.device) == device)
}

/// Esc closes only a keypad that the keyboard opened. Otherwise it pauses.
pub fn status(hands: &Hands, motion: Motion, view: &View<Duel>) -> Status {
    Status { has_popup: is_keypad_open(hands, Device::Keyboard, view), ..Status::new(&COMMANDS, motion) }
}

pub fn hints(hands: &Hands, view: &View<Duel>) -> Vec<Hint> {
    if view.device == Device::Pointer {
        // Everything is already a button on the stage.
        Vec::new()
    } else if is_keypad_open(hands, view.device, view) {
        vec![MOVE, Hint::new(&[menu::CONFIRM], text::BAR_WRITE), Hint::new(&[menu::BACK], sudoku::BAR_GRID)]
    } else {
        vec![MOVE, DIGITS, KEYPAD]
    }
}
