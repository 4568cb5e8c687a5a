//! One tick of the round being played, and what follows from it.

use super::state::Arcade;
use crate::{
    arcade::navigation::{Notice, PlatformRequest, Reply, RoundRequest},
    games::{Driver, Request},
    input::Inputs,
    text::console as text,
};

impl Arcade {
    pub(super) fn play_a_tick(&mut self, inputs: &Inputs) -> Reply {
        let driver =
            if self.autopilot { Driver::Bot } else { self.stand_in.map_or(Driver::People(inputs), Driver::StandIn) };
        let request = self.world.tick_round(driver, &mut self.feedback);
        self.notice_first_move();
        self.award_medals();
        self.note_paid_play();
        if self.world.round().is_some_and(|round| round.is_over()) {
            // A program that forfeits is dismissed on the last tick. Any other request has come too late.
            let reply = self.grant(request.filter(|request| matches!(request, Request::Program(_))));
            self.record_end();
            return reply;
        }
        self.world.rounds.autosave(&mut self.world.data);
        self.grant(request)
    }

    fn record_end(&mut self) {
        let world = &mut self.world;
        if world.credit().is_some_and(|credit| credit.run().is_some()) {
            // The run is recorded as a whole, but its next round follows from this one.
            return world.rounds.remember(&mut world.data);
        }
        if let Some(cabinet) = world.cabinet.as_mut().filter(|cabinet| cabinet.holder.is_none()) {
            cabinet.credit = None;
            cabinet.end_play();
        }
        world.rounds.finish(&mut world.data, world.today);
        let winner = world.round().and_then(|round| round.summary.as_ref()?.winner);
        world.seats.series.record(winner);
    }

    fn grant(&mut self, request: Option<Request>) -> Reply {
        let (Some(request), Some(round)) = (request, self.world.round()) else { return Reply::Nothing };
        match request {
            Request::Lesson(id) => return Reply::Round(RoundRequest::Lesson(round.game, id)),
            Request::Program(orders) => orders.into_iter().for_each(|order| self.order_program(order)),
            Request::Remember => self.world.rounds.remember(&mut self.world.data),
            Request::Set(setting, value) => self.world.data.set(setting, value),
            Request::Copy(_) | Request::Paste if !self.world.policy().has_clipboard => {}
            Request::Paste => self.platform_requests.push(PlatformRequest::Paste),
            Request::Copy(copied) => {
                self.platform_requests.push(PlatformRequest::Copy(copied));
                self.notices.add(Notice::Done(text::COPIED.into()));
            }
        }
        Reply::Nothing
    }
}
