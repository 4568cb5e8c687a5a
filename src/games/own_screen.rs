//! A screen of a game's own outside any round, such as a map, a gallery or an ending.

use super::{albums::Album, context::Context, mode::Mode};
use crate::{
    input::Signal,
    raster::{Canvas, Sheet},
    settings::{Setting, Settings},
    text::Message,
    ui::{Feedback, Hint},
};

/// It takes the menus' commands and the pointer. The console closes it at Back, and adds that hint.
pub trait OwnScreen {
    /// What a script's `state` calls it.
    fn name(&self) -> &'static str;
    fn handle(&mut self, signal: &Signal, feedback: &mut Feedback) -> Option<Wish>;
    fn tick(&mut self, _feedback: &mut Feedback) {}
    /// Whether the last tick left the picture as it was.
    fn is_still(&self) -> bool {
        true
    }
    /// Whether Back goes to [`handle`](Self::handle), to close something within the screen.
    fn has_popup(&self) -> bool {
        false
    }
    /// A round has opened above it, so the pictures that it keeps can go.
    fn hidden(&mut self) {}
    /// Covers all of [`STAGE`](crate::ui::STAGE).
    fn draw(&self, context: &Context, canvas: &mut Canvas);
    fn hints(&self) -> Vec<Hint>;
    /// Without one, the game's usual music plays.
    fn album(&self) -> Option<&'static Album> {
        None
    }
}

/// What such a screen asks of the console.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wish {
    Close,
    /// Set one of a mode's start options, as its row in the menu would.
    Choose(&'static Setting, i32),
    /// Start a round, above this screen.
    Play(&'static Mode),
}

/// How a game's menu leads to its own screen.
#[derive(Clone, Copy)]
pub enum Entrance {
    /// It opens in place of the card that holds only this mode. Down still shows the mode's options.
    Card(&'static Mode),
    /// An icon after the console's, with its name and a picture of at most 22×22.
    Icon(Message, &'static Sheet),
}

/// The screen that a game's menu leads to.
pub struct MenuScreen<M> {
    pub entrance: Entrance,
    /// It is opened afresh whenever a round has changed the memory.
    pub open: fn(Visit<M>) -> Box<dyn OwnScreen>,
}

/// What a [`MenuScreen`] is opened on.
pub struct Visit<'a, M> {
    pub memory: &'a M,
    /// The memory when the screen was last on show, if it is being opened afresh, so that it can show what is new.
    pub before: Option<&'a M>,
    pub settings: &'a Settings,
}
