//! The bubble over the owl that is painted on the later pages.

use crate::{
    games::words::layout::result::BUBBLE,
    raster::{Canvas, Rect, palette::COCOA},
    ui::theme::BODY,
};

pub fn say(canvas: &mut Canvas, words: &str) {
    let height = BODY.wrap(words, BUBBLE.w).len() as i32 * BODY.line_height() - 3;
    canvas.paragraph(words, Rect::around(BUBBLE.center(), BUBBLE.w, height), BODY.color(COCOA).centered());
}
