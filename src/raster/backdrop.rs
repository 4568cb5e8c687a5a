//! A whole frame of things that seldom change, painted once and then copied.

use std::cell::RefCell;

use super::{
    canvas::Canvas,
    frame::Frame,
    rows::copy_pixels,
    screen::{SCREEN, WIDTH},
};

/// `K` is everything that the picture depends on, and `P` everything that one of its parts does.
pub struct Backdrop<K, P = ()>(RefCell<Option<Painting<K, P>>>);

struct Painting<K, P> {
    key: K,
    parts: Vec<P>,
    is_high_contrast: bool,
    frame: Frame,
}

impl<K, P> Default for Backdrop<K, P> {
    fn default() -> Self {
        Self(RefCell::new(None))
    }
}

impl<K: PartialEq> Backdrop<K> {
    /// Calls `paint`, which must cover the frame, only if the `key` or the contrast has changed.
    pub fn draw(&self, key: K, canvas: &mut Canvas, paint: impl FnOnce(&mut Canvas)) {
        self.draw_with_parts(key, &[], canvas, paint, |(), _| {});
    }
}

impl<K: PartialEq, P: PartialEq + Clone> Backdrop<K, P> {
    /// The same, and then calls `paint_part` for each of the `parts` that has changed. It must cover what that part was.
    pub fn draw_with_parts(
        &self,
        key: K,
        parts: &[P],
        canvas: &mut Canvas,
        paint: impl FnOnce(&mut Canvas),
        paint_part: impl Fn(&P, &mut Canvas),
    ) {
        let (mut kept, is_high_contrast) = (self.0.borrow_mut(), canvas.is_high_contrast());
        let stale = kept.take_if(|kept| {
            kept.key != key || kept.is_high_contrast != is_high_contrast || kept.parts.len() != parts.len()
        });
        let painting = kept.get_or_insert_with(|| {
            let mut frame = stale.map(|stale| stale.frame).unwrap_or_default();
            paint(&mut frame.canvas().in_high_contrast(is_high_contrast));
            Painting { key, parts: Vec::new(), is_high_contrast, frame }
        });
        if painting.parts != parts {
            let mut kept_canvas = painting.frame.canvas();
            let kept_canvas = &mut kept_canvas.in_high_contrast(is_high_contrast);
            let changed = parts.iter().enumerate().filter(|&(index, part)| painting.parts.get(index) != Some(part));
            changed.for_each(|(_, part)| paint_part(part, kept_canvas));
            parts.clone_into(&mut painting.parts);
        }
        canvas.for_rows(SCREEN, |start, row| {
            copy_pixels(row, &painting.frame.pixels()[(start.y * WIDTH + start.x) as usize..][..row.len()]);
        });
    }
}
