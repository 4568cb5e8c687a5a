//! The software rasteriser: one clipped canvas under all drawing.

mod backdrop;
mod canvas;
mod color;
pub mod contrast;
pub mod ease;
mod font;
mod frame;
mod geometry;
mod image;
pub mod palette;
mod particles;
mod screen;
mod shapes;
mod sprite;
mod stretches;
#[cfg(test)]
pub mod tests;
mod text;

pub(crate) use backdrop::Backdrop;
pub use canvas::Canvas;
pub use color::{Color, Ramp};
pub use font::Font;
pub use frame::{Frame, copy_pixels};
pub use geometry::{Point, Rect};
pub use image::{Image, Sheet, Sprite};
pub(crate) use image::{Packed, packed, sheet};
pub use particles::{Burst, Particles};
pub use screen::{HEIGHT, SCREEN, WIDTH};
pub use text::TextStyle;
