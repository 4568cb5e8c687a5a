//! The sounds and animations between the heats.

use super::{
    assets::SOUNDS,
    layout::{board, podium},
    rules::{Event, Pentathlon, Phase, Runner, Standing},
};
use crate::{
    games::Motion,
    raster::{Burst, Particles, ease},
    ui::Feedback,
};

/// For this long after a heat ends, presses are taken to be meant for its game.
const GUARD: u32 = 50;
/// The longest that a game's own ending keeps the heat's result waiting.
const LONGEST_ENDING: u32 = 600;
/// How long a heat's points take to count up.
const COUNT_TICKS: u32 = 36;
/// The old standings are shown for this long before the new points are added.
const BOARD_DELAY: u32 = 24;
/// The steps of the podium rise this far apart, the lowest first, and each takes this long.
const STEP_TICKS: u32 = 32;
const CEREMONY_TICKS: u32 = 360;

/// A row of the standings as it is shown, on its way to where it belongs.
#[derive(Clone, Copy)]
pub struct Row {
    pub runner: Runner,
    pub total: u32,
    /// Down from the first row, in pixels.
    pub drop: i32,
}

pub struct Effects {
    /// Ticks since the picture changed to what it is.
    age: u32,
    /// Ticks since the result of the heat was put up.
    result_age: Option<u32>,
    pub rows: Vec<Row>,
    pub particles: Particles,
}

impl Effects {
    /// With everything already at rest.
    pub fn new(rules: &Pentathlon) -> Self {
        Self {
            age: if rules.phase() == Phase::Briefing { 0 } else { CEREMONY_TICKS },
            result_age: (rules.phase() == Phase::Finished).then_some(COUNT_TICKS),
            rows: rows_at_rest(rules),
            particles: Particles::default(),
        }
    }

    pub fn age(&self) -> u32 {
        self.age
    }

    pub fn result_age(&self) -> Option<u32> {
        self.result_age
    }

    pub fn is_result_up(&self) -> bool {
        self.result_age.is_some()
    }

    pub fn is_too_soon_to_press(&self) -> bool {
        self.age < GUARD
    }

    pub fn put_result_up(&mut self) {
        self.result_age.get_or_insert(0);
    }

    /// How far the heat's points have counted up, from 0 to 1.
    pub fn counted(&self) -> f32 {
        ease::ease_out(ease::progress(self.result_age.unwrap_or(0), COUNT_TICKS))
    }

    /// How far the step of the runner in row `rank` of `count` has risen, from 0 to 1.
    pub fn risen(&self, rank: usize, count: usize) -> f32 {
        ease::progress(self.age.saturating_sub((count - 1 - rank) as u32 * STEP_TICKS), STEP_TICKS)
    }

    /// The standings by the totals that are shown.
    pub fn standings(&self) -> Vec<Standing> {
        Standing::rank(self.rows.iter().map(|row| (row.runner, row.total)).collect())
    }

    pub fn motion(&self, rules: &Pentathlon) -> Motion {
        match rules.phase() {
            Phase::Over if self.age < CEREMONY_TICKS => Motion::Busy,
            Phase::Over => Motion::Still,
            _ => Motion::Moving,
        }
    }

    pub fn cue(&mut self, event: &Event, rules: &Pentathlon, feedback: &mut Feedback) {
        match event {
            Event::InHeat(..) => {}
            Event::Count(0) => feedback.beep("go"),
            Event::Count(_) => feedback.beep("count"),
            Event::Hurry => feedback.play(SOUNDS.get("hurry")),
            Event::Posted => feedback.play(SOUNDS.get("posted")),
            Event::Finished => {
                (self.age, self.result_age) = (0, None);
                feedback.play(SOUNDS.get("whistle"));
                feedback.rumble_for(rules.seat(), 120);
            }
            Event::Proceeded => {
                (self.age, self.result_age) = (0, None);
                feedback.play(SOUNDS.get(if rules.phase() == Phase::Briefing { "call" } else { "turn" }));
            }
        }
    }

    /// `is_game_busy` while the heat's own game is still showing how it ended.
    pub fn animate(&mut self, rules: &Pentathlon, is_game_busy: bool, feedback: &mut Feedback) {
        self.age = self.age.saturating_add(1);
        self.particles.tick();
        match rules.phase() {
            Phase::Finished => self.animate_result(is_game_busy, feedback),
            Phase::Simulating | Phase::Standings if self.age > BOARD_DELAY => self.animate_board(rules, feedback),
            Phase::Over => self.animate_podium(feedback),
            _ => {}
        }
    }

    fn animate_result(&mut self, is_game_busy: bool, feedback: &mut Feedback) {
        let Some(age) = &mut self.result_age else {
            if self.age >= if is_game_busy { LONGEST_ENDING } else { GUARD } {
                self.put_result_up();
            }
            return;
        };
        *age = age.saturating_add(1);
        match *age {
            COUNT_TICKS => feedback.beep("total"),
            age @ ..COUNT_TICKS if age % 3 == 1 => feedback.beep_higher("tally", age as i32 / 3),
            _ => {}
        }
    }

    /// Totals count up, and a row that overtakes another slides past it.
    fn animate_board(&mut self, rules: &Pentathlon, feedback: &mut Feedback) {
        let (before, mut is_counting) = (self.standings(), false);
        for row in &mut self.rows {
            let total = rules.total(row.runner);
            is_counting |= row.total != total;
            row.total = total.min(row.total + (total.saturating_sub(row.total) / 16).max(5));
        }
        let now = self.standings();
        for row in &mut self.rows {
            let rank = now.iter().position(|standing| standing.runner == row.runner).unwrap_or_default();
            let to_go = rank as i32 * board::ROW_PITCH - row.drop;
            row.drop += if feedback.calm { to_go } else { to_go / 5 + to_go.signum() };
        }
        if now.iter().zip(before).any(|(now, before)| now.runner != before.runner) {
            feedback.play(SOUNDS.get("overtake"));
        } else if is_counting && self.age.is_multiple_of(4) {
            feedback.beep("tally");
        }
    }

    fn animate_podium(&mut self, feedback: &mut Feedback) {
        let (steps, count) = (self.age / STEP_TICKS, self.rows.len() as u32);
        if !self.age.is_multiple_of(STEP_TICKS) {
            return;
        }
        if steps < count {
            feedback.play(SOUNDS.get("step").semitones(2 * steps as i32));
        } else if steps == count {
            feedback.play(SOUNDS.get("fanfare"));
            feedback.play(SOUNDS.get("cheer"));
        }
        if (count..count + 3).contains(&steps) {
            feedback.burst(&mut self.particles, &Burst::CONFETTI, podium::CONFETTI);
        }
    }
}

pub fn rows_at_rest(rules: &Pentathlon) -> Vec<Row> {
    let standings = rules.standings();
    let row = |runner| {
        let rank = standings.iter().position(|standing| standing.runner == runner).unwrap_or_default();
        Row { runner, total: standings[rank].total, drop: rank as i32 * board::ROW_PITCH }
    };
    rules.runners().map(row).collect()
}
