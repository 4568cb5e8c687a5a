//! What screens and games receive.

use super::{command::Command, event::Pointer};

/// Whose hands a command came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Keyboard,
    /// One of a cabinet's two key sets.
    Panel(u8),
    Pad(u8),
    /// A click on the bar of controls.
    Pointer,
}

/// The kind of control last used, which decides the glyphs shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    Keyboard,
    Panel,
    Pad,
    Pointer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    Pressed,
    /// Sent at a menu's pace while the command is held.
    Repeated,
    Released,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Signal {
    Command {
        command: Command,
        edge: Edge,
        source: Source,
    },
    /// Letters arrive in lower case.
    Typed(char),
    Pasted(String),
    Pointer(Pointer),
}

impl Signal {
    /// The command, if this is its first press.
    pub fn pressed(&self) -> Option<Command> {
        match *self {
            Self::Command { command, edge: Edge::Pressed, .. } => Some(command),
            _ => None,
        }
    }

    /// The command, if this is a press or one of its repeats.
    pub fn stepped(&self) -> Option<Command> {
        match *self {
            Self::Command { command, edge: Edge::Pressed | Edge::Repeated, .. } => Some(command),
            _ => None,
        }
    }
}

/// One tick's input.
#[derive(Clone, Debug, Default)]
pub struct Input {
    /// In the order in which they happened.
    pub signals: Vec<Signal>,
    /// What is down at the end of the tick. Trust this over a count of edges:
    /// a key may go down or up while the game is paused.
    pub held: Vec<(Command, Source)>,
}

impl Input {
    pub fn is_held(&self, command: Command) -> bool {
        self.held.iter().any(|&(held, _)| held == command)
    }
}
