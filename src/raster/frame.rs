//! The picture that everything is drawn into.

use std::io::Write;

use super::{
    canvas::Canvas,
    color::Color,
    screen::{HEIGHT, WIDTH},
    sheet,
};

/// 640×360 pixels, row by row, each `0x00RRGGBB`.
#[derive(Clone, PartialEq, Eq)]
pub struct Frame(Box<[u32]>);

impl Default for Frame {
    fn default() -> Self {
        Self(vec![0; (WIDTH * HEIGHT) as usize].into())
    }
}

impl Frame {
    pub fn canvas(&mut self) -> Canvas<'_> {
        sheet::begin_frame();
        Canvas::new(&mut self.0)
    }

    pub fn pixels(&self) -> &[u32] {
        &self.0
    }

    pub fn write_png(&self, out: impl Write) -> Result<(), png::EncodingError> {
        let mut encoder = png::Encoder::new(out, WIDTH as u32, HEIGHT as u32);
        encoder.set_color(png::ColorType::Rgb);
        let bytes: Vec<u8> = self.0.iter().flat_map(|&pixel| Color(pixel).channels()).collect();
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&bytes)?;
        writer.finish()
    }
}
