//! Opening a console, and playing on it at random.

use serde_json::Value;
use tempfile::TempDir;

use crate::{
    arcade::{
        Arcade, Replay, SeedSource, Setup,
        game_list::GameRef,
        navigation::{Reply, RoundRequest},
        stress::{
            random_input::RandomInput,
            rota::{all_modes, any_lineup, choose_any_options},
        },
    },
    games::{Mode, Role},
    input::{Button, InputEvent, Key, KeySet, Mapper, Pointer, Signal, Source, Switch},
    raster::HEIGHT,
    rules::Rng,
    store::{Folders, Store},
    ui::touch,
};

pub fn open(seed: u64, folder: Option<&TempDir>, kiosk: bool) -> Arcade {
    Arcade::new(setup(seed, folder, kiosk))
}

pub fn setup(seed: u64, folder: Option<&TempDir>, kiosk: bool) -> Setup {
    let store = folder.map(|folder| Store::open(Folders::under(folder.path()))).unwrap_or_default();
    Setup {
        seed,
        seed_source: SeedSource::Program,
        today: jiff::civil::date(2026, 3, 28),
        store,
        keys: KeySet::Desktop,
        kiosk,
        exits_to_launcher: false,
        language: Default::default(),
    }
}

pub fn every_mode() -> impl Iterator<Item = (GameRef, &'static Mode)> {
    all_modes().filter(|(_, mode)| mode.role != Role::Tutorial)
}

/// Starts a round. A match goes through the join screen, with a pad for each seat, and on to its first move.
pub fn start(arcade: &mut Arcade, game: GameRef, mode: &'static Mode) {
    if mode.players == 1 {
        return arcade.play(game, mode);
    }
    choose(arcade, game, mode);
    seat_people(arcade, mode.players as u8);
    play_first_move(arcade);
}

/// The same with any options and, where there is a choice, any bots and handicaps.
pub fn start_varied(arcade: &mut Arcade, game: GameRef, mode: &'static Mode, rng: &mut Rng) {
    choose_any_options(arcade, mode, rng);
    if !mode.seating.has_choices() {
        return start(arcade, game, mode);
    }
    let lineup = any_lineup(mode, rng);
    arcade.play_with(game, mode, &lineup);
    arcade.tick(&[]);
    if arcade.world.seats.are_being_filled() {
        seat_people(arcade, lineup.count_people() as u8);
    }
    assert_eq!(arcade.session().unwrap().lineup(), lineup);
    play_first_move(arcade);
}

/// Takes so many pads through the join screen.
pub fn seat_people(arcade: &mut Arcade, people: u8) {
    (0..people).for_each(|pad| tap(arcade, pad, Button::South));
    if arcade.world.seats.can_start() {
        tap(arcade, 0, Button::South);
    }
    // Some matches count down by themselves instead.
    for _ in 0..2 * crate::rules::TICKS_PER_SECOND {
        if arcade.world.seats.are_being_filled() {
            arcade.tick(&[]);
        }
    }
    finish_dealing(arcade);
    assert!(!arcade.world.seats.are_being_filled());
}

fn play_first_move(arcade: &mut Arcade) {
    arcade.autopilot = true;
    while !arcade.world.round().unwrap().has_begun() {
        arcade.tick(&[]);
    }
    arcade.autopilot = false;
}

/// Starts a round as its game's menu does.
pub fn choose(arcade: &mut Arcade, game: GameRef, mode: &'static Mode) {
    arcade.obey(Reply::Round(RoundRequest::Start(game, mode)));
    finish_dealing(arcade);
}

pub fn finish_dealing(arcade: &mut Arcade) {
    while arcade.screen_name() == "dealing" {
        arcade.tick(&[]);
    }
}

pub fn tap(arcade: &mut Arcade, seat: u8, button: Button) {
    for switch in [Switch::Down, Switch::Up] {
        arcade.checked_tick(&[InputEvent::Pad { seat, button, switch }]).unwrap();
    }
}

pub fn state(arcade: &Arcade) -> Value {
    serde_json::from_str(arcade.session().unwrap().rules().to_json().get()).unwrap()
}

/// Random input, with the bot taking over now and then so that games get somewhere. It stops at the game's end.
pub fn play_randomly(arcade: &mut Arcade, input: &mut RandomInput, ticks: usize) {
    let round = arcade.world.round().unwrap().header.id;
    for tick in 0..ticks {
        if arcade.session().unwrap().rules().outcome().is_some() {
            break;
        }
        arcade.autopilot = tick / 200 % 2 == 1;
        let mut events = input.next(true, KeySet::Desktop);
        // Only what reaches the game, and does not leave it.
        events.retain(|event| {
            let commands = arcade.stack.top().commands(&arcade.world);
            let signals = Mapper::new(KeySet::Desktop).map(event, &commands, arcade.world.keymap());
            let leaves = |(_, signal): &(Source, Signal)| {
                signal
                    .pressed()
                    .is_some_and(|command| command.id.ends_with(".pause") || command.id.ends_with(".restart"))
            };
            let is_in_bar = matches!(event, InputEvent::Pointer(Pointer::Down(at)) if at.y > 340 || (at.y >= HEIGHT - touch::LEAST && at.x > 560));
            !signals.iter().any(leaves)
                && !is_in_bar
                && !matches!(
                    event,
                    InputEvent::FocusLost
                        | InputEvent::PadLost { .. }
                        | InputEvent::Device(..)
                        | InputEvent::Key { key: Key::Escape, .. }
                )
        });
        arcade.checked_tick(&events).unwrap();
        // A hint's button opens a lesson over the round, which must still be there when that is closed.
        if arcade.screen_name() == "lesson" {
            arcade.obey(Reply::Close);
        }
        assert_eq!((arcade.screen_name(), arcade.world.round().unwrap().header.id), ("play", round));
    }
}

pub fn replay_of(arcade: &Arcade) -> Replay {
    arcade.replay().unwrap()
}
