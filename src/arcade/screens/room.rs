//! The room in which the cabinets stand.

use crate::{
    raster::{Canvas, Point, SCREEN, Sheet, sheet},
    ui::theme,
};

static BACKDROP: Sheet = sheet!("console/lobby.png");
static SIGN: Sheet = sheet!("console/sign.png");

pub fn draw_room(canvas: &mut Canvas) {
    draw_bare_room(canvas);
    canvas.sprite(SIGN.whole(), Point::new(146, 0));
}

/// Without its sign, to lie behind a dialog.
pub fn draw_bare_room(canvas: &mut Canvas) {
    theme::scenery(canvas, &BACKDROP, SCREEN);
}
