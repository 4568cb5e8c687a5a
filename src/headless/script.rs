//! The script language: one command a line.

use std::{io, path::PathBuf};

use crate::{
    arcade::{
        Name,
        game_list::{self, GameRef},
    },
    games::Mode,
    input::{Button, Key, MAX_SEATS, Pointer, Switch},
    lines::{LineError, without_comment},
    raster::{Point, SCREEN},
    rules::Lineup,
};

/// Why a script stopped.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct ScriptError(Cause);

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error("line {0}: {1}")]
    Line(usize, String),
    #[error(transparent)]
    Input(LineError),
    #[error(transparent)]
    Output(io::Error),
}

impl ScriptError {
    pub(super) fn at(line: usize, reason: String) -> Self {
        Self(Cause::Line(line, reason))
    }

    /// An error whose line is filled in later.
    pub(super) fn because(reason: String) -> Self {
        Self::at(0, reason)
    }

    pub(super) fn on_line(self, line: usize) -> Self {
        match self.0 {
            Cause::Line(_, reason) => Self::at(line, reason),
            other => Self(other),
        }
    }

    pub(crate) fn is_closed_pipe(&self) -> bool {
        matches!(&self.0, Cause::Output(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}

impl From<io::Error> for ScriptError {
    fn from(error: io::Error) -> Self {
        Self(Cause::Output(error))
    }
}

#[doc(hidden)]
impl From<LineError> for ScriptError {
    fn from(error: LineError) -> Self {
        Self(Cause::Input(error))
    }
}

/// One line of a script. A key or a button with no [`Switch`] is tapped.
pub enum Step {
    Play(GameRef, &'static Mode),
    PlayWith(GameRef, &'static Mode, Lineup),
    Resume(GameRef),
    Player(Name),
    Key(Key, Option<Switch>),
    Type(String),
    Pad(u8, Button, Option<Switch>),
    Click(Point),
    Touch(Pointer),
    Wait(u64),
    Shot(PathBuf),
    State,
}

const USAGE: [&str; 13] = [
    "play GAME [MODE [SEATS]]",
    "resume GAME",
    "key K",
    "down K",
    "up K",
    "type TEXT",
    "pad N BUTTON [down|up]",
    "click X Y",
    "wait TICKS",
    "shot FILE.png",
    "state",
    "player NAME",
    "touch X Y down|move|up",
];

/// Gives nothing for a blank line or a comment.
pub fn parse(line: &str) -> Result<Option<Step>, String> {
    let line = without_comment(line).trim();
    let words: Vec<&str> = line.split_whitespace().collect();
    let rest = line.split_once(char::is_whitespace).map_or("", |(_, rest)| rest.trim_start());
    let play = |game, mode| game_list::look_up(game, mode).map(|(game, mode)| Step::Play(game, mode));
    Ok(Some(match words[..] {
        [] => return Ok(None),
        ["play", game] => play(game, None)?,
        ["play", game, mode] => play(game, Some(mode))?,
        ["play", game, mode, seats] => {
            let (game, mode) = game_list::look_up(game, Some(mode))?;
            Step::PlayWith(game, mode, game_list::read_lineup(seats, mode)?)
        }
        ["resume", game] => Step::Resume(game_list::look_up(game, None)?.0),
        ["player", _, ..] => Step::Player(Name::new(rest)?),
        ["key", code] => Step::Key(key(code)?, None),
        ["down", code] => Step::Key(key(code)?, Some(Switch::Down)),
        ["up", code] => Step::Key(key(code)?, Some(Switch::Up)),
        ["type", _, ..] => Step::Type(rest.into()),
        ["pad", seat, button] => pad(seat, button, None)?,
        ["pad", seat, button, "down"] => pad(seat, button, Some(Switch::Down))?,
        ["pad", seat, button, "up"] => pad(seat, button, Some(Switch::Up))?,
        ["click", x, y] => Step::Click(pixel(x, y)?),
        ["touch", x, y, "down"] => Step::Touch(Pointer::Down(pixel(x, y)?)),
        ["touch", x, y, "move"] => Step::Touch(Pointer::Moved(pixel(x, y)?)),
        ["touch", x, y, "up"] => Step::Touch(Pointer::Up(pixel(x, y)?)),
        ["wait", ticks] => Step::Wait(ticks.parse().map_err(|_| format!("`{ticks}` is not a whole number of ticks"))?),
        ["shot", _, ..] => Step::Shot(rest.into()),
        ["state"] => Step::State,
        [name, ..] => return Err(misuse(name)),
    }))
}

fn misuse(name: &str) -> String {
    let names = USAGE.map(|usage| usage.split(' ').next().unwrap_or(usage));
    match names.iter().position(|known| *known == name) {
        Some(index) => format!("expected `{}`", USAGE[index]),
        None => format!("there is no command `{name}`; choose from {}", names.join(", ")),
    }
}

fn pixel(x: &str, y: &str) -> Result<Point, String> {
    let point = x.parse().ok().zip(y.parse().ok()).map(|(x, y)| Point::new(x, y));
    point.filter(|&point| SCREEN.contains(point)).ok_or_else(|| format!("`{x} {y}` is not a pixel from 0 0 to 639 359"))
}

fn key(code: &str) -> Result<Key, String> {
    Key::from_code(code)
        .ok_or_else(|| format!("`{code}` is not a W3C key code such as ArrowLeft, KeyZ, Digit5 or Enter"))
}

fn pad(seat: &str, button: &str, switch: Option<Switch>) -> Result<Step, String> {
    let seat = seat
        .parse()
        .ok()
        .filter(|seat| usize::from(*seat) < MAX_SEATS)
        .ok_or_else(|| format!("there is no pad `{seat}`; choose from 0 to {}", MAX_SEATS - 1))?;
    let unknown = || format!("there is no button `{button}`; choose from {}", Button::ALL.map(Button::name).join(", "));
    Ok(Step::Pad(seat, Button::from_name(button).ok_or_else(unknown)?, switch))
}
