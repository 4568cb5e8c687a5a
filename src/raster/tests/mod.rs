//! Drawing, checked pixel by pixel.

mod canvas;
mod color;
mod font;
mod shapes;
mod sprite;
mod text;
