//! Writing a GIF in which each frame holds only what changed.

use std::{
    collections::HashMap,
    error::Error,
    fs::File,
    io::{BufWriter, Write},
    path::Path,
};

use crate::{
    arcade::FRAMES_PER_SECOND,
    raster::{Color, HEIGHT, WIDTH},
    store::user_files,
};

/// A GIF counts in hundredths of a second.
const DELAY: u16 = 100 / FRAMES_PER_SECOND as u16;
const LAST_DELAY: u16 = 200;

pub struct Animation {
    encoder: gif::Encoder<BufWriter<File>>,
    shown: Vec<u32>,
    /// A frame is written once it is known how long it stays.
    waiting: Option<gif::Frame<'static>>,
}

impl Animation {
    pub fn create(path: &Path) -> Result<Self, gif::EncodingError> {
        let mut encoder = gif::Encoder::new(user_files::create(path)?, WIDTH as u16, HEIGHT as u16, &[])?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        // No pixel has its top byte set, so the first frame differs everywhere.
        Ok(Self { encoder, shown: vec![u32::MAX; (WIDTH * HEIGHT) as usize], waiting: None })
    }

    pub fn add(&mut self, pixels: &[u32]) -> Result<(), gif::EncodingError> {
        if let Some(earlier) = difference(&self.shown, pixels).and_then(|next| self.waiting.replace(next)) {
            self.encoder.write_frame(&earlier)?;
        }
        self.hold(DELAY);
        self.shown.copy_from_slice(pixels);
        Ok(())
    }

    pub fn finish(mut self) -> Result<(), Box<dyn Error>> {
        self.hold(LAST_DELAY);
        self.waiting.iter().try_for_each(|last| self.encoder.write_frame(last))?;
        Ok(self.encoder.into_inner()?.flush()?)
    }

    fn hold(&mut self, delay: u16) {
        self.waiting.iter_mut().for_each(|waiting| waiting.delay = waiting.delay.saturating_add(delay));
    }
}

/// The rows that differ, with unchanged pixels left clear.
fn difference(old: &[u32], new: &[u32]) -> Option<gif::Frame<'static>> {
    let width = WIDTH as usize;
    let rows = || old.chunks(width).zip(new.chunks(width));
    let (top, bottom) = (rows().position(|(old, new)| old != new)?, rows().rposition(|(old, new)| old != new)? + 1);
    let changed: Vec<Option<u32>> = old
        .iter()
        .zip(new)
        .take(bottom * width)
        .skip(top * width)
        .map(|(old, &new)| (*old != new).then_some(new))
        .collect();
    // Blends can make more colours than a GIF has room for; dropping low bits merges them.
    let (palette, indices) = (0..8).find_map(|dropped| index(&changed, dropped))?;
    let frame = gif::Frame::from_palette_pixels(WIDTH as u16, (bottom - top) as u16, indices, palette, Some(0));
    Some(gif::Frame { top: top as u16, delay: 0, dispose: gif::DisposalMethod::Keep, ..frame })
}

/// A palette whose entry 0 is clear, and each pixel's entry, if 255 colours are enough.
fn index(pixels: &[Option<u32>], dropped_bits: u32) -> Option<(Vec<u8>, Vec<u8>)> {
    let mask = (0xFF << dropped_bits & 0xFF) * 0x01_0101;
    let (mut palette, mut entries) = (vec![0; 3], HashMap::new());
    let entry_of = |pixel: &Option<u32>| {
        let Some(color) = *pixel else { return Some(0) };
        let next = entries.len() + 1;
        let entry = *entries.entry(color & mask).or_insert_with(|| {
            palette.extend(Color(color).channels());
            next
        });
        u8::try_from(entry).ok()
    };
    let indices = pixels.iter().map(entry_of).collect::<Option<_>>()?;
    Some((palette, indices))
}
