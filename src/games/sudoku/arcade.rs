//! Its arcade form: ever harder grids, in which each right digit earns time.

use super::{event::EVENT, layout::status::PLATE_OF_CREDIT};
use crate::{
    games::{ArcadeForm, ArcadeGame, Contender, Earnings},
    rules::{
        Ending, Rng, Rules, TICKS_PER_SECOND,
        sudoku::{Action, Sudoku},
    },
    text::coin_op as text,
};

const TICKS_A_CELL: u32 = 4 * TICKS_PER_SECOND;
const POINTS_A_CELL: u64 = 100;
const POINTS_A_GRID: u64 = 2000;
/// A scripted player takes this many times as long where no cell has only one digit left.
const HARD_STEP: u32 = 3;

pub const ARCADE: ArcadeGame<Sudoku> = ArcadeGame {
    form: ArcadeForm {
        menu: &["easy", "duel", "daily"],
        stages: &["easy", "medium", "hard"],
        challenge: Some("duel"),
        blurb: text::SUDOKU_BLURB,
        stage_name: |number| text::GridNumber { number }.text(),
        opening: 60,
        plate: Some(PLATE_OF_CREDIT),
    },
    earnings,
    stand_in: Some(|strength| Box::new(Finisher((EVENT.contender)(strength)))),
};

/// A mistake or a hint cancels a cell, or guessing would pay.
fn earnings(game: &Sudoku) -> Earnings {
    let cells = game.score().saturating_sub(game.mistakes().len() as u64 + u64::from(game.hints_used()));
    let is_won = game.outcome().is_some_and(|outcome| outcome.ending == Ending::Won);
    Earnings { ticks: cells as u32 * TICKS_A_CELL, points: cells * POINTS_A_CELL + u64::from(is_won) * POINTS_A_GRID }
}

/// The event's player, who gets past a hard step by thinking for longer.
struct Finisher(Box<dyn Contender<Sudoku>>);

impl Contender<Sudoku> for Finisher {
    fn pause(&self, game: &Sudoku) -> u32 {
        let grid = game.right_entries();
        let is_easy = grid.blanks().any(|cell| grid.candidates(cell).only().is_some());
        self.0.pause(game) * if is_easy { 1 } else { HARD_STEP }
    }

    fn moves(&mut self, game: &Sudoku, rng: &mut Rng) -> Option<Vec<Action>> {
        let hard_step = || {
            let grid = game.right_entries();
            let cell = grid.blanks().min_by_key(|&cell| grid.candidates(cell).count())?;
            Some(Action::Enter(cell, game.solution()?.get(cell)?))
        };
        let moves = self.0.moves(game, rng)?;
        Some(if moves.is_empty() { Vec::from_iter(hard_step()) } else { moves })
    }
}
