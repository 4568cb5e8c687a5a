//! What the console lends to a game during a call.

use std::ops::Deref;

use super::{
    mode::Mode,
    seat::Seat,
    seating::seat_name,
    table::{Nested, Nesting, Table},
    tally::{Streak, Tally},
};
use crate::{
    input::{Bindings, Device, MAX_SEATS, PadFace, program::Order},
    rules::{Lineup, Rules},
    settings::{Setting, Settings, shared::REDUCED_MOTION},
    ui::{Feedback, Legend, portrait::Portrait},
};

/// Who the picture is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Player,
    /// The player, behind the pause menu: whatever could be studied must be hidden.
    Paused,
    /// Someone watching a demo or a replay.
    Spectator,
}

/// What the console knows that a game may show.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub settings: &'a Settings,
    pub bindings: &'a Bindings,
    pub device: Device,
    pub audience: Audience,
    /// The best in this mode when the game began: points, or ticks.
    pub best: Option<u64>,
    /// The statistics of this round's category. On the result, they include it.
    pub tally: Option<&'a Tally>,
    /// Days in a row in a daily, and otherwise wins in a row.
    pub streak: Streak,
    /// Whether text can be pasted and files dropped. On a cabinet they cannot.
    pub has_clipboard: bool,
    /// Whether tools that do the player's work at no cost are offered. In the Pentathlon they are not.
    pub has_free_help: bool,
    /// Whether [`Request::Lesson`] is granted. It is not in a contest, or where play is paid for.
    pub has_lessons: bool,
    /// Whether [`Info::restart`](super::Info::restart) works in this round.
    pub can_restart: bool,
    /// Whether the round was taken over from a review, and so counts for nothing.
    pub is_retake: bool,
    /// Whether a contest has stopped play, though the round's own rules may not have.
    pub is_stopped: bool,
    /// The face of whoever is at the console.
    pub portrait: Portrait,
    /// For showing controls on the stage. Only drawing can count on it.
    pub legend: Option<Legend<'a>>,
    /// Whether an outside program is at hand, to play in a bot's place.
    pub has_program: bool,
    /// The buttons of each seat's pad, if it plays on one.
    pub pads: [PadFace; MAX_SEATS],
    /// Those who are playing a match. Read them with [`seat`](Self::seat).
    pub seats: [Option<Seat<'a>>; MAX_SEATS],
}

impl<'a> Context<'a> {
    /// On a desktop, with no scores or statistics to show.
    pub fn new(settings: &'a Settings, bindings: &'a Bindings, device: Device, audience: Audience) -> Self {
        Self {
            settings,
            bindings,
            device,
            audience,
            best: None,
            tally: None,
            streak: Streak::default(),
            has_clipboard: true,
            has_free_help: true,
            has_lessons: false,
            can_restart: false,
            is_retake: false,
            is_stopped: false,
            portrait: Portrait::GUEST,
            legend: None,
            has_program: false,
            pads: [PadFace::ANY; MAX_SEATS],
            seats: [None; MAX_SEATS],
        }
    }

    /// Alone or in a demo, a seat has no name, and the settings of whoever is at the console.
    pub fn seat(&self, seat: usize) -> Seat<'a> {
        let &Self { settings, bindings, device, .. } = self;
        let nameless = Seat {
            settings,
            bindings,
            name: None,
            portrait: None,
            device: Some(device),
            shares_keyboard: false,
            series_wins: None,
        };
        self.seats[seat].unwrap_or(nameless)
    }

    /// The name of a seat's player, or else of the seat.
    pub fn name_at(&self, lineup: &Lineup, seat: usize) -> &'a str {
        self.seat(seat).name.unwrap_or(seat_name(lineup, seat).as_str())
    }

    pub fn portrait_at(&self, lineup: &Lineup, seat: usize) -> Portrait {
        let nameless = if lineup[seat].bot.is_some() { Portrait::bot() } else { Portrait::GUEST };
        self.seat(seat).portrait.unwrap_or(nameless)
    }

    /// Everyone sees the one screen, so it is enough that one has asked for reduced motion.
    pub fn is_calm(&self) -> bool {
        let mut everyones = self.seats.iter().flatten().map(|seat| seat.settings).chain([self.settings]);
        everyones.any(|settings| settings.is_on(&REDUCED_MOTION))
    }
}

/// Everything that drawing may read.
pub struct View<'a, R, M = ()> {
    pub rules: &'a R,
    /// As it was when the game began.
    pub memory: &'a M,
    pub mode: &'static Mode,
    pub context: Context<'a>,
}

impl<'a, R, M> Deref for View<'a, R, M> {
    type Target = Context<'a>;

    fn deref(&self) -> &Self::Target {
        &self.context
    }
}

/// Something that only the console can do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    /// Put this on the clipboard.
    Copy(String),
    /// Read the clipboard; its text arrives later as a signal.
    Paste,
    /// Pass these to the outside program. Its answers arrive later, as the second seat's signals.
    Program(Vec<Order>),
    /// Call [`Game::remember`](super::Game::remember) now, in a round that has no end to wait for.
    Remember,
    /// Switch one of the game's settings for whoever is at the console.
    Set(&'static Setting, i32),
    /// Open the lesson of the game's course that has this id. The round waits until the player comes back.
    Lesson(&'static str),
}

/// The only way for controls and bots to change the rules state, so that every
/// action reaches the replay.
pub struct Play<'a, R: Rules> {
    pub context: Context<'a>,
    pub feedback: &'a mut Feedback,
    pub(super) table: &'a mut dyn Table<R>,
    pub(super) request: &'a mut Option<Request>,
}

impl<R: Rules> Play<'_, R> {
    pub fn rules(&self) -> &R {
        self.table.rules()
    }

    /// Both at once, for what reads the rules as it sounds.
    pub fn rules_and_feedback(&mut self) -> (&R, &mut Feedback) {
        (self.table.rules(), self.feedback)
    }

    /// Applies and records an action. Its events reach [`Game::cue`](super::Game::cue) later in this tick.
    /// Once the game is over, actions are dropped.
    pub fn act(&mut self, action: R::Action) -> Result<(), R::Refusal> {
        if self.rules().outcome().is_some() { Ok(()) } else { self.table.act(action) }
    }

    /// Lets `work` play a game that is part of this one. Its actions are recorded as this one's.
    pub fn within<Inner: Rules>(
        &mut self,
        nesting: Nesting<R, Inner>,
        context: Context,
        work: impl FnOnce(&mut Play<Inner>),
    ) {
        let table = &mut Nested { outer: &mut *self.table, nesting };
        work(&mut Play { context, feedback: self.feedback, table, request: self.request });
    }

    pub fn request(&mut self, request: Request) {
        *self.request = Some(request);
    }
}
