//! Gives the console the analysis of a game's turns.

use serde_json::{Value, json};

use super::{
    account, picture,
    topics::{Flag, TOPICS},
};
use crate::{
    games::{
        review::{Account, Critic, Grade, Judgement, Onlooker, Reviewing, Terms, Topics},
        sudoku::{
            layout::{paper::GRID, review::PAPER_SHIFT},
            view::look::Look,
        },
    },
    raster::{Canvas, Rect},
    rules::{
        TICKS_PER_SECOND,
        sudoku::{
            Event, Sudoku,
            review::{Analysis, Basis, Watcher},
            school::Subject,
        },
    },
    settings::Settings,
    text::sudoku_review as text,
};

/// Turns are ranked by their time, to which these are added.
const COST_OF_A_MISTAKE: u32 = 120 * TICKS_PER_SECOND;
const COST_OF_A_LEAP: u32 = 30 * TICKS_PER_SECOND;

pub const REVIEWING: Reviewing<Sudoku, ()> = Reviewing {
    onlooker: |_, _| Box::new(Watcher::new()),
    graph_title: text::GRAPH_TITLE,
    topics: TOPICS,
    terms: Terms::USUAL,
};

impl Onlooker<Sudoku, ()> for Watcher {
    fn watch(&mut self, game: &Sudoku, events: &[Event]) -> Option<usize> {
        Watcher::watch(self, game, events)
    }

    fn into_critic(self: Box<Self>) -> Box<dyn Critic<()>> {
        Box::new(Analysis::new(*self))
    }
}

impl Critic<()> for Analysis {
    fn moves(&self) -> usize {
        self.turns().len()
    }

    fn think(&mut self) -> bool {
        Analysis::think(self)
    }

    fn judgement(&self, index: usize) -> Option<Judgement> {
        let (turn, finding) = (&self.turns()[index], self.findings().get(index)?);
        let (grade, cost) = match finding.basis {
            Some(Basis::Wrong(Some(_))) => (Grade::Blunder, COST_OF_A_MISTAKE),
            Some(Basis::Wrong(None)) => (Grade::Mistake, COST_OF_A_MISTAKE),
            Some(Basis::Leap) if !turn.was_hinted => (Grade::Slip, COST_OF_A_LEAP),
            _ if self.is_stall(turn) => (Grade::Slip, 0),
            _ if turn.was_hinted => (Grade::Good, 0),
            _ => (Grade::Best, 0),
        };
        Some(Judgement {
            standing: (100 * u64::from(turn.ticks_taken) / u64::from(self.longest_turn().max(1))) as u8,
            grade,
            loss: turn.ticks_taken.saturating_add(cost),
            is_final: true,
            topics: Topics::of(Flag::ALL.map(|flag| flag.marks(self, index))),
        })
    }

    fn account(&self, index: usize) -> Account {
        account::of(self, index)
    }

    fn draw(&self, index: usize, _sheet: usize, settings: &Settings, canvas: &mut Canvas) {
        picture::draw(self, index, Look::of(settings), canvas);
    }

    fn covers(&self) -> Vec<Rect> {
        vec![GRID.offset(PAPER_SHIFT.x, PAPER_SHIFT.y)]
    }

    fn report(&self, index: usize) -> Value {
        let turn = &self.turns()[index];
        json!({
            "turn": index + 1,
            "written": turn.written,
            "ticks": turn.ticks_taken,
            "grade": self.judgement(index).map(|judgement| judgement.grade),
            "available": self.lesson(index),
            "marks": Vec::from_iter(Flag::ALL.into_iter().filter(|flag| flag.marks(self, index))),
        })
    }

    /// What is practised is a technique, so no position is kept.
    fn remembering(&self, _: &[usize]) -> Box<dyn Fn(&mut ()) + Send> {
        Box::new(|()| {})
    }

    fn lesson(&self, index: usize) -> Option<&'static str> {
        let (step, _) = self.findings().get(index)?.way_on.as_ref()?;
        Some(Subject::of(step.technique).id())
    }
}
