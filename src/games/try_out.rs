//! A small playground beside a game's settings, in which to feel them.

use super::context::Context;
use crate::{
    input::Input,
    raster::{Canvas, Rect},
    settings::Settings,
    ui::Feedback,
};

/// The size of its canvas.
pub const TRY_OUT: Rect = Rect::new(0, 0, 140, 200);

/// It takes the game's own commands.
pub trait TryOut {
    fn tick(&mut self, input: &Input, context: &Context, feedback: &mut Feedback);
    fn draw(&self, settings: &Settings, canvas: &mut Canvas);
}
