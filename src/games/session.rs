//! One round in progress, of any game.

use serde_json::value::RawValue;

use super::{
    albums::Album,
    arcade_form::Earnings,
    context::{Context, Request},
    headway::Headway,
    info::Info,
    medal::Feat,
    memory::MemoryChange,
    mode::{Category, Mode, Pace},
    own_screen::OwnScreen,
    recording::AnyRules,
    reports::Status,
    result::Summary,
    stand_in::Manner,
};
use crate::{
    input::Inputs,
    raster::{Canvas, Rect},
    rules::Lineup,
    settings::Settings,
    synth::Intensity,
    text::Message,
    ui::{Feedback, Hint},
};

/// Where a tick's actions come from.
#[derive(Clone, Copy)]
pub enum Driver<'a> {
    People(&'a Inputs),
    Bot,
    /// A scripted player, in the first seat of a solo round.
    StandIn(Manner),
    Recording,
    /// From the game itself, as this seat pauses. Its clock stands still.
    PauseBy(usize),
    /// From the game itself, as play goes on after a pause. Its clock stands still.
    Resumption,
    /// Nowhere, and the game's clock stands still; only animations run.
    Nobody,
}

/// Which of a round's pictures to draw.
#[derive(Clone, Copy)]
pub enum Picture {
    Stage,
    Miniature,
    /// The one on the first page of its result.
    Result,
    /// One of its [`result_pages`](Session::result_pages).
    ResultPage(usize),
}

/// A [`Game`](super::Game) and its rules state, with their types erased for the console.
pub trait Session {
    fn info(&self) -> &'static Info;
    fn mode(&self) -> &'static Mode;
    fn category(&self) -> Category;
    fn lineup(&self) -> Lineup;
    fn pace(&self) -> Pace {
        self.mode().pace.unwrap_or(self.info().pace)
    }
    fn rules(&self) -> &dyn AnyRules;
    /// The rules state as a save holds it: see [`UndoHistory`](super::UndoHistory).
    fn state_to_save(&self) -> Box<RawValue>;

    fn tick(&mut self, driver: Driver, context: Context, feedback: &mut Feedback) -> Option<Request>;
    /// The feats since it was last asked. Only ticks that [people](Driver::People) drive have any.
    fn take_feats(&mut self) -> Vec<Feat>;
    /// Jumps to a tick of a replay.
    fn seek(&mut self, tick: u32);
    /// Jumps to a move of a replay, counting from 1, and cues its end. 0 is the start, and past the last is the end.
    fn show_move(&mut self, number: usize, context: Context, feedback: &mut Feedback);
    /// Where the stage has room for each seat's inputs.
    fn input_places(&self) -> &'static [Rect];
    fn draw(&self, picture: Picture, context: Context, canvas: &mut Canvas);
    fn hints(&self, context: Context) -> Vec<Hint>;
    fn status(&self, context: Context) -> Status;
    fn album(&self) -> &'static Album;
    fn intensity(&self) -> Intensity;
    /// See [`Game::DANGER_WAVERS`](super::Game::DANGER_WAVERS). It never does once the round is over.
    fn danger_wavers(&self) -> bool;
    fn headway(&self) -> Option<Headway>;

    fn summary(&self, seed: u64, settings: &Settings) -> Summary;
    /// The titles of the game's own pages of the result.
    fn result_pages(&self, context: Context) -> Vec<Message>;
    /// What this round, as it stands, does to the game's stored memory. Another running copy may have changed that.
    fn remembering(&self, settings: &Settings) -> MemoryChange;
    /// See [`Game::take_afterthought`](super::Game::take_afterthought).
    fn take_afterthought(&mut self) -> Option<MemoryChange>;
    /// Whether giving it up counts as a loss.
    fn is_under_way(&self) -> bool;
    /// See [`Game::soloist`](super::Game::soloist).
    fn soloist(&self) -> Option<usize>;
    fn score_of(&self, seat: usize) -> u64;
    /// See [`Game::standing_of`](super::Game::standing_of).
    fn standing_of(&self, seat: usize) -> (u64, u64);
    /// What it has earned for a cabinet's credit.
    fn earnings(&self) -> Earnings;
    fn prize(&self) -> Vec<String>;
    /// Whether it was taken over from a review. It is then practice, which is neither saved nor recorded.
    fn is_retake(&self) -> bool;
    /// A retake or the player's own puzzle from its start, if a new round would throw it away.
    fn retry(&self) -> Option<Box<dyn Session>>;
    /// See [`Game::epilogue`](super::Game::epilogue). A retake has none.
    fn epilogue(&self) -> Option<Box<dyn OwnScreen>>;
    fn has_reprieve(&self) -> bool;
    /// The round with its [reprieve](super::Game::reprieve) taken.
    fn reprieved(&self) -> Option<Box<dyn Session>>;
}
