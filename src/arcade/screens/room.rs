//! The room in which the cabinets stand.

use crate::{
    raster::{Canvas, Point, SCREEN, Sheet, sheet},
    ui::theme,
};

static BACKDROP: Sheet = sheet!("console/lobby.png");
static SIGN: Sheet = sheet!("console/sign.png");

pub fn draw_room(canvas: &mut Canvas) {
    draw_wall_and_floor(canvas);
    canvas.sprite(SIGN.whole(), Point::new(146, 0));
}

pub fn draw_wall_and_floor(canvas: &mut Canvas) {
    theme::scenery(canvas, &BACKDROP, SCREEN);
}
