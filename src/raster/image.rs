//! A decoded picture, and its rows.

use std::io::Cursor;

use super::{
    Color, Ramp, Rect,
    stretches::{Coverage, Stretch, Stretches},
};

#[derive(Clone)]
pub struct Image {
    width: i32,
    height: i32,
    /// `0xTTRRGGBB`. The top byte is transparency, so solid pixels are already
    /// in the frame's format and can be copied.
    pixels: Box<[u32]>,
    coverage: Coverage,
    stretches: Stretches,
}

impl Image {
    pub fn decode(png: &[u8]) -> Result<Self, png::DecodingError> {
        let mut decoder = png::Decoder::new(Cursor::new(png));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info()?;
        let (width, height) = reader.info().size();
        if reader.info().interlaced || reader.output_color_type() != (png::ColorType::Rgba, png::BitDepth::Eight) {
            return Err(std::io::Error::other("the PNG is interlaced, grey or of 16 bits").into());
        }
        // A row at a time, so that a backdrop is never in memory twice.
        let mut pixels = Vec::with_capacity((width * height) as usize);
        while let Some(row) = reader.next_row()? {
            let pack = |&rgba: &[u8; 4]| {
                let abgr = u32::from_le_bytes(rgba);
                (abgr & 0xFF00_FF00 ^ 0xFF00_0000) | (abgr & 0xFF) << 16 | (abgr >> 16) & 0xFF
            };
            pixels.extend(row.data().as_chunks().0.iter().map(pack));
        }
        Ok(Self::new(width as i32, pixels.into()))
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(&*self.pixels)
    }

    pub(super) fn new(width: i32, pixels: Box<[u32]>) -> Self {
        let stretches = Stretches::of(&pixels, width);
        Self { width, height: pixels.len() as i32 / width, pixels, coverage: stretches.coverage(width), stretches }
    }

    /// A copy with the shades of one ramp swapped for those of another.
    pub fn recolored(&self, from: Ramp, to: Ramp) -> Self {
        let mut copy = self.clone();
        for pixel in &mut copy.pixels {
            if let Some(shade) = from.shades().iter().position(|shade| shade.0 == *pixel & 0xFF_FFFF) {
                *pixel = (*pixel & 0xFF00_0000) | to.shades()[shade].0;
            }
        }
        copy
    }

    /// A copy with `color` laid over it.
    pub fn tinted(&self, color: Color, alpha: u8) -> Self {
        let mut copy = self.clone();
        copy.pixels.iter_mut().for_each(|pixel| *pixel = (*pixel & 0xFF00_0000) | Color(*pixel).mix(color, alpha).0);
        copy
    }

    #[cfg(any(test, feature = "platform"))]
    pub fn to_rgba(&self) -> Vec<u8> {
        self.pixels.iter().flat_map(|pixel| (pixel.rotate_left(8) ^ 0xFF).to_be_bytes()).collect()
    }

    pub(super) fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width, self.height)
    }

    #[inline]
    pub(super) fn pixels(&self, area: Rect) -> Pixels<'_> {
        Pixels { image: self, area, coverage: self.coverage }
    }
}

/// A rectangle of an [`Image`], to be read row by row.
#[derive(Clone, Copy)]
pub(super) struct Pixels<'a> {
    image: &'a Image,
    area: Rect,
    pub coverage: Coverage,
}

impl<'a> Pixels<'a> {
    /// The stretches of the picture's row that holds row `y`, and how far along that row column `x` lies.
    #[inline]
    pub fn stretches(self, x: i32, y: i32) -> (&'a [Stretch], i32) {
        (self.image.stretches.in_row(self.area.y + y), self.area.x + x)
    }

    /// All of the picture from column `x` of row `y` on, and how far apart its rows are.
    #[inline]
    pub fn onwards_from(self, x: i32, y: i32) -> (&'a [u32], usize) {
        let start = (self.area.y + y) * self.image.width + self.area.x + x;
        (&self.image.pixels[start as usize..], self.image.width as usize)
    }

    /// Row `y`, from column `x` on.
    #[inline]
    pub fn row(self, x: i32, y: i32) -> &'a [u32] {
        let start = (self.area.y + y) * self.image.width + self.area.x;
        &self.image.pixels[(start + x) as usize..(start + self.area.w) as usize]
    }
}
