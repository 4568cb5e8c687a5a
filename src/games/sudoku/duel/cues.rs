//! Turns a duel's events into sounds and animations.

use crate::{
    games::{
        Motion, SEAT_COLOURS, View,
        sudoku::{
            assets::SOUNDS,
            cues::{
                effects::{Arrival, Effects},
                ring_unit, tuned,
            },
            layout::{duel as layout, paper},
        },
    },
    raster::{Burst, Color, ease, palette::*},
    rules::{
        TICKS_PER_SECOND,
        sudoku::{
            Cell, Cells, Digit, Rating,
            duel::{Duel, Event, Refusal, SEATS, UNIT_POINTS},
            logic::{Board, Effect, Effort},
        },
    },
    text::sudoku_duel as text,
    ui::{Banner, Feedback, FlyingText, name, theme::HEADING},
};

const FLIGHT_TICKS: u32 = 36;
const JUMP_TICKS: u32 = 12;
const PRESS_TICKS: u32 = 10;
const REMARK_TICKS: u32 = 2 * TICKS_PER_SECOND;
const BANNER_TICKS: u32 = 130;
/// The width of a winner's name, before the banner doubles it.
const BANNER_NAME_WIDTH: i32 = 90;
/// When no cell has been claimed for this long, a bulb shows where one can be.
const LULL_BEFORE_NUDGE: u32 = 25 * TICKS_PER_SECOND;

const SPARKS: [Burst; SEATS] = [sparks(&[TEAL, CYAN, WHITE]), sparks(&[RUST, ORANGE, WHITE])];

const fn sparks(colors: &'static [Color]) -> Burst {
    Burst { count: 12, colors, speed: 1.8, life: 22, ..Burst::SPARKS }
}

/// What is moving on one seat's card and keypad. Each holds the ticks that it has left.
#[derive(Default)]
pub struct SideShow {
    pressed: Option<(Digit, u32)>,
    remark: Option<(String, u32)>,
    jump_left: u32,
}

impl SideShow {
    pub fn pressed(&self) -> Option<Digit> {
        self.pressed.map(|(digit, _)| digit)
    }

    pub fn remark(&self) -> Option<&str> {
        self.remark.as_ref().map(|(remark, _)| remark.as_str())
    }

    /// How high the score has jumped, from 0 to 1.
    pub fn jump(&self) -> f32 {
        ease::hop(ease::progress(self.jump_left, JUMP_TICKS))
    }

    fn say(&mut self, remark: impl Into<String>) {
        self.remark = Some((remark.into(), REMARK_TICKS));
    }

    /// Says whether anything was on show.
    fn tick(&mut self) -> bool {
        fn run_down<T>(thing: &mut Option<(T, u32)>) -> bool {
            let was_shown = thing.is_some();
            *thing = thing.take().and_then(|(thing, left)| Some((thing, left.checked_sub(1)?)));
            was_shown
        }
        self.jump_left = self.jump_left.saturating_sub(1);
        run_down(&mut self.pressed) | run_down(&mut self.remark)
    }
}

#[derive(Default)]
pub struct Show {
    /// On the paper, as in a solo game.
    pub effects: Effects,
    pub sides: [SideShow; SEATS],
    pub flights: Vec<FlyingText>,
    /// A cell that can be filled now, once both have been stuck for a while.
    pub nudge: Option<Cell>,
    has_changed: bool,
}

impl Show {
    pub fn cue(&mut self, event: Event, view: &View<Duel>, feedback: &mut Feedback) {
        self.effects.is_calm = feedback.calm;
        let is_person = |seat: usize| view.rules.lineup()[seat].bot.is_none();
        match event {
            Event::Moved { seat } if is_person(seat) => feedback.beep_higher("move", [0, -5][seat]),
            Event::Freed { seat } if is_person(seat) => {
                self.sides[seat].remark = None;
                feedback.play(SOUNDS.get("unlock"));
                feedback.rumble_for(seat, 50);
            }
            Event::Moved { .. } | Event::Freed { .. } => {}
            Event::Claimed { seat, cell, digit } => self.claim(seat, cell, digit, view.rules, feedback),
            Event::UnitFinished { unit, cell, .. } => feedback.play(ring_unit(unit, cell, &mut self.effects)),
            Event::Missed { seat, cell, digit } => {
                self.effects.bring_in_digit(cell, Arrival::Shake);
                self.sides[seat].pressed = Some((digit, PRESS_TICKS));
                self.sides[seat].say(text::REMARK_WRONG);
                feedback.play(SOUNDS.get("wrong"));
                feedback.play(SOUNDS.get("lock"));
                feedback.rumble_for(seat, 140);
            }
            Event::Ended => self.end(view, feedback),
        }
    }

    /// The second seat's bell is an octave lower, so that an ear can tell who scored.
    fn claim(&mut self, seat: usize, cell: Cell, digit: Digit, duel: &Duel, feedback: &mut Feedback) {
        let Some(claim) = duel.claims().iter().rfind(|claim| claim.cell == cell) else { return };
        self.sides[seat] = SideShow { pressed: Some((digit, PRESS_TICKS)), remark: None, jump_left: JUMP_TICKS };
        if claim.units > 0 {
            self.sides[seat].say(text::RemarkFinished { units: claim.units, points: claim.units * UNIT_POINTS }.text());
        }
        self.nudge = None;
        self.effects.bring_in_digit(cell, Arrival::Drop);
        if !feedback.calm {
            let (from, to) = (paper::cell(cell).center(), layout::card(seat).score.center());
            let points = text::Points { points: duel.worth(claim) }.text();
            self.flights.push(FlyingText::new(points, SEAT_COLOURS[seat].light, from, to, FLIGHT_TICKS));
        }
        feedback.burst(&mut self.effects.particles, &SPARKS[seat], paper::sparks(cell));
        feedback.play(tuned("right", digit).pitch([1.0, 0.5][seat]));
    }

    fn end(&mut self, view: &View<Duel>, feedback: &mut Feedback) {
        let (lineup, winner) = (view.rules.lineup(), view.rules.leader());
        let (words, ramp) = winner.map_or((text::BANNER_TIE.into(), SLATES), |seat| {
            let name = name::fit(view.name_at(&lineup, seat), BANNER_NAME_WIDTH, HEADING);
            (text::BannerWinner { name }.text(), SEAT_COLOURS[seat])
        });
        self.effects.banner = Some(Banner::new(words, ramp, BANNER_TICKS));
        if let Some(last) = view.rules.claims().last() {
            self.effects.ripple(Cells::ALL, last.cell);
        }
        if winner.is_some_and(|seat| lineup[seat].bot.is_some()) {
            return feedback.play(SOUNDS.get("lost").after(0.5));
        }
        feedback.burst(&mut self.effects.particles, &Burst::CONFETTI, paper::CONFETTI);
        feedback.play(SOUNDS.get("won").after(0.5));
    }

    /// Says why a press did nothing.
    pub fn refuse(&mut self, seat: usize, refusal: Refusal, feedback: &mut Feedback) {
        self.sides[seat].say(match refusal {
            Refusal::LockedOut => text::REMARK_WRONG,
            Refusal::Filled => text::REMARK_FILLED,
            Refusal::Tried => text::REMARK_TRIED,
            Refusal::Over | Refusal::NoSuchSeat | Refusal::NoChange => return,
        });
        feedback.beep("refuse");
    }

    pub fn animate(&mut self, duel: &Duel, feedback: &mut Feedback) {
        self.effects.tick();
        self.flights.retain_mut(FlyingText::tick);
        self.has_changed = self.sides.iter_mut().fold(false, |any, side| side.tick() | any);
        let is_stuck = duel.lull() >= LULL_BEFORE_NUDGE && duel.lull().is_multiple_of(TICKS_PER_SECOND);
        if is_stuck && self.nudge.is_none() {
            self.nudge = easiest_cell(duel).inspect(|_| feedback.play(SOUNDS.get("hint")));
        }
    }

    pub fn motion(&self, duel: &Duel) -> Motion {
        if self.effects.is_running() {
            Motion::Busy
        } else if self.has_changed || !self.effects.is_still() || !duel.is_over() {
            Motion::Moving
        } else {
            Motion::Still
        }
    }
}

fn easiest_cell(duel: &Duel) -> Option<Cell> {
    match Board::new(&duel.entries()).next_step(Rating::SINGLES, &mut { Effort::MAX })?.effect {
        Effect::Place(cell, _) => Some(cell),
        Effect::Remove(_) => None,
    }
}
