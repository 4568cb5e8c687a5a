//! The duel's page of help. Its picture is a corner of a real one.

use std::sync::LazyLock;

use super::view::paper::Paper;
use crate::{
    games::{
        HelpPage,
        sudoku::{
            cues::effects::Effects,
            layout::{help::GRID_CORNER, paper::GRID},
            view::look::Look,
        },
    },
    raster::Canvas,
    rules::{
        Lineup, Rules,
        sudoku::{
            Cell, Digit, Generator, Grade,
            duel::{Action, Deed, Duel, SEATS},
        },
    },
    text::sudoku_duel as text,
};

pub const PAGE: HelpPage = HelpPage { title: text::HELP_TITLE, text: text::HELP, picture: draw };

/// Each seat has claimed some of the top left four boxes, and the second has just missed.
static EXAMPLE: LazyLock<Duel> = LazyLock::new(|| {
    let puzzle = Generator::new(Grade::Easy, 1).finish();
    let mut duel = Duel::new(puzzle, Lineup::people(SEATS));
    let shown: Vec<Cell> = puzzle.givens.blanks().filter(|cell| cell.row() < 6 && cell.column() < 6).collect();
    let (claimed, rest) = shown.split_at(shown.len() / 2);
    let missed = rest[rest.len() / 2];
    let right = claimed.iter().map(|&cell| (usize::from(cell.column() > 2), cell, puzzle.solution.get(cell)));
    let wrong = Digit::all().find(|&digit| puzzle.solution.get(missed) != Some(digit));
    for (seat, cell, digit) in right.chain([(1, missed, wrong)]) {
        for deed in [Deed::MoveTo(cell)].into_iter().chain(digit.map(Deed::Write)) {
            // A cursor may be on its cell already.
            duel.apply(&Action { seat, deed }).ok();
        }
    }
    duel
});

fn draw(canvas: &mut Canvas) {
    let paper = Paper {
        duel: &EXAMPLE,
        look: &Look::LIGHT,
        lit_seat: None,
        previews: [None; SEATS],
        nudge: None,
        effects: &Effects::default(),
    };
    paper.draw(&mut canvas.within(GRID_CORNER).shifted(-GRID.x, -GRID.y));
}
