//! What a cabinet should have charged, worked out from what its screen has shown and not from its books.

use std::collections::BTreeSet;

use crate::arcade::{
    run::Arcade,
    screens::{
        DealingScreen,
        coin_op::{ChallengeScreen, ContinueScreen, GameOver, Interlude},
    },
};

/// The round that follows one of these is on a credit that is paid for already.
const CARRYING_ON: [&str; 5] = [
    ChallengeScreen::NAME,
    ContinueScreen::NAME,
    GameOver::UNSEATED,
    Interlude::AFTER_MATCH,
    Interlude::BETWEEN_ROUNDS,
];

#[derive(Default)]
pub struct Receipts {
    /// Credits for new games.
    pub games: u32,
    pub continues: u32,
    pub challenges: u32,
    /// Games that were started from the board of dailies.
    pub board_plays: u32,
    /// Each game and mode of which a round has begun.
    pub played: BTreeSet<(&'static str, &'static str)>,
    last_round: Option<u64>,
    /// The last screen that was not a game or its dealing.
    came_from: &'static str,
    screen: &'static str,
}

impl Receipts {
    pub fn credits(&self) -> u32 {
        self.games + self.continues + self.challenges
    }

    /// The next game is started from outside any screen.
    pub fn forget_screens(&mut self) {
        (self.came_from, self.screen) = ("", "");
    }

    /// Call it after every tick.
    pub fn watch(&mut self, arcade: &Arcade) {
        let (world, screen) = (&arcade.world, arcade.screen_name());
        let is_game = ["play", DealingScreen::NAME].contains(&screen);
        match std::mem::replace(&mut self.screen, screen) {
            ContinueScreen::NAME if is_game => self.continues += 1,
            ChallengeScreen::NAME if is_game && world.is_in_challenge() => self.challenges += 1,
            _ => {}
        }
        // A match that nobody joins must cost nothing, and so must a result that is opened again.
        let begun = world.round().filter(|round| round.has_begun() && !round.is_over());
        if let Some(round) = begun.filter(|round| self.last_round != Some(round.header.id)) {
            self.last_round = Some(round.header.id);
            self.played.insert((round.session.info().id, round.session.mode().id));
            if !CARRYING_ON.contains(&self.came_from) {
                self.board_plays += u32::from(world.is_at_board);
                self.games += world.pricing().price_for(round.session.mode(), round.session.lineup().count_people());
            }
        }
        if !is_game {
            self.came_from = screen;
        }
    }
}
