//! What a credit has bought, while it is being played.

use super::clock::Clock;
use crate::{
    arcade::{game_list::GameRef, round::CurrentRound, seats::Seats},
    games::{Earnings, Session},
    input::Source,
    rules::TICKS_PER_SECOND,
};

/// All of one credit's pauses together. After that, its clock runs on behind them.
const PAUSES: u32 = 30 * TICKS_PER_SECOND;
/// Time for a countdown, which costs neither the clock nor the pauses.
const GRACE: u32 = 2 * TICKS_PER_SECOND;
/// A round that is no run, such as a daily, opens with this percentage of a run's time, since it must be finished to count.
const WHOLE_ROUND: u32 = 250;
const MATCH_SECONDS: u32 = 200;
/// Where a match has turns, each side has a clock of its own, and gains some time with each move.
const SIDE_SECONDS: u32 = 100;
const TICKS_A_TURN: u32 = 5 * TICKS_PER_SECOND;
/// A run's first loss is forgiven if it comes sooner than this.
const FORGIVEN_WITHIN: u32 = 60 * TICKS_PER_SECOND;
/// After a challenge, the player is left in peace for this much play.
const PEACE: u32 = 30 * TICKS_PER_SECOND;
const GAIN_SHOWN: u32 = TICKS_PER_SECOND;
const HIGHEST_MULTIPLIER: u32 = 9;
const BONUS_A_SECOND: u64 = 10;

pub struct Credit {
    pub game: GameRef,
    pub clock: Clock,
    pub kind: Kind,
    /// The controller of someone who plays alone, once that is known.
    pub owner: Option<Source>,
    /// Its clock stands while a round is dealt, and while a screen with a countdown of its own is up.
    pub is_waiting: bool,
    /// The round has had a tick of play since the clock last looked.
    was_played: bool,
    /// The most that the present round has earned.
    earned: Earnings,
    grace: u32,
    pause_left: u32,
    peace_left: u32,
    /// The latest time that was earned, and for how much longer it is shown.
    gain: (u32, u32),
}

pub enum Kind {
    Run(Run),
    /// One round, to its end.
    Round,
    Match(Turns),
}

/// A chain of rounds with one score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Run {
    /// The number of the present round, from 1.
    pub stage: u32,
    pub score: u64,
    /// The highest that the score has been, which is what the table takes.
    pub best: u64,
    pub ticks: u32,
    pub is_practice: bool,
    is_forgiven: bool,
}

/// Whose turn it is in a match that has turns, and the other side's clock.
#[derive(Clone, Copy, Default)]
pub struct Turns(Option<(usize, Clock)>);

/// A player's game, put aside while they answer a challenge.
pub struct Holder {
    pub credit: Credit,
    pub round: CurrentRound,
    pub seats: Seats,
    /// Their seat in the match.
    pub seat: usize,
    pub challenger: Source,
}

/// What a tick has cost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charge {
    Nothing,
    /// The last of the pauses.
    PausesUsed,
    Time,
}

impl Run {
    pub fn multiplier(self) -> u32 {
        self.stage.min(HIGHEST_MULTIPLIER)
    }

    fn add(&mut self, points: u64) -> u64 {
        let points = points.saturating_mul(self.multiplier().into());
        self.score = self.score.saturating_add(points);
        self.best = self.best.max(self.score);
        points
    }

    /// Moves on to the next round, and gives the bonus for the time on the `clock`.
    pub fn clear_stage(&mut self, clock: Clock) -> u64 {
        let bonus = self.add(u64::from(clock.left() / TICKS_PER_SECOND) * BONUS_A_SECOND);
        self.stage += 1;
        bonus
    }

    /// Says whether a loss now is forgiven. Only one is.
    pub fn forgive(&mut self) -> bool {
        self.ticks < FORGIVEN_WITHIN && !std::mem::replace(&mut self.is_forgiven, true)
    }
}

impl Turns {
    pub fn mover(self) -> Option<usize> {
        self.0.map(|(seat, _)| seat)
    }
}

impl Credit {
    /// For a round that has just been paid for.
    pub fn for_round(game: GameRef, session: &dyn Session, difficulty: i32) -> Self {
        let (form, mode) = (game.arcade_form(), session.mode());
        match form.stage(1) {
            None => Self::new(game, Kind::Round, Clock::steady(form.opening * session.lineup().count_people() as u32)),
            Some(_) if mode.players > 1 => Self::for_match(game),
            Some(first) if first == mode.id && !session.is_retake() => Self::for_run(game, difficulty),
            Some(_) => Self::new(game, Kind::Round, Clock::dwindling(form.opening * WHOLE_ROUND / 100, difficulty)),
        }
    }

    pub fn for_run(game: GameRef, difficulty: i32) -> Self {
        let run = Run { stage: 1, score: 0, best: 0, ticks: 0, is_practice: false, is_forgiven: false };
        Self::new(game, Kind::Run(run), Clock::dwindling(game.arcade_form().opening, difficulty))
    }

    pub fn for_match(game: GameRef) -> Self {
        Self::new(game, Kind::Match(Turns::default()), Clock::steady(MATCH_SECONDS))
    }

    fn new(game: GameRef, kind: Kind, clock: Clock) -> Self {
        Self {
            game,
            clock,
            kind,
            owner: None,
            is_waiting: true,
            was_played: false,
            earned: Earnings::default(),
            grace: GRACE,
            pause_left: PAUSES,
            peace_left: 0,
            gain: (0, 0),
        }
    }

    pub fn run(&self) -> Option<Run> {
        if let Kind::Run(run) = self.kind { Some(run) } else { None }
    }

    pub fn pause_left(&self) -> u32 {
        self.pause_left
    }

    /// The ticks that have just been earned.
    pub fn gain(&self) -> Option<u32> {
        (self.gain.1 > 0).then_some(self.gain.0)
    }

    pub fn is_open_to_challenge(&self) -> bool {
        !self.is_waiting && self.peace_left == 0 && !matches!(self.kind, Kind::Match(_))
    }

    pub fn note_challenge(&mut self) {
        (self.is_waiting, self.peace_left) = (true, PEACE);
    }

    /// What a round starts with, such as a grid that is taken up again, earns nothing.
    pub fn begin_round(&mut self, round: &CurrentRound) {
        self.earned = round.session.earnings();
        if let Kind::Run(run) = &mut self.kind {
            run.is_practice |= !round.header.ranked;
        }
        self.resume();
    }

    pub fn resume(&mut self) {
        (self.is_waiting, self.was_played, self.grace) = (false, false, GRACE);
    }

    /// Another credit has been spent on it. Halving the score keeps a full purse from buying the top of the table.
    pub fn renew(&mut self) {
        self.clock.rewind();
        self.pause_left = PAUSES;
        if let Kind::Run(run) = &mut self.kind {
            run.score /= 2;
        }
    }

    /// Takes in a tick of play, after which the round has these `earnings`.
    pub fn note_play(&mut self, earnings: Earnings) {
        self.was_played = true;
        if matches!(self.kind, Kind::Match(_)) {
            return;
        }
        let added = self.clock.extend(earnings.ticks.saturating_sub(self.earned.ticks));
        if added > 0 {
            self.gain = (added + self.gain().unwrap_or(0), GAIN_SHOWN);
        }
        if let Kind::Run(run) = &mut self.kind {
            run.add(earnings.points.saturating_sub(self.earned.points));
            run.ticks = run.ticks.saturating_add(1);
        }
        self.earned.ticks = self.earned.ticks.max(earnings.ticks);
        self.earned.points = self.earned.points.max(earnings.points);
    }

    /// In a match, puts the clock of the side that is to move in front.
    pub fn give_turn_to(&mut self, seat: usize) {
        let Kind::Match(Turns(turns)) = &mut self.kind else { return };
        match turns {
            None => {
                self.clock = Clock::steady(SIDE_SECONDS);
                *turns = Some((seat, self.clock));
            }
            Some((mover, other)) if *mover != seat => {
                self.clock.extend(TICKS_A_TURN);
                std::mem::swap(&mut self.clock, other);
                *mover = seat;
            }
            Some(_) => {}
        }
    }

    /// Lets a tick pass in a round that is not over. Its game may be counting itself in, or thinking for a bot.
    pub fn tick(&mut self, is_counting_in: bool, is_bots_turn: bool) -> Charge {
        let was_played = std::mem::take(&mut self.was_played);
        self.gain.1 = self.gain.1.saturating_sub(1);
        if self.grace > 0 && (!was_played || is_counting_in) {
            self.grace -= 1;
            return Charge::Nothing;
        }
        if !was_played && self.pause_left > 0 {
            self.pause_left -= 1;
            if self.pause_left > 0 {
                return Charge::Nothing;
            }
            self.grace = GRACE;
            return Charge::PausesUsed;
        }
        if was_played {
            (self.grace, self.peace_left) = (0, self.peace_left.saturating_sub(1));
        }
        if was_played && is_bots_turn {
            return Charge::Nothing;
        }
        self.clock.tick();
        Charge::Time
    }
}
