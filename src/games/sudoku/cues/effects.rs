//! The animations that are running, and the remark that is on show.

use crate::{
    games::sudoku::{controls::keypad::Key, layout::paper},
    raster::{Canvas, Particles, Point, ease},
    rules::sudoku::{Cell, Cells},
    ui::Banner,
};

/// A ripple takes this long to reach the next cell, and lifts each for `RIPPLE_HOP`.
const RIPPLE_PACE: u32 = 3;
const RIPPLE_HOP: u32 = 20;
const RIPPLE_TICKS: u32 = 16 * RIPPLE_PACE + RIPPLE_HOP;
const ARRIVAL_TICKS: u32 = 16;
const PRESS_TICKS: u32 = 6;
const REMARK_TICKS: u32 = 6 * 60;

/// A wave of light that spreads over some cells.
struct Ripple {
    cells: Cells,
    from: Cell,
    age: u32,
}

/// How a digit comes into its cell.
#[derive(Clone, Copy)]
pub enum Arrival {
    Drop,
    Shake,
}

/// Things that last a while. Each holds its age in ticks.
#[derive(Default)]
pub struct Effects {
    pub banner: Option<Banner>,
    pub particles: Particles,
    /// With reduced motion, digits stay where they are.
    pub is_calm: bool,
    ripples: Vec<Ripple>,
    arrival: Option<((Cell, Arrival), u32)>,
    pressed: Option<(Key, u32)>,
    /// A sentence on the status card, such as why something cannot be done.
    remark: Option<(String, u32)>,
    has_changed: bool,
}

impl Effects {
    pub fn ripple(&mut self, cells: Cells, from: Cell) {
        self.ripples.push(Ripple { cells, from, age: 0 });
    }

    /// How many ripples have begun in this tick.
    pub fn new_ripples(&self) -> usize {
        self.ripples.iter().filter(|ripple| ripple.age == 0).count()
    }

    pub fn clear_ripples(&mut self) {
        self.ripples.clear();
    }

    pub fn bring_in_digit(&mut self, cell: Cell, arrival: Arrival) {
        self.arrival = Some(((cell, arrival), 0));
    }

    pub fn show_remark(&mut self, remark: String) {
        self.remark = Some((remark, 0));
    }

    pub fn clear_remark(&mut self) {
        self.remark = None;
    }

    pub fn press(&mut self, key: Key) {
        self.pressed = Some((key, 0));
    }

    /// Notes that the picture changed in this tick, though nothing is moving.
    pub fn note_change(&mut self) {
        self.has_changed = true;
    }

    pub fn tick(&mut self) {
        /// Ages a thing, and says whether that ended it.
        fn expire<T>(thing: &mut Option<(T, u32)>, life: u32) -> bool {
            let is_over = |(_, age): &mut (T, u32)| {
                *age += 1;
                *age > life
            };
            thing.take_if(is_over).is_some()
        }
        let is_new_remark = self.remark.as_ref().is_some_and(|(_, age)| *age == 0);
        self.has_changed = self.is_running() || is_new_remark;
        self.has_changed |= expire(&mut self.pressed, PRESS_TICKS) | expire(&mut self.remark, REMARK_TICKS);
        expire(&mut self.arrival, ARRIVAL_TICKS);
        self.ripples.retain_mut(|ripple| {
            ripple.age += 1;
            ripple.age < RIPPLE_TICKS
        });
        self.banner.take_if(|banner| !banner.tick());
        self.particles.tick();
    }

    pub fn is_running(&self) -> bool {
        !self.ripples.is_empty() || self.arrival.is_some() || self.banner.is_some() || !self.particles.is_empty()
    }

    pub fn is_still(&self) -> bool {
        !self.has_changed
    }

    pub fn remark(&self) -> Option<&str> {
        self.remark.as_ref().map(|(text, _)| text.as_str())
    }

    pub fn is_pressed(&self, key: Key) -> bool {
        self.pressed.is_some_and(|(pressed, _)| pressed == key)
    }

    /// How high the ripples have lifted a cell, from 0 to 1.
    pub fn glow(&self, cell: Cell) -> f32 {
        let height = |ripple: &Ripple| {
            let distance = cell.row().abs_diff(ripple.from.row()) + cell.column().abs_diff(ripple.from.column());
            ease::hop(ease::progress(ripple.age.saturating_sub(distance as u32 * RIPPLE_PACE), RIPPLE_HOP))
        };
        self.ripples.iter().filter(|ripple| ripple.cells.has(cell)).map(height).fold(0.0, f32::max)
    }

    /// Where the digit of a cell is drawn.
    pub fn digit_origin(&self, cell: Cell) -> Point {
        let rest = paper::cell(cell).origin();
        let lifted = rest.offset(0, -ease::mix(0, 4, self.glow(cell)));
        match self.arrival.filter(|((written, _), _)| *written == cell) {
            _ if self.is_calm => rest,
            Some(((_, Arrival::Drop), age)) => {
                lifted.offset(0, ease::mix(-6, 0, ease::overshoot(ease::progress(age, 9))))
            }
            Some(((_, Arrival::Shake), age)) => lifted.offset([3, -3, 2, -2, 1, -1, 0][(age as usize / 2).min(6)], 0),
            None => lifted,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.particles.draw(canvas);
        if let Some(banner) = &self.banner {
            banner.draw(canvas, paper::GRID.center());
        }
    }
}
