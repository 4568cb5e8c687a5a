//! The round that a person is playing, or has just finished.

use jiff::civil::Date;

use super::standing::Standing;
use crate::{
    arcade::{
        data::{Person, PlayerData, Replay, RoundHeader},
        game_list::GameRef,
    },
    games::{Bout, Figure, Pace, Ranking, Recording, Role, Session, Streak, Summary},
    rules::{Ending, Outcome, TICKS_PER_SECOND},
};

/// A kill must set no clock back by over three seconds. This leaves one of them for a slow disk to write in.
const SAVE_EVERY: u32 = 2 * TICKS_PER_SECOND;

pub struct CurrentRound {
    pub header: RoundHeader,
    pub game: GameRef,
    pub session: Box<dyn Session>,
    /// What there was to beat when it began.
    pub best: Option<Outcome>,
    /// On the result, it includes this round.
    pub daily_streak: Streak,
    /// Present once it has ended and been recorded.
    pub summary: Option<Summary>,
    moves_at_autosave: u64,
    ticks_since_autosave: u32,
}

impl CurrentRound {
    pub(super) fn new(
        header: RoundHeader,
        game: GameRef,
        session: Box<dyn Session>,
        data: &PlayerData,
        today: Date,
    ) -> Self {
        let best = data.records(game.info()).best(session.mode(), data.person()).copied();
        Self {
            header,
            game,
            session,
            best,
            daily_streak: data.daily_streak(today),
            summary: None,
            moves_at_autosave: 0,
            ticks_since_autosave: 0,
        }
    }

    /// A match has not, until its first move has settled who is playing it.
    pub fn has_begun(&self) -> bool {
        self.session.mode().players == 1 || !self.header.seats.is_empty()
    }

    /// Whether a seat but the first belongs to a player with a profile, who must get that seat back.
    pub fn has_named_rival(&self) -> bool {
        self.header.seats.iter().skip(1).any(|&person| person != Person::Guest)
    }

    pub fn is_over(&self) -> bool {
        self.session.rules().outcome().is_some()
    }

    /// Whether it has a save and a place in the records, which a tutorial and a retake have not.
    pub fn is_kept(&self) -> bool {
        self.session.mode().role != Role::Tutorial && !self.session.is_retake()
    }

    pub fn can_be_saved(&self) -> bool {
        self.is_kept() && !self.is_over()
    }

    /// Whether any person has won it. In a match, the first seat's loss may be another's win.
    pub fn is_won_by_a_person(&self) -> bool {
        let lineup = self.session.lineup();
        match self.summary.as_ref().and_then(|summary| summary.winner) {
            Some(seat) => lineup.get(seat).is_some_and(|winner| winner.bot.is_none()),
            None => self.session.rules().outcome().is_some_and(|outcome| outcome.ending == Ending::Won),
        }
    }

    /// Most games for points end in a loss however well they went. This is one with a winner on the other side.
    pub fn is_lost_to_a_rival(&self) -> bool {
        let has_rival = |summary: &Summary| summary.against.is_some() || matches!(summary.figure, Figure::Match(_));
        self.summary.as_ref().is_some_and(has_rival)
            && !self.is_won_by_a_person()
            && self.session.rules().outcome().is_some_and(|outcome| outcome.ending == Ending::Lost)
    }

    /// How it ended, as the records keep that.
    pub fn recorded_outcome(&self) -> Option<Outcome> {
        let outcome = self.session.rules().outcome()?;
        let summary = self.summary.as_ref().filter(|_| self.session.mode().ranking == Ranking::Margin);
        let bout = summary
            .and_then(|summary| summary.against.map(|[own, rival]| Bout::new(summary.level, own.score, rival.score)));
        Some(Outcome { score: bout.map_or(outcome.score, Bout::score), ..outcome })
    }

    /// How it compares with the best before it, once it has ended.
    pub fn standing(&self) -> Option<Standing> {
        let outcome = self.recorded_outcome()?;
        Some(Standing::of(self.session.mode().ranking, outcome, self.best, self.header.ranked))
    }

    pub fn is_new_best(&self) -> bool {
        self.standing().is_some_and(Standing::is_new_best)
    }

    /// None if it grew too long to record, or the start of its recording is lost.
    pub fn replay(&self, today: Date) -> Option<Replay> {
        let rules = self.session.rules();
        Some(Replay {
            header: self.header.clone(),
            date: self.header.day.unwrap_or(today),
            outcome: rules.outcome(),
            recording: rules.recording().filter(Recording::is_whole)?,
        })
    }

    /// Counts a tick of play, and says whether to save after it.
    pub(super) fn is_autosave_due(&mut self) -> bool {
        self.ticks_since_autosave += 1;
        let moves = self.session.rules().moves();
        let has_taken_a_turn = self.session.pace() == Pace::Turns && moves != self.moves_at_autosave;
        let is_due = has_taken_a_turn || self.ticks_since_autosave >= SAVE_EVERY;
        if is_due {
            (self.moves_at_autosave, self.ticks_since_autosave) = (moves, 0);
        }
        is_due
    }
}
