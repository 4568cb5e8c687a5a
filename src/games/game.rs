//! The one trait that a game implements.

use serde::{Serialize, de::DeserializeOwned};

use super::{
    albums::Album,
    arcade_form::ArcadeGame,
    checks::Checks,
    context::{Play, View},
    course::Teaching,
    dealing::{Deal, Dealer, OwnPuzzles, Scene},
    headway::Headway,
    info::Info,
    medal::Feat,
    memory::{Afterthought, Memory},
    mode::{Category, Mode},
    notation::Notation,
    own_screen::{MenuScreen, OwnScreen},
    reports::Status,
    result::{Page, Summary},
    review::Reviewing,
    undo_history::UndoHistory,
};
use crate::{
    input::Inputs,
    raster::Canvas,
    rules::{Lineup, Outcome, Rules},
    settings::Settings,
    synth::Intensity,
    ui::{Feedback, Hint},
};

pub type ViewOf<'a, G> = View<'a, <G as Game>::Rules, <G as Game>::Memory>;
pub type PlayOf<'a, G> = Play<'a, <G as Game>::Rules>;

/// What a screen needs beyond the rules state: cursors, animations and bots in mid-thought.
/// A tick runs `control` or `autoplay` (neither in a replay), [`Rules::tick`], `cue` for each event, and `animate`.
pub trait Game: Sized + 'static {
    type Rules: Rules + Send;
    /// What is kept from one round to the next, or `()`.
    type Memory: Memory + Clone + Default + Serialize + DeserializeOwned;

    const INFO: &'static Info;
    const SCENES: &'static [Scene<Self::Rules>];
    const CHECKS: Checks<Self::Rules, Self::Memory>;
    const NOTATION: Notation<Self::Rules>;
    const OWN_PUZZLES: Option<OwnPuzzles<Self::Rules>> = None;
    const UNDO_HISTORY: Option<UndoHistory<Self::Rules>> = None;
    const REVIEW: Option<Reviewing<Self::Rules, Self::Memory>> = None;
    const TEACHING: Option<Teaching<Self::Rules>> = None;
    const MENU_SCREEN: Option<MenuScreen<Self::Memory>> = None;
    /// How it is played where a credit has a length.
    const ARCADE: Option<&'static ArcadeGame<Self::Rules>> = None;
    /// Whether danger comes and goes from moment to moment, so that the music should be slow to relax.
    const DANGER_WAVERS: bool = false;

    /// The same `deal` and `memory` must give the same round, and a daily must depend on its seed alone.
    fn deal(deal: &Deal, memory: &Self::Memory) -> Dealer<Self::Rules>;
    /// The screen for a round in any state: new, resumed, or sought in a replay.
    fn new(rules: &Self::Rules) -> Self;

    /// Turns each seat's input into actions, and lets a bot opponent think and act.
    fn control(&mut self, inputs: &Inputs, play: &mut PlayOf<Self>);
    /// Lets the bot take every seat, at a pace that is good to watch.
    fn autoplay(&mut self, play: &mut PlayOf<Self>);
    /// Turns an event into sounds and animations.
    fn cue(&mut self, event: &<Self::Rules as Rules>::Event, view: &ViewOf<Self>, feedback: &mut Feedback);
    /// Moves animations on by a tick. It still runs behind the result, but not while paused.
    fn animate(&mut self, view: &ViewOf<Self>, feedback: &mut Feedback);

    /// Covers all of [`STAGE`](crate::ui::STAGE).
    fn draw(&self, view: &ViewOf<Self>, canvas: &mut Canvas);
    /// Covers the [`MINIATURE`](super::MINIATURE) screen of the lobby's cabinet.
    fn draw_miniature(&self, view: &ViewOf<Self>, canvas: &mut Canvas);
    /// Draws the finished round over the scene of its result, within [`RESULT_PICTURE`](super::RESULT_PICTURE).
    fn draw_result(&self, view: &ViewOf<Self>, canvas: &mut Canvas);
    /// The result's tables and charts. The console adds a first page, and a last one of the summary's facts.
    fn result_pages<'a>(&'a self, view: &'a ViewOf<Self>) -> Vec<Page<'a>>;
    /// The controls that work now, most important first. The console adds Pause.
    fn hints(&self, view: &ViewOf<Self>) -> Vec<Hint>;
    fn status(&self, view: &ViewOf<Self>) -> Status;
    /// How the music should feel, while the round is not over.
    fn intensity(rules: &Self::Rules) -> Intensity;
    /// Asked once, when the round that `deal` dealt has ended.
    fn summary(rules: &Self::Rules, deal: &Deal) -> Summary;

    /// What a tick's `events` count towards [`Info::medals`], for any seat. The console decides whose play counts.
    fn feats(_events: &[<Self::Rules as Rules>::Event], _rules: &Self::Rules, _mode: &Mode) -> Vec<Feat> {
        Vec::new()
    }
    /// The same for what takes several rounds. `outcomes` are the player's latest in `category`, ending with this one's.
    fn feats_of_run(_category: &str, _outcomes: &[Outcome]) -> Vec<Feat> {
        Vec::new()
    }
    /// What a round that has just been won has unlocked, in a few short lines. An arcade run has no result to say it.
    fn prize(_rules: &Self::Rules) -> Vec<String> {
        Vec::new()
    }
    /// Called when the player in one seat of a match pauses it. An unplugged pad's pause is nobody's.
    fn paused_by(&mut self, _seat: usize, _play: &mut PlayOf<Self>) {}
    /// Called when play goes on after a pause, or from a save.
    fn resumed(&mut self, _play: &mut PlayOf<Self>) {}
    /// Called when a person's round has been dealt, when it has ended, and when it [asks](super::Request::Remember).
    fn remember(_rules: &Self::Rules, _settings: &Settings, _memory: &mut Self::Memory) {}
    /// Asked on each tick behind a result, for what [`animate`](Self::animate) has found out that is worth keeping.
    fn take_afterthought(&mut self) -> Option<Afterthought<Self::Memory>> {
        None
    }
    /// Whether a round that has had actions has got far enough for giving it up to count as a loss.
    fn is_under_way(_rules: &Self::Rules) -> bool {
        true
    }
    /// The action that takes up a round which is over, if there is one. The result offers it, as practice.
    fn reprieve(_rules: &Self::Rules) -> Option<<Self::Rules as Rules>::Action> {
        None
    }
    /// A screen to show between a round that is over and its result. `memory` is as it was when the round began.
    fn epilogue(_rules: &Self::Rules, _memory: &Self::Memory) -> Option<Box<dyn OwnScreen>> {
        None
    }
    /// What the Continue card says of a save.
    fn headway(_rules: &Self::Rules) -> Option<Headway> {
        None
    }
    /// The line-up that a match was dealt for, if its state holds one. Otherwise its seats are all people's.
    fn lineup(_rules: &Self::Rules) -> Option<Lineup> {
        None
    }
    /// The seat of a match that has the screen to itself for now, which then speaks that player's language.
    fn soloist(_rules: &Self::Rules) -> Option<usize> {
        None
    }
    /// The points of one seat of a match. [`Rules::score`] is the first seat's.
    fn score_of(rules: &Self::Rules, _seat: usize) -> u64 {
        rules.score()
    }
    /// Who leads a match that runs out of time: the greater pair is ahead.
    fn standing_of(rules: &Self::Rules, seat: usize) -> (u64, u64) {
        (Self::score_of(rules, seat), 0)
    }

    /// Which of [`Info::albums`] plays.
    fn album(_rules: &Self::Rules) -> &'static Album {
        &Self::INFO.albums[0]
    }
    /// Which of [`Info::categories`] the round is counted under, if not under its mode.
    fn category(_rules: &Self::Rules, _mode: &Mode) -> Option<Category> {
        None
    }
}

pub(super) fn lineup_of<G: Game>(rules: &G::Rules, mode: &Mode) -> Lineup {
    G::lineup(rules).unwrap_or(Lineup::people(mode.players as usize))
}
