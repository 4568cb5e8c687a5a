//! Choosing a presenter, and opening it.

use std::sync::Arc;

use winit::window::Window;

use super::{
    Presenter,
    gpu::{self, Accept, find_adapter},
    software,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// `pixels` on a real GPU. On an emulated one it costs thirty times what software does.
    Auto,
    Pixels,
    Software,
}

/// `on_gpu_fault` hears why [`Choice::Auto`] passed over a real GPU.
pub fn open(
    window: &Arc<Window>,
    choice: Choice,
    on_gpu_fault: impl FnOnce(String),
) -> Result<Box<dyn Presenter>, String> {
    let advise = |error: String| {
        format!("the pixels presenter cannot start: {}. Try --presenter software.", error.trim_end_matches('.'))
    };
    match choice {
        Choice::Pixels => gpu::open(window, Accept::Emulated).map_err(advise),
        Choice::Auto if find_adapter().is_some_and(|adapter| adapter.is_hardware) => {
            gpu::open(window, Accept::HardwareOnly).map_err(on_gpu_fault).or_else(|()| software::open(window))
        }
        Choice::Auto | Choice::Software => software::open(window),
    }
}
