//! The colours that code draws with, from `sprites/palette.gpl`.

use super::{Color, Ramp};

pub const VOID: Color = Color(0x0B0A1A);
pub const NIGHT: Color = Color(0x16142E);
pub const INDIGO: Color = Color(0x231F4A);
pub const DUSK: Color = Color(0x352F6B);
pub const IRIS: Color = Color(0x4F4A94);
pub const MIST: Color = Color(0x8F8DC8);
pub const CLOUD: Color = Color(0xB9BADF);
pub const WHITE: Color = Color(0xF4F3FF);
pub const WINE: Color = Color(0x5C1A44);
pub const CRIMSON: Color = Color(0xA82A4C);
pub const RED: Color = Color(0xEE4B5A);
pub const BLUSH: Color = Color(0xFF9B9B);
pub const COCOA: Color = Color(0x3A2230);
pub const WALNUT: Color = Color(0x6B3D36);
pub const TAN: Color = Color(0xC49A74);
pub const PAPER: Color = Color(0xEFDFC0);
pub const RUST: Color = Color(0xA34E28);
pub const ORANGE: Color = Color(0xF58A2E);
pub const GOLD: Color = Color(0xFFC93C);
pub const CREAM: Color = Color(0xFFF0A8);
pub const PINE: Color = Color(0x14403F);
pub const FERN: Color = Color(0x237A50);
pub const GREEN: Color = Color(0x4CC152);
pub const LIME: Color = Color(0xB0EC72);
pub const NAVY: Color = Color(0x1D3480);
pub const BLUE: Color = Color(0x3568DC);
pub const SKY: Color = Color(0x74AAFF);
pub const TEAL: Color = Color(0x117791);
pub const CYAN: Color = Color(0x35D4E6);
pub const ICE: Color = Color(0xB5F7F5);
pub const PLUM: Color = Color(0x622A94);
pub const VIOLET: Color = Color(0xA850DC);
pub const PINK: Color = Color(0xF08CF0);
pub const SILVER: Color = Color(0xB8B8B8);

pub const SLATES: Ramp = Ramp::new(NIGHT, DUSK, IRIS, MIST);
pub const REDS: Ramp = Ramp::new(WINE, CRIMSON, RED, BLUSH);
pub const ORANGES: Ramp = Ramp::new(WALNUT, RUST, ORANGE, CREAM);
pub const GOLDS: Ramp = Ramp::new(RUST, ORANGE, GOLD, CREAM);
pub const GREENS: Ramp = Ramp::new(PINE, FERN, GREEN, LIME);
pub const CYANS: Ramp = Ramp::new(NAVY, TEAL, CYAN, ICE);
pub const BLUES: Ramp = Ramp::new(INDIGO, NAVY, BLUE, SKY);
pub const VIOLETS: Ramp = Ramp::new(INDIGO, PLUM, VIOLET, PINK);
