//! Coins, and a panic in a round that was paid for.

use tempfile::TempDir;

use super::{
    coin_op::{in_a_run, run_of, scores},
    support::{open, tap},
};
use crate::{
    arcade::{
        Replay,
        game_list::GAMES,
        navigation::{CabinetRequest, Reply, Screen},
        options::operator::PRICE,
        world::World,
    },
    input::{Button, InputEvent, Signal, Switch},
    raster::{Canvas, Frame},
    store,
    ui::{Feedback, Hint},
};

struct Faulty {
    in_drawing: bool,
}

impl Screen for Faulty {
    fn name(&self) -> &'static str {
        "faulty"
    }

    fn handle(&mut self, _: &Signal, _: &World, _: &mut Feedback) -> Reply {
        Reply::Nothing
    }

    fn tick(&mut self, _: &World, _: &mut Feedback) -> Reply {
        assert!(self.in_drawing, "a fault on purpose");
        Reply::Nothing
    }

    fn draw(&self, _: &World, _: &mut Canvas) {
        panic!("a fault on purpose");
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        Vec::new()
    }
}

#[test]
fn a_panic_is_logged_with_its_replay_refunds_the_credit_and_returns_to_the_lobby() {
    for in_drawing in [false, true] {
        let folder = TempDir::new().unwrap();
        let mut arcade = open(1, Some(&folder), true);
        arcade.set(&PRICE, 1);
        arcade.obey(Reply::Cabinet(CabinetRequest::TakeCoin));
        arcade.play(GAMES[0], &GAMES[0].info().modes[0]);
        assert_eq!(arcade.credits(), 0);
        arcade.obey(Reply::open(Faulty { in_drawing }));
        arcade.tick(&[]);
        arcade.draw(&mut Frame::default().canvas());
        assert_eq!((arcade.screen_name(), arcade.credits()), ("lobby", 1));
        arcade.shut_down();
        let log = std::fs::read_to_string(folder.path().join("log.txt")).unwrap();
        let (_, name) = log.trim().split_once("panic: a fault on purpose; its replay is ").unwrap();
        let replay: Replay = store::decode(&std::fs::read(folder.path().join(name)).unwrap()).unwrap();
        assert!(replay.play_out().is_ok());
    }
}

#[test]
fn a_bouncing_coin_switch_counts_once() {
    let mut arcade = open(1, None, true);
    arcade.set(&PRICE, 1);
    arcade.tick(&[Switch::Down, Switch::Up, Switch::Down, Switch::Up].map(|switch| InputEvent::Pad {
        seat: 0,
        button: Button::Select,
        switch,
    }));
    assert_eq!(arcade.credits(), 1);
}

#[test]
fn a_run_that_breaks_down_keeps_its_score() {
    let mut arcade = in_a_run("blocks", 1);
    tap(&mut arcade, 0, Button::Up);
    let score = run_of(&arcade).score;
    arcade.obey(Reply::open(Faulty { in_drawing: false }));
    arcade.tick(&[]);
    assert_eq!((scores(&arcade, "blocks"), arcade.credits()), (vec![score], 1));
}
