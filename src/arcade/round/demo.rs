//! A game that its bot plays, again and again. It touches no record.

use serde_json::Value;

use crate::{
    arcade::game_list::GameRef,
    games::{Context, Deal, Dealing, Driver, Session},
    rules::TICKS_PER_SECOND,
    settings::Settings,
    ui::Feedback,
};

/// How long a finished game stays up.
const LINGER: u32 = 4 * TICKS_PER_SECOND;
/// A game that never ends is dealt afresh after this, so that its recording stays small.
const LONGEST: u32 = 180 * TICKS_PER_SECOND;

pub struct Demo {
    game: GameRef,
    session: Option<Box<dyn Session>>,
    /// The next game. The last stays on show while it is dealt.
    dealing: Option<Dealing>,
    ticks_left: u32,
}

impl Demo {
    pub fn new(game: GameRef) -> Self {
        Self { game, session: None, dealing: None, ticks_left: 0 }
    }

    pub fn session(&self) -> Option<&dyn Session> {
        self.session.as_deref()
    }

    pub fn tick(&mut self, context: Context, feedback: &mut Feedback) {
        if self.ticks_left == 0 {
            let dealing = self.dealing.get_or_insert_with(|| {
                let (mode, seed) = (self.game.info().demo, feedback.demo_seeds.next_u64());
                self.game.deal(&Deal::new(mode, seed, &Settings::default()), &Value::Null)
            });
            if let Some(session) = dealing() {
                *self = Self { session: Some(session), ticks_left: LONGEST, ..Self::new(self.game) };
            }
        } else if let Some(session) = &mut self.session {
            session.tick(Driver::Bot, context, feedback);
            feedback.cancel_rumble();
            self.ticks_left =
                (self.ticks_left - 1).min(if session.rules().outcome().is_some() { LINGER } else { LONGEST });
        }
    }
}
