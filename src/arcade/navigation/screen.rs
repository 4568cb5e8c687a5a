//! A screen, and its answer to what happens.

use std::sync::Arc;

use serde_json::Value;

use super::{
    notices::Notice,
    requests::{CabinetRequest, CreditRequest, Edit, PlatformRequest, PlayerRequest, RoundRequest},
};
use crate::{
    arcade::{cabinet::Presence, tunes::Programme, world::World},
    games::Info,
    input::{Bindings, Command, InputEvent, Signal, Source, menu},
    raster::{Canvas, Rect},
    synth::{Intensity, Performance},
    text::console,
    ui::{Feedback, Hint},
};

/// Only the screen on top of the stack takes input and ticks. It is lent the
/// [`World`] to look at and the [`Feedback`] to sound, and asks for anything else in its [`Reply`].
pub trait Screen {
    /// What a script's `state` calls it.
    fn name(&self) -> &'static str;

    fn handle(&mut self, _signal: &Signal, _world: &World, _feedback: &mut Feedback) -> Reply {
        Reply::Nothing
    }

    /// In place of `handle`, for the few screens that must know whose signal it is.
    fn handle_from(&mut self, _source: Source, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        self.handle(signal, world, feedback)
    }

    fn draw(&self, world: &World, canvas: &mut Canvas);

    /// The last is shown at the right.
    fn hints(&self, world: &World) -> Vec<Hint>;

    fn layer(&self) -> Layer {
        Layer::Dialog
    }

    /// Whether it closes when the round is left.
    fn belongs_to_round(&self) -> bool {
        self.layer() == Layer::Round
    }

    fn landmark(&self) -> Option<Landmark> {
        None
    }

    /// The day's dailies that it shows, for a script's `state`.
    fn day_on_show(&self, _world: &World) -> Option<Value> {
        None
    }

    /// Whether it takes presses in the stage's bottom right corner, so that the bar's way out must not reach there.
    fn uses_corner(&self, _world: &World) -> bool {
        false
    }

    /// Whether Start has a job here. If not, with a cabinet's credit in hand, it leads back to the lobby.
    fn uses_start(&self) -> bool {
        false
    }

    /// Whether blinds open on it. A game must show whole from its first tick.
    fn has_blinds(&self) -> bool {
        false
    }

    /// Where two share a control, the first wins.
    fn commands(&self, _world: &World) -> Vec<Command> {
        menu::ALL.to_vec()
    }

    /// Sees every event before it becomes signals.
    fn observe(&mut self, _event: &InputEvent, _world: &World, _feedback: &mut Feedback) -> Reply {
        Reply::Nothing
    }

    /// What a cabinet's keyboard may type here. On any other screen it is only a set of switches.
    fn typed(&self) -> Option<Typed> {
        None
    }

    /// It holds for the screens above too.
    fn presence(&self) -> Option<Presence> {
        None
    }

    /// Draws over the bottom bar, after the hints.
    fn draw_in_bar(&self, _world: &World, _canvas: &mut Canvas) {}

    fn tick(&mut self, _world: &World, _feedback: &mut Feedback) -> Reply {
        Reply::Nothing
    }

    /// Whether the last tick, had there been no input, left the picture as it was.
    fn is_still(&self, _world: &World) -> bool {
        true
    }

    /// What a dialog is sure to cover, so that drawing it can be spared.
    fn covers(&self) -> Rect {
        Rect::default()
    }

    /// Draws a full screen as the background of a dialog.
    fn draw_covered(&self, world: &World, canvas: &mut Canvas) {
        self.draw(world, canvas);
    }

    /// The game whose tunes play, and whose colours may need protecting.
    fn game(&self, _world: &World) -> Option<&'static Info> {
        None
    }

    /// Without one, the music of the screen beneath plays on.
    fn programme(&self, world: &World) -> Option<Programme> {
        let game = self.game(world)?;
        // A round keeps its own tune on its result, where a change would cut the sting short.
        let round = world.round().filter(|round| round.game.info().id == game.id);
        Some(
            round.map_or(Programme::at_rest(game), |round| {
                Programme::Album(round.session.album(), Intensity::default())
            }),
        )
    }

    /// The window lost focus, or a pad that was playing was unplugged.
    fn interrupt(&mut self, _world: &World) -> Reply {
        Reply::Nothing
    }

    /// This screen has just been put on the stack.
    fn opened(&mut self, _world: &World) -> Reply {
        Reply::Nothing
    }

    /// A screen that covers the stage has opened above this one, so the pictures that it keeps can go.
    fn hidden(&mut self) {}

    /// The screen above this one has closed.
    fn uncovered(&mut self, _world: &World) -> Reply {
        Reply::Nothing
    }

    /// The round has had the tick that this screen asked for.
    fn round_ticked(&mut self, _world: &World) -> Reply {
        Reply::Nothing
    }
}

/// The few screens that the console treats differently while they are open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    /// The last round's seats are kept for the one that it deals.
    Dealing,
    /// Settings that were lent to a seat go back when it is on top again.
    PauseMenu,
    /// A round that is played above it leads back to it, and keeps to its day.
    BoardOfDailies,
    /// The loser of a challenge is signing their score, and the winner waits.
    Unseated,
    /// The operator's PIN is being asked for.
    Pin,
    /// A pad is being set up.
    Wizard,
}

/// The characters that a screen has room for. Enter, Backspace and Esc work with any of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typed {
    NoMore,
    Digits,
    Anything,
}

impl Typed {
    pub fn takes(self, character: char) -> bool {
        match self {
            Self::NoMore => false,
            Self::Digits => character.is_ascii_digit(),
            Self::Anything => !character.is_control(),
        }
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

/// What a screen asks the console to do.
#[must_use]
pub enum Reply {
    Nothing,
    Open(Box<dyn Screen>),
    /// Close the screen on top.
    Close,
    /// Close all that is over the round being played.
    BackToRound,
    /// Save the round being played, and close every screen of it.
    LeaveRound,
    /// The same, and close everything else but the lobby.
    Home,
    Notify(Notice),
    /// Play one of the console's own sounds.
    Beep(&'static str),
    /// Leave this playing in the lobby.
    RoomMusic(Performance),
    Round(RoundRequest),
    Edit(Edit),
    Player(PlayerRequest),
    Cabinet(CabinetRequest),
    Credit(CreditRequest),
    Platform(PlatformRequest),
    InOrder(Box<[Reply; 2]>),
}

impl Reply {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn then(self, next: Self) -> Self {
        Self::InOrder(Box::new([self, next]))
    }

    pub fn done(message: impl Into<String>) -> Self {
        Self::Notify(Notice::Done(message.into()))
    }

    pub fn advise(message: impl Into<String>) -> Self {
        Self::Notify(Notice::Advice(message.into()))
    }

    /// Advice, with the sound of a refusal.
    pub fn refuse(message: impl Into<String>) -> Self {
        Self::Beep("refuse").then(Self::advise(message))
    }

    pub fn report(problem: impl Into<String>) -> Self {
        Self::Notify(Notice::Problem(problem.into()))
    }

    /// Puts `text` on the clipboard, and says so.
    pub fn copy(text: String) -> Self {
        Self::Platform(PlatformRequest::Copy(text)).then(Self::done(console::COPIED))
    }

    pub fn edit_bindings(change: impl Fn(&mut Bindings) + Send + Sync + 'static) -> Self {
        Self::Edit(Edit::Bindings(Arc::new(change)))
    }
}
