//! The demo player: it follows the same advice that hints give.

use super::Desk;
use crate::{
    games::PlayOf,
    rules::sudoku::{Action, Cell, Generator, Grade, Sudoku, coach::Coach, logic::Effort},
};

/// The work of one tick. It is small, since the lobby runs five demos at once.
const BUDGET: Effort = 100;
/// Pauses in ticks: on each cell that the cursor crosses, after a move, and over a lesson.
const STEP: u32 = 4;
const REST: u32 = 22;
const READ: u32 = 200;

#[derive(Default)]
enum Mind {
    #[default]
    Idle,
    /// Making a puzzle to enter into an empty grid.
    Setting(Box<Generator>),
    Thinking(Box<Coach>),
    /// Actions to take, the last first.
    Doing(Vec<Action>),
}

#[derive(Default)]
pub struct Bot {
    mind: Mind,
    pause: u32,
    has_moved: bool,
}

impl Bot {
    /// Whether the last tick moved the cursor.
    pub fn has_moved(&self) -> bool {
        self.has_moved
    }

    pub fn play(&mut self, cursor: &mut Cell, play: &mut PlayOf<Desk>) {
        self.has_moved = false;
        if self.pause > 0 {
            self.pause -= 1;
            return;
        }
        let game = play.rules();
        let next = match &mut self.mind {
            Mind::Idle if game.is_setting_up() => Some(Mind::Setting(Box::new(Generator::new(Grade::Easy, 1)))),
            Mind::Idle => Some(Mind::Thinking(Box::new(Coach::new(game)))),
            Mind::Setting(generator) => generator.work(BUDGET).map(|puzzle| {
                let start = Action::Start { solution: puzzle.solution, rating: puzzle.rating };
                Mind::Doing(vec![start, Action::Load(puzzle.givens)])
            }),
            Mind::Thinking(coach) => coach
                .work(game, BUDGET)
                .and_then(|advice| advice.action(game))
                .map(|action| Mind::Doing(plan(action, game))),
            Mind::Doing(actions) => match actions.last() {
                None => Some(Mind::Idle),
                Some(&(Action::Enter(cell, _) | Action::Erase(cell))) if cell != *cursor => {
                    (*cursor, self.pause, self.has_moved) = (towards(*cursor, cell), STEP, true);
                    None
                }
                Some(action) => {
                    self.pause = if *action == Action::Hint { READ } else { REST };
                    // After a refusal it thinks afresh.
                    actions.pop().and_then(|action| play.act(action).err()).map(|_| Mind::Idle)
                }
            },
        };
        if let Some(mind) = next {
            self.mind = mind;
        }
    }
}

/// Before a removal it fills in its notes, and shows the lesson while it has hints.
fn plan(action: Action, game: &Sudoku) -> Vec<Action> {
    match action {
        Action::SetNotes(_) if game.entries().blanks().all(|cell| game.notes(cell).is_none()) => {
            vec![Action::FillNotes]
        }
        Action::SetNotes(_) if game.can_hint() => vec![action, Action::Hint],
        _ => vec![action],
    }
}

fn towards(from: Cell, to: Cell) -> Cell {
    let step = |from: usize, to: usize| to.clamp(from.saturating_sub(1), from + 1);
    Cell::at(step(from.row(), to.row()), step(from.column(), to.column()))
}
