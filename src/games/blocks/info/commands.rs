//! What a player can ask for, and the default keys and buttons.

use crate::{
    input::{Button, Chord, Command, Key},
    text::{blocks as text, blocks_practice},
};

pub const LEFT: Command = Command::new("blocks.left", text::COMMAND_LEFT, &[Key::ArrowLeft], &[Button::Left]);
pub const RIGHT: Command = Command::new("blocks.right", text::COMMAND_RIGHT, &[Key::ArrowRight], &[Button::Right]);
pub const SOFT_DROP: Command =
    Command::new("blocks.soft_drop", text::COMMAND_SOFT_DROP, &[Key::ArrowDown], &[Button::Down]);
pub const HARD_DROP: Command = Command::new("blocks.hard_drop", text::COMMAND_HARD_DROP, &[Key::Space], &[Button::Up]);
pub const TURN_RIGHT: Command =
    Command::new("blocks.turn_right", text::COMMAND_TURN_RIGHT, &[Key::KeyX, Key::ArrowUp], &[Button::South]);
pub const TURN_LEFT: Command = Command::new("blocks.turn_left", text::COMMAND_TURN_LEFT, &[Key::KeyZ], &[Button::East]);
pub const TURN_HALF: Command = Command::new("blocks.turn_half", text::COMMAND_TURN_HALF, &[Key::KeyA], &[Button::West]);
pub const HOLD: Command = Command::new(
    "blocks.hold",
    text::COMMAND_HOLD,
    &[Key::KeyC, Key::ShiftLeft, Key::ShiftRight],
    &[Button::Lb, Button::Rb],
);
pub const RESTART: Command =
    Command::new("blocks.restart", text::COMMAND_RESTART, &[Key::KeyR], &[Button::North]).by_letter();
pub const UNDO: Command =
    Command::new("blocks.undo", text::COMMAND_UNDO, &[Key::KeyU, Key::Backspace], &[Button::North])
        .by_letter()
        .with_chords(&[Chord::Ctrl('z')]);
pub const SUGGEST: Command =
    Command::new("blocks.suggest", text::COMMAND_SUGGEST, &[Key::KeyH], &[Button::Rb]).by_letter();
pub const REDO: Command = Command::new("blocks.redo", blocks_practice::COMMAND_REDO, &[Key::KeyY], &[])
    .by_letter()
    .with_chords(&[Chord::CtrlShift('z'), Chord::Ctrl('y')]);
pub const EDITOR: Command =
    Command::new("blocks.editor", blocks_practice::COMMAND_EDITOR, &[Key::KeyE], &[]).by_letter();

pub const ALL: &[Command] =
    &[LEFT, RIGHT, SOFT_DROP, HARD_DROP, TURN_RIGHT, TURN_LEFT, TURN_HALF, HOLD, RESTART, UNDO, SUGGEST, REDO, EDITOR];
/// A pad has too few buttons to go round, so zen's own come first and win.
pub const IN_ZEN: &[Command] =
    &[UNDO, SUGGEST, LEFT, RIGHT, SOFT_DROP, HARD_DROP, TURN_RIGHT, TURN_LEFT, TURN_HALF, HOLD, RESTART];
pub const IN_DRILLS: &[Command] =
    &[UNDO, SUGGEST, LEFT, RIGHT, SOFT_DROP, HARD_DROP, TURN_RIGHT, TURN_LEFT, TURN_HALF, HOLD, RESTART];
pub const IN_CLASSIC: &[Command] = &[LEFT, RIGHT, SOFT_DROP, TURN_RIGHT, TURN_LEFT, RESTART];
pub const IN_VERSUS: &[Command] = &[LEFT, RIGHT, SOFT_DROP, HARD_DROP, TURN_RIGHT, TURN_LEFT, TURN_HALF, HOLD];
