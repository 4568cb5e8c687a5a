//! Pictures from PNG sheets, and the ways to draw them.

use std::{io::Cursor, sync::LazyLock};

use super::{Canvas, Color, Point, Ramp, Rect, copy_pixels};

/// An embedded picture, decoded when it is first drawn. Make one with [`sheet!`].
pub type Sheet = LazyLock<Image>;

/// Embeds a PNG from `sprites/`: `static TILES: Sheet = sheet!("words/tiles.png");`
macro_rules! sheet {
    ($path:literal) => {
        std::sync::LazyLock::new(|| {
            $crate::raster::Image::decode(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/sprites/", $path)))
                .expect(concat!("the embedded ", $path, " is a PNG"))
        })
    };
}
pub(crate) use sheet;

/// A decoded picture.
#[derive(Clone)]
pub struct Image {
    width: i32,
    height: i32,
    /// `0xTTRRGGBB`. The top byte is transparency, so solid pixels are already
    /// in the frame's format and can be copied.
    pixels: Box<[u32]>,
    coverage: Coverage,
}

/// The costliest kind of pixel in a picture.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Coverage {
    Solid,
    Holes,
    Translucent,
}

impl Coverage {
    fn of(pixel: u32) -> Self {
        match pixel >> 24 {
            0 => Self::Solid,
            255 => Self::Holes,
            _ => Self::Translucent,
        }
    }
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
        let coverage = pixels.iter().map(|&pixel| Coverage::of(pixel)).max().unwrap_or(Coverage::Solid);
        Ok(Self { width: width as i32, height: height as i32, pixels: pixels.into(), coverage })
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
        Sprite { image: self, area: Rect::new(0, 0, self.width, self.height) }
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

    /// Row `y`, from column `x` on.
    #[inline]
    pub(super) fn row(self, x: i32, y: i32) -> &'a [u32] {
        let start = (self.area.y + y) * self.image.width + self.area.x;
        &self.image.pixels[(start + x) as usize..(start + self.area.w) as usize]
    }
}

/// Lays a sprite's pixel over the frame's.
#[inline]
fn over(under: u32, source: u32) -> u32 {
    match (source >> 24) as u8 {
        0 => source,
        255 => under,
        transparency => Color(under).mix(Color(source), !transparency).0,
    }
}

/// The same for a row. Solid and clear pixels take no branch, so they vectorise.
#[inline]
fn lay_row(row: &mut [u32], source: &[u32]) {
    let mut translucent = 0;
    for (pixel, &source) in row.iter_mut().zip(source) {
        let kept = u32::from(source >> 24 == 0).wrapping_sub(1);
        *pixel = *pixel & kept | source & !kept;
        translucent |= !source & kept;
    }
    if translucent >> 24 != 0 {
        row.iter_mut().zip(source).for_each(|(pixel, &source)| *pixel = over(*pixel, source));
    }
}

/// A sprite pixel's opacity, scaled by `alpha`.
#[inline]
fn opacity(source: u32, alpha: u8) -> u8 {
    (((!source >> 24) * (u32::from(alpha) + 1)) >> 8) as u8
}

impl Canvas<'_> {
    /// Draws `sprite` with its top left corner `at` a point.
    pub fn sprite(&mut self, sprite: Sprite, at: Point) {
        self.for_sprite_rows(sprite, at, |row, source| {
            if sprite.image.coverage == Coverage::Solid {
                return copy_pixels(row, source);
            }
            lay_row(row, source);
        });
    }

    pub fn sprite_centered(&mut self, sprite: Sprite, center: Point) {
        self.sprite(sprite, Rect::around(center, sprite.width(), sprite.height()).origin());
    }

    /// Draws `sprite` see-through: an `alpha` of 255 is solid.
    pub fn sprite_faded(&mut self, sprite: Sprite, at: Point, alpha: u8) {
        self.for_sprite_rows(sprite, at, |row, source| {
            for (pixel, &source) in row.iter_mut().zip(source) {
                *pixel = Color(*pixel).mix(Color(source), opacity(source, alpha)).0;
            }
        });
    }

    /// Draws the shape of `sprite` in one colour: a shadow, a flash or an icon.
    pub fn silhouette(&mut self, sprite: Sprite, at: Point, color: Color, alpha: u8) {
        self.for_sprite_rows(sprite, at, |row, source| {
            for (pixel, &source) in row.iter_mut().zip(source) {
                *pixel = Color(*pixel).mix(color, opacity(source, alpha)).0;
            }
        });
    }

    /// Stretches `sprite` over `area`, by nearest pixel. Sizes that are not a
    /// whole multiple have uneven pixels, so keep those for things in motion.
    pub fn sprite_stretched(&mut self, sprite: Sprite, area: Rect) {
        if sprite.area.is_empty() || area.is_empty() {
            return;
        }
        let step = (sprite.width() << 16) / area.w;
        self.for_rows(area, |start, row| {
            let source = sprite.row(0, (2 * (start.y - area.y) + 1) * sprite.height() / (2 * area.h));
            let mut x = (start.x - area.x) * step + step / 2;
            for pixel in row {
                *pixel = over(*pixel, source[(x >> 16) as usize]);
                x += step;
            }
        });
    }

    /// Draws a panel of any size: the sprite's corners, `border` pixels square,
    /// stay as they are; its edges stretch; its middle pixel fills the inside.
    pub fn nine_slice(&mut self, sprite: Sprite, border: i32, area: Rect) {
        let (left, top) = (border.min(area.w / 2), border.min(area.h / 2));
        let (right, bottom) = (border.min(area.w - left), border.min(area.h - top));
        let middle = sprite.width() / 2;
        self.for_rows(area, |start, row| {
            let source = match start.y - area.y {
                y if y < top => sprite.row(0, y),
                y if y >= area.h - bottom => sprite.row(0, sprite.height() - (area.h - y)),
                _ => sprite.row(0, sprite.height() / 2),
            };
            let (skipped, length) = (start.x - area.x, row.len() as i32);
            let (head, rest) = row.split_at_mut((left - skipped).clamp(0, length) as usize);
            let tail_start = (area.w - right - skipped).clamp(head.len() as i32, length);
            let (body, tail) = rest.split_at_mut(tail_start as usize - head.len());
            let edges = [(head, skipped), (tail, sprite.width() - (area.w - skipped - tail_start))];
            for (pixels, from) in edges.into_iter().filter(|(pixels, _)| !pixels.is_empty()) {
                pixels
                    .iter_mut()
                    .zip(&source[from as usize..])
                    .for_each(|(pixel, &source)| *pixel = over(*pixel, source));
            }
            match (source[middle as usize], Coverage::of(source[middle as usize])) {
                (fill, Coverage::Solid) => body.fill(fill),
                (fill, Coverage::Translucent) => body.iter_mut().for_each(|pixel| *pixel = over(*pixel, fill)),
                (_, Coverage::Holes) => {}
            }
        });
    }

    #[inline]
    fn for_sprite_rows(&mut self, sprite: Sprite, at: Point, mut paint: impl FnMut(&mut [u32], &[u32])) {
        self.for_rows(Rect::new(at.x, at.y, sprite.width(), sprite.height()), |start, row| {
            let source = &sprite.row(start.x - at.x, start.y - at.y)[..row.len()];
            paint(row, source);
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::raster::{Frame, WIDTH};

    fn image(width: i32, pixels: &[u32]) -> Image {
        Image { width, height: pixels.len() as i32 / width, pixels: pixels.into(), coverage: Coverage::Holes }
    }

    fn corner(frame: &Frame, w: usize, h: usize) -> Vec<u32> {
        frame.pixels().chunks(WIDTH as usize).take(h).flat_map(|row| row[..w].to_vec()).collect()
    }

    #[test]
    fn a_sprite_is_clipped_and_keeps_its_holes() {
        let mut frame = Frame::default();
        let picture = image(3, &[1, 2, 3, 4, 0xFF00_0005, 6]);
        frame.canvas().sprite(picture.whole(), Point::new(-1, -1));
        assert_eq!(corner(&frame, 3, 2), [0, 6, 0, 0, 0, 0]);
    }

    #[test]
    fn a_nine_slice_keeps_corners_and_stretches_the_rest() {
        let mut frame = Frame::default();
        let panel = image(3, &[1, 2, 3, 4, 5, 6, 7, 8, 9]);
        frame.canvas().nine_slice(panel.whole(), 1, Rect::new(0, 0, 4, 4));
        assert_eq!(corner(&frame, 4, 4), [1, 2, 2, 3, 4, 5, 5, 6, 4, 5, 5, 6, 7, 8, 8, 9]);
    }

    #[test]
    fn doubling_repeats_each_pixel_exactly() {
        let mut frame = Frame::default();
        frame.canvas().sprite_stretched(image(3, &[1, 2, 3]).whole(), Rect::new(0, 0, 6, 2));
        assert_eq!(corner(&frame, 6, 2), [1, 1, 2, 2, 3, 3, 1, 1, 2, 2, 3, 3]);
    }
}
