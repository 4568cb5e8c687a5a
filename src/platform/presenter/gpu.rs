//! The `pixels` presenter.

use std::{
    sync::{
        Arc,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use winit::{dpi::PhysicalSize, window::Window};

use super::{Placement, Presenter};
use crate::{
    arcade::guard,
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
    let info = guard(request).ok()?.ok()?.get_info();
    Some(Adapter { name: info.name, is_hardware: info.device_type != wgpu::DeviceType::Cpu })
}

/// How long a frame may take before the watchdog looks at the window's size.
const PATIENCE: Duration = Duration::from_millis(100);
const MAX_TRIES: u32 = 30;

struct Gpu {
    window: Arc<Window>,
    pixels: Pixels<'static>,
    placement: Option<Placement>,
    /// The whole window, where the GPU's own scaling will not do.
    composed: Vec<u32>,
    /// Tells the watchdog the size of the frame under way, and then that it is done.
    watchdog: mpsc::Sender<Option<Rect>>,
}

/// Holds the GPU until it fails.
struct Guarded(Option<Gpu>);

pub fn open(window: &Arc<Window>) -> Result<Box<dyn Presenter>, String> {
    Ok(Box::new(Guarded(Some(Gpu::open(window)?))))
}

fn has_size(window: &Window, size: Rect) -> bool {
    window.inner_size() == PhysicalSize::new(size.w as u32, size.h as u32)
}

/// If the window is resized during a frame, `pixels` retries at the old size for
/// ever. So the window is given that size back until the frame is through. If the
/// desktop will not have that, only the loss of the device makes `pixels` give up.
fn watch(window: &Window, device: &wgpu::Device, frames: &mpsc::Receiver<Option<Rect>>) {
    let (mut under_way, mut wanted, mut tries) = (None, None, 0);
    loop {
        match (frames.recv_timeout(if under_way.is_some() { PATIENCE } else { Duration::MAX }), under_way) {
            (Ok(news), _) => {
                (under_way, tries) = (news, 0);
                let _ = wanted.take().map(|size: PhysicalSize<u32>| window.request_inner_size(size));
            }
            (Err(RecvTimeoutError::Timeout), Some(size)) if !has_size(window, size) => {
                if tries == MAX_TRIES {
                    return device.destroy();
                }
                (wanted, tries) = (Some(window.inner_size()), tries + 1);
                let _ = window.request_inner_size(PhysicalSize::new(size.w, size.h));
            }
            (Err(RecvTimeoutError::Timeout), _) => {}
            (Err(RecvTimeoutError::Disconnected), _) => return,
        }
    }
}

impl Gpu {
    fn open(window: &Arc<Window>) -> Result<Self, String> {
        let size = window.inner_size();
        let surface = SurfaceTexture::new(size.width.max(1), size.height.max(1), Arc::clone(window));
        // Mailbox neither tears nor blocks: the loop keeps its own time.
        let builder = PixelsBuilder::new(1, 1, surface)
            .wgpu_backend(wgpu::Backends::PRIMARY)
            .present_mode(wgpu::PresentMode::Mailbox);
        let pixels = guard(|| builder.build())?.map_err(|error| error.to_string())?;
        let ((watchdog, frames), device, watched) = (mpsc::channel(), pixels.device().clone(), Arc::clone(window));
        thread::spawn(move || watch(&watched, &device, &frames));
        Ok(Self { window: Arc::clone(window), pixels, placement: None, composed: Vec::new(), watchdog })
    }

    fn show(&mut self, frame: &Frame, placement: Placement) -> Result<(), Box<dyn std::error::Error>> {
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
        self.window.pre_present_notify();
        let _ = self.watchdog.send(Some(placement.window));
        Ok(self.pixels.render_with(|encoder, target, context| {
            // The retrying is over by now; the rest may be slow, but it ends.
            let _ = self.watchdog.send(None);
            context.scaling_renderer.render(encoder, target);
            Ok(())
        })?)
    }
}

impl Presenter for Guarded {
    fn present(&mut self, frame: &Frame, placement: Placement, _: bool) -> Result<(), String> {
        let gpu = self.0.as_mut().ok_or("the GPU is closed")?;
        // News of a resize is on its way, and brings another frame.
        if !has_size(&gpu.window, placement.window) {
            return Ok(());
        }
        // wgpu reports some faults by panicking.
        let shown = guard(|| gpu.show(frame, placement)).and_then(|shown| shown.map_err(|error| error.to_string()));
        let _ = gpu.watchdog.send(None);
        // Dropping a swapchain that failed in mid-frame panics, and can take the driver down with it.
        shown.inspect_err(|_| std::mem::forget(self.0.take()))
    }
}
