//! How long a priced cabinet has been kept on screens that nobody pays for, however busy its controls are.

use crate::{
    raster::{Canvas, Point, Rect, palette::*},
    rules::TICKS_PER_SECOND,
    text::coin_op as text,
    ui::{STAGE, theme},
};

const LIMIT: u32 = 3 * 60 * TICKS_PER_SECOND;
const WARNING: u32 = 10 * TICKS_PER_SECOND;
const PLATE: Point = Point::new(STAGE.center().x, 32);

#[derive(Default)]
pub struct Loitering {
    ticks: u32,
}

impl Loitering {
    pub fn restart(&mut self) {
        self.ticks = 0;
    }

    /// Says whether it is time to go back to the lobby.
    pub fn tick(&mut self) -> bool {
        self.ticks = (self.ticks + 1) % LIMIT;
        self.ticks == 0
    }

    pub fn is_warning(&self) -> bool {
        LIMIT - self.ticks <= WARNING
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if self.is_warning() {
            let warning = text::BackToLobby { seconds: (LIMIT - self.ticks).div_ceil(TICKS_PER_SECOND) }.text();
            let plate = Rect::around(PLATE, theme::HEADING.width(&warning) + 28, 25);
            theme::panel(canvas, plate, REDS);
            canvas.label(&warning, plate, theme::HEADING.centered());
        }
    }
}
