//! The console's screens, which the arcade keeps in a stack.

mod attract;
mod controls;
mod credits;
mod dealing;
mod dialog;
mod entry;
mod game_menu;
mod guard;
mod help;
mod lobby;
pub mod operator;
mod pause;
mod play;
mod replay;
mod result;
mod scores;
mod settings;
mod statistics;

pub use attract::Attract;
pub use controls::{Wizard, WizardTrigger};
pub use dealing::DealingScreen;
pub use dialog::Dialog;
pub use entry::EntryScreen;
pub use game_menu::ask_about_save;
pub use lobby::Lobby;
pub use pause::pause;
pub use play::PlayScreen;
pub use replay::ReplayScreen;

use super::machine::Machine;
use crate::{
    games::Info,
    input::{Command, InputEvent, Signal, menu},
    raster::{Canvas, Rect},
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
    /// Close everything but the lobby.
    Home,
    HomeAnd(Box<Go>),
}

impl Go {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn after_closing(self) -> Self {
        Self::CloseAnd(Box::new(self))
    }

    pub fn after_going_home(self) -> Self {
        Self::HomeAnd(Box::new(self))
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
    /// It covers the bottom bar too.
    Bare,
}

/// Who is at a cabinet, which decides how long it waits for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    /// Attract mode.
    Nobody,
    Lobby,
    Menu,
    Playing,
    Operator,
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

    /// Whether blinds open on it. A game must show whole from its first tick.
    fn has_blinds(&self) -> bool {
        false
    }

    /// Where two share a control, the first wins.
    fn commands(&self, _machine: &Machine) -> Vec<Command> {
        menu::ALL.to_vec()
    }

    /// Sees every event before it becomes signals.
    fn observe(&mut self, _event: &InputEvent, _machine: &mut Machine) -> Go {
        Go::Stay
    }

    /// It holds for the screens above too.
    fn presence(&self) -> Option<Presence> {
        None
    }

    /// Draws over the bottom bar, after the hints.
    fn draw_in_bar(&self, _machine: &Machine, _canvas: &mut Canvas) {}

    fn tick(&mut self, _machine: &mut Machine) -> Go {
        Go::Stay
    }

    /// Whether the last tick, had there been no input, left the picture as it was.
    fn is_still(&self, _machine: &Machine) -> bool {
        true
    }

    /// What a dialog is sure to cover, so that drawing it can be spared.
    fn covers(&self) -> Rect {
        Rect::default()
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
