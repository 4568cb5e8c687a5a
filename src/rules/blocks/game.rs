//! A whole game: its players, its goal, and the rounds of a match.

use serde::{Deserialize, Serialize};

use super::{
    Action, Event, Goal, Happening, Lock, Move, Player, Program, Refusal, Terms,
    bag::Bag,
    figures::Figures,
    garbage::WARNING,
    ghost::Trail,
    master::{self, Grade},
    player::Field,
    position::Position,
    stack::Stack,
    terms::{Conditions, DIG_DEPTH, LINES_A_LEVEL, MARATHON_LINES, ULTRA_TICKS},
};
use crate::rules::{Ending, Handicap, Invalid, Outcome, Rng, Rules};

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

    /// Notes what a locked piece does for a race's ghost, or for master's climb.
    fn note_lock(&mut self, lock: &Lock) {
        if self.terms.goal.is_timed() {
            self.trail.note(self.ticks, lock.piece);
        } else if self.terms.goal == Goal::Master {
            let stop = master::next_stop(self.climb);
            self.climb = master::climbed(self.climb, lock.clear.lines);
            if self.climb >= stop && self.splits.len() < MOST_SPLITS {
                self.splits.push(self.ticks);
            }
        }
    }

    fn conditions(&self) -> Conditions {
        self.terms.conditions(self.players[0].lines(), self.climb, self.round_ticks)
    }

    fn make(&mut self, seat: usize, step: Move) -> Result<Vec<Event>, Refusal> {
        let conditions = self.conditions();
        let player = self.players.get_mut(seat).ok_or(Refusal::NotInThisGame)?;
        if self.phase != Phase::Playing {
            return Err(Refusal::NoPiece);
        }
        let happenings = player.make(step, conditions)?;
        let mut events = self.follow_up(seat, happenings, conditions.level);
        events.extend(self.judge());
        Ok(events)
    }

    /// Does what the goal asks after something has happened on a field, up to giving it its next piece.
    fn follow_up(&mut self, seat: usize, mut happenings: Vec<Happening>, old_level: u32) -> Vec<Event> {
        for happening in &happenings {
            if let Happening::Locked(lock) = happening {
                self.note_lock(lock);
            }
            if let (Happening::Locked(lock), Some(opponent)) = (happening, self.players.get_mut(1 - seat)) {
                let rows = opponent.garbage.pass_shield(lock.sent, self.terms.handicaps[1 - seat]);
                opponent.garbage.receive(rows, WARNING);
            }
        }
        if self.level() > old_level {
            happenings.push(Happening::LevelUp(self.level()));
        }
        let splits_due = (self.players[seat].lines().min(self.terms.sprint_lines()) / LINES_A_LEVEL) as usize;
        if self.terms.goal == Goal::Sprint && self.splits.len() < splits_due {
            self.splits.push(self.ticks);
            happenings.push(Happening::Split);
        }
        if !self.is_goal_reached() {
            happenings.extend(self.supply(seat));
        }
        let player = &mut self.players[seat];
        if player.topped_out && self.terms.goal == Goal::Zen {
            (player.field.stack, player.topped_out) = (Stack::default(), false);
            happenings.push(Happening::Swept);
            self.supply(seat);
        } else if player.topped_out {
            happenings.push(Happening::ToppedOut);
        }
        happenings.into_iter().map(|happening| Event::Field(seat, happening)).collect()
    }

    /// Gives a player a piece if one is due, and first tops up the garbage of a dig.
    fn supply(&mut self, seat: usize) -> Option<Happening> {
        let player = self.players.get_mut(seat).filter(|player| player.needs_piece())?;
        let rows = DIG_DEPTH.saturating_sub(player.field.stack.garbage_rows() as u32).min(self.buried);
        self.buried -= rows;
        let holes: Vec<usize> = (0..rows).map(|_| player.garbage.next_hole()).collect();
        let raised = player.raise(&holes);
        let before = (self.terms.goal == Goal::Zen).then(|| player.field.clone());
        // A field with no room for its piece is not one to come back to.
        if player.spawn() {
            self.history.drain(..self.history.len().saturating_sub(UNDOS));
            self.earlier_figures.drain(..self.earlier_figures.len().saturating_sub(UNDOS));
            self.earlier_figures.extend(before.is_some().then(|| player.figures.counts()));
            self.history.extend(before);
        }
        raised
    }

    fn supply_all(&mut self) {
        for seat in 0..self.players.len() {
            self.supply(seat);
        }
    }

    fn is_goal_reached(&self) -> bool {
        match self.terms.goal {
            Goal::Marathon => self.players[0].lines() >= MARATHON_LINES,
            Goal::Sprint => self.players[0].lines() >= self.terms.sprint_lines(),
            Goal::Ultra => self.ticks >= self.ultra_ticks(),
            Goal::Dig => self.rows_to_dig() == 0,
            Goal::Master => self.climb >= master::SUMMIT,
            Goal::Endless | Goal::Classic | Goal::Zen | Goal::Versus | Goal::Cpu(_) => false,
        }
    }

    /// Ends the round or the game, if it is decided.
    fn judge(&mut self) -> Vec<Event> {
        if self.is_goal_reached() {
            return vec![self.end(Ending::Won)];
        }
        if self.players.iter().all(|player| !player.topped_out) {
            return Vec::new();
        }
        if !self.terms.goal.is_match() {
            return vec![self.end(Ending::Lost)];
        }
        let winner = self.players.iter().position(|player| !player.topped_out);
        let mut events = vec![Event::RoundOver(winner)];
        self.phase = Phase::Interval(INTERVAL);
        if let Some(seat) = winner {
            self.players[seat].wins += 1;
            if self.players[seat].wins == self.terms.rounds_to_win {
                events.push(self.end(if seat == 0 { Ending::Won } else { Ending::Lost }));
            }
        }
        events
    }

    fn end(&mut self, ending: Ending) -> Event {
        self.phase = Phase::Over(ending);
        Event::Over(ending)
    }

    /// Counts down to play, on fresh fields if the last round is over.
    fn count_in(&mut self) -> Vec<Event> {
        self.phase = Phase::Countdown(COUNTDOWN);
        if self.players.iter().all(|player| !player.topped_out) {
            return Vec::new();
        }
        (self.seed, self.round_ticks) = (Rng::new(self.seed, "blocks.round").next_u64(), 0);
        self.players = self.players.iter().map(|player| player.next_round(self.seed)).collect();
        self.supply_all();
        vec![Event::NewRound]
    }

    fn follow_program(&mut self, program: Program) -> Result<Vec<Event>, Refusal> {
        if self.program.is_none() && program != Program::Awaited {
            return Err(Refusal::NotInThisGame);
        }
        self.program = Some(program);
        Ok(match program {
            Program::Awaited => {
                self.phase = Phase::Waiting;
                Vec::new()
            }
            Program::Seated(_) | Program::Replaced if self.phase == Phase::Waiting => self.count_in(),
            Program::Seated(_) | Program::Replaced => Vec::new(),
            Program::Forfeited(..) => {
                (self.players[0].topped_out, self.players[0].wins) = (false, self.terms.rounds_to_win);
                (self.players[1].topped_out, self.players[1].falling) = (true, None);
                vec![Event::Field(1, Happening::ToppedOut), Event::RoundOver(Some(0)), self.end(Ending::Won)]
            }
        })
    }

    fn undo(&mut self) -> Result<Vec<Event>, Refusal> {
        let [.., before, _] = &self.history[..] else { return Err(Refusal::NothingToUndo) };
        (self.players[0].field, self.players[0].falling) = (before.clone(), None);
        self.history.truncate(self.history.len() - 2);
        self.earlier_figures.pop();
        if let Some(counts) = self.earlier_figures.pop() {
            self.players[0].figures.go_back_to(&counts);
        }
        self.assisted = true;
        Ok(self.follow_up(0, vec![Happening::Undone], self.level()))
    }

    fn play_tick(&mut self) -> Vec<Event> {
        let old_level = self.level();
        (self.ticks, self.round_ticks) = (self.ticks.saturating_add(1), self.round_ticks.saturating_add(1));
        let (conditions, mut events) = (self.conditions(), Vec::new());
        for seat in 0..self.players.len() {
            let happenings = self.players[seat].tick(conditions);
            self.players[seat].figures.note_time(self.ticks);
            events.extend(self.follow_up(seat, happenings, old_level));
        }
        events.extend(self.judge());
        events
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
        let goal = self.terms.goal;
        Invalid::unless(self.terms == self.terms.clamped(), "the level, the strength or the length is out of range")?;
        Invalid::unless(self.players.len() == 1 + usize::from(goal.is_match()), "it has the wrong number of players")?;
        self.players.iter().try_for_each(Player::validate)?;
        let phase_is_sound = match self.phase {
            Phase::Playing => true,
            Phase::Waiting => goal == Goal::Versus || self.program == Some(Program::Awaited),
            Phase::Countdown(left) => goal.is_match() && left <= COUNTDOWN,
            Phase::Interval(left) => goal.is_match() && left <= INTERVAL,
            Phase::Over(_) => goal != Goal::Zen,
        };
        Invalid::unless(phase_is_sound, "this kind of game has no such phase")?;
        Invalid::unless(self.program.is_none() || matches!(goal, Goal::Cpu(_)), "this kind of game has no bot")?;
        let most_wins = self.terms.rounds_to_win - u8::from(self.outcome().is_none());
        Invalid::unless(self.players.iter().all(|player| player.wins <= most_wins), "a player has too many wins")?;
        Invalid::unless((1..=ULTRA_TICKS).contains(&self.ultra_ticks()), "its time limit is out of range")?;
        Invalid::unless(self.splits.len() <= MOST_SPLITS, "it has too many split times")?;
        Invalid::unless(self.buried <= self.terms.dig_rows(), "too many rows are buried")?;
        Invalid::unless(self.climb <= if goal == Goal::Master { master::SUMMIT } else { 0 }, "it has climbed too far")?;
        let is_classic = |player: &Player| player.classic.is_some();
        Invalid::unless(
            self.players.iter().any(is_classic) == (goal == Goal::Classic),
            "its field has other rules than its goal",
        )?;
        self.trail.validate()?;
        Invalid::unless(
            self.history.len().max(self.earlier_figures.len()) <= UNDOS + 1,
            "its undo history is too long",
        )?;
        self.history.iter().try_for_each(|field| field.bag.validate())
    }
}
