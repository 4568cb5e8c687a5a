//! Divides a game into turns, each of which ends with a written digit.

use crate::rules::{
    Rules,
    sudoku::{Cell, Digit, Event, Grid, Sudoku, coach::sound_removals, logic::Candidates},
};

#[derive(Clone, Debug)]
pub struct Turn {
    /// The right digits, just before this one was written.
    pub grid: Grid,
    /// What had rightly been ruled out as the turn began, and by its end.
    pub removed_before: Candidates,
    pub removed_after: Candidates,
    /// None if the game was left in this turn.
    pub written: Option<(Cell, Digit)>,
    /// On the game's clock.
    pub began: u32,
    pub ticks_taken: u32,
    pub was_hinted: bool,
}

pub struct Watcher {
    pub(super) givens: Grid,
    pub(super) solution: Grid,
    turns: Vec<Turn>,
    /// None during set-up, and once the game is over.
    current: Option<Turn>,
    hints_used: u32,
}

impl Watcher {
    pub fn new() -> Self {
        Self { givens: Grid::EMPTY, solution: Grid::EMPTY, turns: Vec::new(), current: None, hints_used: 0 }
    }

    /// Gives the index of the turn that begins here, if one does.
    pub fn watch(&mut self, game: &Sudoku, events: &[Event]) -> Option<usize> {
        let Some(turn) = &mut self.current else { return self.begin_turn(game) };
        turn.ticks_taken = game.ticks().saturating_sub(turn.began);
        if events.is_empty() {
            return None;
        }
        turn.was_hinted |= game.hints_used() > self.hints_used || events.contains(&Event::Hinted);
        turn.written = events.iter().find_map(|event| match *event {
            Event::Right(cell, _) | Event::Wrong(cell) | Event::Written(cell, _) => {
                Some((cell, game.entries().get(cell)?))
            }
            _ => None,
        });
        let Some((cell, _)) = turn.written else {
            (turn.grid, turn.removed_after) = (game.right_entries(), sound_removals(game));
            return None;
        };
        turn.grid.set(cell, None);
        self.turns.extend(self.current.take());
        self.begin_turn(game)
    }

    fn begin_turn(&mut self, game: &Sudoku) -> Option<usize> {
        (self.givens, self.solution) = (*game.givens(), *game.solution().filter(|_| game.outcome().is_none())?);
        self.hints_used = game.hints_used();
        let removed = sound_removals(game);
        self.current = Some(Turn {
            grid: game.right_entries(),
            removed_before: removed,
            removed_after: removed,
            written: None,
            began: game.ticks(),
            ticks_taken: 0,
            was_hinted: false,
        });
        Some(self.turns.len())
    }

    /// An unfinished last turn counts only if it lasted `shortest` ticks.
    pub(super) fn into_turns(mut self, shortest: u32) -> Vec<Turn> {
        self.turns.extend(self.current.filter(|turn| turn.ticks_taken >= shortest));
        self.turns
    }
}
