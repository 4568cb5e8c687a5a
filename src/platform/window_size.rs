//! The size at which the window opens, so that all of it is on the desktop.

use winit::{dpi::LogicalSize, event_loop::ActiveEventLoop, monitor::MonitorHandle, window::Window};

use crate::arcade::options::SMALLEST_WINDOW_SIDE;

pub type Size = LogicalSize<f64>;

/// What borders, a title bar and a panel take from most desktops. A window that leaves this much is left alone.
const LEAST_SPARE: Size = Size::new(16.0, 80.0);
/// A window that has to shrink leaves enough for a dock as well, or to be centred above a panel.
const AMPLE_SPARE: Size = Size::new(96.0, 128.0);

/// `wanted`, or if that does not fit the desktop, a smaller size of the same shape.
pub fn fit(wanted: Size, desktop: Size) -> Size {
    let share_that_fits = |spare: Size| {
        f64::min((desktop.width - spare.width) / wanted.width, (desktop.height - spare.height) / wanted.height)
    };
    if share_that_fits(LEAST_SPARE) >= 1.0 {
        return wanted;
    }
    let shrink = |side: f64| (side * share_that_fits(AMPLE_SPARE)).round().max(SMALLEST_WINDOW_SIDE.into());
    Size::new(shrink(wanted.width), shrink(wanted.height))
}

/// The monitor that a new window is fitted to. Wayland has no primary one, and any may get the window.
pub fn likely_monitor(event_loop: &ActiveEventLoop) -> Option<MonitorHandle> {
    let smallest = || {
        let height = |monitor: &MonitorHandle| monitor.size().to_logical::<u32>(monitor.scale_factor()).height;
        event_loop.available_monitors().filter(is_real).min_by_key(height)
    };
    event_loop.primary_monitor().filter(is_real).or_else(smallest)
}

/// The desktop that a window has opened on, which is better known than before it opened.
pub fn desktop_under(window: &Window, likely: Option<MonitorHandle>) -> Option<Size> {
    let monitor = window.current_monitor().filter(is_real).or(likely)?;
    // Wayland rounds a monitor's scale up. It tells a window the true one, but until then that is 1.
    let scale = if window.scale_factor() == 1.0 { monitor.scale_factor() } else { window.scale_factor() };
    Some(monitor.size().to_logical(scale))
}

/// Where winit knows of no monitor, or not of its size, it makes up a tiny one.
fn is_real(monitor: &MonitorHandle) -> bool {
    monitor.size().height > 1
}
