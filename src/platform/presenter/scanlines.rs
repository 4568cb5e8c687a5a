//! The dark lines of a tube monitor.

use std::f32::consts::TAU;

use crate::platform::placement::Placement;

/// How much the middle of a line takes from each channel, in 256ths.
const DARKEST: u8 = 96;
/// Where the middle of a line is, down a row of the frame: that of the lowest third.
const LINE_MIDDLE: f32 = 5.0 / 6.0;
/// A screen gives light in proportion to this power of a channel.
const GAMMA: f32 = 2.2;

/// How much to darken each row of the picture, in 256ths.
pub fn darkness(placement: Placement) -> Vec<u8> {
    let (picture, frame) = (placement.picture.h, placement.turned.h);
    let times = picture / frame;
    let of_row = |row: i32| {
        if !placement.scanlines || times < 2 {
            0
        } else if picture % frame == 0 || 2 * picture < 5 * frame {
            // Under 2.5 times, lines that kept step with the frame would fade in and out. These keep the window's step.
            if times - row % times <= (times / 3).max(1) { DARKEST } else { 0 }
        } else {
            wave_at((row as f32 + 0.5) * frame as f32 / picture as f32)
        }
    };
    (0..picture).map(of_row).collect()
}

/// The darkness this many rows down the frame.
///
/// A hard-edged line has harmonics, which beat with the window's rows as broad bands. A sine wave of light has none.
fn wave_at(rows: f32) -> u8 {
    let least_light = (1.0 - f32::from(DARKEST) / 256.0).powf(GAMMA);
    let depth = (1.0 + (TAU * (rows.fract() - LINE_MIDDLE)).cos()) / 2.0;
    let light = 1.0 - depth * (1.0 - least_light);
    (256.0 * (1.0 - light.powf(GAMMA.recip()))).round() as u8
}
