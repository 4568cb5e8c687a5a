//! Drawing, checked pixel by pixel.

mod backdrop;
mod canvas;
mod color;
mod contrast;
mod font;
pub mod proofs;
mod shapes;
mod sheet;
mod sprite;
mod text;
