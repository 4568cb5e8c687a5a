//! A second player's challenge, and the winner who stays on.

use super::state::Arcade;
use crate::{
    arcade::{
        cabinet::{Credit, Holder},
        navigation::{CreditRequest, Landmark, Reply, RoundRequest},
        options::operator::DIFFICULTY,
        screens::{
            PlayScreen,
            coin_op::{ChallengeScreen, Interlude, challenge_on_offer},
        },
        seats::{Admission, Claim, Seats},
        world::World,
    },
    input::{Button, InputEvent, Source, Switch},
    rules::Lineup,
    text::coin_op as text,
};

impl Arcade {
    pub(super) fn change_credit(&mut self, request: CreditRequest) -> Reply {
        let is_challenge = self.world.is_in_challenge();
        match request {
            CreditRequest::RoundOver => self.follow_round(),
            CreditRequest::NextRound => self.deal_stage(),
            CreditRequest::Continue => self.sell_continue(),
            CreditRequest::End if is_challenge => self.forfeit(),
            CreditRequest::End => self.end_credit(),
            CreditRequest::Accept(challenger) => self.accept(challenger),
            CreditRequest::Decline => self.resume_credit(),
            CreditRequest::StayOn(winner) => self.stay_on(winner),
        }
    }

    /// Puts a challenge to whoever is playing, if that is what `event` is. Says whether it was.
    pub(super) fn hear_challenge(&mut self, event: &InputEvent) -> bool {
        let world = &self.world;
        let Some((challenger, Button::Start, Switch::Down)) = world.devices.button_of(event, world.bindings()) else {
            return false;
        };
        let is_in_play = self.is_playing() && world.round().is_some_and(|round| !round.is_over());
        let holder = challenge_on_offer(world).map(|(holder, _)| holder);
        let Some(holder) = holder.filter(|&holder| is_in_play && holder != challenger) else { return false };
        self.credit_mut().into_iter().for_each(Credit::note_challenge);
        self.obey(Reply::Beep("gift").then(Reply::open(ChallengeScreen::new(holder, challenger))));
        true
    }

    fn accept(&mut self, challenger: Source) -> Reply {
        self.credit_mut().into_iter().for_each(Credit::resume);
        let World { cabinet: Some(cabinet), rounds, seats, data, today, .. } = &mut self.world else {
            return Reply::Close;
        };
        let terms = cabinet.credit.as_ref().and_then(|credit| {
            Some((credit.game, credit.owner?, credit.game.info().mode(credit.game.arcade_form().challenge?)?))
        });
        let Some((game, holder, mode)) = terms.filter(|(game, ..)| cabinet.sell_challenge(game.info().id)) else {
            return Reply::Close;
        };
        let (lineup, seat) = (Lineup::people(2), usize::from(side_of(holder) > side_of(challenger)));
        let mut sides = Seats::new(mode, &lineup, &[data.person()], Admission::ByJoining);
        sides.set_claim(seat, Claim::Taken(holder));
        sides.set_claim(1 - seat, Claim::Taken(challenger));
        let (credit, seats) = (cabinet.credit.replace(Credit::for_match(game)), std::mem::replace(seats, sides));
        cabinet.holder =
            credit.zip(rounds.set_aside()).map(|(credit, round)| Holder { credit, round, seats, seat, challenger });
        let new = rounds.deal(game, mode, lineup, data, *today);
        self.deal_on_credit(new)
    }

    /// Whoever leaves the match has lost it. A finger could be either's, so it cannot.
    fn forfeit(&mut self) -> Reply {
        let Some(seat) = self.seat_pressing() else { return Reply::refuse(text::QUIT_BY_OWN_STICK) };
        let winner = self.world.seats.only_rival_of(seat);
        self.credit_mut().into_iter().for_each(|credit| credit.is_waiting = true);
        Reply::BackToRound.then(Reply::open(Interlude::after_match(winner, &self.world)))
    }

    /// Whether `source` has won the machine, and must let the loser sign their score first.
    pub(in crate::arcade) fn is_waiting_to_take_over(&self, source: Source) -> bool {
        self.stack.has(Landmark::Unseated) && self.world.credit().is_some_and(|credit| credit.owner == Some(source))
    }

    /// A loser who dawdles over their initials must not cost the winner their run. Says whether there is one.
    pub(super) fn hurry_the_unseated(&mut self) -> bool {
        while self.stack.has(Landmark::Unseated) && !self.stack.is_at(Landmark::Unseated) {
            self.obey(Reply::Close);
        }
        self.stack.has(Landmark::Unseated)
    }

    /// The holder takes up their game again, unless the challenger has won one of their own.
    fn stay_on(&mut self, winner: Option<usize>) -> Reply {
        let difficulty = self.world.settings().get(&DIFFICULTY);
        let World { cabinet: Some(cabinet), rounds, seats, data, today, .. } = &mut self.world else {
            return Reply::Nothing;
        };
        let Some(mut holder) = cabinet.holder.take() else { return Reply::LeaveRound };
        let game = holder.credit.game;
        rounds.leave(data, *today);
        rounds.put_back(holder.round);
        self.stack.close_round();
        if winner.is_none_or(|winner| winner == holder.seat) {
            holder.credit.resume();
            (cabinet.credit, *seats) = (Some(holder.credit), holder.seats);
            let screen = PlayScreen::after_countdown(game.info(), self.world.devices.pad_in_hand(), &self.world);
            return Reply::Round(RoundRequest::Unpause).then(Reply::open(screen));
        }
        let mut credit = Credit::for_run(game, difficulty);
        credit.owner = Some(holder.challenger);
        cabinet.credit = Some(credit);
        let game_over = self.close(Some(holder.credit), Some(CreditRequest::NextRound));
        self.world.rounds.leave(&mut self.world.data, self.world.today);
        game_over.map_or(Reply::Credit(CreditRequest::NextRound), Reply::open)
    }
}

/// A cabinet's sticks are numbered from the left.
fn side_of(source: Source) -> u8 {
    if let Source::Panel(number) | Source::Pad(number) = source { number } else { 0 }
}
