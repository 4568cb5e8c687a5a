//! Laying one row of pixels over another, four at a time. Each gives exactly what [`Color::mix`] would.

use bytemuck::cast;
use wide::{i32x4, u16x8, u32x4};

use super::{color::Color, stretches::Coverage};

/// A shorter row is quicker to stencil than to hand to the system's copy.
const LONG: usize = 32;

/// Copies in pieces. Past 2 KB glibc uses `rep movsb`, which on some AMD
/// processors is ten times slower when the two buffers happen to line up badly.
#[inline]
pub fn copy_pixels(target: &mut [u32], source: &[u32]) {
    const PIECE: usize = 480;
    let mut start = 0;
    for piece in target.chunks_mut(PIECE) {
        piece.copy_from_slice(&source[start..start + piece.len()]);
        start += PIECE;
    }
}

/// Replaces each four pixels of `row` with what `combine` makes of them and of the four of `source`.
#[inline(always)]
fn combine_rows(row: &mut [u32], source: &[u32], combine: impl Fn(u32x4, u32x4) -> u32x4) {
    let source = &source[..row.len()];
    let Some((&end, &source_end)) = row.last_chunk::<4>().zip(source.last_chunk::<4>()) else {
        for (pixel, &source) in row.iter_mut().zip(source) {
            *pixel = combine(u32x4::splat(*pixel), u32x4::splat(source)).to_array()[0];
        }
        return;
    };
    // The last four may overlap the whole blocks, so they are worked out first and written last.
    let end = combine(end.into(), source_end.into());
    let last = row.len() - 4;
    for (block, &source) in row[..last + 3].as_chunks_mut::<4>().0.iter_mut().zip(source.as_chunks::<4>().0) {
        *block = combine((*block).into(), source.into()).to_array();
    }
    row[last..].copy_from_slice(&end.to_array());
}

/// All ones for a pixel that is more clear than solid, and none for any other.
#[inline(always)]
fn signs(pixels: u32x4) -> u32x4 {
    cast(cast::<_, i32x4>(pixels) >> 31)
}

#[inline(always)]
fn choose(mask: u32x4, if_set: u32x4, if_clear: u32x4) -> u32x4 {
    if_clear ^ (if_clear ^ if_set) & mask
}

/// `alphas` has each pixel's twice, since a pixel is two lanes of two channels.
#[inline(always)]
fn mix(under: u32x4, top: u32x4, alphas: u16x8) -> u32x4 {
    let (under, top, low) = (cast::<_, u16x8>(under), cast::<_, u16x8>(top), u16x8::splat(0xFF));
    let weight = alphas + (alphas >> 7);
    let rest = u16x8::splat(256) - weight;
    let lows = (under & low) * rest + (top & low) * weight;
    let highs = (under >> 8) * rest + (top >> 8) * weight;
    cast::<u16x8, u32x4>(lows >> 8 | highs & u16x8::splat(0xFF00)) & u32x4::splat(0xFF_FFFF)
}

/// The opacities of a picture's pixels, scaled by `alpha`, as [`mix`] takes them.
#[inline(always)]
fn opacities(source: u32x4, alpha: u8) -> u16x8 {
    let own: u32x4 = (source ^ u32x4::splat(u32::MAX)) >> 24;
    (cast::<u32x4, u16x8>(own | own << 16) * u16x8::splat(u16::from(alpha) + 1)) >> 8
}

/// Lays one of a picture's pixels over the frame's.
#[inline]
pub fn over(under: u32, source: u32) -> u32 {
    match (source >> 24) as u8 {
        0 => source,
        255 => under,
        transparency => Color(under).mix(Color(source), !transparency).0,
    }
}

/// Lays a row of a picture that has this `coverage`.
#[inline(always)]
pub fn lay(row: &mut [u32], source: &[u32], coverage: Coverage) {
    match coverage {
        Coverage::Solid if row.len() >= LONG => copy_pixels(row, &source[..row.len()]),
        _ if row.len() < 4 => row.iter_mut().zip(source).for_each(|(pixel, &source)| *pixel = over(*pixel, source)),
        Coverage::Solid | Coverage::Holes => combine_rows(row, source, |under, top| choose(signs(top), under, top)),
        Coverage::Translucent => combine_rows(row, source, |under, top| {
            // The top byte of a solid or a clear pixel equals its sign.
            if (top ^ signs(top)) >> 24 == u32x4::splat(0) {
                choose(signs(top), under, top)
            } else {
                mix(under, top, opacities(top, u8::MAX))
            }
        }),
    }
}

/// The same for a row of `HALF` pixels to twice that. Most rows of tiles and keys are solid, and need no loop.
#[inline(always)]
pub fn lay_short<const HALF: usize>(row: &mut [u32], source: &[u32], coverage: Coverage) {
    let source = &source[..row.len()];
    if let (Some(first), Some(last)) = (source.first_chunk::<HALF>(), source.last_chunk::<HALF>()) {
        let mut any = u32x4::splat(0);
        for block in 0..HALF / 4 {
            any |= u32x4::new(first.as_chunks().0[block]) | u32x4::new(last.as_chunks().0[block]);
        }
        if any >> 24 == u32x4::splat(0) {
            row[..HALF].copy_from_slice(first);
            return row[source.len() - HALF..].copy_from_slice(last);
        }
    }
    lay(row, source, coverage);
}

#[inline]
pub fn lay_faded(row: &mut [u32], source: &[u32], alpha: u8) {
    combine_rows(row, source, |under, top| mix(under, top, opacities(top, alpha)));
}

/// Lays the shape of `source` in one colour.
#[inline]
pub fn lay_shape(row: &mut [u32], source: &[u32], color: Color, alpha: u8) {
    combine_rows(row, source, |under, shape| mix(under, u32x4::splat(color.0), opacities(shape, alpha)));
}

/// The same for a `source` whose pixels are each solid or clear.
#[inline]
pub fn lay_stencil(row: &mut [u32], source: &[u32], color: Color, alpha: u8) {
    let tinted = |under| mix(under, u32x4::splat(color.0), u16x8::splat(alpha.into()));
    combine_rows(row, source, |under, shape| choose(signs(shape), under, tinted(under)));
}

#[inline]
pub fn tint(row: &mut [u32], color: Color, alpha: u8) {
    let (blocks, rest) = row.as_chunks_mut::<4>();
    for block in blocks {
        *block = mix((*block).into(), u32x4::splat(color.0), u16x8::splat(alpha.into())).to_array();
    }
    rest.iter_mut().for_each(|pixel| *pixel = Color(*pixel).mix(color, alpha).0);
}

/// Colours the pixels of `row` whose `bits` are set, the lowest first.
#[inline(always)]
pub fn stipple(row: &mut [u32], mut bits: u32, color: Color) {
    let (blocks, rest) = row.as_chunks_mut::<4>();
    for block in blocks {
        let is_set = (u32x4::splat(bits) & u32x4::new([1, 2, 4, 8])).cmp_eq(u32x4::new([1, 2, 4, 8]));
        *block = choose(is_set, u32x4::splat(color.0), (*block).into()).to_array();
        bits >>= 4;
    }
    for pixel in rest {
        *pixel = if bits & 1 == 1 { color.0 } else { *pixel };
        bits >>= 1;
    }
}
