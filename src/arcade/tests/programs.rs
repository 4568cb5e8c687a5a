//! An outside program in the bot's seat, with a mock in place of the process.

use std::collections::VecDeque;

use serde::Deserialize;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::support::{open, replay_of, state};
use crate::{
    arcade::{Arcade, PlatformRequest, game_list::look_up, verify_replay},
    input::{
        InputEvent, Key, Switch,
        program::{Breakdown, News, Order},
    },
    raster::Frame,
    rules::blocks::bot::protocol::{Told, read_kind},
};

/// It knows the game only from what it is told, and lays each piece as low as it can.
struct Table {
    arcade: Arcade,
    told: Option<Told>,
    /// Turns the mock's own choice into its answer.
    answer: fn(Value) -> News,
    /// The ticks that an answer takes.
    lag: usize,
    on_the_way: VecDeque<Option<News>>,
    orders: Vec<Order>,
    problems: Vec<String>,
}

fn lowest_move(told: &Told) -> Value {
    let places = (0..20).flat_map(|y| (0..10).flat_map(move |x| ["north", "east"].map(|facing| (x, y, facing))));
    // It holds every O, so that holding is tried.
    let kinds = [told.queue[usize::from(json!(told.queue[0]) == "O")], told.queue[0]];
    let moves = kinds.into_iter().flat_map(|kind| {
        let write = move |(x, y, facing)| json!({"type": kind, "orientation": facing, "x": x, "y": y});
        places.clone().map(write).map(|location| json!({"location": location, "spin": "none"}))
    });
    { moves }.find(|chosen| told.clone().play_if_legal(chosen).is_ok()).unwrap()
}

impl Table {
    fn new(mut arcade: Arcade, answer: fn(Value) -> News) -> Self {
        arcade.expect_program();
        let (game, mode) = look_up("blocks", Some("cpu")).unwrap();
        let strength = &mode.options[0];
        arcade.set(strength, strength.kind.bounds().1);
        arcade.play(game, mode);
        let (on_the_way, orders, problems) = Default::default();
        Self { arcade, told: None, answer, lag: 0, on_the_way, orders, problems }
    }

    fn honest(arcade: Arcade) -> Self {
        Self::new(arcade, |chosen| News::Moves(vec![json!("nonsense"), chosen]))
    }

    fn tick(&mut self, key: Option<Key>) {
        let taps = key.into_iter().flat_map(|key| [Switch::Down, Switch::Up].map(|switch| (key, switch)));
        let keys = taps.map(|(key, switch)| InputEvent::Key { key, switch, text: None });
        let news = self.on_the_way.pop_front().flatten().map(InputEvent::Program);
        let output = self.arcade.tick(&Vec::from_iter(keys.chain(news)));
        assert_eq!(self.arcade.take_crash(), None);
        self.problems.extend(output.problems);
        for request in output.requests {
            let PlatformRequest::Program(order) = request else { continue };
            self.obey(&order);
            self.orders.push(order);
        }
    }

    fn obey(&mut self, order: &Order) {
        match (order, &mut self.told) {
            (Order::Greet, _) => self.on_the_way = [Some(News::Ready("Mock the Magnificent".into()))].into(),
            (Order::Start(start), _) => self.told = Some(Told::new(Deserialize::deserialize(start).unwrap()).unwrap()),
            (Order::Tell(message), Some(told)) if message["type"] == "play" => {
                told.play_if_legal(&message["move"]).unwrap();
            }
            (Order::Tell(message), Some(told)) => {
                told.queue.push_back(read_kind(Deserialize::deserialize(&message["piece"]).unwrap()).unwrap());
            }
            (Order::Suggest, Some(told)) => {
                assert!(self.on_the_way.is_empty() && told.queue.len() == 6);
                self.on_the_way.resize(self.lag, None);
                self.on_the_way.push_back(Some((self.answer)(lowest_move(told))));
            }
            (Order::Stop | Order::Dismiss(_), _) => self.told = None,
            (_, None) => panic!("{order:?} came before any start"),
        }
    }

    fn wait(&mut self, ticks: u32) -> Value {
        (0..ticks).for_each(|_| self.tick(None));
        state(&self.arcade)
    }

    fn count(&self, is_it: fn(&Order) -> bool) -> usize {
        self.orders.iter().filter(|order| is_it(order)).count()
    }

    fn starts(&self) -> usize {
        self.count(|order| matches!(order, Order::Start(_)))
    }

    fn assert_replays_alone(&self) {
        let replay = replay_of(&self.arcade);
        verify_replay(&replay).unwrap();
        let played = replay.play_out().unwrap().rules().to_json();
        assert_eq!(serde_json::from_str::<Value>(played.get()).unwrap(), state(&self.arcade));
    }
}

fn placed(state: &Value) -> u64 {
    state["players"][1]["figures"]["pieces"].as_u64().unwrap()
}

#[test]
fn every_piece_goes_where_the_program_says_so_that_it_is_started_only_once() {
    let mut table = Table::honest(open(1, None, false));
    let state = table.wait(93 + 18 * 14);
    assert_eq!((placed(&state), table.starts()), (14, 1));
    assert_eq!(state["program"], json!({"seated": "Mock the Mag"}));
    assert!(state["players"][1]["field"]["hold"].is_string());
    table.assert_replays_alone();
}

#[test]
fn it_is_told_only_what_its_seat_can_see() {
    let mut table = Table::honest(open(1, None, false));
    let state = table.wait(95);
    let Order::Start(start) = &table.orders[1] else { panic!("{:?}", table.orders) };
    let queue = state["players"][1]["field"]["bag"]["queue"].as_array().unwrap();
    assert_eq!(start["queue"].as_array().unwrap()[1..], queue[..5]);
    assert_eq!(start["randomizer"], json!({"type": "seven_bag", "bag_state": queue[5..]}));
    assert_eq!(start["board"], json!(vec![[(); 10]; 40]));
}

#[test]
fn an_answer_for_a_piece_that_has_locked_by_itself_is_passed_over() {
    let mut table = Table { lag: 1300, ..Table::honest(open(1, None, false)) };
    table.wait(200);
    table.lag = 0;
    let state = table.wait(1300);
    assert!(placed(&state) > 3 && table.starts() == 2 && state["phase"] == "playing", "{}", table.starts());
}

#[test]
fn a_program_that_breaks_down_or_cheats_forfeits_with_a_message() {
    fn changed(mut chosen: Value, field: &str, value: Value) -> News {
        chosen["location"][field] = value;
        News::Moves(vec![chosen])
    }
    type Case = (fn(Value) -> News, &'static str, &'static str);
    let cases: [Case; 7] = [
        (|_| News::Failed(Breakdown::Hung, "slow".into()), "hung", "slow"),
        (|_| News::Failed(Breakdown::Died, "gone".into()), "died", "gone"),
        (|chosen| changed(chosen, "y", json!(9)), "illegal", "cannot come to rest at x 1, y 9"),
        (|chosen| changed(chosen, "x", json!(127)), "illegal", "cannot come to rest"),
        (|chosen| changed(chosen, "x", json!(1e99)), "illegal", "cannot be read"),
        (|chosen| changed(chosen, "type", json!("W")), "illegal", "is not a piece"),
        (
            |_| {
                let everywhere =
                    |kind| json!({"location": {"type": kind, "orientation": "north", "x": 4, "y": 0}, "spin": "none"});
                News::Moves(vec![everywhere("Z")])
            },
            "illegal",
            "neither in hand nor given by a hold",
        ),
    ];
    for (answer, forfeit, words) in cases {
        let mut table = Table::new(open(7, None, false), answer);
        let state = table.wait(400);
        assert_eq!((&state["program"]["forfeited"][1], &state["phase"]), (&json!(forfeit), &json!({"over": "won"})));
        assert!(
            table.problems[0].starts_with("The bot forfeits: ") && table.problems[0].contains(words),
            "{:?}",
            table.problems
        );
        assert_eq!(
            (table.arcade.screen_name(), table.count(|order| matches!(order, Order::Dismiss(_)))),
            ("result", 1)
        );
        assert_eq!(table.arcade.session().unwrap().category().id, "cpu", "it is no win over the Master");
        table.arcade.draw(&mut Frame::default().canvas());
        table.assert_replays_alone();
    }
}

#[test]
fn a_program_with_no_move_is_asked_again_and_then_loses_by_play() {
    let mut table = Table::new(open(1, None, false), |_| News::Moves(Vec::new()));
    let state = table.wait(1400);
    assert_eq!((&state["phase"], &state["program"]), (&json!({"over": "won"}), &json!({"seated": "Mock the Mag"})));
    assert_eq!(table.count(|order| *order == Order::Suggest) as u64, 4 * placed(&state));
    assert_eq!(table.orders.last(), Some(&Order::Stop));
}

#[test]
fn after_a_pause_it_is_greeted_again_and_without_it_the_games_own_bot_plays_on() {
    let folder = TempDir::new().unwrap();
    let mut table = Table::honest(open(1, Some(&folder), false));
    let before = placed(&table.wait(150));
    table.tick(Some(Key::Escape));
    table.wait(20);
    table.tick(Some(Key::Enter));
    let after = placed(&table.wait(150));
    assert!(after >= before + 3 && table.count(|order| *order == Order::Greet) == 2);
    table.arcade.shut_down();

    table.arcade = open(1, Some(&folder), false);
    table.arcade.resume(look_up("blocks", None).unwrap().0, None).unwrap();
    table.tick(Some(Key::Enter));
    let state = table.wait(130);
    assert!(state["program"] == "replaced" && placed(&state) > after);
    table.assert_replays_alone();
}

#[test]
fn a_cabinet_seats_no_program() {
    let mut table = Table::honest(open(1, None, true));
    assert!(placed(&table.wait(40)) > 0 && table.orders.is_empty());
}
