//! Whether a placement threw away a perfect clear. The bot's search can overlook a long one, and the solver cannot.

use super::turn::{Movement, Turn};
use crate::rules::blocks::{
    Kind, ROWS,
    reach::Placement,
    solver::{Answer, Solver, perfect_searches},
    stack::Stack,
};

pub struct PerfectCheck {
    /// The last is the one being tried.
    searches: Vec<Solver>,
    /// A clear, once one is known. The searches then start from what was played.
    way: Vec<Placement>,
}

impl PerfectCheck {
    /// None if the pieces in sight cannot fill the stack's rows exactly, or the solver's moves were not the player's.
    pub fn new(turn: &Turn) -> Option<Self> {
        let searches = Vec::from_iter(perfect_searches(turn.sight.situation.board, &in_sight(turn)).rev());
        (turn.sight.movement == Movement::Free && !searches.is_empty()).then_some(Self { searches, way: Vec::new() })
    }

    /// Searches so many `boards`. Its answer, when it has one, is the clear that was lost: empty if none was.
    pub fn advance(&mut self, turn: &Turn, boards: usize) -> Option<Vec<Placement>> {
        let Some(search) = self.searches.last_mut() else { return Some(self.way.clone()) };
        let Answer::Solved(solution) = search.advance(boards)? else {
            self.searches.pop();
            return None;
        };
        let (mut board, mut queue) = (turn.sight.situation.board, in_sight(turn));
        board.place(turn.played.piece);
        if !self.way.is_empty() || board.is_empty() {
            return Some(Vec::new());
        }
        let played = queue.iter().position(|&kind| kind == turn.played.piece.kind);
        played.into_iter().for_each(|index| _ = queue.remove(index));
        (self.searches, self.way) = (perfect_searches(board, &queue).rev().collect(), solution);
        None
    }
}

/// The held piece, the one in hand and the previews. Either of the first two can be played.
fn in_sight(turn: &Turn) -> Vec<Kind> {
    let seen = &turn.sight.situation;
    seen.hold.into_iter().chain([seen.piece.kind]).chain(seen.previews.iter().copied()).collect()
}

/// Where each piece of a clear lies if no row is taken away, so that all of them fit in one picture.
pub fn unfolded(stack: &Stack, way: &[Placement]) -> Vec<(Kind, [(i8, i8); 4])> {
    let (mut stack, mut first_heights) = (stack.clone(), Vec::from_iter(0..ROWS));
    let unfold = |&Placement { piece, .. }: &Placement| {
        let cells = piece.cells().map(|(x, y)| (x, first_heights[y as usize]));
        let cleared = Vec::from_iter(stack.place(piece).into_iter().map(|(y, _)| first_heights[y as usize]));
        first_heights.retain(|height| !cleared.contains(height));
        (piece.kind, cells)
    };
    way.iter().map(unfold).collect()
}
