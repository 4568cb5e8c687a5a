//! The console's screens, which the arcade keeps in a stack.

mod dealing;
mod dialog;
mod game_menu;
mod help;
mod lobby;
mod pause;
mod play;
mod result;
mod settings;

pub use dealing::DealingScreen;
pub use lobby::Lobby;
pub use pause::pause;
pub use play::PlayScreen;

use super::machine::Machine;
use crate::{
    games::Info,
    input::{Command, Signal, menu},
    raster::Canvas,
    ui::Hint,
};

pub const MOVE_HINT: Hint = Hint::new(menu::DIRECTIONS, "Move");
pub const SELECT_HINT: Hint = Hint::new(&[menu::CONFIRM], "Select");
pub const BACK_HINT: Hint = Hint::new(&[menu::BACK], "Back");

/// Where a screen sends the player.
#[must_use]
pub enum Go {
    Stay,
    Open(Box<dyn Screen>),
    Close,
    /// Close this screen, then go on.
    CloseAnd(Box<Go>),
    /// Close every screen of the round being played, then go on.
    LeaveRound(Box<Go>),
}

impl Go {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn after_closing(self) -> Self {
        Self::CloseAnd(Box::new(self))
    }

    pub fn after_leaving_round(self) -> Self {
        Self::LeaveRound(Box::new(self))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// It covers the whole stage.
    Full,
    /// The same, and it shows the round being played.
    Round,
    /// It lies over the last full screen, which is dimmed.
    Dialog,
}

/// Only the screen on top of the stack takes input and ticks.
pub trait Screen {
    /// What a script's `state` calls it.
    fn name(&self) -> &'static str;

    fn handle(&mut self, signal: &Signal, machine: &mut Machine) -> Go;

    fn draw(&self, machine: &Machine, canvas: &mut Canvas);

    /// The last is shown at the right.
    fn hints(&self, machine: &Machine) -> Vec<Hint>;

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    /// Where two share a control, the first wins.
    fn commands(&self, _machine: &Machine) -> Vec<Command> {
        menu::ALL.to_vec()
    }

    fn tick(&mut self, _machine: &mut Machine) -> Go {
        Go::Stay
    }

    /// Whether the last tick, had there been no input, left the picture as it was.
    fn is_still(&self, _machine: &Machine) -> bool {
        true
    }

    /// Draws a full screen as the background of a dialog.
    fn draw_covered(&self, machine: &Machine, canvas: &mut Canvas) {
        self.draw(machine, canvas);
    }

    /// The game whose tune plays, and whose colours may need protecting.
    fn game(&self, _machine: &Machine) -> Option<&'static Info> {
        None
    }

    /// The window lost focus, or a pad was unplugged.
    fn interrupt(&mut self, _machine: &mut Machine) -> Go {
        Go::Stay
    }

    /// This screen has just been put on the stack.
    fn opened(&mut self, _machine: &mut Machine) -> Go {
        Go::Stay
    }

    /// The screen above this one has closed.
    fn uncovered(&mut self, _machine: &mut Machine) {}
}

/// Whether `signal` is Back, which then sounds.
pub fn is_back(signal: &Signal, machine: &mut Machine) -> bool {
    let back = signal.pressed() == Some(menu::BACK);
    if back {
        machine.feedback.beep("back");
    }
    back
}
