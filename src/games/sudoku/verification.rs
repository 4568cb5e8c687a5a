//! What the rules take on trust, since checking it needs a search: the solution and rating of a player's own puzzle.

use crate::rules::{
    Invalid, Rules,
    sudoku::{Action, Grid, Rating, Sudoku, logic::Grader},
};

/// The grid is blank if the player is still to enter the puzzle, and otherwise holds its givens.
/// Any progress that came with them is its one move.
pub fn start_of_own_puzzle(game: &Sudoku) -> Result<Sudoku, Invalid> {
    let mut start = Sudoku::blank(game.leniency()).with_checking(game.checking());
    if !game.is_setting_up() {
        let progress = game.can_undo().then(|| game.position().restoration());
        for action in
            [Action::Load(*game.givens()), honest_start(game.givens(), game.rating())?].into_iter().chain(progress)
        {
            start.apply(&action).map_err(|refusal| Invalid::new(refusal.to_string()))?;
        }
    }
    Ok(start)
}

pub fn check_action(game: &Sudoku, action: &Action, _: &[Action]) -> Result<(), Invalid> {
    let &Action::Start { rating, .. } = action else { return Ok(()) };
    let is_honest = *action == honest_start(game.entries(), Some(rating))?;
    Invalid::unless(is_honest, "it starts the puzzle with the wrong rating")
}

/// Old recordings call a puzzle unfinished if it needs more than plain chains, so that is all that such a claim means.
fn honest_start(puzzle: &Grid, claimed: Option<Rating>) -> Result<Action, Invalid> {
    let solution = puzzle.solve().map_err(|flaw| Invalid::new(flaw.to_string()))?;
    let ceiling = if claimed == Some(Rating::UNFINISHED) { Rating::CHAINS } else { Rating::NO_CEILING };
    Ok(Action::Start { solution, rating: Grader::up_to(puzzle, ceiling).finish().rating })
}
