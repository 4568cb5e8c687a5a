//! Scaling the frame into the window on the GPU. The scaling that comes with `pixels` has no margins or scanlines,
//! and loses a column in a window of odd width.

use pixels::{
    PixelsContext,
    wgpu::{self, util::DeviceExt},
};

use super::scanlines;
use crate::platform::placement::Placement;

/// For the frame and the window alike. Every surface offers it, and it leaves levels as they are.
pub const FORMAT: wgpu::TextureFormat = wgpu::TextureFormat::Bgra8Unorm;

pub struct Shader(wgpu::RenderPipeline);

/// A placement, and the frame's texture, as the shader reads them.
pub struct Inputs {
    pub placement: Placement,
    group: wgpu::BindGroup,
}

impl Shader {
    pub fn new(device: &wgpu::Device) -> Self {
        let module = &device.create_shader_module(wgpu::include_wgsl!("shader.wgsl"));
        Self(device.create_render_pipeline(&wgpu::RenderPipelineDescriptor {
            label: None,
            layout: None,
            vertex: wgpu::VertexState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                buffers: &[],
            },
            fragment: Some(wgpu::FragmentState {
                module,
                entry_point: None,
                compilation_options: Default::default(),
                targets: &[Some(FORMAT.into())],
            }),
            primitive: Default::default(),
            depth_stencil: None,
            multisample: Default::default(),
            multiview_mask: None,
            cache: None,
        }))
    }

    /// They hold until the frame's texture is replaced.
    pub fn inputs(&self, context: &PixelsContext, placement: Placement) -> Inputs {
        let picture = placement.picture;
        let mut numbers = vec![picture.x, picture.y, picture.w, picture.h];
        numbers.extend(scanlines::darkness(placement).into_iter().map(i32::from));
        // The struct's size is a multiple of that of its vectors.
        numbers.resize(numbers.len().next_multiple_of(2), 0);
        let buffer = context.device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
            label: None,
            contents: bytemuck::cast_slice(&numbers),
            usage: wgpu::BufferUsages::STORAGE,
        });
        let frame = context.texture.create_view(&Default::default());
        let group = context.device.create_bind_group(&wgpu::BindGroupDescriptor {
            label: None,
            layout: &self.0.get_bind_group_layout(0),
            entries: &[
                wgpu::BindGroupEntry { binding: 0, resource: wgpu::BindingResource::TextureView(&frame) },
                wgpu::BindGroupEntry { binding: 1, resource: buffer.as_entire_binding() },
            ],
        });
        Inputs { placement, group }
    }

    pub fn draw(&self, inputs: &Inputs, encoder: &mut wgpu::CommandEncoder, window: &wgpu::TextureView) {
        let mut pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: window,
                depth_slice: None,
                resolve_target: None,
                ops: Default::default(),
            })],
            ..Default::default()
        });
        pass.set_pipeline(&self.0);
        pass.set_bind_group(0, &inputs.group, &[]);
        pass.draw(0..3, 0..1);
    }
}
