//! What a game gives the console, and what it gets back.
//!
//! A game is a type that implements [`Game`]. It holds only what the screen
//! needs beyond the rules state: cursors, animations and bots in mid-thought.
//! Pause, help, results, scores, saves, replays and credits are the console's.

pub mod blocks;
mod cartridge;
pub mod common;
mod context;
mod info;
pub mod moon;
mod session;
pub mod shades;
pub mod sudoku;
mod tally;
mod tape;
pub mod words;

use serde::{Serialize, de::DeserializeOwned};

pub use cartridge::{Cartridge, Dealing, cartridge};
pub use context::{Audience, Context, Deal, Dealer, Play, Request, View, dealt};
pub use info::{HELP_PICTURE, HelpPage, Info, MINIATURE, Mode, Pace, RESULT_PAGE, Ranking, Role};
pub use session::{Driver, Session};
pub use tally::Tally;
pub use tape::Tape;

use crate::{
    input::{Bindings, Command, Input, Source},
    raster::{Canvas, Rect},
    rules::Rules,
    ui::{Feedback, Hint, Setting, Settings},
};

type Action<G> = <<G as Game>::Rules as Rules>::Action;
type Event<G> = <<G as Game>::Rules as Rules>::Event;
type Refusal<G> = <<G as Game>::Rules as Rules>::Refusal;

/// A game as the console sees it. Each tick runs, in this order: `control` or
/// `autoplay` (neither in a replay), [`Rules::tick`], `cue` for each event, `animate`.
pub trait Game: Sized + 'static {
    type Rules: Rules;
    /// What is kept from one game to the next, such as levels reached. It comes
    /// from disk, so no value of it may cause a panic.
    type Memory: Clone + Default + Serialize + DeserializeOwned;

    const INFO: &'static Info;
    /// The command that deals again at once, during play or after it.
    const RESTART: Option<&'static Command> = None;

    /// Starts dealing. The same `deal` and `memory` must give the same game, and
    /// a daily deal must depend on its seed alone.
    fn deal(deal: &Deal, memory: &Self::Memory) -> Dealer<Self::Rules>;

    /// The screen for a game in any state: new, resumed, or sought in a replay.
    fn new(rules: &Self::Rules) -> Self;

    /// Turns people's input into actions, and lets a bot opponent think and act.
    fn control(&mut self, input: &Input, play: &mut Play<Self>);

    /// Lets the bot take every seat, at a pace that is good to watch.
    fn autoplay(&mut self, play: &mut Play<Self>);

    /// Turns an event into sounds and animations.
    fn cue(&mut self, event: &Event<Self>, view: &View<Self>, feedback: &mut Feedback);

    /// Moves animations on by a tick. It still runs behind the result, but not while paused.
    fn animate(&mut self, view: &View<Self>, feedback: &mut Feedback);

    /// Covers all of [`STAGE`](crate::ui::STAGE).
    fn draw(&self, view: &View<Self>, canvas: &mut Canvas);

    /// Covers the [`MINIATURE`] screen of the lobby's cabinet.
    fn draw_miniature(&self, view: &View<Self>, canvas: &mut Canvas);

    /// The controls that work now, most important first. The console adds Pause.
    fn hints(&self, view: &View<Self>) -> Vec<Hint>;

    /// The headline of the result.
    fn verdict(rules: &Self::Rules) -> String;

    /// The names of the result's pages.
    fn result_pages(_rules: &Self::Rules) -> &'static [&'static str] {
        &["Result"]
    }

    /// Draws one page of the result, within [`RESULT_PAGE`].
    fn draw_result(&self, view: &View<Self>, page: usize, canvas: &mut Canvas);

    /// The busiest scenes, for the benchmark. The bot plays each to its result.
    fn scenes() -> Vec<Scene<Self::Rules>>;

    /// The commands that mean something now. Where two share a control, the first wins.
    fn commands(&self) -> &'static [Command] {
        Self::INFO.commands
    }

    /// Whether something is open that Back closes. Esc then goes back instead of pausing.
    fn has_popup(&self) -> bool {
        false
    }

    /// Those who have joined, while the game waits for more. It then gets no countdown, and the others' Start.
    fn joined(&self, _rules: &Self::Rules) -> Option<Vec<Source>> {
        None
    }

    /// Whether a last animation is still running. The result waits for it, unless skipped.
    fn is_busy(&self) -> bool {
        false
    }

    /// Whether the last tick left the picture, result pages included, just as it
    /// was, had there been no input and no event. The console then skips drawing.
    fn is_still(&self, _view: &View<Self>) -> bool {
        false
    }

    /// Called when play goes on after a pause, or from a save.
    fn resumed(&mut self, _play: &mut Play<Self>) {}

    /// Chooses the seed of a game that may have any, to avoid repeats.
    fn choose_seed(offered: &Deal, _memory: &Self::Memory) -> u64 {
        offered.seed
    }

    /// Called when a person's game has been dealt.
    fn note_start(_rules: &Self::Rules, _mode: &Mode, _memory: &mut Self::Memory) {}

    /// Called when a person's game has ended. It may move a start option on.
    fn note_finish(_rules: &Self::Rules, _mode: &Mode, _memory: &mut Self::Memory, _settings: &mut Settings) {}

    /// Forgets what belongs to one person, for the next player of a cabinet.
    fn forget_player(memory: &mut Self::Memory) {
        *memory = Self::Memory::default();
    }

    /// The highest value of a start option that has been unlocked, if it has a lock.
    fn unlocked(_option: &Setting, _memory: &Self::Memory) -> Option<i32> {
        None
    }

    /// The name under which this game's statistics are kept and shown.
    fn tally_group(_rules: &Self::Rules, mode: &Mode) -> String {
        mode.title.to_owned()
    }

    /// The bar of [`Info::histogram`] that a finished game adds to.
    fn tally_bucket(_rules: &Self::Rules) -> Option<u32> {
        None
    }

    /// The label of the result's first button, which deals the same mode again.
    fn again_label(_rules: &Self::Rules) -> &'static str {
        "Play again"
    }

    /// The start that playing again goes back to, in place of a new deal.
    fn retry(_rules: &Self::Rules, _mode: &Mode) -> Option<Self::Rules> {
        None
    }

    /// What the result's Copy button puts on the clipboard.
    fn share_text(_rules: &Self::Rules, _mode: &Mode, _seed: u64, _settings: &Settings) -> Option<String> {
        None
    }

    /// Makes a game from a file that was dropped or named, if this game reads files.
    fn import(_file: &[u8], _settings: &Settings) -> Option<Result<(&'static Mode, Self::Rules), String>> {
        None
    }

    /// A place beside the settings in which to try them.
    fn trial() -> Option<Box<dyn Trial>> {
        None
    }
}

/// A start for the benchmark.
pub struct Scene<R> {
    pub name: &'static str,
    pub mode: &'static Mode,
    /// None deals a game, so that dealing is measured too.
    pub start: Option<R>,
}

/// The size of a [`Trial`]'s canvas.
pub const TRIAL: Rect = Rect::new(0, 0, 140, 200);

/// A small playground that takes the game's own commands.
pub trait Trial {
    fn tick(&mut self, input: &Input, settings: &Settings, bindings: &Bindings, feedback: &mut Feedback);
    fn draw(&self, settings: &Settings, canvas: &mut Canvas);
}
