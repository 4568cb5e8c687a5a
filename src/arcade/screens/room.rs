//! The room in which the cabinets stand.

use super::venue;
use crate::{
    arcade::world::World,
    raster::{Canvas, Point, SCREEN, Sheet, sheet},
    ui::theme,
};

static BACKDROP: Sheet = sheet!("console/lobby.png");
static SIGN: Sheet = sheet!("console/sign.png");
const SIGN_AT: Point = Point::new(146, 0);

pub fn draw_room(world: &World, canvas: &mut Canvas) {
    draw_wall_and_floor(canvas);
    canvas.sprite(SIGN.whole(), SIGN_AT);
    venue::draw_name(world, &mut canvas.shifted(SIGN_AT.x, SIGN_AT.y));
}

pub fn draw_wall_and_floor(canvas: &mut Canvas) {
    theme::scenery(canvas, &BACKDROP, SCREEN);
}
