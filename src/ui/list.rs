//! A scrolling menu of rows, some of which hold a value.

use super::{
    feedback::Feedback,
    theme::{self, BODY, Icon},
    touch,
};
use crate::{
    input::{Pointer, Signal, menu},
    raster::{Canvas, Point, Ramp, Rect, palette::*},
    settings::{Kind, Setting},
    text::console as text,
};

const ROW_HEIGHT: i32 = 20;
const VALUE_WIDTH: i32 = 112;
const SCROLLBAR_WIDTH: i32 = 14;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// The row is a plain button.
    None,
    /// A remark at the right, which the row does not change.
    Note(String),
    /// A value between arrows.
    Adjustable(String),
    Toggle(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub label: String,
    pub value: Value,
}

impl Row {
    pub fn button(label: impl Into<String>) -> Self {
        Self { label: label.into(), value: Value::None }
    }

    pub fn noted(label: impl Into<String>, note: impl Into<String>) -> Self {
        Self { label: label.into(), value: Value::Note(note.into()) }
    }

    pub fn setting(setting: &Setting, value: i32) -> Self {
        let value = if matches!(setting.kind, Kind::Toggle { .. }) {
            Value::Toggle(value != 0)
        } else {
            Value::Adjustable(setting.show(value))
        };
        Self { label: setting.label.into(), value }
    }

    fn is_adjustable(&self) -> bool {
        matches!(self.value, Value::Adjustable(_) | Value::Toggle(_))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    Picked(usize),
    /// A row, and -1 or 1.
    Adjusted(usize, i32),
}

/// The place of a menu on the screen and of the cursor in it. The caller makes
/// the rows afresh for each call, so they cannot go stale.
#[derive(Clone, Copy, Debug)]
pub struct List {
    area: Rect,
    focus: usize,
    first_shown: usize,
    row_height: i32,
    scrollbar_width: i32,
}

impl List {
    pub const fn new(area: Rect) -> Self {
        Self { area, focus: 0, first_shown: 0, row_height: ROW_HEIGHT, scrollbar_width: SCROLLBAR_WIDTH }
    }

    pub const fn for_fingers(self) -> Self {
        Self { row_height: touch::LEAST, scrollbar_width: touch::LEAST, ..self }
    }

    /// The same cursor, in another place.
    pub const fn at(self, area: Rect) -> Self {
        Self { area, ..self }
    }

    const fn height_of(&self, rows: usize) -> i32 {
        rows as i32 * self.row_height
    }

    /// The height of as many of the `rows` as there is `room` for.
    pub fn height_within(&self, rows: usize, room: i32) -> i32 {
        self.height_of(rows.min((room / self.row_height).max(1) as usize))
    }

    pub fn focus(&self) -> usize {
        self.focus
    }

    pub fn set_focus(&mut self, row: usize) {
        self.focus = row;
        self.first_shown = self.first_shown.clamp((row + 1).saturating_sub(self.capacity()), row);
    }

    pub fn handle(&mut self, signal: &Signal, rows: &[Row], feedback: &mut Feedback) -> Option<Selection> {
        let last = rows.len().checked_sub(1)?;
        let before = self.focus.min(last);
        let moved_by = |count: i32| before.saturating_add_signed(count as isize).min(last);
        let (focus, adjustment) = match (signal, signal.stepped()) {
            (&Signal::Pointer(Pointer::Moved(point)), _) => (self.row_at(point, rows).unwrap_or(before), None),
            (&Signal::Pointer(Pointer::Wheel(notches)), _) => (moved_by(notches), None),
            (&Signal::Pointer(Pointer::Down(point)), _) => match self.row_at(point, rows) {
                Some(row) => (row, Some(self.side_clicked(row, point, rows))),
                None if self.area.contains(point) && rows.len() > self.capacity() => {
                    let page = self.capacity() as i32;
                    let step = if point.y < self.area.center().y { -page } else { page };
                    self.first_shown =
                        self.first_shown.saturating_add_signed(step as isize).min(rows.len() - self.capacity());
                    (moved_by(step), None)
                }
                None => return None,
            },
            (_, Some(menu::UP)) => (before.checked_sub(1).unwrap_or(last), None),
            (_, Some(menu::DOWN)) => (if before == last { 0 } else { before + 1 }, None),
            (_, Some(menu::LEFT)) if rows[before].is_adjustable() => (before, Some(-1)),
            (_, Some(menu::RIGHT)) if rows[before].is_adjustable() => (before, Some(1)),
            _ => (before, (signal.pressed() == Some(menu::CONFIRM)).then_some(1)),
        };
        self.set_focus(focus);
        let (sound, choice) = match adjustment {
            Some(direction) if rows[focus].is_adjustable() => ("adjust", Some(Selection::Adjusted(focus, direction))),
            Some(_) => ("confirm", Some(Selection::Picked(focus))),
            None if focus != before => ("move", None),
            None => return None,
        };
        feedback.beep(sound);
        choice
    }

    pub fn draw(&self, canvas: &mut Canvas, rows: &[Row], accent: Ramp) {
        let centered = rows.iter().all(|row| row.value == Value::None);
        for index in self.shown(rows) {
            let (area, row) = (self.row_area(index, rows), &rows[index]);
            let focused = index == self.focus.min(rows.len() - 1);
            if focused {
                theme::button(canvas, Rect { h: area.h - 1, ..area }, "", theme::Look::Focused, accent);
            }
            let style = if focused { BODY.color(WHITE).shadow(accent.deep) } else { BODY };
            let inside = Rect::new(area.x + 9, area.y - 1, area.w - 18, area.h);
            canvas.label(&row.label, inside, if centered { style.centered() } else { style });
            let value = value_area(area).offset(0, -1);
            match &row.value {
                Value::None => {}
                Value::Note(note) => {
                    canvas.label(note, inside, if focused { style } else { style.color(MIST) }.right())
                }
                Value::Adjustable(text) => {
                    let arrows = if focused { WHITE } else { IRIS };
                    theme::icon(canvas, Icon::Left, Point::new(value.x + 6, value.center().y - 1), arrows);
                    theme::icon(canvas, Icon::Right, Point::new(value.right() - 7, value.center().y - 1), arrows);
                    canvas.label(text, value, style.color(if focused { WHITE } else { accent.light }).centered());
                }
                &Value::Toggle(on) => draw_toggle(canvas, value.center(), on, accent),
            }
        }
        if rows.len() > self.capacity() {
            self.draw_scrollbar(canvas, rows.len(), accent);
        }
    }

    /// The part of the list that the rows of a `range` fill, which is empty if they are scrolled away.
    pub fn area_of(&self, range: std::ops::Range<usize>) -> Rect {
        let top = self.area.y + self.height_of(range.start) - self.height_of(self.first_shown);
        Rect { y: top, h: self.height_of(range.len()), ..self.area }.intersect(self.area)
    }

    fn draw_scrollbar(&self, canvas: &mut Canvas, count: usize, accent: Ramp) {
        let track = Rect::new(self.area.right() - self.scrollbar_width / 2, self.area.y + 12, 4, self.area.h - 25);
        let to_pixels = |rows: usize| track.h * rows as i32 / count as i32;
        canvas.fill_rounded(track, VOID);
        canvas.fill_rounded(
            Rect { y: track.y + to_pixels(self.first_shown), h: to_pixels(self.capacity()) + 1, ..track },
            accent.base,
        );
        theme::icon(canvas, Icon::Up, Point::new(track.center().x, track.y - 7), MIST);
        theme::icon(canvas, Icon::Down, Point::new(track.center().x, track.bottom() + 7), MIST);
    }

    fn capacity(&self) -> usize {
        (self.area.h / self.row_height).max(1) as usize
    }

    fn shown(&self, rows: &[Row]) -> std::ops::Range<usize> {
        self.first_shown..rows.len().min(self.first_shown + self.capacity())
    }

    fn row_area(&self, index: usize, rows: &[Row]) -> Rect {
        let width = self.area.w - if rows.len() > self.capacity() { self.scrollbar_width } else { 0 };
        Rect::new(self.area.x, self.area.y + self.height_of(index - self.first_shown), width, self.row_height)
    }

    fn row_at(&self, point: Point, rows: &[Row]) -> Option<usize> {
        self.shown(rows).find(|&index| self.row_area(index, rows).contains(point))
    }

    /// -1 on the left half of a row's value, and 1 anywhere else on the row.
    fn side_clicked(&self, row: usize, point: Point, rows: &[Row]) -> i32 {
        let value = value_area(self.row_area(row, rows));
        if (value.x - 8..value.center().x).contains(&point.x) { -1 } else { 1 }
    }
}

fn value_area(row: Rect) -> Rect {
    Rect { x: row.right() - VALUE_WIDTH - 3, w: VALUE_WIDTH, ..row }
}

fn draw_toggle(canvas: &mut Canvas, center: Point, on: bool, accent: Ramp) {
    let track = Rect::around(center, 42, 13).offset(0, -1);
    canvas.fill_rounded(track, VOID);
    let (knob_x, label_x) = if on { (track.right() - 13, track.x + 2) } else { (track.x + 1, track.x + 14) };
    let knob = Rect::new(knob_x, track.y + 1, 12, 11);
    canvas.fill_rounded(knob, if on { accent.base } else { DUSK });
    canvas.fill_rounded(Rect { h: 9, ..knob }, if on { accent.light } else { MIST });
    let style = theme::CAPTION.color(if on { WHITE } else { MIST }).centered();
    canvas.label(&if on { text::SWITCH_ON } else { text::SWITCH_OFF }, Rect { x: label_x, w: 27, ..track }, style);
}
