//! The `softbuffer` presenter. It scales and sends only what has changed.

use std::{num::NonZeroU32, sync::Arc};

use softbuffer::{Context, SoftBufferError, Surface};
use winit::window::Window;

use super::{Placement, Presenter, scaler::Scaler};
use crate::raster::{Frame, Rect, copy_pixels};

/// Changes are gathered in bands of this many rows.
const BAND: usize = 8;

struct Software {
    surface: Surface<Arc<Window>, Arc<Window>>,
    scaler: Option<Scaler>,
    /// The turned frame that was last shown, and what had changed in it.
    shown: Vec<u32>,
    last_changes: Option<Vec<Rect>>,
}

pub fn open(window: &Arc<Window>) -> Result<Box<dyn Presenter>, String> {
    let surface = Context::new(Arc::clone(window)).and_then(|context| Surface::new(&context, Arc::clone(window)));
    let surface = surface.map_err(|error| format!("the software presenter cannot start: {error}"))?;
    Ok(Box::new(Software { surface, scaler: None, shown: Vec::new(), last_changes: None }))
}

/// For each band of rows that differs, the columns that do.
pub(super) fn changes(old: &[u32], new: &[u32], width: usize) -> Vec<Rect> {
    let span = |(old, new): (&[u32], &[u32])| {
        let differs = |(old, new): (&u32, &u32)| old != new;
        (old != new)
            .then(|| old.iter().zip(new).position(differs).zip(old.iter().zip(new).rposition(differs)))
            .flatten()
    };
    let band = |(index, (old, new)): (usize, (&[u32], &[u32]))| {
        let (left, right) =
            old.chunks(width).zip(new.chunks(width)).filter_map(span).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))?;
        Some(Rect::new(left as i32, (index * BAND) as i32, (right + 1 - left) as i32, (new.len() / width) as i32))
    };
    old.chunks(BAND * width).zip(new.chunks(BAND * width)).enumerate().filter_map(band).collect()
}

fn damage(area: Rect) -> Option<softbuffer::Rect> {
    let (width, height) = (NonZeroU32::new(area.w as u32)?, NonZeroU32::new(area.h as u32)?);
    Some(softbuffer::Rect { x: area.x as u32, y: area.y as u32, width, height })
}

impl Software {
    fn show(&mut self, frame: &Frame, placement: Placement, exposed: bool) -> Result<(), SoftBufferError> {
        let Some(whole) = damage(placement.window) else { return Ok(()) };
        let turned = placement.turn(frame);
        self.scaler.take_if(|scaler| scaler.placement != placement);
        let is_fresh = self.scaler.is_none() || exposed;
        let scaler = self.scaler.get_or_insert_with(|| Scaler::new(placement));
        let changed = (!is_fresh).then(|| changes(&self.shown, &turned, placement.turned.w as usize));
        if changed.as_ref().is_some_and(Vec::is_empty) {
            return Ok(());
        }
        self.surface.resize(whole.width, whole.height)?;
        let window = Arc::clone(self.surface.window());
        let mut buffer = self.surface.buffer_mut()?;
        // Where two buffers take turns, this one has also missed the frame before.
        let stale = match (buffer.age(), &changed, &self.last_changes) {
            (1, Some(changed), _) => changed.clone(),
            (2, Some(changed), Some(earlier)) => [&changed[..], earlier].concat(),
            _ => {
                if placement.picture != placement.window {
                    buffer.fill(0);
                }
                vec![placement.turned]
            }
        };
        stale.into_iter().for_each(|area| scaler.paint(&turned, area, &mut buffer));
        let on_window = |area: &Rect| damage(placement.on_window(*area));
        window.pre_present_notify();
        buffer.present_with_damage(
            &changed.as_ref().map_or(vec![whole], |changed| changed.iter().filter_map(on_window).collect()),
        )?;
        self.shown.resize(turned.len(), 0);
        for area in changed.as_deref().unwrap_or(&[placement.turned]) {
            for start in (area.y..area.bottom()).map(|y| (y * placement.turned.w + area.x) as usize) {
                copy_pixels(&mut self.shown[start..][..area.w as usize], &turned[start..][..area.w as usize]);
            }
        }
        self.last_changes = changed;
        Ok(())
    }
}

impl Presenter for Software {
    fn present(&mut self, frame: &Frame, placement: Placement, exposed: bool) -> Result<(), String> {
        self.show(frame, placement, exposed).map_err(|error| error.to_string())
    }
}
