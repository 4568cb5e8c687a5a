//! The `pixels` presenter.

use std::{
    panic::{AssertUnwindSafe, catch_unwind, resume_unwind},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use winit::{dpi::PhysicalSize, window::Window};

use super::{Placement, Presenter};
use crate::{
    arcade::catch_panic,
    raster::{Frame, Rect},
};

pub struct Adapter {
    pub name: String,
    pub is_hardware: bool,
}

/// The graphics adapter that `pixels` would use.
pub fn find_adapter() -> Option<Adapter> {
    let descriptor = wgpu::InstanceDescriptor {
        backends: wgpu::Backends::PRIMARY,
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    };
    let request =
        || pollster::block_on(wgpu::Instance::new(descriptor).request_adapter(&wgpu::RequestAdapterOptions::default()));
    let info = catch_panic(request).ok()?.ok()?.get_info();
    Some(Adapter { name: info.name, is_hardware: info.device_type != wgpu::DeviceType::Cpu })
}

/// A surface of the right size that has been set up this often, to no use, is lost.
const MAX_TRIES: u32 = 8;

struct Gpu {
    window: Arc<Window>,
    pixels: Pixels<'static>,
    placement: Option<Placement>,
    /// The whole window, where the GPU's own scaling will not do.
    composed: Vec<u32>,
}

/// Holds the GPU until it fails.
struct Guarded(Option<Gpu>);

pub fn open(window: &Arc<Window>) -> Result<Box<dyn Presenter>, String> {
    Ok(Box::new(Guarded(Some(Gpu::open(window)?))))
}

/// The surface did not fit the window, and has been set up again.
struct Outdated;

/// [`Pixels::render`] without its retries, which never end if the window has just been resized.
///
/// Setting a surface up runs the queue's callbacks, with no lock held, and nothing else before the drawing does. So
/// a callback that runs early is inside a retry, and unwinds out of it.
fn render_once(pixels: &Pixels, window: &Window) -> Result<Result<(), pixels::Error>, Outdated> {
    let is_early = Arc::new(AtomicBool::new(true));
    let is_in_retry = Arc::clone(&is_early);
    pixels.queue().on_submitted_work_done(move || {
        if is_in_retry.load(Relaxed) {
            resume_unwind(Box::new(Outdated));
        }
    });
    let rendered = catch_unwind(AssertUnwindSafe(|| {
        pixels.render_with(|encoder, target, context| {
            is_early.store(false, Relaxed);
            context.scaling_renderer.render(encoder, target);
            // Not sooner: after this, Wayland sends no redraw until a frame has been shown.
            window.pre_present_notify();
            Ok(())
        })
    }));
    is_early.store(false, Relaxed);
    rendered.map_err(|payload| if payload.is::<Outdated>() { Outdated } else { resume_unwind(payload) })
}

impl Gpu {
    fn open(window: &Arc<Window>) -> Result<Self, String> {
        let size = window.inner_size();
        let surface = SurfaceTexture::new(size.width.max(1), size.height.max(1), Arc::clone(window));
        // Mailbox neither tears nor blocks: the loop keeps its own time.
        let builder = PixelsBuilder::new(1, 1, surface)
            .wgpu_backend(wgpu::Backends::PRIMARY)
            .present_mode(wgpu::PresentMode::Mailbox);
        let pixels = catch_panic(|| builder.build())?.map_err(|error| error.to_string())?;
        Ok(Self { window: Arc::clone(window), pixels, placement: None, composed: Vec::new() })
    }

    fn load(&mut self, frame: &Frame, placement: Placement) -> Result<(), pixels::TextureError> {
        if self.placement.replace(placement) != Some(placement) {
            let buffer = if placement.is_plain() { placement.turned } else { placement.window };
            self.pixels.resize_surface(placement.window.w as u32, placement.window.h as u32)?;
            self.pixels.resize_buffer(buffer.w as u32, buffer.h as u32)?;
            self.composed = vec![0; if placement.is_plain() { 0 } else { (buffer.w * buffer.h) as usize }];
        }
        let turned = placement.turn(frame);
        let source = if placement.is_plain() {
            &*turned
        } else {
            placement.compose(&turned, placement.turned, &mut self.composed);
            &self.composed
        };
        for (rgba, pixel) in self.pixels.frame_mut().as_chunks_mut().0.iter_mut().zip(source) {
            *rgba = (pixel << 8 | 0xFF).to_be_bytes();
        }
        Ok(())
    }

    fn show(&mut self, frame: &Frame, placement: Placement) -> Result<(), String> {
        self.load(frame, placement).map_err(|error| error.to_string())?;
        for _ in 0..MAX_TRIES {
            match render_once(&self.pixels, &self.window) {
                Ok(rendered) => return rendered.map_err(|error| error.to_string()),
                // News of the resize is on its way, and brings another frame.
                Err(Outdated) if !self.has_size(placement.window) => return Ok(()),
                Err(Outdated) => {}
            }
        }
        Err("the window's surface takes no frames".into())
    }

    fn has_size(&self, size: Rect) -> bool {
        self.window.inner_size() == PhysicalSize::new(size.w as u32, size.h as u32)
    }
}

impl Presenter for Guarded {
    fn present(&mut self, frame: &Frame, placement: Placement, _: bool) -> Result<(), String> {
        let gpu = self.0.as_mut().ok_or("the GPU is closed")?;
        // wgpu reports some faults by panicking.
        let shown = catch_panic(|| gpu.show(frame, placement)).flatten();
        // Dropping a swapchain that failed in mid-frame panics, and can take the driver down with it.
        shown.inspect_err(|_| std::mem::forget(self.0.take()))
    }
}
