//! The help pages.

use std::sync::LazyLock;

use super::{board, layout::Grid, placards};
use crate::{
    games::{HELP_PICTURE, HelpPage},
    raster::{Canvas, Point, Rect, palette::*},
    rules::shades::{Shade, Shades, Stage, Variant, Vision},
    ui::theme::{self, BODY, CAPTION, TITLE},
};

pub const PAGES: &[HelpPage] = &[
    HelpPage {
        title: crate::text::Message::todo("Find the odd tile"),
        text: crate::text::Message::todo(
            "Every tile has the same colour but one. Click it, touch it, or move the cursor to it and pick.\n\n\
               The cursor wraps round the edges, and speeds up while you hold a direction.\n\n\
               A click in a gap costs nothing.\n\n\
               Pausing hides the board, and the odd tile moves when you come back.",
        ),
        picture: draw_board,
    },
    HelpPage {
        title: crate::text::Message::todo("Time and points"),
        text: crate::text::Message::todo(
            "Each stage gives you 15 seconds, and a wrong tile costs 3. At 0 the game is over.\n\n\
               The right tile scores the stage's number cubed, times the seconds on the clock.\n\n\
               Zen has no clock. It multiplies by the lives you have left, and the third miss ends it.\n\n\
               Clear stage 60 to win.",
        ),
        picture: draw_points,
    },
    HelpPage {
        title: crate::text::Message::todo("A fair ladder"),
        text: crate::text::Message::todo(
            "The difference between the two colours is measured as the eye sees it. It is 20 on the first stage and falls by 5% on each, \
               to 1 on the last: about the least that anyone can see.\n\n\
               If you are colour-blind, set Colour vision in Settings. New games then measure the same ladder \
               on the colours as you see them.\n\n\
               Turn off your screen's night light for the late stages.",
        ),
        picture: draw_ladder,
    },
];

const MIDDLE: i32 = HELP_PICTURE.center().x;

fn draw_board(canvas: &mut Canvas) {
    const STAGE: Stage = Stage { base: Shade([0xE0, 0x5A, 0x68]), odd: Shade([0xF5, 0x90, 0x78]), tile: 6 };
    let area = Rect::around(HELP_PICTURE.center(), 180, 180);
    for (margin, color) in [(6, VOID), (5, RUST), (4, GOLD), (2, ORANGE), (1, WALNUT)] {
        canvas.fill(area.inset(-margin), color);
    }
    let grid = Grid::new(area, 4);
    board::tiles(canvas, area, grid, &STAGE);
    board::ring(canvas, grid, STAGE.tile, WHITE);
}

fn draw_points(canvas: &mut Canvas) {
    let (caption, sum) = (CAPTION.color(CLOUD).centered(), BODY.color(WHITE).centered());
    canvas.text("Stage 10, with 12 seconds left", Point::new(MIDDLE, 16), caption);
    theme::meter(canvas, Rect::around(Point::new(MIDDLE, 38), 150, 9), 0.8, GOLDS);
    canvas.text("10 × 10 × 10 × 12", Point::new(MIDDLE, 53), sum);
    canvas.text("+12,000", Point::new(MIDDLE, 72), TITLE.color(GOLD));
    canvas.fill(Rect::new(20, 108, HELP_PICTURE.w - 40, 1), DUSK);
    canvas.text("In Zen, with 2 lives left", Point::new(MIDDLE, 118), caption);
    placards::hearts(canvas, Point::new(MIDDLE, 146), 2);
    canvas.text("10 × 10 × 10 × 2", Point::new(MIDDLE, 166), sum);
    canvas.text("+2,000", Point::new(MIDDLE, 184), TITLE.color(GOLD));
}

fn draw_ladder(canvas: &mut Canvas) {
    static EXAMPLE: LazyLock<Shades> = LazyLock::new(|| Shades::new(1, Variant::Classic, Vision::Typical));
    for (row, number) in (0..).zip([1, 15, 30, 45, 60]) {
        let (stage, line) = (&EXAMPLE.stages()[number - 1], Rect::new(12, 12 + 40 * row, HELP_PICTURE.w - 24, 36));
        canvas.label(&format!("Stage {number}"), line, CAPTION.color(CLOUD));
        board::pair(canvas, Rect::around(line.center().offset(10, 0), 120, line.h), stage);
        canvas.label(&placards::difference(&EXAMPLE, stage), line, CAPTION.color(WHITE).right());
    }
}
