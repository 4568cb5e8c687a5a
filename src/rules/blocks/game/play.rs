//! What a move or a tick does to the fields, up to each one's next piece.

use super::{Blocks, MOST_SPLITS, Phase, UNDOS};
use crate::rules::blocks::{
    Event, Goal, Happening, Lock, Move, Refusal,
    garbage::WARNING,
    master,
    stack::Stack,
    terms::{DIG_DEPTH, LINES_A_LEVEL},
};

impl Blocks {
    pub(super) fn make(&mut self, seat: usize, step: Move) -> Result<Vec<Event>, Refusal> {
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

    pub(super) fn play_tick(&mut self) -> Vec<Event> {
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

    pub(super) fn undo(&mut self) -> Result<Vec<Event>, Refusal> {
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

    /// Does what the goal asks after something has happened on a field, up to giving it its next piece.
    pub(super) fn follow_up(&mut self, seat: usize, mut happenings: Vec<Happening>, old_level: u32) -> Vec<Event> {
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

    pub(super) fn supply_all(&mut self) {
        for seat in 0..self.players.len() {
            self.supply(seat);
        }
    }
}
