//! The ways to draw a sprite.

use super::{Canvas, Color, Point, Rect, Sprite, copy_pixels, stretches::Coverage};

/// A narrower sprite is quicker to draw whole than by its stretches.
const WIDE: i32 = 96;

/// Lays a sprite's pixel over the frame's.
#[inline]
pub(super) fn over(under: u32, source: u32) -> u32 {
    match (source >> 24) as u8 {
        0 => source,
        255 => under,
        transparency => Color(under).mix(Color(source), !transparency).0,
    }
}

/// All ones for a clear pixel, and none for a solid one.
#[inline]
fn sign(pixel: u32) -> u32 {
    (pixel.cast_signed() >> 31).cast_unsigned()
}

/// [`over`] for a few pixels that are all solid or clear. It takes no branch, so it vectorises.
#[inline]
fn stencil<const N: usize>(block: &mut [u32; N], source: &[u32; N]) {
    *block = std::array::from_fn(|at| {
        let clear = sign(source[at]);
        block[at] & clear | source[at] & !clear
    });
}

/// Lays a row of a picture that has this `coverage`, a block at a time.
#[inline(always)]
pub(super) fn lay_row(row: &mut [u32], source: &[u32], coverage: Coverage) {
    let source = &source[..row.len()];
    match (coverage, row.last_chunk_mut::<4>().zip(source.last_chunk())) {
        (Coverage::Solid, _) => copy_pixels(row, source),
        (Coverage::Holes, Some((end, source_end))) => {
            // It may overlap the last whole block, which does no harm.
            stencil(end, source_end);
            row.as_chunks_mut::<4>()
                .0
                .iter_mut()
                .zip(source.as_chunks().0)
                .for_each(|(block, source)| stencil(block, source));
        }
        _ => {
            let ((blocks, rest), (sources, source_rest)) = (row.as_chunks_mut::<8>(), source.as_chunks::<8>());
            for (block, source) in blocks.iter_mut().zip(sources) {
                // The top byte of a solid or a clear pixel equals its sign.
                let partial = source.iter().fold(0, |bits, &pixel| bits | pixel ^ sign(pixel));
                if partial >> 24 == 0 {
                    stencil(block, source);
                } else {
                    for (pixel, &source) in block.iter_mut().zip(source) {
                        *pixel = Color(*pixel).mix(Color(source), opacity(source, 255)).0;
                    }
                }
            }
            rest.iter_mut().zip(source_rest).for_each(|(pixel, &source)| *pixel = over(*pixel, source));
        }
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
        if sprite.coverage == Coverage::Solid || sprite.width() < WIDE {
            return self.for_sprite_rows(sprite, at, |row, source| lay_row(row, source, sprite.coverage));
        }
        self.for_rows(Rect::new(at.x, at.y, sprite.width(), sprite.height()), |start, row| {
            let (x, y) = (start.x - at.x, start.y - at.y);
            let (source, (stretches, left)) = (sprite.row(x, y), sprite.stretches(x, y));
            for stretch in stretches {
                let [from, to] = [stretch.columns.start, stretch.columns.end]
                    .map(|column| (column - left).clamp(0, row.len() as i32) as usize);
                if from < to {
                    lay_row(&mut row[from..to], &source[from..], stretch.coverage);
                }
            }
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
        if sprite.width() <= 0 || sprite.height() <= 0 || area.is_empty() {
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

    /// Draws a solid `sprite` at a whole `scale`, with each pixel as `paint` makes it. `key` is a picture of the
    /// same size, whose transparency there `paint` is given too.
    pub fn sprite_keyed(
        &mut self,
        sprite: Sprite,
        key: Sprite,
        at: Point,
        scale: i32,
        paint: impl Fn(Color, u8) -> Color,
    ) {
        let mut line = vec![0; (sprite.width() * scale) as usize];
        let mut painted = Vec::with_capacity(sprite.width() as usize);
        let mut line_y = None;
        self.for_rows(Rect::new(at.x, at.y, sprite.width() * scale, sprite.height() * scale), |start, row| {
            let y = (start.y - at.y) / scale;
            if line_y.replace(y) != Some(y) {
                let pixels = sprite.row(0, y).iter().zip(key.row(0, y));
                painted.clear();
                painted.extend(pixels.map(|(&pixel, &level)| paint(Color(pixel), (level >> 24) as u8).0));
                match scale {
                    1 => line.copy_from_slice(&painted),
                    2 => line.as_chunks_mut().0.iter_mut().zip(&painted).for_each(|(two, &pixel)| *two = [pixel; 2]),
                    _ => line.chunks_mut(scale as usize).zip(&painted).for_each(|(some, &pixel)| some.fill(pixel)),
                }
            }
            copy_pixels(row, &line[(start.x - at.x) as usize..][..row.len()]);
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
                lay_row(pixels, &source[from as usize..], sprite.coverage);
            }
            match (source[middle as usize], Coverage::of(source[middle as usize])) {
                (fill, Coverage::Solid) => body.fill(fill),
                (fill, Coverage::Translucent) => {
                    body.iter_mut().for_each(|pixel| *pixel = Color(*pixel).mix(Color(fill), opacity(fill, 255)).0);
                }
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
