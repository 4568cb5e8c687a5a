//! The moment in which a game is dealt, a little each tick.

use super::shared::{BACK_HINT, is_back};
use crate::{
    arcade::{
        navigation::{Landmark, Layer, Reply, RoundRequest, Screen},
        round::NewRound,
        world::World,
    },
    games::Info,
    input::{Signal, Source},
    raster::{Canvas, Point, Rect, ease},
    ui::{Feedback, Hint, STAGE, theme},
};

/// A deal quicker than this many ticks shows no sign of waiting.
const PATIENCE: u32 = 8;

pub struct DealingScreen {
    round: NewRound,
    /// The pad that asked for the game, since others may be pressed while it is dealt.
    host: Option<Source>,
    age: u32,
}

impl DealingScreen {
    pub const NAME: &str = "dealing";

    pub fn new(round: NewRound) -> Self {
        Self { round, host: None, age: 0 }
    }

    fn deal_a_little(&mut self) -> Reply {
        self.age += 1;
        let Some(session) = (self.round.dealing)() else { return Reply::Nothing };
        Reply::Close.then(Reply::Round(RoundRequest::Begin(
            self.round.game,
            self.round.header.clone(),
            session,
            self.host,
        )))
    }
}

impl Screen for DealingScreen {
    fn name(&self) -> &'static str {
        Self::NAME
    }

    fn landmark(&self) -> Option<Landmark> {
        Some(Landmark::Dealing)
    }

    fn layer(&self) -> Layer {
        Layer::Full
    }

    fn game(&self, _: &World) -> Option<&'static Info> {
        Some(self.round.game.info())
    }

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        // A credit's later rounds have been paid for, and have no menu to go back to.
        if world.credit().is_none() && is_back(signal, feedback) { Reply::Close } else { Reply::Nothing }
    }

    fn opened(&mut self, world: &World) -> Reply {
        self.host = world.devices.pad_in_hand();
        self.deal_a_little()
    }

    fn tick(&mut self, _: &World, _: &mut Feedback) -> Reply {
        self.deal_a_little()
    }

    fn is_still(&self, _: &World) -> bool {
        false
    }

    fn draw(&self, _: &World, canvas: &mut Canvas) {
        let info = self.round.game.info();
        canvas.sprite(info.backdrop.whole(), Point::default());
        if self.age > PATIENCE {
            let panel = Rect::around(STAGE.center(), 64, 30);
            theme::panel(canvas, panel, info.accent);
            for dot in 0..3 {
                let lift = ease::mix(0, 5, ease::pulse(self.age + 30 - 6 * dot as u32, 30));
                canvas.disc(panel.center().offset(14 * (dot - 1), 2 - lift), 3, info.accent.base);
            }
        }
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        vec![BACK_HINT]
    }
}
