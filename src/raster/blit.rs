//! The ways to draw a sprite.

use super::{Canvas, Color, Point, Rect, Sprite, copy_pixels, image::Pixels, rows, stretches::Coverage};

/// A narrower sprite is quicker to draw whole than by its stretches.
const WIDE: i32 = 48;

impl Canvas<'_> {
    /// Draws `sprite` with its top left corner `at` a point.
    pub fn sprite(&mut self, sprite: Sprite, at: Point) {
        let area = sprite.placed_at(at);
        self.with_visible(sprite, area, |canvas, pixels| match (pixels.coverage, canvas.visible(area).w) {
            (_, 8..=16) => canvas.lay_short_rows::<8>(pixels, area),
            (_, 17..=24) => canvas.lay_short_rows::<12>(pixels, area),
            (_, 25..=32) => canvas.lay_short_rows::<16>(pixels, area),
            (Coverage::Holes | Coverage::Translucent, WIDE..) => canvas.lay_stretches(pixels, area),
            (coverage, _) => canvas.for_sprite_rows(pixels, area, |row, source| rows::lay(row, source, coverage)),
        });
    }

    fn lay_short_rows<const HALF: usize>(&mut self, pixels: Pixels, area: Rect) {
        self.for_sprite_rows(pixels, area, |row, source| rows::lay_short::<HALF>(row, source, pixels.coverage));
    }

    fn lay_stretches(&mut self, pixels: Pixels, area: Rect) {
        self.for_rows(area, |start, row| {
            let (x, y, width) = (start.x - area.x, start.y - area.y, row.len() as i32);
            let (source, (stretches, left)) = (pixels.row(x, y), pixels.stretches(x, y));
            for stretch in stretches {
                let (from, to) = ((stretch.columns.start - left).max(0), (stretch.columns.end - left).min(width));
                if from < to {
                    rows::lay(&mut row[from as usize..to as usize], &source[from as usize..], stretch.coverage);
                }
            }
        });
    }

    pub fn sprite_centered(&mut self, sprite: Sprite, center: Point) {
        self.sprite(sprite, Rect::around(center, sprite.width(), sprite.height()).origin());
    }

    /// Draws `sprite` see-through: an `alpha` of 255 is solid.
    pub fn sprite_faded(&mut self, sprite: Sprite, at: Point, alpha: u8) {
        let area = sprite.placed_at(at);
        self.with_visible(sprite, area, |canvas, pixels| {
            canvas.for_sprite_rows(pixels, area, |row, source| rows::lay_faded(row, source, alpha));
        });
    }

    /// Draws the shape of `sprite` in one colour: a shadow, a flash or an icon.
    pub fn silhouette(&mut self, sprite: Sprite, at: Point, color: Color, alpha: u8) {
        let area = sprite.placed_at(at);
        self.with_visible(sprite, area, |canvas, pixels| match pixels.coverage {
            Coverage::Translucent => {
                canvas.for_sprite_rows(pixels, area, |row, source| rows::lay_shape(row, source, color, alpha))
            }
            _ => canvas.for_sprite_rows(pixels, area, |row, source| rows::lay_stencil(row, source, color, alpha)),
        });
    }

    /// Stretches `sprite` over `area`, by nearest pixel. Sizes that are not a
    /// whole multiple have uneven pixels, so keep those for things in motion.
    pub fn sprite_stretched(&mut self, sprite: Sprite, area: Rect) {
        if sprite.width() <= 0 || sprite.height() <= 0 || area.is_empty() {
            return;
        }
        let step = (sprite.width() << 16) / area.w;
        self.with_visible(sprite, area, |canvas, pixels| {
            canvas.for_rows(area, |start, row| {
                let source = pixels.row(0, (2 * (start.y - area.y) + 1) * sprite.height() / (2 * area.h));
                let mut x = (start.x - area.x) * step + step / 2;
                for pixel in row {
                    *pixel = rows::over(*pixel, source[(x >> 16) as usize]);
                    x += step;
                }
            })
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
        let area = Rect::new(at.x, at.y, sprite.width() * scale, sprite.height() * scale);
        let mut paint_row = |sprite: Pixels, key: Pixels, start: Point, row: &mut [u32]| {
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
        };
        self.with_visible(sprite, area, |canvas, sprite| {
            key.with_pixels(|key| canvas.for_rows(area, |start, row| paint_row(sprite, key, start, row)));
        });
    }

    /// A sprite that would not be seen in `area` is not decoded.
    #[inline]
    pub(super) fn with_visible(&mut self, sprite: Sprite, area: Rect, draw: impl FnOnce(&mut Self, Pixels)) {
        if self.shows(area) {
            sprite.with_pixels(|pixels| draw(self, pixels));
        }
    }

    /// Some of `area` must be visible.
    fn for_sprite_rows(&mut self, pixels: Pixels, area: Rect, mut lay: impl FnMut(&mut [u32], &[u32])) {
        let visible = self.visible(area);
        let (source, pitch) = pixels.onwards_from(visible.x - area.x, visible.y - area.y);
        let mut start = 0;
        self.for_visible_rows(visible, |_, row| {
            lay(row, &source[start..start + row.len()]);
            start += pitch;
        });
    }
}
