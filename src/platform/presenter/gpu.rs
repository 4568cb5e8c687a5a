//! The `pixels` presenter.

use std::sync::Arc;

use pixels::{Pixels, PixelsBuilder, SurfaceTexture, wgpu};
use winit::window::Window;

use super::{Placement, Presenter};
use crate::{arcade::guard, raster::Frame};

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

struct Gpu {
    window: Arc<Window>,
    pixels: Pixels<'static>,
    placement: Option<Placement>,
    /// The whole window, where the GPU's own scaling will not do.
    composed: Vec<u32>,
}

pub fn open(window: &Arc<Window>) -> Result<Box<dyn Presenter>, String> {
    let size = window.inner_size();
    let surface = SurfaceTexture::new(size.width.max(1), size.height.max(1), Arc::clone(window));
    // Mailbox neither tears nor blocks: the loop keeps its own time.
    let build = || {
        PixelsBuilder::new(1, 1, surface)
            .wgpu_backend(wgpu::Backends::PRIMARY)
            .present_mode(wgpu::PresentMode::Mailbox)
            .build()
    };
    let pixels = guard(build)?.map_err(|error| error.to_string())?;
    Ok(Box::new(Gpu { window: Arc::clone(window), pixels, placement: None, composed: Vec::new() }))
}

impl Gpu {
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
        Ok(self.pixels.render()?)
    }
}

impl Presenter for Gpu {
    fn present(&mut self, frame: &Frame, placement: Placement, _: bool) -> Result<(), String> {
        // wgpu reports a lost device by panicking.
        guard(|| self.show(frame, placement))?.map_err(|error| error.to_string())
    }
}
