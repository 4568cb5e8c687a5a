//! The question that a second player's Start puts to the first.

use super::choice::TimedChoice;
use crate::{
    arcade::{
        navigation::{CreditRequest, Reply, Screen},
        screens::shared::draw_credit_line,
        world::World,
    },
    games::Mode,
    input::{Signal, Source},
    raster::{Canvas, Rect, palette::*},
    text::{Message, coin_op as text},
    ui::{
        Feedback, Hint, STAGE,
        theme::{self, BODY},
    },
};

const SECONDS: u32 = 10;
const ANSWERS: [Message; 2] = [text::CHALLENGE_ACCEPT, text::CHALLENGE_DECLINE];
const WINDOW: Rect = Rect::around(STAGE.center().offset(0, -20), 300, 150);
const MESSAGE: Rect = Rect::new(WINDOW.x + 18, WINDOW.y + 24, WINDOW.w - 36, 38);
const NUMBER: Rect = Rect { y: MESSAGE.bottom() - 4, h: 40, ..MESSAGE };

/// The controller of whoever could be challenged now, and the match that it would be.
pub fn challenge_on_offer(world: &World) -> Option<(Source, &'static Mode)> {
    let credit = world.credit().filter(|credit| credit.is_open_to_challenge() && world.credits() > 0)?;
    let holder = credit.owner.filter(|owner| owner.is_stick())?;
    let mode = credit.game.info().mode(credit.game.arcade_form().challenge?)?;
    world.offers(credit.game.info(), mode).then_some((holder, mode))
}

pub struct ChallengeScreen {
    holder: Source,
    challenger: Source,
    choice: TimedChoice,
}

impl ChallengeScreen {
    pub const NAME: &str = "challenge";

    pub fn new(holder: Source, challenger: Source) -> Self {
        Self { holder, challenger, choice: TimedChoice::new(WINDOW, SECONDS) }
    }
}

impl Screen for ChallengeScreen {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    /// The challenger cannot answer for the holder.
    fn handle_from(&mut self, source: Source, signal: &Signal, _: &World, feedback: &mut Feedback) -> Reply {
        if ![self.holder, Source::Pointer].contains(&source) {
            return Reply::Nothing;
        }
        match self.choice.handle(signal, ANSWERS.len(), feedback) {
            Some(0) => Reply::Beep("confirm").then(Reply::Credit(CreditRequest::Accept(self.challenger))),
            Some(_) => Reply::Beep("back").then(Reply::Credit(CreditRequest::Decline)),
            None => Reply::Nothing,
        }
    }

    fn tick(&mut self, _: &World, feedback: &mut Feedback) -> Reply {
        if self.choice.tick(true, feedback) { Reply::Credit(CreditRequest::Decline) } else { Reply::Nothing }
    }

    fn is_still(&self, _: &World) -> bool {
        false
    }

    fn draw(&self, _: &World, canvas: &mut Canvas) {
        theme::titled_dialog(canvas, WINDOW, &text::CHALLENGE_TITLE, REDS);
        canvas.paragraph(&text::CHALLENGE_MESSAGE, MESSAGE, BODY.color(WHITE).centered());
        self.choice.draw_countdown(NUMBER, canvas);
        self.choice.draw(&ANSWERS, REDS, canvas);
    }

    fn draw_in_bar(&self, world: &World, canvas: &mut Canvas) {
        draw_credit_line(world, canvas);
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        TimedChoice::hints(ANSWERS)
    }
}
