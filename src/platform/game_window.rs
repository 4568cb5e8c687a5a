//! The window, and the picture in it.

use std::sync::Arc;

use winit::{
    dpi::{LogicalSize, PhysicalSize},
    event_loop::ActiveEventLoop,
    window::{Fullscreen, Icon, Window},
};

use super::{
    placement::Placement,
    presenter::{self, Choice, Presenter},
    window_size::{self, Size},
};
use crate::{
    arcade::{Presentation, options::SMALLEST_WINDOW_SIDE},
    raster::{Frame, Sheet, sheet},
};

static ICON: Sheet = sheet!("console/icon.png");

pub struct GameWindow {
    pub window: Arc<Window>,
    /// None from when it is lost until it can be opened again.
    presenter: Option<Box<dyn Presenter>>,
    choice: Choice,
    /// Asking the window for its size would wait on the display server.
    size: PhysicalSize<u32>,
    presentation: Presentation,
}

impl GameWindow {
    pub fn open(
        event_loop: &ActiveEventLoop,
        wanted: Size,
        presentation: Presentation,
        choice: Choice,
        on_gpu_fault: impl FnOnce(String),
    ) -> Result<Self, String> {
        let monitor = window_size::likely_monitor(event_loop);
        let size = monitor
            .as_ref()
            .map_or(wanted, |monitor| window_size::fit(wanted, monitor.size().to_logical(monitor.scale_factor())));
        let icon = ICON.whole();
        let attributes = Window::default_attributes()
            .with_title("Pentacade")
            .with_window_icon(Icon::from_rgba(ICON.decoded().to_rgba(), icon.width() as u32, icon.height() as u32).ok())
            .with_inner_size(size)
            .with_min_inner_size(LogicalSize::new(SMALLEST_WINDOW_SIDE, SMALLEST_WINDOW_SIDE))
            .with_fullscreen(presentation.fullscreen.then_some(Fullscreen::Borderless(None)));
        // This is both Wayland's app id and X11's class, and names the desktop entry.
        #[cfg(target_os = "linux")]
        let attributes =
            winit::platform::wayland::WindowAttributesExtWayland::with_name(attributes, "pentacade", "pentacade");
        let window = Arc::new(
            event_loop.create_window(attributes).map_err(|error| format!("the window cannot be opened: {error}"))?,
        );
        let better_size = window_size::desktop_under(&window, monitor).map(|desktop| window_size::fit(wanted, desktop));
        if let Some(better_size) = better_size.filter(|&better| better != size && !presentation.fullscreen) {
            // The answer comes from `inner_size` below, or as an event.
            let _ = window.request_inner_size(better_size);
        }
        Ok(Self {
            presenter: Some(presenter::open(&window, choice, on_gpu_fault)?),
            size: window.inner_size(),
            window,
            choice,
            presentation,
        })
    }

    pub fn placement(&self) -> Placement {
        Placement::new(self.size.width as i32, self.size.height as i32, self.presentation)
    }

    pub fn resized(&mut self, size: PhysicalSize<u32>) {
        self.size = size;
    }

    /// The size to open at next time, if the window has one of its own now.
    pub fn size_to_remember(&self) -> Option<LogicalSize<i32>> {
        let is_free = !self.presentation.fullscreen
            && self.size.width > 0
            && self.window.fullscreen().is_none()
            && !self.window.is_maximized();
        is_free.then(|| self.size.to_logical(self.window.scale_factor()))
    }

    /// Says whether that changed anything.
    pub fn set_presentation(&mut self, presentation: Presentation) -> bool {
        if presentation.fullscreen != self.presentation.fullscreen {
            self.window.set_fullscreen(presentation.fullscreen.then_some(Fullscreen::Borderless(None)));
        }
        std::mem::replace(&mut self.presentation, presentation) != presentation
    }

    pub fn refresh_millihertz(&self) -> Option<u32> {
        self.window.current_monitor()?.refresh_rate_millihertz()
    }

    /// Fails, once, if the surface is lost. [`reopen`](Self::reopen) then mends it.
    pub fn present(&mut self, frame: &Frame, exposed: bool) -> Result<(), String> {
        let placement = self.placement();
        let Some(presenter) = self.presenter.as_mut().filter(|_| !placement.window.is_empty()) else { return Ok(()) };
        presenter.present(frame, placement, exposed).inspect_err(|_| self.presenter = None)
    }

    /// Says whether a lost surface has just come back.
    pub fn reopen(&mut self) -> bool {
        if self.presenter.is_some() {
            return false;
        }
        // The loss has been reported already.
        let open = |choice| presenter::open(&self.window, choice, drop);
        self.presenter = open(self.choice).or_else(|_| open(Choice::Software)).ok();
        self.presenter.is_some()
    }
}
