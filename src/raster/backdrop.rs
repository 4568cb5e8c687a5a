//! A whole frame of things that seldom change, painted once and then copied.

use std::cell::RefCell;

use super::{
    canvas::Canvas,
    frame::Frame,
    rows::copy_pixels,
    screen::{SCREEN, WIDTH},
};

/// `K` is everything that the picture depends on.
pub struct Backdrop<K>(RefCell<Option<Painting<K>>>);

struct Painting<K> {
    key: K,
    is_high_contrast: bool,
    frame: Frame,
}

impl<K> Default for Backdrop<K> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<K: PartialEq> Backdrop<K> {
    /// Calls `paint`, which must cover the frame, only if the `key` or the contrast has changed.
    pub fn draw(&self, key: K, canvas: &mut Canvas, paint: impl FnOnce(&mut Canvas)) {
        let (mut kept, is_high_contrast) = (self.0.borrow_mut(), canvas.is_high_contrast());
        let stale = kept.take_if(|kept| kept.key != key || kept.is_high_contrast != is_high_contrast);
        let painting = kept.get_or_insert_with(|| {
            let mut frame = stale.map(|stale| stale.frame).unwrap_or_default();
            paint(&mut frame.canvas().in_high_contrast(is_high_contrast));
            Painting { key, is_high_contrast, frame }
        });
        canvas.for_rows(SCREEN, |start, row| {
            copy_pixels(row, &painting.frame.pixels()[(start.y * WIDTH + start.x) as usize..][..row.len()]);
        });
    }
}
