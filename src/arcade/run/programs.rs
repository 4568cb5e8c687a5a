//! Passing orders from a round to the outside program that plays in it, and its answers back.

use super::state::Arcade;
use crate::{
    arcade::{
        navigation::{Notice, PlatformRequest},
        seats::ProgramSeat,
    },
    input::{Inputs, program::Order},
    text::seats as text,
};

impl Arcade {
    /// Tells the games that a program is at hand. A cabinet never has one.
    pub fn expect_program(&mut self) {
        self.world.program = self.world.cabinet.is_none().then(ProgramSeat::default);
    }

    fn round_in_play(&self) -> Option<u64> {
        self.world.round().filter(|round| !round.is_over()).map(|round| round.header.id)
    }

    pub(super) fn add_programs_input(&mut self, inputs: &mut Inputs) {
        let round = self.round_in_play();
        self.world.program.iter_mut().for_each(|program| program.speak(round, inputs));
    }

    pub(super) fn order_program(&mut self, order: Order) {
        let round = self.round_in_play();
        let Some(program) = &mut self.world.program else { return };
        match &order {
            Order::Greet => *program = ProgramSeat::for_round(round),
            Order::Stop => *program = ProgramSeat::default(),
            Order::Dismiss(cause) => self.notify(Notice::Problem(text::ProgramForfeits { cause }.text())),
            Order::Start(_) | Order::Tell(_) | Order::Suggest => {}
        }
        self.platform_requests.push(PlatformRequest::Program(order));
    }

    /// A program thinks without end until it is told that its round is over, or has been left.
    pub(super) fn rest_program(&mut self) {
        let engagement = self.world.program.as_ref().and_then(|program| program.round);
        if engagement.is_some() && engagement != self.round_in_play() {
            self.order_program(Order::Stop);
        }
    }
}
