//! The real program in a real window, with real key events, emulated pads and a sound server.

mod cabinet;
mod desktop;
mod keyboards;
mod pads;
mod rig;
mod scaling;
