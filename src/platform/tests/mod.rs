//! What can be checked without a window, a sound card or a pad.

mod audio;
mod keyboard;
mod pacer;
mod placement;
mod pointer;
mod window_size;
