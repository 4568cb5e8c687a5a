//! The demo player: it follows the same advice that hints give.

use crate::{
    games::Play,
    rules::sudoku::{Action, Cell, Generator, Grade, Sudoku, coach::Coach, logic::Effort},
};

/// The work of one tick. It is small, since the lobby runs five demos at once.
const BUDGET: Effort = 100;
/// In ticks.
const PAUSE_ON_CELL: u32 = 4;
const PAUSE_AFTER_MOVE: u32 = 22;
const PAUSE_ON_LESSON: u32 = 200;

#[derive(Default)]
enum Task {
    #[default]
    Idle,
    /// Making a puzzle to enter into an empty grid.
    SettingUp(Box<Generator>),
    Thinking(Box<Coach>),
    /// Actions to take, the last first.
    Acting(Vec<Action>),
}

#[derive(Default)]
pub struct Bot {
    task: Task,
    pause: u32,
    has_moved: bool,
}

impl Bot {
    /// Whether the last tick moved the cursor.
    pub fn has_moved(&self) -> bool {
        self.has_moved
    }

    pub fn play(&mut self, cursor: &mut Cell, play: &mut Play<Sudoku>) {
        self.has_moved = false;
        if self.pause > 0 {
            self.pause -= 1;
            return;
        }
        let game = play.rules();
        let next = match &mut self.task {
            Task::Idle if game.is_setting_up() => Some(Task::SettingUp(Box::new(Generator::new(Grade::Easy, 1)))),
            Task::Idle => Some(Task::Thinking(Box::new(Coach::new(game)))),
            Task::SettingUp(generator) => generator.work(BUDGET).map(|puzzle| {
                let start = Action::Start { solution: puzzle.solution, rating: puzzle.rating };
                Task::Acting(vec![start, Action::Load(puzzle.givens)])
            }),
            Task::Thinking(coach) => coach
                .work(game, BUDGET)
                .and_then(|advice| advice.action(game))
                .map(|action| Task::Acting(plan(action, game))),
            Task::Acting(actions) => match actions.last() {
                None => Some(Task::Idle),
                Some(&(Action::Enter(cell, _) | Action::Erase(cell))) if cell != *cursor => {
                    (*cursor, self.pause, self.has_moved) = (towards(*cursor, cell), PAUSE_ON_CELL, true);
                    None
                }
                Some(action) => {
                    self.pause = if *action == Action::Guide { PAUSE_ON_LESSON } else { PAUSE_AFTER_MOVE };
                    // After a refusal it thinks afresh.
                    actions.pop().and_then(|action| play.act(action).err()).map(|_| Task::Idle)
                }
            },
        };
        if let Some(task) = next {
            self.task = task;
        }
    }
}

/// Before a removal it fills in its notes, and shows one hint on the way to each digit while it has any.
fn plan(action: Action, game: &Sudoku) -> Vec<Action> {
    match action {
        Action::Strike(_) if game.entries().blanks().all(|cell| game.notes(cell).is_none()) => {
            vec![Action::FillNotes]
        }
        Action::Strike(_) if game.can_hint() && !game.is_guided() => vec![action, Action::Guide],
        _ => vec![action],
    }
}

fn towards(from: Cell, to: Cell) -> Cell {
    let step = |from: usize, to: usize| to.clamp(from.saturating_sub(1), from + 1);
    Cell::at(step(from.row(), to.row()), step(from.column(), to.column()))
}
