//! Helpers for a cabinet that takes coins, played by pads 0 and 1.

use super::support::{finish_dealing, open, tap};
use crate::{
    arcade::{
        Arcade,
        cabinet::Run,
        game_list::{GAMES, GameRef, has_cabinet, look_up},
        navigation::{CabinetRequest, Reply, RoundRequest},
        options::operator::PRICE,
    },
    games::{Mode, RUN},
    input::Button,
    rules::TICKS_PER_SECOND,
};

pub const SECOND: u32 = TICKS_PER_SECOND;

pub fn five_games() -> impl Iterator<Item = GameRef> {
    GAMES.iter().copied().filter(has_cabinet)
}

pub fn game(id: &str) -> GameRef {
    look_up(id, None).unwrap().0
}

pub fn with_credits(credits: u32) -> Arcade {
    let mut arcade = open(1, None, true);
    arcade.set(&PRICE, 1);
    (0..credits).for_each(|_| coin(&mut arcade));
    arcade
}

pub fn coin(arcade: &mut Arcade) {
    arcade.obey(Reply::Cabinet(CabinetRequest::TakeCoin));
}

/// Starts `mode` as pad 0 does in the menu, and waits for its countdown.
pub fn buy(arcade: &mut Arcade, game: GameRef, mode: &'static Mode) {
    tap(arcade, 0, Button::Left);
    arcade.obey(Reply::Round(RoundRequest::Start(game, mode)));
    finish_dealing(arcade);
    wait(arcade, 5 * SECOND);
}

pub fn in_a_run(id: &str, credits: u32) -> Arcade {
    let mut arcade = with_credits(credits);
    buy(&mut arcade, game(id), &RUN);
    arcade
}

/// Somebody is there all the while, so it is never taken for abandoned.
pub fn wait(arcade: &mut Arcade, ticks: u32) {
    for _ in 0..ticks {
        arcade.world.cabinet.as_mut().unwrap().idle.restart();
        arcade.checked_tick(&[]).unwrap();
    }
}

/// Gives the whole seconds that it took.
pub fn wait_for(arcade: &mut Arcade, screen: &str) -> u32 {
    let ticks = (0..10 * 60 * SECOND).find(|_| {
        wait(arcade, 1);
        arcade.screen_name() == screen
    });
    ticks.unwrap_or_else(|| panic!("it stayed on `{}`, and never came to `{screen}`", arcade.screen_name())) / SECOND
}

pub fn ticks_left(arcade: &Arcade) -> u32 {
    arcade.world.credit().unwrap().clock.left()
}

pub fn run_of(arcade: &Arcade) -> Run {
    arcade.world.credit().unwrap().run().unwrap()
}

/// Credits spent, continues and challenges.
pub fn books(arcade: &Arcade) -> [u32; 3] {
    let accounts = arcade.world.cabinet.as_ref().unwrap().accounts();
    [accounts.credits_spent, accounts.continues, accounts.challenges]
}

pub fn scores(arcade: &Arcade, id: &str) -> Vec<u64> {
    arcade.world.data.records(game(id).info()).table(&RUN).iter().map(|entry| entry.outcome.score).collect()
}
