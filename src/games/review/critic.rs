//! A game's side of a review: it watches a round being played through, and then judges its moves.

use serde_json::Value;

use super::judgement::{Account, Judgement, Topic};
use crate::{
    games::memory::Afterthought,
    raster::{Canvas, Rect},
    rules::Rules,
    settings::Settings,
    text::{Message, review as text},
};

pub struct Reviewing<R: Rules, M> {
    /// Given the start of a round, and the seat to review.
    pub onlooker: fn(&R, usize) -> Box<dyn Onlooker<R, M>>,
    /// What the height of the graph shows.
    pub graph_title: Message,
    /// What it marks besides the costliest moves, most important first. Four fit.
    pub topics: &'static [Topic],
    pub terms: Terms,
}

/// What a game calls the things that every review has.
#[derive(Clone, Copy)]
pub struct Terms {
    /// The button that takes over from a move.
    pub retake: Message,
    /// In the order of [`Grade`](super::Grade).
    pub grades: [Message; 5],
}

impl Terms {
    pub const USUAL: Self = Self {
        retake: text::PLAY_FROM_HERE,
        grades: [text::GRADE_BEST, text::GRADE_GOOD, text::GRADE_SLIP, text::GRADE_MISTAKE, text::GRADE_BLUNDER],
    };
}

pub trait Onlooker<R: Rules, M> {
    /// Sees the start, and then what each action and each tick leads to. Gives the index of the move that begins
    /// here, if one does: "Play from here" starts at the last place that gave it.
    fn watch(&mut self, rules: &R, events: &[R::Event]) -> Option<usize>;
    fn into_critic(self: Box<Self>) -> Box<dyn Critic<M>>;
}

/// Moves are named by their index, which is below [`moves`](Self::moves).
pub trait Critic<M> {
    fn moves(&self) -> usize;
    /// Thinks for a tick, in counted steps, and says whether every judgement is now final.
    fn think(&mut self) -> bool;
    /// None until it has looked at that move.
    fn judgement(&self, index: usize) -> Option<Judgement>;
    /// Up to two figures for the whole round, from 0 to 100, to show in place of its accuracy.
    fn figures(&self) -> Vec<(Message, u8)> {
        Vec::new()
    }
    /// Whether any move of this round could have that topic.
    fn looks_for(&self, _topic: usize) -> bool {
        true
    }
    fn account(&self, index: usize) -> Account;
    /// How many sheets a move's picture has, which the player turns through.
    fn sheets(&self, _index: usize) -> usize {
        1
    }
    /// Draws what was played and what was better, within [`REVIEW_PICTURE`](super::REVIEW_PICTURE).
    fn draw(&self, index: usize, sheet: usize, settings: &Settings, canvas: &mut Canvas);
    /// The parts of that picture that are always solid, so that the room need not be drawn there.
    fn covers(&self) -> Vec<Rect> {
        Vec::new()
    }
    /// An object for programs to read.
    fn report(&self, index: usize) -> Value;
    /// How the player's memory keeps these moves, the costliest first, for practice.
    fn remembering(&self, costliest: &[usize]) -> Afterthought<M>;
    /// The id of the [lesson](crate::games::Game::TEACHING) that drills what this move needed.
    fn lesson(&self, _index: usize) -> Option<&'static str> {
        None
    }
}
