//! All the portraits, to choose one from.

use super::card::draw_framed;
use crate::{
    arcade::data::Player,
    input::Signal,
    raster::{Canvas, Point, Rect, palette::*},
    text::faces as text,
    ui::{
        Feedback, Picker, name,
        portrait::Portrait,
        theme::{self, BODY, HEADING, Icon, Look},
    },
};

const COLUMNS: usize = 5;
const CELL: i32 = 42;
const GAP: i32 = 6;
const ROWS: i32 = Portrait::COUNT.div_ceil(COLUMNS) as i32;
const GRID_HEIGHT: i32 = ROWS * (CELL + GAP) - GAP;

pub struct Gallery {
    picker: Picker,
}

fn places(area: Rect) -> Vec<Rect> {
    let along = |index: usize| index as i32 * (CELL + GAP);
    (0..Portrait::COUNT)
        .map(|index| Rect::new(area.x + along(index % COLUMNS), area.y + along(index / COLUMNS), CELL, CELL))
        .collect()
}

impl Gallery {
    pub const WIDTH: i32 = COLUMNS as i32 * (CELL + GAP) - GAP;
    pub const HEIGHT: i32 = GRID_HEIGHT + 22;

    pub fn on(portrait: Portrait) -> Self {
        Self { picker: Picker { focus: Portrait::all().position(|each| each == portrait).unwrap_or_default() } }
    }

    pub fn portrait(&self) -> Portrait {
        Portrait::of(None, self.picker.focus)
    }

    /// Says whether the portrait in focus was chosen.
    pub fn handle(&mut self, signal: &Signal, area: Rect, feedback: &mut Feedback) -> bool {
        self.picker.handle(signal, &places(area), feedback).is_some()
    }

    /// Those that `others` have are marked, but may still be chosen.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, others: &[&Player]) {
        let wearer = |portrait| others.iter().find(|other| other.portrait() == portrait);
        for (portrait, place) in Portrait::all().zip(places(area)) {
            let is_focused = portrait == self.portrait();
            theme::button(canvas, place, "", Look::focused_if(is_focused), VIOLETS);
            draw_framed(canvas, portrait, place.origin().offset(5, 4));
            if wearer(portrait).is_some() {
                let corner = Point::new(place.right() - 7, place.bottom() - 8);
                canvas.blend(place.inset(2), NIGHT, if is_focused { 0 } else { 140 });
                canvas.disc(corner, 7, VOID);
                theme::icon(canvas, Icon::Check, corner, GOLD);
            }
        }
        let line = Rect { y: area.y + GRID_HEIGHT + 10, h: HEADING.height(), ..area };
        match wearer(self.portrait()) {
            Some(other) => {
                let note = text::PortraitIsTaken { name: name::fit(other.name(), area.w / 2, BODY) }.text();
                canvas.label(&note, line, BODY.centered());
            }
            None => canvas.label(&self.portrait().name(), line, HEADING.color(PINK).centered()),
        }
    }
}
