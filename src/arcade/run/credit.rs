//! A credit's clock, and what follows each of its rounds: the next, "Continue?", or the end.

use serde::Serialize;

use super::{seating::Entrance, state::Arcade};
use crate::{
    arcade::{
        cabinet::{Cabinet, Charge, Credit, Kind, Presence},
        navigation::{CreditRequest, Reply},
        options::operator::DIFFICULTY,
        round::NewRound,
        screens::{
            DealingScreen,
            coin_op::{ContinueScreen, GameOver, Interlude},
        },
        seats::{Admission, Claim, Seats},
        world::World,
    },
    games::{RUN, Role, dealt},
    rules::{Ending, Lineup, TICKS_PER_SECOND},
};

/// The clock ticks aloud from here down.
const HURRY: u32 = 5 * TICKS_PER_SECOND;

/// The credit being played, as a script's `state` gives it.
#[derive(Serialize)]
pub struct CreditState {
    ticks_left: u32,
    pause_ticks_left: u32,
    stage: Option<u32>,
    score: Option<u64>,
}

impl Arcade {
    pub fn credit_state(&self) -> Option<CreditState> {
        self.world.credit().map(|credit| CreditState {
            ticks_left: credit.clock.left(),
            pause_ticks_left: credit.pause_left(),
            stage: credit.run().map(|run| run.stage),
            score: credit.run().map(|run| run.score),
        })
    }

    pub(super) fn credit_mut(&mut self) -> Option<&mut Credit> {
        self.world.cabinet.as_mut()?.credit.as_mut()
    }

    /// Puts the round that has just been dealt on the credit being played, or on a new one if it is paid for.
    pub(super) fn put_on_credit(&mut self, entrance: Entrance) {
        let (takes_coins, difficulty) = (self.world.pricing().takes_coins(), self.world.settings().get(&DIFFICULTY));
        let World { cabinet: Some(cabinet), rounds, seats, devices, data, today, .. } = &mut self.world else { return };
        let Some(round) = rounds.current_mut() else { return };
        if cabinet.credit.is_none() && takes_coins && round.session.mode().role != Role::Tutorial {
            let mut credit = Credit::for_round(round.game, &*round.session, difficulty);
            credit.owner = (entrance == Entrance::Menu).then(|| devices.last_used());
            cabinet.credit = Some(credit);
        }
        cabinet.credit.iter_mut().for_each(|credit| credit.begin_round(round));
        let is_run = cabinet.credit.as_ref().is_some_and(|credit| credit.run().is_some());
        if is_run && round.session.mode().ranking == RUN.ranking {
            round.best = data.records(round.game.info()).best(&RUN, data.person()).copied();
        }
        if cabinet.holder.is_some() {
            // Its seats are settled, and it cannot be left for a refund.
            rounds.begin_match(seats.people(), seats.series, data, *today);
        }
    }

    /// Pays for what the tick that has just been played has earned.
    pub(super) fn note_paid_play(&mut self) {
        let World { cabinet: Some(cabinet), rounds, seats, .. } = &mut self.world else { return };
        if let (Some(credit), Some(round)) = (&mut cabinet.credit, rounds.current()) {
            credit.note_play(round.session.earnings());
            credit.owner = seats.controllers().first().copied().or(credit.owner);
        }
    }

    /// Runs the credit's clock, or else the limit on everything that is not paid for.
    pub(super) fn tick_credit(&mut self) {
        let presence = self.stack.presence(&self.world);
        let is_on_the_clock = presence != Presence::Operator && self.run_clock();
        let is_loitering = self.world.pricing().takes_coins()
            && matches!(presence, Presence::Menu | Presence::Playing)
            // A match that never begins is refunded, so its time is not paid for.
            && !(is_on_the_clock && self.world.round().is_some_and(|round| round.has_begun()));
        let Some(cabinet) = &mut self.world.cabinet else { return };
        if !is_loitering {
            cabinet.loitering.restart();
        } else if cabinet.loitering.tick() && !self.hurry_the_unseated() {
            self.obey(Reply::Home);
        }
    }

    /// Says whether there is a credit whose clock or pauses account for this tick.
    fn run_clock(&mut self) -> bool {
        let world = &self.world;
        let is_running = world.credit().is_some_and(|credit| !credit.is_waiting);
        let Some(round) = world.round().filter(|round| is_running && !round.is_over()) else { return false };
        let is_joining = !round.has_begun() && world.seats.are_being_filled();
        let Some(status) = world.round_status().filter(|_| !is_joining) else { return false };
        let lineup = round.session.lineup();
        let is_bots_turn = status.turn.is_some_and(|seat| lineup.get(seat).is_none_or(|entrant| entrant.bot.is_some()));
        let Some(credit) = self.credit_mut() else { return false };
        status.turn.into_iter().for_each(|seat| credit.give_turn_to(seat));
        let reply = match (credit.tick(status.counts_itself_in, is_bots_turn), credit.clock.left()) {
            (Charge::PausesUsed, _) => Reply::BackToRound,
            (Charge::Time, 0) => Reply::BackToRound.then(self.call_time()),
            (Charge::Time, left @ ..=HURRY) if left.is_multiple_of(TICKS_PER_SECOND) => Reply::Beep("count"),
            _ => Reply::Nothing,
        };
        self.obey(reply);
        true
    }

    fn call_time(&mut self) -> Reply {
        let Some(credit) = self.credit_mut() else { return Reply::Nothing };
        credit.is_waiting = true;
        let Kind::Match(turns) = credit.kind else { return Reply::open(ContinueScreen::new(&self.world)) };
        let Some(round) = self.world.round() else { return Reply::Nothing };
        // The side whose own clock has run out cannot win.
        let seats = (0..round.session.lineup().len()).filter(|&seat| Some(seat) != turns.mover());
        let standings = Vec::from_iter(seats.map(|seat| (seat, round.session.standing_of(seat))));
        let top = standings.iter().map(|&(_, standing)| standing).max();
        let mut leaders = standings.iter().filter(|&&(_, standing)| Some(standing) == top).map(|&(seat, _)| seat);
        let winner = leaders.next().filter(|_| leaders.next().is_none());
        Reply::open(Interlude::after_match(winner, &self.world))
    }

    /// The round has been seen to its end, and its credit goes on.
    pub(super) fn follow_round(&mut self) -> Reply {
        let World { cabinet: Some(cabinet), rounds, .. } = &mut self.world else { return Reply::Nothing };
        let (Some(credit), Some(round)) = (&mut cabinet.credit, rounds.current()) else { return Reply::Nothing };
        credit.is_waiting = true;
        let Kind::Run(run) = &mut credit.kind else {
            let winner = round.summary.as_ref().and_then(|summary| summary.winner);
            return Reply::open(Interlude::after_match(winner, &self.world));
        };
        match round.session.rules().outcome().map(|outcome| outcome.ending) {
            Some(Ending::Won) => {
                let bonus = run.clear_stage(credit.clock);
                Reply::Beep("record").then(Reply::open(Interlude::cleared(round, *run, bonus)))
            }
            Some(Ending::Tied) => Reply::open(Interlude::tied(*run)),
            _ if run.forgive() => Reply::open(Interlude::forgiven(*run)),
            _ => Reply::open(ContinueScreen::new(&self.world)),
        }
    }

    /// Deals the run's present stage. A lost round that can be taken up again is.
    pub(super) fn deal_stage(&mut self) -> Reply {
        let World { cabinet: Some(cabinet), rounds, seats, data, today, .. } = &mut self.world else {
            return Reply::Nothing;
        };
        let Some((credit, run)) = cabinet.credit.as_ref().and_then(|credit| Some((credit, credit.run()?))) else {
            return Reply::Nothing;
        };
        let game = credit.game;
        let Some(mode) = game.arcade_form().stage(run.stage).and_then(|id| game.info().mode(id)) else {
            return Reply::LeaveRound;
        };
        let reprieve = rounds.set_aside().and_then(|round| {
            Some(NewRound { game, header: round.header, dealing: dealt(round.session.reprieved()?) })
        });
        let new = reprieve.unwrap_or_else(|| rounds.deal(game, mode, Lineup::SOLO, data, *today));
        *seats = Seats::new(mode, &Lineup::SOLO, &[data.person()], Admission::ByPlaying);
        if let Some(stick) = credit.owner.filter(|owner| owner.is_stick()) {
            seats.set_claim(0, Claim::Taken(stick));
        }
        self.deal_on_credit(new)
    }

    /// Puts a round in the place of the last one's screens, without ending the credit.
    pub(super) fn deal_on_credit(&mut self, new: NewRound) -> Reply {
        self.stack.close_round();
        Reply::open(DealingScreen::new(new))
    }

    pub(super) fn sell_continue(&mut self) -> Reply {
        let is_lost = self.world.round().is_some_and(|round| round.is_over());
        let is_free = !self.world.pricing().takes_coins();
        let Some(cabinet) = &mut self.world.cabinet else { return Reply::Nothing };
        if !is_free && !cabinet.sell_continue() {
            return Reply::Beep("refuse");
        }
        cabinet.credit.iter_mut().for_each(Credit::renew);
        if is_lost { self.deal_stage() } else { self.resume_credit() }
    }

    /// Closes what has kept the credit waiting.
    pub(super) fn resume_credit(&mut self) -> Reply {
        self.credit_mut().into_iter().for_each(Credit::resume);
        Reply::BackToRound
    }

    /// Ends a cabinet's game at its player's wish, or because they did not continue.
    pub(super) fn end_credit(&mut self) -> Reply {
        let credit = self.world.cabinet.as_mut().and_then(|cabinet| cabinet.credit.take());
        let game_over = self.close(credit, None);
        Reply::LeaveRound.then(game_over.map_or(Reply::Nothing, Reply::open))
    }

    /// Gives the screen on which the present round's score is signed, once it has been left. A run is entered in its table now.
    pub(super) fn close(&mut self, credit: Option<Credit>, sequel: Option<CreditRequest>) -> Option<GameOver> {
        let World { cabinet, rounds, data, today, .. } = &mut self.world;
        let Some((game, run)) = credit.and_then(|credit| Some((credit.game, credit.run()?))) else {
            return rounds.current().map(|round| GameOver::of_round(round, sequel));
        };
        let id = rounds.finish_run(game, run.best, run.ticks, run.is_practice, data, *today);
        cabinet.iter_mut().for_each(Cabinet::forget_run);
        (run.best > 0).then(|| GameOver::of_run(game, run, id, sequel))
    }

    /// Whatever is being played is left, and so is any game that a challenge had put aside.
    pub(super) fn drop_credits(&mut self) {
        let Some(cabinet) = &mut self.world.cabinet else { return };
        let (credit, holder) = (cabinet.credit.take(), cabinet.holder.take());
        self.close(credit, None);
        if let Some(holder) = holder {
            self.world.rounds.leave(&mut self.world.data, self.world.today);
            self.world.rounds.put_back(holder.round);
            self.close(Some(holder.credit), None);
        }
    }

    /// A breakdown ends a run, and any that a challenge had put aside, but their scores stand.
    pub(super) fn enter_broken_runs(&mut self) {
        let World { cabinet: Some(cabinet), rounds, data, today, .. } = &mut self.world else { return };
        for credit in cabinet.credit.iter().chain(cabinet.holder.iter().map(|holder| &holder.credit)) {
            if let Some(run) = credit.run() {
                rounds.finish_run(credit.game, run.best, run.ticks, run.is_practice, data, *today);
            }
        }
        cabinet.forget_run();
    }

    /// With a credit in hand, Start leads from any screen of the arcade's own towards a game.
    pub(super) fn does_start_lead_home(&self) -> bool {
        self.world.pricing().takes_coins()
            && self.world.credits() > 0
            && self.world.credit().is_none()
            && self.stack.presence(&self.world) == Presence::Menu
            && !self.stack.top().uses_start()
    }
}
