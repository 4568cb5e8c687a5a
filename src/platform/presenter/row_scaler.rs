//! Scaling one row of the frame to the picture's width.

use std::ops::Range;

use super::{
    blend::{self, CHANNELS},
    coverage::Coverage,
};
use crate::raster::{WIDTH, copy_pixels};

/// Room for a row and its seams. A power of two makes keeping an index within it free.
const COLOURS: usize = (2 * WIDTH as usize).next_power_of_two();

pub enum RowScaler {
    Enlarge(Enlarger),
    Shrink(Vec<Coverage>),
}

/// An enlarged row has few colours: the frame's own, and one on each seam between them. So the seams are blended
/// first, all together, and each pixel then only picks its colour.
pub struct Enlarger {
    /// The row, and then the seam after each of its pixels.
    colours: Box<[u32; COLOURS]>,
    /// How much of each channel of each seam comes from its right.
    seam_weights: Vec<u16>,
    /// For each pixel of the picture, its place in `colours`.
    picks: Vec<u16>,
}

impl RowScaler {
    pub fn new(picture_width: i32, frame_width: i32) -> Self {
        let columns = Coverage::along(picture_width, frame_width);
        if picture_width < frame_width {
            Self::Shrink(columns)
        } else {
            Self::Enlarge(Enlarger::new(&columns, frame_width as usize))
        }
    }

    /// Fills `line` with the picture's pixels from the column `left` on. They cover the pixels `under` of `row`.
    pub fn scale(&mut self, row: &[u32], under: Range<usize>, left: usize, line: &mut [u32]) {
        match self {
            Self::Enlarge(enlarger) => enlarger.scale(row, under, left, line),
            Self::Shrink(columns) => {
                for (pixel, Coverage { first, weights }) in line.iter_mut().zip(&columns[left..]) {
                    *pixel = blend::pixels(row[*first..].iter(), weights);
                }
            }
        }
    }
}

impl Enlarger {
    fn new(columns: &[Coverage], frame_width: usize) -> Self {
        let mut seam_weights = vec![[0; CHANNELS]; frame_width];
        let mut picks = Vec::with_capacity(columns.len());
        for &Coverage { first, ref weights } in columns {
            if let [_, right] = weights[..] {
                seam_weights[first] = [right; CHANNELS];
                picks.push((frame_width + first) as u16);
            } else {
                picks.push(first as u16);
            }
        }
        Self { colours: Box::new([0; COLOURS]), seam_weights: seam_weights.into_flattened(), picks }
    }

    fn scale(&mut self, row: &[u32], under: Range<usize>, left: usize, line: &mut [u32]) {
        let (own, seams) = self.colours.split_at_mut(row.len());
        let (source, weights) = (&row[under.clone()], &self.seam_weights[under.start * CHANNELS..]);
        copy_pixels(&mut own[under.clone()], source);
        blend::two_rows(source, &source[1..], weights.iter().copied(), &mut seams[under]);
        let colours = &*self.colours;
        for (pixel, &pick) in line.iter_mut().zip(&self.picks[left..]) {
            *pixel = colours[usize::from(pick) % COLOURS];
        }
    }
}
