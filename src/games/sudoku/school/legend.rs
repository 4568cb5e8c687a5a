//! What the lines and the patches of a chain mean.

use super::page::Page;
use crate::{
    games::sudoku::{layout::school as layout, view::diagram::Link},
    raster::{Canvas, Rect, palette::*},
    text::{sudoku, sudoku_school as text},
    ui::theme::BODY,
};

/// It gives way to words that need its room.
pub fn draw(page: &Page, canvas: &mut Canvas) {
    let height = || BODY.wrap(&page.words, layout::WORDS.w).len() as i32 * BODY.line_height();
    if !page.diagram.needs_legend() || layout::WORDS.y + height() > layout::legend(0).y {
        return;
    }
    let meanings = [sudoku::LESSON_STRONG_LINK, sudoku::LESSON_WEAK_LINK, text::LEGEND_FALSE, text::LEGEND_TRUE];
    let [strong, weak, supposed, forced] = [0, 1, 2, 3].map(|index| layout::legend(index).origin().offset(10, 5));
    for (link, middle) in [(Link::Strong, strong), (Link::Weak, weak)] {
        link.draw(middle.offset(-9, 0), middle.offset(10, 0), canvas);
    }
    canvas.fill(Rect::around(supposed, 9, 9), BLUE);
    canvas.disc(forced, 5, FERN);
    for (index, meaning) in (0..).zip(meanings) {
        canvas.text(&meaning, layout::legend(index).origin().offset(26, 0), BODY.color(MIST));
    }
}
