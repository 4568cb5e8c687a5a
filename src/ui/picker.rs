//! A cursor over any arrangement of buttons: a row, a keypad, a keyboard.

use super::{feedback::Feedback, touch};
use crate::{
    input::{Pointer, Signal, menu},
    raster::Rect,
};

/// Which of some targets has the focus. The caller keeps the targets, and
/// passes the same rectangles that it draws.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Picker {
    pub focus: usize,
}

impl Picker {
    /// Moves by stick or pointer, and gives the target that was confirmed or clicked.
    pub fn handle(&mut self, signal: &Signal, targets: &[Rect], feedback: &mut Feedback) -> Option<usize> {
        let under = |point| targets.iter().position(|target| target.contains(point));
        let before = self.focus.min(targets.len().checked_sub(1)?);
        self.focus = match *signal {
            Signal::Pointer(Pointer::Down(point)) => {
                return touch::nearest(targets, point).inspect(|&clicked| self.focus = clicked);
            }
            Signal::Pointer(Pointer::Moved(point)) => under(point).unwrap_or(before),
            _ => signal
                .stepped()
                .and_then(|command| command.direction())
                .map_or(before, |to| neighbour(targets, before, to)),
        };
        if self.focus != before {
            feedback.beep("move");
        }
        (signal.pressed() == Some(menu::CONFIRM)).then_some(self.focus)
    }
}

/// The next target from `from` in a direction, wrapping round at the edge.
/// Left and right stay in the row; up and down go to the nearest in the next row.
pub(super) fn neighbour(targets: &[Rect], from: usize, (dx, dy): (i32, i32)) -> usize {
    let here = targets[from];
    let shares_row = |target: &Rect| target.y < here.bottom() && here.y < target.bottom();
    let candidates =
        targets.iter().enumerate().filter(|&(index, target)| index != from && shares_row(target) == (dy == 0));
    let nearest = candidates.min_by_key(|(_, target)| {
        let ahead = (target.x - here.x) * dx + (target.y - here.y) * dy;
        (ahead <= 0, ahead, (target.center().x - here.center().x).abs())
    });
    nearest.map_or(from, |(index, _)| index)
}

/// `count` equal rectangles, `gap` apart and at most `widest`, centred in `area`.
pub fn row_of(count: usize, area: Rect, widest: i32, gap: i32) -> Vec<Rect> {
    let count = count as i32;
    let width = ((area.w + gap) / count.max(1) - gap).min(widest);
    let left = area.center().x - (count * (width + gap) - gap) / 2;
    (0..count).map(|index| Rect::new(left + index * (width + gap), area.y, width, area.h)).collect()
}
