//! How well one colour reads on another, by the WCAG's measure, and making it read better.

use std::sync::LazyLock;

use super::color::Color;

const BLACK: Color = Color(0);
const FULL_WHITE: Color = Color(0xFF_FFFF);

/// The light that each level of a channel gives.
static LINEAR: LazyLock<[f32; 256]> =
    LazyLock::new(|| std::array::from_fn(|level| palette::Srgb::new(level as u8, 0, 0).into_linear::<f32>().red));

pub fn luminance(color: Color) -> f32 {
    let [red, green, blue] = color.channels().map(|level| LINEAR[usize::from(level)]);
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// From 1, for equal lightness, to 21, for black and white.
pub fn ratio(one: Color, other: Color) -> f32 {
    let (one, other) = (luminance(one) + 0.05, luminance(other) + 0.05);
    one.max(other) / one.min(other)
}

/// `ink`, made lighter or darker until it stands out from `ground` by `wanted`, or can go no further. It keeps its hue.
pub fn strengthen(ink: Color, ground: Color, wanted: f32) -> Color {
    let is_lighter = ground != FULL_WHITE && luminance(ink) >= luminance(ground);
    let extreme = if is_lighter { FULL_WHITE } else { BLACK };
    let mut steps = (0..8).map(|step| ink.mix(extreme, step * 32));
    steps.find(|&stronger| ratio(stronger, ground) >= wanted).unwrap_or(extreme)
}
