//! Pictures from PNG sheets, and their parts.

use std::{
    io::Cursor,
    sync::{
        LazyLock,
        atomic::{AtomicUsize, Ordering},
    },
};

use super::{
    Ramp, Rect,
    stretches::{Coverage, Stretch, Stretches},
};

/// An embedded picture, decoded when it is first drawn. Make one with [`sheet!`].
pub type Sheet = LazyLock<Image>;

/// Embeds a PNG from `sprites/`: `static TILES: Sheet = sheet!("words/tiles.png");`
macro_rules! sheet {
    ($path:literal) => {
        std::sync::LazyLock::new(|| {
            $crate::raster::Image::decode(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/sprites/", $path)))
                .expect(concat!("the embedded ", $path, " is a PNG"))
                .kept_for_good()
        })
    };
}
pub(crate) use sheet;

/// An embedded picture that is decoded anew for each use, so that a set of large ones costs no memory.
pub struct Packed(pub &'static [u8]);

impl Packed {
    pub fn unpack(&self) -> Image {
        Image::decode(self.0).expect("an embedded picture is a PNG")
    }
}

/// Embeds a PNG from `sprites/`, whose path may come in pieces: `packed!("moon/skies/", "sea.png")`
macro_rules! packed {
    ($($path:literal),+) => {
        $crate::raster::Packed(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/sprites/", $($path),+)))
    };
}
pub(crate) use packed;

static KEPT_BYTES: AtomicUsize = AtomicUsize::new(0);

/// A decoded picture.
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
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let mut reader = decoder.read_info()?;
        let (width, height) = reader.info().size();
        if reader.info().interlaced {
            return Err(std::io::Error::other("the PNG is interlaced").into());
        }
        // A row at a time, so that a backdrop is never in memory twice.
        let channels = reader.output_color_type().0.samples();
        let mut pixels = Vec::with_capacity((width * height) as usize);
        while let Some(row) = reader.next_row()? {
            pixels.extend(row.data().chunks_exact(channels).map(|samples| match *samples {
                [r, g, b, alpha] => u32::from_be_bytes([!alpha, r, g, b]),
                [r, g, b] => u32::from_be_bytes([0, r, g, b]),
                [grey, alpha] => u32::from_be_bytes([!alpha, grey, grey, grey]),
                _ => u32::from(samples[0]) * 0x01_0101,
            }));
        }
        Ok(Self::new(width as i32, pixels.into()))
    }

    /// Counts a [`Sheet`], which is never freed.
    pub fn kept_for_good(self) -> Self {
        KEPT_BYTES.fetch_add(size_of_val(&*self.pixels), Ordering::Relaxed);
        self
    }

    /// The memory of the sheets that have been drawn so far.
    pub fn kept_bytes() -> usize {
        KEPT_BYTES.load(Ordering::Relaxed)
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

    #[cfg(feature = "platform")]
    pub fn to_rgba(&self) -> Vec<u8> {
        self.pixels.iter().flat_map(|pixel| (pixel.rotate_left(8) ^ 0xFF).to_be_bytes()).collect()
    }

    pub fn whole(&self) -> Sprite<'_> {
        Sprite { image: self, area: Rect::new(0, 0, self.width, self.height), coverage: self.coverage }
    }

    pub fn part(&self, area: Rect) -> Sprite<'_> {
        self.whole().part(area)
    }

    /// One cell of a sheet laid out as a grid of `w` by `h` cells.
    pub fn cell(&self, w: i32, h: i32, column: i32, row: i32) -> Sprite<'_> {
        self.part(Rect::new(column * w, row * h, w, h))
    }
}

/// A rectangle of an [`Image`].
#[derive(Clone, Copy)]
pub struct Sprite<'a> {
    image: &'a Image,
    area: Rect,
    pub(super) coverage: Coverage,
}

impl<'a> Sprite<'a> {
    pub fn width(self) -> i32 {
        self.area.w
    }

    pub fn height(self) -> i32 {
        self.area.h
    }

    pub fn part(self, area: Rect) -> Self {
        Self { area: area.offset(self.area.x, self.area.y).intersect(self.area), ..self }
    }

    /// For a part that has no see-through pixel, in a picture that has some: its rows are then simply copied.
    pub fn solid(self) -> Self {
        Self { coverage: Coverage::Solid, ..self }
    }

    /// The stretches of the picture's row that holds row `y`, and how far along that row column `x` lies.
    #[inline]
    pub(super) fn stretches(self, x: i32, y: i32) -> (&'a [Stretch], i32) {
        (self.image.stretches.in_row(self.area.y + y), self.area.x + x)
    }

    /// Row `y`, from column `x` on.
    #[inline]
    pub(super) fn row(self, x: i32, y: i32) -> &'a [u32] {
        let start = (self.area.y + y) * self.image.width + self.area.x;
        &self.image.pixels[(start + x) as usize..(start + self.area.w) as usize]
    }
}
