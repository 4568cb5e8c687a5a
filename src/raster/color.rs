//! Colours and blending.

/// An sRGB colour, packed as `0x00RRGGBB`, as the frame stores it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Color(pub u32);

impl Color {
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    pub const fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// This colour with `top` laid over it: 0 keeps this one, 255 gives `top`.
    #[inline]
    pub const fn mix(self, top: Self, alpha: u8) -> Self {
        let weight = alpha as u32 + (alpha as u32 >> 7);
        let rest = 256 - weight;
        // Red and blue are far enough apart to share one multiplication.
        let red_blue = (self.0 & 0xFF_00FF).wrapping_mul(rest).wrapping_add((top.0 & 0xFF_00FF).wrapping_mul(weight));
        let green = (self.0 & 0xFF00).wrapping_mul(rest).wrapping_add((top.0 & 0xFF00).wrapping_mul(weight));
        Self(((red_blue & 0xFF00_FF00) | (green & 0x00FF_0000)) >> 8)
    }
}

/// Four shades of one hue, from shadow to highlight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ramp {
    pub deep: Color,
    pub dark: Color,
    pub base: Color,
    pub light: Color,
}

impl Ramp {
    pub const fn new(deep: Color, dark: Color, base: Color, light: Color) -> Self {
        Self { deep, dark, base, light }
    }

    pub const fn shades(self) -> [Color; 4] {
        [self.deep, self.dark, self.base, self.light]
    }
}
