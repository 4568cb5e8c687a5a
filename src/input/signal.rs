//! What screens and games receive.

use super::{command::Command, event::Pointer, half::Half, program::News};

/// How many can play at once.
pub const MAX_SEATS: usize = 4;

/// Which device a signal came from. Only the console knows: it gives a game each seat's signals, and no sources.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Keyboard,
    /// One person's part of a keyboard that two share.
    Half(Half),
    /// One of a cabinet's two key sets.
    Panel(u8),
    Pad(u8),
    /// The mouse, or a finger.
    Pointer,
}

impl Source {
    pub fn half(self) -> Option<Half> {
        if let Self::Half(half) = self { Some(half) } else { None }
    }

    /// A pad, or a cabinet's panel: something of which everyone may have their own.
    pub fn is_stick(self) -> bool {
        matches!(self, Self::Pad(_) | Self::Panel(_))
    }

    pub fn device(self) -> Device {
        match self {
            Self::Keyboard | Self::Half(_) => Device::Keyboard,
            Self::Panel(_) => Device::Panel,
            Self::Pad(_) => Device::Pad,
            Self::Pointer => Device::Pointer,
        }
    }
}

/// A kind of control. The one last used decides the glyphs shown.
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
        device: Device,
    },
    /// On the first tick of play: this command went down so many ticks ago, during the countdown.
    Early {
        command: Command,
        ticks: u32,
    },
    /// Letters arrive in lower case.
    Typed(char),
    Pasted(String),
    Pointer(Pointer),
    /// Only a seat that an outside program plays has these.
    Program(News),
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

/// One tick's input from one seat.
#[derive(Clone, Debug, Default)]
pub struct Input {
    /// In the order in which they happened.
    pub signals: Vec<Signal>,
    /// What is down at the end of the tick. Trust this over a count of edges:
    /// a key may go down or up while the game is paused.
    pub held: Vec<Command>,
}

impl Input {
    pub fn is_held(&self, command: Command) -> bool {
        self.held.contains(&command)
    }

    /// The input of a tick on which only the first seat does anything.
    #[cfg(any(test, fuzzing))]
    pub fn alone(self) -> Inputs {
        let mut inputs = Inputs::default();
        inputs[0] = self;
        inputs
    }
}

/// One tick's input, by seat. Seats that share a controller each have all that it sent.
pub type Inputs = [Input; MAX_SEATS];
