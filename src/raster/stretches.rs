//! Where each row of a picture is solid, holed or clear, so that a wide sprite is mostly copied or skipped.

use std::ops::Range;

/// Rows are judged in blocks of this many pixels. Shorter stretches would cost more to find than to draw.
const BLOCK: usize = 16;

/// The costliest kind of pixel in a picture, or in a part of one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Coverage {
    Solid,
    Holes,
    Translucent,
}

impl Coverage {
    pub fn of(pixel: u32) -> Self {
        match pixel >> 24 {
            0 => Self::Solid,
            255 => Self::Holes,
            _ => Self::Translucent,
        }
    }

    pub fn of_all(pixels: &[u32]) -> Self {
        pixels.iter().map(|&pixel| Self::of(pixel)).fold(Self::Solid, Ord::max)
    }

    /// None if it is all clear. Most blocks are that or all solid, which shows without a branch for each pixel.
    #[inline]
    fn of_block(block: &[u32]) -> Option<Self> {
        let (any, all) = block.iter().fold((0, u32::MAX), |(any, all), pixel| (any | pixel, all & pixel));
        match (Self::of(any), Self::of(all)) {
            (Self::Solid, _) => Some(Self::Solid),
            (_, Self::Holes) => None,
            _ => Some(Self::of_all(block)),
        }
    }
}

#[derive(Clone)]
pub(super) struct Stretch {
    pub columns: Range<i32>,
    pub coverage: Coverage,
}

/// Those of each row, from left to right. What lies between them is clear.
#[derive(Clone)]
pub(super) struct Stretches {
    all: Vec<Stretch>,
    /// Where each row's begin in `all`, and then where the last row's end.
    firsts: Vec<usize>,
}

impl Stretches {
    pub fn of(pixels: &[u32], width: i32) -> Self {
        let (mut all, mut firsts) = (Vec::<Stretch>::new(), vec![0]);
        for row in pixels.chunks_exact(width as usize) {
            let first = all.len();
            for (start, block) in (0..).step_by(BLOCK).zip(row.chunks(BLOCK)) {
                let Some(coverage) = Coverage::of_block(block) else { continue };
                let end = start + block.len() as i32;
                match all[first..].last_mut() {
                    Some(last) if (last.columns.end, last.coverage) == (start, coverage) => last.columns.end = end,
                    _ => all.push(Stretch { columns: start..end, coverage }),
                }
            }
            firsts.push(all.len());
        }
        Self { all, firsts }
    }

    #[inline]
    pub fn in_row(&self, y: i32) -> &[Stretch] {
        &self.all[self.firsts[y as usize]..self.firsts[y as usize + 1]]
    }

    /// That of a whole picture, whose rows are `width` long.
    pub fn coverage(&self, width: i32) -> Coverage {
        let covered: i32 = self.all.iter().map(|stretch| stretch.columns.end - stretch.columns.start).sum();
        let has_gaps = covered < width * (self.firsts.len() as i32 - 1);
        let least = if has_gaps { Coverage::Holes } else { Coverage::Solid };
        self.all.iter().map(|stretch| stretch.coverage).fold(least, Ord::max)
    }
}
