//! The coach at work: one row after another, a step at a time.

use std::rc::Rc;

use super::{
    advice::{self, BREADTH, Turn},
    board::{self, Board},
    reason::{Oversight, Reason},
    row::Row,
};
use crate::rules::words::{Round, everyday::Everyday, solver::Solver, thought::Thought};

/// About a millisecond's work.
const WORK_PER_STEP: usize = 400_000;

/// A whole round's skill and luck: the means of its rows'.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Figures {
    pub skill: u8,
    pub luck: Option<u8>,
}

pub(crate) struct Coach {
    round: Rc<Round>,
    rows: Vec<Row>,
    /// It gives the next row, and the boards that are still to be found after it.
    thought: Option<Thought<(Row, Vec<Board>)>>,
}

impl Coach {
    pub fn new(round: &Round) -> Self {
        let mut coach = Self { round: Rc::new(round.clone()), rows: Vec::new(), thought: None };
        coach.begin_row(Vec::new());
        coach
    }

    pub fn round(&self) -> &Round {
        &self.round
    }

    /// Those that have been judged so far, from the first.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn is_thinking(&self) -> bool {
        self.thought.is_some()
    }

    pub fn step(&mut self) {
        if let Some((row, boards)) = self.thought.as_mut().and_then(Thought::step) {
            self.rows.push(row);
            self.begin_row(boards);
        }
    }

    /// Thinks to the end, where there are no ticks to keep to.
    pub fn finished(mut self) -> Self {
        while self.is_thinking() {
            self.step();
        }
        self
    }

    /// None while it is thinking, or if no guess was made.
    pub fn figures(&self) -> Option<Figures> {
        let skill = mean(self.rows.iter().map(|row| row.skill)).filter(|_| !self.is_thinking())?;
        // Where only one word was left, luck had no say.
        let chancy = self.rows.iter().filter(|row| row.before() > row.sights.len());
        Some(Figures { skill, luck: mean(chancy.filter_map(|row| row.luck)) })
    }

    fn begin_row(&mut self, boards: Vec<Board>) {
        let (round, row) = (Rc::clone(&self.round), self.rows.len());
        self.thought = (row < round.guesses().len()).then(|| Thought::new(judge(round, row, boards)));
    }
}

fn mean(figures: impl Iterator<Item = u8>) -> Option<u8> {
    let (sum, count) = figures.fold((0, 0), |(sum, count), figure| (sum + usize::from(figure), count + 1));
    (sum + count / 2).checked_div(count).map(|mean| mean as u8)
}

async fn judge(round: Rc<Round>, row: usize, mut boards: Vec<Board>) -> (Row, Vec<Board>) {
    let mut solver = Solver::new(BREADTH, WORK_PER_STEP);
    if row == 0 {
        // Reading the list for the first time is a step's work.
        let everyday = Everyday::of(round.answer().len());
        solver.effort().rest().await;
        boards = board::all_of(&round, everyday);
    }
    let turn = Turn { round: &round, row, boards: &boards };
    let (guess, advice) = (turn.guess(), advice::on(&turn, &mut solver).await);
    let (mut sights, mut next) = (Vec::new(), Vec::new());
    for board in &boards {
        solver.effort().spend(board.work_of_a_sight()).await;
        sights.push(board.sight(guess, advice.best));
        next.extend(board.after(guess));
    }
    let oversight = Oversight::of(&turn);
    let reason = Reason::of(&turn, advice, &sights, oversight);
    // An evasive round always gives the worst marks.
    let luck = mean(sights.iter().map(|sight| sight.luck)).filter(|_| round.words_left().is_none());
    (Row { guess, best: advice.best, skill: advice.skill, luck, reason, oversight, sights }, next)
}
