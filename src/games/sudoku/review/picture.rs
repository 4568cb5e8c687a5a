//! Draws a turn: the grid as it stood, with the step that was there to take.

use super::account::is_about_way_on;
use crate::{
    games::sudoku::{
        cues::effects::Effects,
        layout::review::PAPER_SHIFT,
        view::{
            diagram::Diagram,
            look::Look,
            paper::{Aids, Paper},
        },
    },
    raster::Canvas,
    rules::sudoku::{
        Cells,
        logic::Board,
        review::{Analysis, Basis, Finding, Turn},
    },
};

pub fn draw(analysis: &Analysis, index: usize, look: &'static Look, canvas: &mut Canvas) {
    let (turn, finding) = (&analysis.turns()[index], analysis.findings().get(index));
    let diagram = finding.and_then(|finding| diagram(turn, finding, analysis.is_stall(turn))).unwrap_or_default();
    let written = Cells::from_iter(turn.written.map(|(cell, _)| cell));
    let canvas = &mut canvas.shifted(PAPER_SHIFT.x, PAPER_SHIFT.y);
    Paper::for_study(&analysis.game_with(turn.grid), &diagram.outlining(written), &Effects::default())
        .draw_with(&Aids { look, ..Aids::NONE }, canvas);
}

fn diagram(turn: &Turn, finding: &Finding, is_stall: bool) -> Option<Diagram> {
    match (finding.basis, turn.written) {
        (Some(Basis::Single(single)), Some((cell, digit))) if !is_about_way_on(turn, finding, is_stall) => {
            let board = Board::without(&turn.grid, turn.removed_after);
            Some(Diagram::of_step(&board.instance_at(single, cell, digit)?, &board, &turn.grid))
        }
        _ => finding.way_on.as_ref().map(|(step, board)| Diagram::of_step(step, board, &turn.grid)),
    }
}
