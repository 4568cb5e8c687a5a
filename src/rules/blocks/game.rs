//! A whole game: its players, its goal, and the rounds of a match.

mod play;
mod rounds;
mod validity;

use serde::{Deserialize, Serialize};

use super::{
    Action, Event, Goal, Happening, Player, Program, Refusal, Terms,
    bag::Bag,
    figures::Figures,
    ghost::Trail,
    master::{self, Grade},
    player::Field,
    position::Position,
    terms::{Conditions, ULTRA_TICKS},
};
use crate::rules::{Ending, Handicap, Invalid, Outcome, Rules};

pub(crate) const BEAT: u32 = 30;
const COUNTDOWN: u32 = 3 * BEAT;
/// Ticks for which the end of a round stays on show.
const INTERVAL: u32 = 120;
/// How many pieces can be taken back in zen.
const UNDOS: usize = 50;
const MOST_SPLITS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Phase {
    Playing,
    /// For both people to join.
    Waiting,
    /// The ticks that are left of it.
    Countdown(u32),
    /// Between rounds, with the ticks that are left.
    Interval(u32),
    Over(Ending),
}

/// A game of Blocks, for one player or two.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Blocks {
    terms: Terms,
    phase: Phase,
    /// The clock, which runs only in play.
    ticks: u32,
    round_ticks: u32,
    pub(super) players: Vec<Player>,
    /// The clock at each ten lines of a sprint, or at the end of each section of master.
    splits: Vec<u32>,
    /// The rows of a dig that have yet to rise.
    buried: u32,
    /// In zen, the field as it was before each of the last pieces, the falling one included.
    pub(super) history: Vec<Field>,
    /// The figures at the same moments. A save from an earlier release lacks the oldest.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    earlier_figures: Vec<Figures>,
    assisted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    program: Option<Program>,
    /// The seed of this round's pieces and holes.
    seed: u64,
    /// The ticks that an ultra lasts, if it is shorter than usual.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    shortened_to: Option<u32>,
    /// How far master has got, from 0 to 999.
    #[serde(default, skip_serializing_if = "is_at_foot")]
    pub(super) climb: u32,
    /// Where each piece of a sprint or a dig went, for its ghost.
    #[serde(default, skip_serializing_if = "Trail::is_empty")]
    trail: Trail,
}

fn is_at_foot(&climb: &u32) -> bool {
    climb == 0
}

impl Blocks {
    /// Deals a game. Terms that are out of range are brought into it. [`Goal::Versus`] waits for [`Action::Ready`].
    pub fn new(terms: Terms, seed: u64) -> Self {
        let player = if terms.goal == Goal::Classic { Player::classic(seed) } else { Player::new(seed) };
        let mut game = Self {
            terms: terms.clamped(),
            phase: if terms.goal == Goal::Versus { Phase::Waiting } else { Phase::Playing },
            ticks: 0,
            round_ticks: 0,
            players: vec![player; 1 + usize::from(terms.goal.is_match())],
            splits: Vec::new(),
            buried: terms.dig_rows(),
            history: Vec::new(),
            earlier_figures: Vec::new(),
            assisted: matches!(terms.goal, Goal::Cpu(_)) && terms.handicaps[0] != Handicap::NONE,
            program: None,
            seed,
            shortened_to: None,
            climb: 0,
            trail: Trail::default(),
        };
        game.supply_all();
        game
    }

    /// An ultra that lasts only `ticks`.
    pub(crate) fn short_ultra(ticks: u32, seed: u64) -> Self {
        Self { shortened_to: Some(ticks), ..Self::new(Terms::new(Goal::Ultra), seed) }
    }

    /// How long it lasts, if it is an ultra.
    pub(crate) fn ultra_ticks(&self) -> u32 {
        self.shortened_to.unwrap_or(ULTRA_TICKS)
    }

    /// A game alone from a given position, with the bags of `seed` after its queue. If the first piece has no room,
    /// the game is lost at once, or in zen the stack is swept away.
    pub(crate) fn from_position(terms: Terms, position: &Position, seed: u64) -> Self {
        let mut game = Self::new(terms, seed);
        game.players[0] = Player::new(seed);
        let field = &mut game.players[0].field;
        (field.stack, field.hold, field.chain) = (position.stack.clone(), position.hold, position.chain);
        field.bag = Bag::led_by(&position.queue, seed);
        game.history.clear();
        game.follow_up(0, Vec::new(), game.level());
        game.judge();
        game
    }

    /// As earlier releases dealt it, whose undo kept no figures.
    pub(crate) fn without_earlier_figures(self) -> Self {
        Self { earlier_figures: Vec::new(), ..self }
    }

    /// What was agreed before the game.
    pub fn terms(&self) -> Terms {
        self.terms
    }

    /// One, or two in a match.
    pub fn players(&self) -> &[Player] {
        &self.players
    }

    /// The level, which sets gravity and multiplies points.
    pub fn level(&self) -> u32 {
        self.conditions().level
    }

    /// The time played, in ticks.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether the clock of the present round has started.
    pub(crate) fn is_mid_round(&self) -> bool {
        self.round_ticks > 0
    }

    /// The outside program that has played in the bot's place, if one has.
    pub(crate) fn program(&self) -> Option<&Program> {
        self.program.as_ref()
    }

    /// Whether the opponent is one of the five strengths, just as it comes.
    pub(crate) fn is_on_ladder(&self) -> bool {
        self.program.is_none() && self.terms.bot_pace.is_usual()
    }

    /// Whether a piece has been taken back or suggested.
    pub(crate) fn is_assisted(&self) -> bool {
        self.assisted
    }

    pub(crate) fn splits(&self) -> &[u32] {
        &self.splits
    }

    /// The rows of a dig that are still to be cleared.
    pub(crate) fn rows_to_dig(&self) -> u32 {
        self.buried + self.players[0].field.stack.garbage_rows() as u32
    }

    /// The lines or rows of a sprint or a dig that are done, and how many it has.
    pub(crate) fn race_progress(&self) -> (u32, u32) {
        match self.terms.dig_rows() {
            0 => (self.players[0].lines(), self.terms.sprint_lines()),
            rows => (rows.saturating_sub(self.rows_to_dig()), rows),
        }
    }

    /// The seed and the trail of a race that was finished, unless some of its pieces went unnoted.
    pub(crate) fn finished_trail(&self) -> Option<(u64, &Trail)> {
        let is_whole = self.trail.len() == self.players[0].figures.pieces as usize;
        (self.terms.goal.is_timed() && self.phase == Phase::Over(Ending::Won) && is_whole)
            .then_some((self.seed, &self.trail))
    }

    pub(crate) fn climb(&self) -> u32 {
        self.climb
    }

    pub(crate) fn grade(&self) -> Grade {
        Grade::of(self.score(), (self.climb == master::SUMMIT).then_some(self.ticks))
    }

    fn conditions(&self) -> Conditions {
        self.terms.conditions(self.players[0].lines(), self.climb, self.round_ticks)
    }
}

impl Rules for Blocks {
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn apply(&mut self, action: &Action) -> Result<Vec<Event>, Refusal> {
        match (*action, self.terms.goal, self.phase) {
            (_, _, Phase::Over(_)) => Err(Refusal::NoPiece),
            (Action::One(step), ..) => self.make(0, step),
            (Action::Two(step), ..) => self.make(1, step),
            (Action::Undo, Goal::Zen, _) => self.undo(),
            (Action::Suggest(piece), Goal::Zen, _) if !self.players[0].board().fits(piece) => Err(Refusal::Blocked),
            (Action::Suggest(piece), Goal::Zen, _) => {
                self.assisted = true;
                Ok(vec![Event::Field(0, Happening::Suggested(piece))])
            }
            (Action::Wait, Goal::Versus, _) => {
                self.phase = Phase::Waiting;
                Ok(Vec::new())
            }
            (Action::Program(program), Goal::Cpu(_), _) => self.follow_program(program),
            (Action::Ready, Goal::Versus, Phase::Waiting) => Ok(self.count_in()),
            _ => Err(Refusal::NotInThisGame),
        }
    }

    fn tick(&mut self) -> Vec<Event> {
        match self.phase {
            Phase::Playing => self.play_tick(),
            Phase::Countdown(left) => {
                self.phase = left.checked_sub(1).map_or(Phase::Playing, Phase::Countdown);
                Vec::from_iter(left.is_multiple_of(BEAT).then_some(Event::Count(left / BEAT)))
            }
            Phase::Interval(0) => self.count_in(),
            Phase::Interval(left) => {
                self.phase = Phase::Interval(left - 1);
                Vec::new()
            }
            Phase::Waiting | Phase::Over(_) => Vec::new(),
        }
    }

    fn score(&self) -> u64 {
        self.players[0].score()
    }

    fn outcome(&self) -> Option<Outcome> {
        let Phase::Over(ending) = self.phase else { return None };
        Some(Outcome { ending, score: self.score(), ticks: self.ticks, assisted: self.assisted })
    }

    fn validate(&self) -> Result<(), Invalid> {
        self.check()
    }
}
