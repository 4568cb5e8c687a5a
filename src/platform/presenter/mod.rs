//! Two ways to put a frame on the screen, which show identical pixels.

mod blend;
mod choice;
mod coverage;
mod gpu;
mod row_scaler;
mod scaler;
mod scanlines;
mod shader;
mod software;
#[cfg(test)]
mod tests;

pub use choice::{Choice, open};
pub use gpu::find_adapter;

use super::placement::Placement;
use crate::raster::Frame;

pub trait Presenter {
    /// Shows `frame`. Unless the window was `exposed`, what it already shows may be skipped.
    fn present(&mut self, frame: &Frame, placement: Placement, exposed: bool) -> Result<(), String>;
}
