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

use super::{
    Placement, Presenter,
    shader::{FORMAT, Inputs, Shader},
};
use crate::{
    arcade::catch_panic,
    raster::{Frame, Rect},
};

pub struct Adapter {
    pub name: String,
    pub is_hardware: bool,
}

impl Adapter {
    fn of(adapter: &wgpu::Adapter) -> Self {
        let info = adapter.get_info();
        Self { name: info.name, is_hardware: info.device_type != wgpu::DeviceType::Cpu }
    }
}

/// The graphics adapter that `pixels` would use.
pub fn find_adapter() -> Option<Adapter> {
    let descriptor = wgpu::InstanceDescriptor {
        backends: wgpu::Backends::PRIMARY,
        ..wgpu::InstanceDescriptor::new_without_display_handle()
    };
    let request =
        || pollster::block_on(wgpu::Instance::new(descriptor).request_adapter(&wgpu::RequestAdapterOptions::default()));
    Some(Adapter::of(&catch_panic(request).ok()?.ok()?))
}

/// A real GPU that cannot show this window leaves `pixels` with an emulated one, if there is one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Accept {
    HardwareOnly,
    Emulated,
}

/// A surface of the right size that has been set up this often, to no use, is lost.
const MAX_TRIES: u32 = 8;

struct Gpu {
    window: Arc<Window>,
    pixels: Pixels<'static>,
    shader: Shader,
    inputs: Option<Inputs>,
}

/// Holds the GPU until it fails.
struct Guarded(Option<Gpu>);

pub fn open(window: &Arc<Window>, accept: Accept) -> Result<Box<dyn Presenter>, String> {
    let gpu = Gpu::open(window)?;
    let adapter = Adapter::of(gpu.pixels.adapter());
    if accept == Accept::HardwareOnly && !adapter.is_hardware {
        return Err(format!("only the emulated GPU {} can show this window", adapter.name));
    }
    Ok(Box::new(Guarded(Some(gpu))))
}

/// The surface did not fit the window, and has been set up again.
struct Outdated;

/// [`Pixels::render`] without its retries, which never end if the window has just been resized.
///
/// Setting a surface up runs the queue's callbacks, with no lock held, and nothing else before the drawing does. So
/// a callback that runs early is inside a retry, and unwinds out of it.
fn render_once(
    pixels: &Pixels,
    draw: impl FnOnce(&mut wgpu::CommandEncoder, &wgpu::TextureView),
) -> Result<Result<(), pixels::Error>, Outdated> {
    let is_early = Arc::new(AtomicBool::new(true));
    let is_in_retry = Arc::clone(&is_early);
    pixels.queue().on_submitted_work_done(move || {
        if is_in_retry.load(Relaxed) {
            resume_unwind(Box::new(Outdated));
        }
    });
    let rendered = catch_unwind(AssertUnwindSafe(|| {
        pixels.render_with(|encoder, target, _| {
            is_early.store(false, Relaxed);
            draw(encoder, target);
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
            .texture_format(FORMAT)
            .surface_texture_format(FORMAT)
            .present_mode(wgpu::PresentMode::Mailbox);
        let pixels = catch_panic(|| builder.build())?.map_err(|error| error.to_string())?;
        let shader = catch_panic(|| Shader::new(pixels.device()))?;
        Ok(Self { window: Arc::clone(window), pixels, shader, inputs: None })
    }

    fn place(&mut self, placement: Placement) -> Result<Inputs, pixels::TextureError> {
        self.pixels.resize_surface(placement.window.w as u32, placement.window.h as u32)?;
        self.pixels.resize_buffer(placement.turned.w as u32, placement.turned.h as u32)?;
        Ok(self.shader.inputs(self.pixels.context(), placement))
    }

    fn show(&mut self, frame: &Frame, placement: Placement) -> Result<(), String> {
        let inputs = match self.inputs.take() {
            Some(inputs) if inputs.placement == placement => inputs,
            _ => self.place(placement).map_err(|error| error.to_string())?,
        };
        for (bgra, pixel) in self.pixels.frame_mut().as_chunks_mut().0.iter_mut().zip(&*placement.turn(frame)) {
            *bgra = pixel.to_le_bytes();
        }
        let rendered = self.render(&inputs);
        self.inputs = Some(inputs);
        rendered
    }

    fn render(&self, inputs: &Inputs) -> Result<(), String> {
        let draw = |encoder: &mut wgpu::CommandEncoder, target: &wgpu::TextureView| {
            self.shader.draw(inputs, encoder, target);
            // Not sooner: after this, Wayland sends no redraw until a frame has been shown.
            self.window.pre_present_notify();
        };
        for _ in 0..MAX_TRIES {
            match render_once(&self.pixels, draw) {
                Ok(rendered) => return rendered.map_err(|error| error.to_string()),
                // News of the resize is on its way, and brings another frame.
                Err(Outdated) if !self.has_size(inputs.placement.window) => return Ok(()),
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
