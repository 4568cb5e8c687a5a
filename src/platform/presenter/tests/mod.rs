//! What reaches the window's pixels, without a window.

mod changes;
mod odd_shade;
mod scaler;
mod scanlines;
mod support;
