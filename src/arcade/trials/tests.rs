//! What must hold for every game and mode in the catalogue.

use serde_json::{Value, json};
use tempfile::TempDir;

use super::hands::Hands;
use crate::{
    arcade::{
        Arcade, Replay, Setup,
        cabinet::options::PRICE,
        catalogue::{GAMES, GameRef},
        crash,
        machine::Machine,
        screens::{Go, Screen},
    },
    fuzzing,
    games::{HELP_PICTURE, Mode, Role},
    input::{Button, InputEvent, KeySet, PadEvent, PadModel, Signal, Switch},
    raster::{Canvas, Frame},
    rules::Rng,
    store::{self, Folders, Store},
    ui::{Hint, theme::BODY},
};

fn open(seed: u64, folder: Option<&TempDir>, kiosk: bool) -> Arcade {
    let store = folder.map(|folder| Store::open(Folders::under(folder.path()))).unwrap_or_default();
    Arcade::new(Setup {
        seed,
        seed_is_fixed: true,
        today: jiff::civil::date(2026, 3, 28),
        store,
        keys: KeySet::Desktop,
        kiosk,
    })
}

fn every_mode() -> impl Iterator<Item = (GameRef, &'static Mode)> {
    GAMES
        .iter()
        .flat_map(|&game| game.info().modes.iter().map(move |mode| (game, mode)))
        .filter(|(_, mode)| mode.role != Role::Tutorial)
}

fn state(arcade: &Arcade) -> Value {
    serde_json::from_str(arcade.session().unwrap().state().get()).unwrap()
}

/// Random input, with the bot taking over now and then so that games get somewhere. It stops at the game's end.
fn play_randomly(arcade: &mut Arcade, hands: &mut Hands, ticks: usize) {
    let round = arcade.machine.round.as_ref().unwrap().ticket.id;
    for tick in 0..ticks {
        if arcade.session().unwrap().outcome().is_some() {
            break;
        }
        arcade.machine.autopilot = tick / 200 % 2 == 1;
        let mut events = hands.next(true, KeySet::Desktop);
        // Only what reaches the game, and does not leave it.
        events.retain(|event| {
            let commands = arcade.stack.top().commands(&arcade.machine);
            let signals = crate::input::Mapper::new(KeySet::Desktop).map(event, &commands, arcade.machine.bindings());
            let leaves = |signal: &Signal| {
                signal
                    .pressed()
                    .is_some_and(|command| command.id.ends_with(".pause") || command.id.ends_with(".restart"))
            };
            let is_in_bar = matches!(event, InputEvent::Pointer(crate::input::Pointer::Down(at)) if at.y > 340);
            !signals.iter().any(leaves)
                && !is_in_bar
                && !matches!(
                    event,
                    InputEvent::FocusLost
                        | InputEvent::Device(..)
                        | InputEvent::Key { key: crate::input::Key::Escape, .. }
                )
        });
        arcade.checked_tick(&events).unwrap();
        assert_eq!((arcade.screen_name(), arcade.machine.round.as_ref().unwrap().ticket.id), ("play", round));
    }
}

#[test]
fn a_game_saved_and_resumed_at_a_random_tick_ends_as_an_unbroken_one() {
    for (seed, (game, mode)) in (0..).zip(every_mode()) {
        let (folder, mut hands) = (TempDir::new().unwrap(), Hands::new(seed, &[]));
        let mut unbroken = open(seed, None, false);
        unbroken.play(game, mode);
        let mut save = None;
        for _ in 0..hands.rng.between(1, 60) {
            unbroken.machine.save();
            save = unbroken.machine.library.saves(game.info()).first().map(|&save| save.clone()).or(save);
            play_randomly(&mut unbroken, &mut hands, 13);
        }
        play_randomly(&mut unbroken, &mut hands, 1200);

        // Through the disk, into another console.
        let save = save.unwrap();
        Store::open(Folders::under(folder.path())).put(save.ticket.slot(), save);
        let mut resumed = open(seed + 1, Some(&folder), false);
        resumed.resume(game, Some(mode)).unwrap();
        assert_eq!(resumed.screen_name(), "paused");

        // What the unbroken game did after that moment, done to the resumed one.
        let [so_far, whole] = [&resumed, &unbroken].map(|arcade| json!(arcade.session().unwrap().tape()));
        let (done, since) = (so_far["actions"].as_array().unwrap().len(), so_far["ticks"].as_u64().unwrap());
        assert_eq!(so_far["actions"].as_array().unwrap()[..], whole["actions"].as_array().unwrap()[..done]);
        let rest: Vec<Value> = whole["actions"].as_array().unwrap()[done..]
            .iter()
            .map(|pair| json!([pair[0].as_u64().unwrap() - since, pair[1]]))
            .collect();
        let tape =
            json!({"start": state(&resumed), "actions": rest, "ticks": whole["ticks"].as_u64().unwrap() - since});
        let ended = game.load(mode, &serde_json::from_str(&tape.to_string()).unwrap()).unwrap();
        assert_eq!(ended.state().get(), unbroken.session().unwrap().state().get(), "{} {}", game.info().id, mode.id);
    }
}

#[test]
fn every_replay_of_random_play_verifies() {
    for (seed, (game, mode)) in (100..).zip(every_mode()) {
        let mut arcade = open(seed, None, false);
        arcade.play(game, mode);
        play_randomly(&mut arcade, &mut Hands::new(seed, &[]), 4000);
        let replay: Replay = store::decode(&store::encode(&arcade.machine.replay().unwrap()).unwrap()).unwrap();
        let mut replayed = replay.play_out().unwrap();
        for _ in 0..2 {
            assert_eq!(replayed.outcome(), replay.outcome);
            assert_eq!(
                replayed.state().get(),
                arcade.session().unwrap().state().get(),
                "{} {}",
                game.info().id,
                mode.id
            );
            replayed.seek(0);
            replayed.seek(u32::MAX);
        }
    }
}

/// Changes one value somewhere in `json` to something a forger might try.
fn mutate(json: &mut Value, rng: &mut Rng) {
    let numbers = [0, 1, 2, 7, 9, 39, 64, 81, 127, 255, 65_535, i32::MAX as u64, u32::MAX.into(), u64::MAX];
    match json {
        Value::Object(fields) if !fields.is_empty() => {
            let chosen = rng.below(fields.len());
            mutate(fields.values_mut().nth(chosen).unwrap(), rng);
        }
        Value::Array(items) if !items.is_empty() => match (rng.below(10), rng.below(items.len())) {
            (0, at) => items.truncate(at),
            (1, at) => items.extend(vec![items[at].clone(); rng.below(70) + 1]),
            (2, at) => items.swap(0, at),
            (_, at) => mutate(&mut items[at], rng),
        },
        Value::String(text) if !text.is_empty() => {
            let mut characters: Vec<char> = text.chars().collect();
            let (at, other) = (rng.below(characters.len()), *rng.pick(&characters).unwrap());
            match rng.below(4) {
                0 => characters.truncate(at),
                1 => characters.push(other),
                2 => characters[at] = other,
                _ => characters[at] = *rng.pick(&['é', '0', '9', 'Z', '.', ' ']).unwrap(),
            }
            *text = characters.into_iter().collect();
        }
        Value::Bool(flag) => *flag = !*flag,
        Value::Number(_) if rng.chance(1, 5) => *json = json!(rng.pick(&[-1, -128, i64::from(i32::MIN)])),
        _ if rng.chance(1, 8) => *json = Value::Null,
        _ => *json = json!(rng.pick(&numbers)),
    }
}

#[test]
fn no_forged_save_or_replay_panics() {
    let tries = std::env::var("FORGERIES").map_or(60, |tries| tries.parse().unwrap());
    let mut faults = std::collections::BTreeSet::new();
    for (seed, (game, mode)) in (200..).zip(every_mode()) {
        let (mut arcade, mut rng) = (open(seed, None, false), Rng::new(seed, "forger"));
        arcade.play(game, mode);
        let mut hands = Hands::new(seed, &[]);
        let mut samples = Vec::new();
        for ticks in [330, 1500] {
            play_randomly(&mut arcade, &mut hands, ticks);
            let replay = json!(arcade.machine.replay());
            samples.push((
                fuzzing::save as fn(&[u8]),
                "state",
                json!({"ticket": replay["ticket"], "order": 0, "state": state(&arcade)}),
            ));
            samples.push((fuzzing::replay, "tape", replay));
        }
        for (read, part, sample) in samples.iter().cycle().take(tries) {
            let mut forged = sample.clone();
            (0..rng.between(1, 2)).for_each(|_| mutate(&mut forged[part], &mut rng));
            faults.extend(
                crash::guard(|| read(forged.to_string().as_bytes()))
                    .err()
                    .map(|panic| format!("{}: {panic}", game.info().id)),
            );
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_help_page_and_blurb_fits() {
    for info in GAMES.iter().map(|game| game.info()) {
        for page in info.help {
            assert!(
                BODY.wrap(page.text, 260).len() as i32 * BODY.line_height() <= HELP_PICTURE.h - 12,
                "{}",
                page.title
            );
        }
        for mode in info.modes {
            assert!(BODY.wrap(mode.blurb, 272).len() <= 4, "{}", mode.blurb);
        }
        assert!(info.mode_with(Role::Daily).is_some(), "{}", info.id);
    }
}

#[test]
fn a_daily_belongs_to_the_day_it_began_and_has_one_ranked_try() {
    let (game, mode) = crate::arcade::catalogue::look_up("shades", Some("daily")).unwrap();
    let (saturday, sunday) = (jiff::civil::date(2026, 3, 28), jiff::civil::date(2026, 3, 29));
    let finish = |arcade: &mut Arcade| {
        arcade.machine.autopilot = true;
        (0..300).for_each(|_| drop(arcade.tick(&[])));
        arcade.machine.autopilot = false;
        while arcade.screen_name() != "result" {
            arcade.tick(&[]);
        }
    };
    let mut arcade = open(1, None, false);
    arcade.play(game, mode);
    let saturdays_deal = state(&arcade);
    arcade.set_date(sunday);
    arcade.play(game, mode);
    assert_ne!(state(&arcade), saturdays_deal);
    finish(&mut arcade);

    arcade.resume(game, None).unwrap();
    assert_eq!(state(&arcade), saturdays_deal);
    arcade.hold(crate::input::menu::CONFIRM, 1).unwrap();
    finish(&mut arcade);
    arcade.play(game, mode);
    finish(&mut arcade);

    let mut days: Vec<_> =
        arcade.machine.library.records(game.info()).table(mode).iter().map(|entry| entry.date).collect();
    days.sort();
    assert_eq!(days, [saturday, sunday]);
    assert_eq!(arcade.machine.library.progress(game.info()).daily_streak(sunday), 2);
}

#[test]
fn a_daily_is_the_same_whatever_the_seed_and_the_options() {
    for (game, mode) in every_mode().filter(|(_, mode)| mode.role == Role::Daily) {
        let [mut one, mut other] = [1, 2].map(|seed| open(seed, None, false));
        for option in game.info().modes.iter().flat_map(|mode| mode.options) {
            other.set(option, option.kind.bounds().1);
        }
        one.play(game, mode);
        other.play(game, mode);
        assert_eq!(state(&one), state(&other), "{}", game.info().id);
    }
}

struct Faulty {
    in_drawing: bool,
}

impl Screen for Faulty {
    fn name(&self) -> &'static str {
        "faulty"
    }

    fn handle(&mut self, _: &Signal, _: &mut Machine) -> Go {
        Go::Stay
    }

    fn tick(&mut self, _: &mut Machine) -> Go {
        assert!(self.in_drawing, "a fault on purpose");
        Go::Stay
    }

    fn draw(&self, _: &Machine, _: &mut Canvas) {
        panic!("a fault on purpose");
    }

    fn hints(&self, _: &Machine) -> Vec<Hint> {
        Vec::new()
    }
}

#[test]
fn a_panic_is_logged_with_its_replay_refunds_the_credit_and_returns_to_the_lobby() {
    for in_drawing in [false, true] {
        let folder = TempDir::new().unwrap();
        let mut arcade = open(1, Some(&folder), true);
        arcade.set(&PRICE, 1);
        arcade.machine.take_coin();
        arcade.play(GAMES[0], &GAMES[0].info().modes[0]);
        assert_eq!(arcade.credits(), 0);
        arcade.follow(Go::open(Faulty { in_drawing }));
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
fn playing_yesterdays_daily_again_asks_before_replacing_todays() {
    let (game, mode) = crate::arcade::catalogue::look_up("shades", Some("daily")).unwrap();
    let mut arcade = open(1, None, false);
    arcade.set_date(jiff::civil::date(2026, 3, 29));
    arcade.play(game, mode);
    arcade.set_date(jiff::civil::date(2026, 3, 28));
    arcade.play(game, mode);
    arcade.set_date(jiff::civil::date(2026, 3, 29));
    while arcade.screen_name() != "result" {
        arcade.tick(&[]);
    }
    arcade.hold(crate::input::menu::CONFIRM, 1).unwrap();
    assert_eq!(arcade.screen_name(), "confirm");
}

#[test]
fn the_log_is_bounded() {
    let folder = TempDir::new().unwrap();
    let store = Store::open(Folders::under(folder.path()));
    (0..1000).for_each(|_| store.log("x".repeat(1000)));
    store.flush();
    let bytes: u64 =
        std::fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().metadata().unwrap().len()).sum();
    assert!((100_000..270_000).contains(&bytes), "{bytes}");
}

#[test]
fn an_unknown_board_is_learnt_by_the_wizard_and_remembered() {
    let folder = TempDir::new().unwrap();
    let plug = |arcade: &mut Arcade| {
        let model = PadModel { id: "board".into(), name: "Board".into(), port: None, is_known: false };
        arcade.tick(&[InputEvent::Device(3, PadEvent::Connected(model))]);
    };
    let press = |arcade: &mut Arcade, code, ticks| {
        let event = |switch| [InputEvent::Device(3, PadEvent::Button { code, switch, meaning: None })];
        arcade.tick(&event(Switch::Down));
        (0..ticks).for_each(|_| drop(arcade.tick(&[])));
        arcade.tick(&event(Switch::Up));
    };
    let mut arcade = open(1, Some(&folder), false);
    plug(&mut arcade);
    press(&mut arcade, 4, 5);
    assert_eq!(arcade.screen_name(), "lobby");
    press(&mut arcade, 4, 70);
    assert_eq!(arcade.screen_name(), "wizard");
    // The second 0 is refused as taken; the last five steps are skipped.
    [0, 0, 1, 2, 3, 4, 5, 6].into_iter().for_each(|code| press(&mut arcade, code, 3));
    (0..5).for_each(|_| press(&mut arcade, 0, 70));
    assert_eq!(arcade.screen_name(), "lobby");
    arcade.shut_down();

    let mut arcade = open(1, Some(&folder), false);
    assert_eq!(
        arcade.machine.bindings().layout("board").iter().map(|&(_, button)| button).next_back(),
        Some(Button::Start)
    );
    plug(&mut arcade);
    press(&mut arcade, 4, 70);
    assert_eq!(arcade.screen_name(), "menu");
}

#[test]
fn a_dropped_file_is_watched_played_or_refused() {
    let mut arcade = open(1, None, false);
    arcade.play(GAMES[0], &GAMES[0].info().modes[0]);
    let replay = store::encode(&arcade.machine.replay().unwrap()).unwrap();
    arcade.open_file("a.json", &replay);
    assert_eq!(arcade.screen_name(), "replay");
    arcade.hold(crate::input::menu::BACK, 1).unwrap();
    assert_eq!(arcade.screen_name(), "paused");

    arcade.open_file("notes.txt", b"1 2 3");
    assert!(arcade.tick(&[]).problems[0].starts_with("notes.txt: "));
    let puzzle = b"53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    arcade.open_file("puzzle.txt", puzzle);
    assert_eq!((arcade.screen_name(), arcade.session().unwrap().mode().id), ("play", "custom"));
    arcade.open_file("puzzle.txt", puzzle);
    assert_eq!(arcade.screen_name(), "confirm");
}

#[test]
fn scanlines_never_cover_exact_colours() {
    let mut arcade = open(1, None, false);
    arcade.set(&crate::arcade::options::SCANLINES, 1);
    for &game in GAMES.iter() {
        arcade.play(game, &game.info().modes[0]);
        assert_eq!(arcade.presentation().scanlines, game.info().id != "shades");
    }
}

#[test]
fn only_the_pad_of_the_player_concerned_rumbles() {
    // Pads 7 and 8 take seats 0 and 1. The second drops pieces until it is out.
    for (mode, rivals) in [("marathon", &[][..]), ("versus", &[0, 1])] {
        let mut arcade = open(1, None, false);
        for device in [7, 8] {
            let model = PadModel { id: "pad".into(), name: "Pad".into(), port: None, is_known: true };
            arcade.tick(&[InputEvent::Device(device, PadEvent::Connected(model))]);
        }
        let (game, mode) = crate::arcade::catalogue::look_up("blocks", Some(mode)).unwrap();
        arcade.play(game, mode);
        let tap = |seat, button| [Switch::Down, Switch::Up].map(|switch| InputEvent::Pad { seat, button, switch });
        rivals.iter().for_each(|&seat| drop(arcade.tick(&tap(seat, Button::South))));
        let shaken = (0..200).find_map(|_| {
            // In a match, the first pad is the last to be touched.
            let fidget = if rivals.is_empty() { Vec::new() } else { tap(0, Button::Down).into() };
            let dropped = arcade.tick(&[tap(1, Button::Up).into(), fidget].concat());
            let outputs = std::iter::once(dropped).chain((0..9).map(|_| arcade.tick(&[])));
            outputs.map(|output| output.rumbles).find(|rumbles| !rumbles.is_empty())
        });
        assert_eq!(shaken, Some([(8, 255)].into()), "{}", mode.id);
    }
}
