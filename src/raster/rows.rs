//! Laying one row of pixels over another, four at a time. Each gives exactly what [`Color::mix`] would.

use bytemuck::cast;
use wide::{i32x4, u16x8, u32x4};

use super::{color::Color, screen::WIDTH, stretches::Coverage};

/// A shorter row is quicker to stencil than to hand to the system's copy.
const LONG: usize = 32;

/// Copies in pieces. Past 2 KB glibc uses `rep movsb`, which on some AMD
/// processors is ten times slower when the two buffers happen to line up badly.
#[inline]
pub fn copy_pixels(target: &mut [u32], source: &[u32]) {
    const PIECE: usize = 480;
    target.chunks_mut(PIECE).zip(source.chunks(PIECE)).for_each(|(target, source)| target.copy_from_slice(source));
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

#[inline]
pub fn lay_faded(row: &mut [u32], source: &[u32], alpha: u8) {
    combine_rows(row, source, |under, top| mix(under, top, opacities(top, alpha)));
}

/// Lays the shape of `source` in one colour.
#[inline]
pub fn lay_shape(row: &mut [u32], source: &[u32], color: Color, alpha: u8) {
    combine_rows(row, source, |under, shape| mix(under, u32x4::splat(color.0), opacities(shape, alpha)));
}

#[inline]
pub fn tint(row: &mut [u32], color: Color, alpha: u8) {
    static UNUSED: [u32; WIDTH as usize] = [0; _];
    combine_rows(row, &UNUSED, |under, _| mix(under, u32x4::splat(color.0), u16x8::splat(alpha.into())));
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
