//! One stage in the telling of a step: some words, and a diagram for the grid. Hints and the school both show them.

use super::{chain_walk, clue::Clue, diagram::Diagram, explain};
use crate::{
    games::sudoku::{ideas, wording},
    rules::sudoku::{
        Grid, Sudoku,
        coach::Advice,
        logic::{Board, Step},
    },
    text::{Message, sudoku_hints as text},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Stage {
    #[default]
    Where,
    Technique,
    Drawing,
    /// Counted from 0.
    Link(usize),
}

impl Stage {
    /// After the last link, the whole drawing comes back.
    pub fn next(self, step: &Step) -> Self {
        let link = |index| if index < chain_walk::length(step) { Self::Link(index) } else { Self::Drawing };
        match self {
            Self::Where => Self::Technique,
            Self::Technique => Self::Drawing,
            Self::Drawing => link(0),
            Self::Link(index) => link(index + 1),
        }
    }

    pub fn link_before(self) -> Self {
        match self {
            Self::Link(index @ 1..) => Self::Link(index - 1),
            _ => Self::Drawing,
        }
    }

    pub fn count_links(step: &Step) -> usize {
        chain_walk::length(step)
    }

    /// Which link this is, if it is one.
    pub fn link_caption(self, step: &Step) -> Option<String> {
        let Self::Link(index) = self else { return None };
        Some(text::CaptionLink { link: index + 1, links: chain_walk::length(step) }.text())
    }
}

pub struct Slide {
    pub title: Message,
    pub words: String,
    pub diagram: Diagram,
}

impl Slide {
    /// Only a step has stages. Any other advice is told at once.
    pub fn of_advice(stage: Stage, advice: &Advice, game: &Sudoku) -> Self {
        if let Advice::Step(step, board) = advice {
            return Self::of_step(stage, step, board, game.entries());
        }
        let (title, words) = explain::explain(advice, game);
        Self { title, words, diagram: Diagram::new(advice, game) }
    }

    pub fn of_step(stage: Stage, step: &Step, board: &Board, grid: &Grid) -> Self {
        let (clue, title) = (Clue::to(step, board), wording::technique(step.technique));
        let whole = || (explain::reasoning(step, board, grid), Diagram::of_step(step, board, grid));
        let (words, diagram) = match stage {
            Stage::Where => (clue.words(), clue.diagram(step, board, grid)),
            Stage::Technique => (ideas::of(step.technique).into(), clue.diagram(step, board, grid)),
            Stage::Drawing => whole(),
            Stage::Link(index) => chain_walk::link(index, step, board, grid).unwrap_or_else(whole),
        };
        Self { title: if stage == Stage::Where { text::TITLE_WHERE } else { title }, words, diagram }
    }
}
