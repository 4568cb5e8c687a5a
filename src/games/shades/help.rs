//! The illustrated pages of How to play.

use std::sync::LazyLock;

use super::{
    layout::{eye, grid::Grid, help as layout, paintings::ON_HELP},
    paintings::Work,
    view::{cursors, paintings, placards, tiles, wheel},
    wording,
};
use crate::{
    games::HelpPage,
    raster::{Canvas, palette::*},
    rules::shades::{Shade, Shades, Stage, Variant, Vision, eye::Reading},
    text::shades as text,
    ui::theme::{self, BODY, TITLE},
};

pub const PAGES: &[HelpPage] = &[
    HelpPage { title: text::HELP_BOARD_TITLE, text: text::HELP_BOARD, picture: draw_board },
    HelpPage { title: text::HELP_POINTS_TITLE, text: text::HELP_POINTS, picture: draw_points },
    HelpPage { title: text::HELP_LADDER_TITLE, text: text::HELP_LADDER, picture: draw_ladder },
    HelpPage { title: text::HELP_RACE_TITLE, text: text::HELP_RACE, picture: draw_race },
    HelpPage { title: text::HELP_PAINTINGS_TITLE, text: text::HELP_PAINTINGS, picture: draw_paintings },
    HelpPage { title: text::HELP_EYE_TITLE, text: text::HELP_EYE, picture: draw_eye },
];

const STAGE: Stage = Stage { base: Shade([0xE0, 0x5A, 0x68]), odd: Shade([0xF5, 0x90, 0x78]), tile: 6 };

fn draw_board(canvas: &mut Canvas) {
    let grid = draw_framed_board(Grid::new(layout::BOARD, 4), canvas);
    tiles::draw_ring(canvas, grid, STAGE.tile, WHITE);
}

fn draw_race(canvas: &mut Canvas) {
    const CURSORS: [usize; 3] = [STAGE.tile, 12, 18];
    let grid = draw_framed_board(Grid::for_race(layout::BOARD, 5), canvas);
    cursors::draw_rings(canvas, grid, &CURSORS);
    cursors::draw_badges(canvas, layout::BOARD, grid, &CURSORS);
}

fn draw_framed_board(grid: Grid, canvas: &mut Canvas) -> Grid {
    // A gilt frame, from the outside in.
    for (margin, color) in [(6, VOID), (5, RUST), (4, GOLD), (2, ORANGE), (1, WALNUT)] {
        canvas.fill(layout::BOARD.inset(-margin), color);
    }
    tiles::draw(canvas, layout::BOARD, grid, &STAGE);
    grid
}

fn draw_points(canvas: &mut Canvas) {
    draw_example(canvas, &layout::CLASSIC_EXAMPLE, &text::HELP_CLASSIC_EXAMPLE, "10 × 10 × 10 × 12", "+12,000");
    theme::meter(canvas, layout::CLASSIC_METER, 0.8, GOLDS);
    canvas.fill(layout::DIVIDER, DUSK);
    draw_example(canvas, &layout::ZEN_EXAMPLE, &text::HELP_ZEN_EXAMPLE, "10 × 10 × 10 × 2", "+2,000");
    placards::draw_hearts(canvas, layout::ZEN_HEARTS, 2);
}

fn draw_example(canvas: &mut Canvas, at: &layout::Example, caption: &str, sum: &str, points: &str) {
    canvas.text(caption, at.caption, BODY.centered());
    canvas.text(sum, at.sum, BODY.color(WHITE).centered());
    canvas.text(points, at.points, TITLE.color(GOLD));
}

fn draw_ladder(canvas: &mut Canvas) {
    // Dealt once, since that is too slow to do on every frame.
    static EXAMPLE: LazyLock<Shades> = LazyLock::new(|| Shades::new(1, Variant::Classic, Vision::Typical));
    for (index, number) in (0..).zip([1, 15, 30, 45, 60]) {
        let (stage, row) = (&EXAMPLE.stages()[number - 1], layout::ladder_row(index));
        canvas.label(&text::HelpLadderStage { stage: number }.text(), row, BODY);
        tiles::draw_swatch(canvas, layout::ladder_swatch(row), stage);
        canvas.label(&wording::difference(&EXAMPLE, stage), row, BODY.color(WHITE).right());
    }
}

fn draw_paintings(canvas: &mut Canvas) {
    for (work, area) in [Work { index: 0, done: 5 }, Work::whole(0)].into_iter().zip(ON_HELP) {
        paintings::draw_framed(canvas, work, area);
    }
}

fn draw_eye(canvas: &mut Canvas) {
    wheel::draw(canvas, eye::ON_HELP, Reading([110, 90, 170, 130, 80, 150, 240, 120, 100]));
}
