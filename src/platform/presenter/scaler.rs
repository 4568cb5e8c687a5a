//! Scaling the frame into the window on the CPU: across, then down. `shader.wgsl` does the same sums on the GPU.

use std::iter::repeat;

use super::{blend, coverage::Coverage, row_scaler::RowScaler, scanlines};
use crate::{
    platform::placement::Placement,
    raster::{Rect, copy_pixels},
};

/// The picture is painted this many rows at a time, so that the work stays in the processor's cache.
const STRIP: i32 = 64;

/// The tables for one placement.
pub struct Scaler {
    pub placement: Placement,
    across: RowScaler,
    rows: Vec<Coverage>,
    darkness: Vec<u8>,
    /// The rows of the frame under the strip being painted, scaled across.
    lines: Vec<u32>,
}

impl Scaler {
    pub fn new(placement: Placement) -> Self {
        let Placement { picture, turned, .. } = placement;
        Self {
            placement,
            across: RowScaler::new(picture.w, turned.w),
            rows: Coverage::along(picture.h, turned.h),
            darkness: scanlines::darkness(placement),
            lines: Vec::new(),
        }
    }

    /// Paints all that shows `area` of the `turned` frame, in a buffer of the window's size.
    pub fn paint(&mut self, turned: &[u32], area: Rect, window: &mut [u32]) {
        let shown = self.placement.on_window(area);
        for y in (shown.y..shown.bottom()).step_by(STRIP as usize) {
            self.paint_strip(turned, Rect { y, h: STRIP, ..shown }.intersect(shown), window);
        }
    }

    fn paint_strip(&mut self, turned: &[u32], strip: Rect, window: &mut [u32]) {
        let placement = self.placement;
        let (under, width) = (placement.on_turned(strip), strip.w as usize);
        let left = (strip.x - placement.picture.x) as usize;
        self.lines.resize(under.h as usize * width, 0);
        let rows = turned.chunks(placement.turned.w as usize).skip(under.y as usize);
        for (line, row) in self.lines.chunks_mut(width).zip(rows) {
            self.across.scale(row, under.x as usize..under.right() as usize, left, line);
        }
        for y in strip.y..strip.bottom() {
            let row = (y - placement.picture.y) as usize;
            let Coverage { first, weights } = &self.rows[row];
            let target = &mut window[(y * placement.window.w + strip.x) as usize..][..width];
            blend_down(&self.lines[(first - under.y as usize) * width..], weights, target);
            if self.darkness[row] > 0 {
                blend::darken(target, self.darkness[row]);
            }
        }
    }
}

/// Blends as many of the first `lines` as there are weights. The first two cases are only the third made fast.
fn blend_down(lines: &[u32], weights: &[u16], target: &mut [u32]) {
    let width = target.len();
    match *weights {
        [_] => copy_pixels(target, &lines[..width]),
        [_, lower] => blend::two_rows(lines, &lines[width..], repeat(lower), target),
        _ => {
            for (x, pixel) in target.iter_mut().enumerate() {
                *pixel = blend::pixels(lines[x..].iter().step_by(width), weights);
            }
        }
    }
}
