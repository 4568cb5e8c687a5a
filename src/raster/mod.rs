//! The software rasteriser: one clipped canvas under all drawing.

mod backdrop;
mod blit;
mod canvas;
mod color;
pub mod contrast;
pub mod ease;
mod font;
mod frame;
mod geometry;
mod image;
mod nine_slice;
pub mod palette;
mod particles;
mod rows;
mod screen;
mod shapes;
mod sheet;
mod sprite;
mod stretches;
#[cfg(test)]
pub mod tests;
mod text;

pub(crate) use backdrop::Backdrop;
pub use canvas::Canvas;
pub use color::{Color, Ramp};
pub use font::Font;
pub use frame::Frame;
pub use geometry::{Point, Rect};
pub use image::Image;
pub use particles::{Burst, Particles};
pub use rows::copy_pixels;
pub use screen::{HEIGHT, SCREEN, WIDTH};
pub use sheet::Sheet;
pub(crate) use sheet::sheet;
pub use sprite::Sprite;
pub use text::TextStyle;
