//! Turns events into sounds and animations.

use std::fmt::Display;

use super::{Desk, keypad::Key, layout};
use crate::{
    games::{Audience, ViewOf},
    raster::{Burst, Canvas, Particles, Point, Rect, ease, palette::*},
    rules::sudoku::{Cell, Cells, Digit, Event, Sudoku, coach::Coach},
    synth::{Sounds, sounds},
    ui::{Banner, Feedback},
};

static SOUNDS: Sounds = sounds!("sudoku/effects.txt");

/// Each digit has its own note, on a pentatonic scale.
const SEMITONES: [i32; 9] = [-5, -3, 0, 2, 4, 7, 9, 12, 14];
/// A ripple takes this long to reach the next cell, and lifts each for `RIPPLE_HOP`.
const RIPPLE_PACE: u32 = 3;
const RIPPLE_HOP: u32 = 20;
const RIPPLE_TICKS: u32 = 16 * RIPPLE_PACE + RIPPLE_HOP;
const STROKE_TICKS: u32 = 16;
const PRESS_TICKS: u32 = 6;
const REMARK_TICKS: u32 = 6 * 60;
const INK: Burst = Burst { count: 10, colors: &[BLUE, SKY, GOLD], speed: 1.6, life: 22, ..Burst::SPARKS };

struct Ripple {
    cells: Cells,
    from: Cell,
    age: u32,
}

/// How a digit arrives.
#[derive(Clone, Copy)]
enum Stroke {
    Drop,
    Shake,
}

/// Things that last a while. Each holds its age in ticks.
#[derive(Default)]
pub struct Effects {
    ripples: Vec<Ripple>,
    stroke: Option<((Cell, Stroke), u32)>,
    pressed: Option<(Key, u32)>,
    remark: Option<(String, u32)>,
    banner: Option<Banner>,
    particles: Particles,
    is_calm: bool,
    has_changed: bool,
}

impl Desk {
    /// Keeps the cursor and the lesson in step with the game, whoever is playing it.
    pub(super) fn follow(&mut self, event: &Event, view: &ViewOf<Self>) {
        self.lesson = None;
        self.coach = (*event == Event::Hinted).then(|| Coach::new(view.rules));
        self.cursor = match *event {
            Event::Undone(cell) | Event::Redone(cell) => cell,
            Event::Started => view.rules.entries().blanks().next().unwrap_or_default(),
            // A player's own cursor may already have moved on.
            Event::Set(cell)
            | Event::Right(cell, _)
            | Event::Wrong(cell)
            | Event::Erased(cell)
            | Event::Noted(cell, _)
                if view.audience == Audience::Spectator =>
            {
                cell
            }
            _ => self.cursor,
        };
    }
}

impl Effects {
    pub fn cue(&mut self, event: &Event, cursor: Cell, game: &Sudoku, feedback: &mut Feedback) {
        (self.remark, self.is_calm) = (None, feedback.calm);
        let tuned = |name, digit: Digit| SOUNDS.get(name).semitones(SEMITONES[digit.index()]);
        let sound = match *event {
            Event::Set(cell) => {
                self.stroke = Some(((cell, Stroke::Drop), 0));
                SOUNDS.get("stamp")
            }
            Event::Right(cell, digit) => {
                self.stroke = Some(((cell, Stroke::Drop), 0));
                feedback.burst(&mut self.particles, &INK, layout::cell(cell).inset(8));
                tuned("right", digit)
            }
            Event::Wrong(cell) => {
                self.stroke = Some(((cell, Stroke::Shake), 0));
                self.remark = Some(("You have tried that before, so it costs nothing.".to_owned(), 0));
                SOUNDS.get("wrong")
            }
            Event::Mistake => {
                feedback.rumble(140);
                SOUNDS.get("mistake")
            }
            Event::Erased(_) => SOUNDS.get("erase"),
            Event::Noted(_, digit) => tuned("note", digit),
            Event::Rewritten => SOUNDS.get("scribble"),
            Event::Undone(_) => SOUNDS.get("undo"),
            Event::Redone(_) => SOUNDS.get("redo"),
            Event::Hinted => SOUNDS.get("hint"),
            Event::UnitFinished(unit, from) => {
                // Units that finish together ring one after another, each higher.
                let earlier = self.ripples.iter().filter(|ripple| ripple.age == 0).count();
                self.ripple(unit.cells(), from);
                SOUNDS.get("unit").semitones([0, 5, 7][earlier % 3]).after(0.06 + 0.14 * earlier as f32)
            }
            Event::DigitFinished(digit) => {
                self.ripple(game.entries().cells_with(Some(digit)), cursor);
                SOUNDS.get("digit").after(0.12)
            }
            Event::Started => {
                self.ripple(Cells::ALL - game.givens().blanks(), Cell::default());
                SOUNDS.get("unit")
            }
            Event::Won => {
                self.ripples.clear();
                self.ripple(Cells::ALL, cursor);
                self.banner = Some(Banner::new("Solved!", ORANGES, 130));
                feedback.burst(&mut self.particles, &Burst::CONFETTI, Rect::around(layout::GRID.center(), 220, 40));
                SOUNDS.get("won").after(0.4)
            }
            Event::Lost => {
                self.banner = Some(Banner::new("Three mistakes", REDS, 100));
                SOUNDS.get("lost").after(0.3)
            }
        };
        feedback.play(sound);
    }

    fn ripple(&mut self, cells: Cells, from: Cell) {
        self.ripples.push(Ripple { cells, from, age: 0 });
    }

    /// Says why something cannot be done.
    pub fn refuse(&mut self, reason: impl Display, feedback: &mut Feedback) {
        self.remark = Some((super::explain::sentence(&reason.to_string()), 0));
        feedback.beep("refuse");
    }

    pub fn press(&mut self, key: Key) {
        self.pressed = Some((key, 0));
    }

    /// Notes that the picture changed in this tick, though nothing is moving.
    pub fn touch(&mut self) {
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
        expire(&mut self.stroke, STROKE_TICKS);
        self.ripples.retain_mut(|ripple| {
            ripple.age += 1;
            ripple.age < RIPPLE_TICKS
        });
        self.banner.take_if(|banner| !banner.tick());
        self.particles.tick();
    }

    pub fn is_running(&self) -> bool {
        !self.ripples.is_empty() || self.stroke.is_some() || self.banner.is_some() || !self.particles.is_empty()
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
        let rest = layout::cell(cell).origin();
        let lifted = rest.offset(0, -ease::mix(0, 4, self.glow(cell)));
        match self.stroke.filter(|((struck, _), _)| *struck == cell) {
            _ if self.is_calm => rest,
            Some(((_, Stroke::Drop), age)) => {
                lifted.offset(0, ease::mix(-6, 0, ease::overshoot(ease::progress(age, 9))))
            }
            Some(((_, Stroke::Shake), age)) => lifted.offset([3, -3, 2, -2, 1, -1, 0][(age as usize / 2).min(6)], 0),
            None => lifted,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        self.particles.draw(canvas);
        if let Some(banner) = &self.banner {
            banner.draw(canvas, layout::GRID.center());
        }
    }
}
