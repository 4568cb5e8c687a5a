//! A sitting in progress: the boards answered, the one on show, and the reading so far.

use serde::{Deserialize, Serialize};

use super::{
    Axis,
    staircase::{self, COARSEST, FINEST},
};
use crate::rules::{
    Ending, Invalid, Outcome, Rng, Rules,
    shades::{Refusal, Shade, Stage, Vision},
};

pub(crate) const SIDE: usize = 4;
const TILES: usize = SIDE * SIDE;
const AXES: usize = Axis::ALL.len();
/// Ten for each axis. At two seconds each, they take three minutes.
pub(crate) const BOARDS: usize = 10 * AXES;
/// An opposite pair of hues is weak if both need this many times the difference that the middling hue does.
const WEAK: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    /// Names a tile as the odd one, counting from 0, row by row. Right or wrong, the next board follows.
    Pick(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Answered { axis: Axis, tile: usize, is_right: bool },
    Ended,
}

/// The finest difference seen on each axis, in hundredths, in the order of [`Axis::ALL`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reading(pub [u16; AXES]);

impl Reading {
    /// Before any answer.
    pub const BLANK: Self = Self([COARSEST as u16 * 100; AXES]);

    /// Any figure from a file is held within what can be measured.
    pub fn finest(self, axis: Axis) -> f64 {
        (f64::from(self.0[axis as usize]) / 100.0).clamp(FINEST, COARSEST)
    }

    /// 100 for a difference of 1, and twice that for half of it.
    pub fn sharpness_on(self, axis: Axis) -> u64 {
        libm::round(100.0 / self.finest(axis)) as u64
    }

    /// The same for the geometric mean of the axes.
    pub fn sharpness(self) -> u64 {
        let product: f64 = Axis::ALL.into_iter().map(|axis| self.finest(axis)).product();
        libm::round(100.0 / libm::pow(product, 1.0 / AXES as f64)) as u64
    }

    /// The hues, from the one seen best to the one seen worst.
    pub fn ranked_hues(self) -> Vec<Axis> {
        let mut hues = Axis::HUES.to_vec();
        hues.sort_by_key(|&hue| self.0[hue as usize]);
        hues
    }

    /// Two opposite hues that were both seen much less well than the rest, if there are such.
    pub fn weak_pair(self) -> Option<[Axis; 2]> {
        let (half, ranked) = (Axis::HUES.len() / 2, self.ranked_hues());
        let better = |pair: &[Axis; 2]| self.finest(pair[0]).min(self.finest(pair[1]));
        let pairs = (0..half).map(|index| [Axis::HUES[index], Axis::HUES[index + half]]);
        let weakest = pairs.max_by(|one, other| better(one).total_cmp(&better(other)));
        weakest.filter(|pair| better(pair) >= WEAK * self.finest(ranked[half - 1]))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Answer {
    base: Shade,
    odd: Shade,
    is_right: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Eye {
    /// The one on show, or the last.
    board: Stage,
    /// The axis of every board. Each nine have them all.
    order: Vec<Axis>,
    answers: Vec<Answer>,
    /// It follows from the answers, and is kept because working it out is slow.
    reading: Reading,
    ticks: u32,
    rng: Rng,
}

impl Eye {
    pub fn new(seed: u64) -> Self {
        let (mut rng, mut order) = (Rng::new(seed, "shades.eye"), Axis::ALL.repeat(BOARDS / AXES));
        order.chunks_mut(AXES).for_each(|lap| rng.shuffle(lap));
        let board = deal(order[0], None, &mut rng);
        Self { board, order, answers: Vec::new(), reading: Reading::BLANK, ticks: 0, rng }
    }

    pub fn board(&self) -> &Stage {
        &self.board
    }

    pub fn axis(&self) -> Axis {
        self.order[self.answers.len().min(BOARDS - 1)]
    }

    pub fn answered(&self) -> usize {
        self.answers.len()
    }

    pub fn found(&self) -> usize {
        self.answers.iter().filter(|answer| answer.is_right).count()
    }

    pub fn was_last_right(&self) -> Option<bool> {
        self.answers.last().map(|answer| answer.is_right)
    }

    pub fn reading(&self) -> Reading {
        self.reading
    }

    fn answers_on(&self, axis: Axis) -> impl Iterator<Item = &Answer> {
        self.answers.iter().zip(&self.order).filter(move |&(_, &its)| its == axis).map(|(answer, _)| answer)
    }

    /// It goes by the differences that the screen really showed, not by those that the staircase asked for.
    fn measure(&self, axis: Axis) -> u16 {
        let shown = |answer: &Answer| (Vision::Typical.difference(answer.base, answer.odd), answer.is_right);
        let answers = Vec::from_iter(self.answers_on(axis).map(shown));
        hundredths(if answers.is_empty() { COARSEST } else { staircase::threshold(&answers, TILES) })
    }

    fn is_over(&self) -> bool {
        self.answers.len() == BOARDS
    }
}

fn hundredths(difference: f64) -> u16 {
    libm::round(difference * 100.0) as u16
}

fn deal(axis: Axis, threshold: Option<f64>, rng: &mut Rng) -> Stage {
    let (base, odd) = axis.pair(staircase::next_difference(threshold), rng);
    Stage { base, odd, tile: rng.below(TILES) }
}

impl Rules for Eye {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(&mut self, &Action::Pick(tile): &Action) -> Result<Vec<Event>, Refusal> {
        if self.is_over() {
            return Err(Refusal::GameOver);
        }
        if tile >= TILES {
            return Err(Refusal::NoSuchTile(tile));
        }
        let (axis, is_right) = (self.axis(), tile == self.board.tile);
        self.answers.push(Answer { base: self.board.base, odd: self.board.odd, is_right });
        self.reading.0[axis as usize] = self.measure(axis);
        let answered = Event::Answered { axis, tile, is_right };
        if self.is_over() {
            return Ok(vec![answered, Event::Ended]);
        }
        let threshold = (self.answers.len() >= AXES).then(|| self.reading.finest(self.axis()));
        self.board = deal(self.axis(), threshold, &mut self.rng);
        Ok(vec![answered])
    }

    fn tick(&mut self) -> Vec<Event> {
        self.ticks = self.ticks.saturating_add(u32::from(!self.is_over()));
        Vec::new()
    }

    /// Half a sitting measures nothing.
    fn score(&self) -> u64 {
        if self.is_over() { self.reading.sharpness() } else { 0 }
    }

    fn outcome(&self) -> Option<Outcome> {
        self.is_over().then(|| Outcome { ending: Ending::Won, score: self.score(), ticks: self.ticks, assisted: false })
    }

    fn validate(&self) -> Result<(), Invalid> {
        let has_every_axis = |lap: &[Axis]| Axis::ALL.iter().all(|axis| lap.contains(axis));
        let is_in_turns = self.order.len() == BOARDS && self.order.chunks(AXES).all(has_every_axis);
        Invalid::unless(is_in_turns, "its colours do not take turns")?;
        Invalid::unless(self.answers.len() <= BOARDS, "it goes on after the last board")?;
        Invalid::unless(self.board.tile < TILES, "the odd tile is outside its grid")?;
        Invalid::unless(self.board.base != self.board.odd, "the odd tile is like the others")?;
        let reading = Reading(Axis::ALL.map(|axis| self.measure(axis)));
        Invalid::unless(self.reading == reading, "its reading does not follow from its answers")
    }
}
