//! Choosing a presenter, and opening it.

use std::sync::Arc;

use winit::window::Window;

use super::{
    Presenter,
    gpu::{self, find_adapter},
    software,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// `pixels` on a real GPU. On an emulated one it costs thirty times what software does.
    Auto,
    Pixels,
    Software,
}

pub fn open(window: &Arc<Window>, choice: Choice) -> Result<Box<dyn Presenter>, String> {
    let advise = |error| format!("the pixels presenter cannot start: {error}. Try --presenter software.");
    match choice {
        Choice::Pixels => gpu::open(window).map_err(advise),
        Choice::Auto if find_adapter().is_some_and(|adapter| adapter.is_hardware) => {
            gpu::open(window).or_else(|_| software::open(window))
        }
        Choice::Auto | Choice::Software => software::open(window),
    }
}
