//! Weighted means of rows of pixels, to the nearest level.
//!
//! They work a channel at a time in 16 bits, which any processor does eight at once. Nothing overflows, but a check
//! for it would prevent that, so the sums are written as wrapping.

use bytemuck::{cast_slice, cast_slice_mut};

use super::coverage::WHOLE;

/// The channels of a pixel, with the unused one.
pub const CHANNELS: usize = 4;

/// Blends two rows. `weights` are those of the `second`, for each channel of each pixel.
pub fn two_rows(first: &[u32], second: &[u32], weights: impl Iterator<Item = u16>, target: &mut [u32]) {
    let levels = cast_slice::<u32, u8>(first).iter().zip(cast_slice::<u32, u8>(second));
    for ((target, (&first, &second)), weight) in cast_slice_mut::<u32, u8>(target).iter_mut().zip(levels).zip(weights) {
        let sum =
            WHOLE.wrapping_sub(weight).wrapping_mul(first.into()).wrapping_add(weight.wrapping_mul(second.into()));
        *target = (sum.wrapping_add(WHOLE / 2) / WHOLE) as u8;
    }
}

/// Blends as many pixels as there are weights.
#[inline]
pub fn pixels<'a>(pixels: impl Iterator<Item = &'a u32>, weights: &[u16]) -> u32 {
    // Alternate channels are far enough apart to share a multiplication.
    const ALTERNATE: u32 = 0x00FF_00FF;
    let mut sums = [u32::from(WHOLE / 2) * 0x1_0001; 2];
    for (&weight, pixel) in weights.iter().zip(pixels) {
        sums[0] = sums[0].wrapping_add((pixel & ALTERNATE).wrapping_mul(weight.into()));
        sums[1] = sums[1].wrapping_add((pixel >> 8 & ALTERNATE).wrapping_mul(weight.into()));
    }
    (sums[0] >> 8 & ALTERNATE) | (sums[1] & !ALTERNATE)
}

/// Takes this many 256ths from each channel, rounding down.
pub fn darken(row: &mut [u32], darkness: u8) {
    let kept = WHOLE - u16::from(darkness);
    for level in cast_slice_mut::<u32, u8>(row) {
        *level = (kept.wrapping_mul((*level).into()) / WHOLE) as u8;
    }
}
