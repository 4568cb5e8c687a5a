//! "Continue?", with a countdown that a coin stops.

use super::choice::TimedChoice;
use crate::{
    arcade::{
        navigation::{CreditRequest, Reply, Screen},
        screens::shared::draw_credit_line,
        world::World,
    },
    input::Signal,
    raster::{Canvas, Rect, palette::*},
    text::{Message, coin_op as text},
    ui::{
        Feedback, Hint, STAGE,
        theme::{self, BODY, HEADING},
    },
};

const SECONDS: u32 = 10;
const ANSWERS: [Message; 2] = [text::CONTINUE, text::END_GAME];
/// A coin stops the countdown for this long. If it has made a credit, the game then goes on unasked.
const SECONDS_AFTER_A_COIN: u32 = 20;
const WINDOW: Rect = Rect::around(STAGE.center().offset(0, -38), 340, 168);
const CAUSE: Rect = Rect::new(WINDOW.x + 14, WINDOW.y + 20, WINDOW.w - 28, 14);
const NUMBER: Rect = Rect { y: CAUSE.bottom() + 2, h: 44, ..CAUSE };
const PROMPT: Rect = Rect { y: NUMBER.bottom(), ..CAUSE };
const TERMS: Rect = Rect { y: PROMPT.bottom() + 6, h: 26, ..CAUSE };

pub struct ContinueScreen {
    choice: TimedChoice,
    /// The coins and the credits that the cabinet had at the last tick.
    purse: (u32, u32),
}

fn purse(world: &World) -> (u32, u32) {
    (world.cabinet.as_ref().map_or(0, |cabinet| cabinet.accounts().loose_coins), world.credits())
}

impl ContinueScreen {
    pub const NAME: &str = "continue";

    pub fn new(world: &World) -> Self {
        Self { choice: TimedChoice::new(WINDOW, SECONDS), purse: purse(world) }
    }
}

impl Screen for ContinueScreen {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn handle(&mut self, signal: &Signal, _: &World, feedback: &mut Feedback) -> Reply {
        match self.choice.handle(signal, ANSWERS.len(), feedback) {
            Some(0) => Reply::Credit(CreditRequest::Continue),
            Some(_) => Reply::Beep("back").then(Reply::Credit(CreditRequest::End)),
            None => Reply::Nothing,
        }
    }

    fn tick(&mut self, world: &World, feedback: &mut Feedback) -> Reply {
        if std::mem::replace(&mut self.purse, purse(world)) != self.purse {
            self.choice.stop_for(SECONDS_AFTER_A_COIN);
        }
        if !self.choice.tick(true, feedback) {
            return Reply::Nothing;
        }
        match self.choice.count_on() {
            true if world.credits() > 0 => Reply::Credit(CreditRequest::Continue),
            true => Reply::Nothing,
            false => Reply::Credit(CreditRequest::End),
        }
    }

    fn is_still(&self, _: &World) -> bool {
        false
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let Some((round, credit)) = world.round().zip(world.credit()) else { return };
        let (accent, has_credit) = (round.game.info().accent, world.credits() > 0);
        theme::titled_dialog(canvas, WINDOW, &text::CONTINUE_TITLE, accent);
        let cause = if round.is_over() { text::ROUND_IS_LOST } else { text::TIME_IS_UP };
        canvas.label(&cause, CAUSE, BODY.color(WHITE).centered());
        self.choice.draw_countdown(NUMBER, canvas);
        let prompt = if has_credit { text::START_TO_CONTINUE } else { text::COIN_TO_CONTINUE };
        canvas.label(&prompt, PROMPT, HEADING.color(GOLD).centered());
        let terms = if credit.run().is_some() { text::CONTINUE_HALVES } else { text::CONTINUE_PLAIN };
        canvas.paragraph(&terms, TERMS, BODY.centered());
        self.choice.draw(&ANSWERS, accent, canvas);
    }

    fn draw_in_bar(&self, world: &World, canvas: &mut Canvas) {
        draw_credit_line(world, canvas);
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        TimedChoice::hints(ANSWERS)
    }
}
