//! All text is measured against what it is really drawn on, and checked for its [`fit`].

use std::collections::BTreeSet;

use tempfile::TempDir;

use super::{
    coin_op::{self, SECOND},
    fit,
    records::{turn_to, well_used},
    results::{check_pages, modes_that_end, play_to_result, turn_pages},
    support::{every_mode, open, tap},
};
use crate::{
    arcade::{
        Arcade, Name,
        game_list::{GAMES, look_up},
        options::RunLanguage,
        screens::Page,
        stress::{Customer, random_input::RandomInput},
    },
    input::{Button, KeySet},
    raster::{Font, Frame, contrast, tests::proofs},
    text::Language,
};

/// Large type needs less, as in the WCAG.
const LEAST_CONTRAST: f32 = 4.5;
const LEAST_WHEN_LARGE: f32 = 3.0;
const PALETTE: &str = include_str!("../../../sprites/palette.gpl");

#[derive(Default)]
struct Reader {
    frame: Frame,
    faults: BTreeSet<String>,
    lines_read: usize,
}

impl Reader {
    fn read(&mut self, arcade: &mut Arcade) {
        let screen = arcade.screen_name();
        for proof in proofs::of(|| arcade.draw(&mut self.frame.canvas())) {
            self.lines_read += 1;
            // Any other ink is on its way in or out.
            let [red, green, blue] = proof.ink.channels();
            let is_steady = PALETTE.contains(&format!("{red:3} {green:3} {blue:3}"));
            let is_large = proof.scale > 1 || proof.font == Font::Bold;
            let ratio = contrast::ratio(proof.ink, proof.ground);
            if is_steady && ratio < if is_large { LEAST_WHEN_LARGE } else { LEAST_CONTRAST } {
                let (ink, ground) = (proof.ink.0, proof.ground.0);
                self.faults.insert(format!("{screen}: {ink:06X} on {ground:06X} is {ratio:.1}:1 in {:?}", proof.text));
            }
            if screen == "play" && proof.font == Font::Small {
                self.faults.insert(format!("{screen}: {:?} is in the smallest font", proof.text));
            }
        }
        self.faults.extend(fit::faults(arcade));
    }

    fn finish(self) {
        assert!(self.lines_read > 1000 && self.faults.is_empty(), "{}", Vec::from_iter(self.faults).join("\n"));
    }
}

#[test]
fn text_in_every_mode_stands_out_and_is_never_the_smallest() {
    let mut reader = Reader::default();
    for (game, mode) in every_mode() {
        let (mut arcade, mut input) = (open(1, None, false), RandomInput::new(1, &[]));
        arcade.play(game, mode);
        for tick in 0..900 {
            arcade.autopilot = tick < 500;
            arcade.tick(&if arcade.autopilot { Vec::new() } else { input.next(true, KeySet::Desktop) });
            if tick % 30 == 0 {
                reader.read(&mut arcade);
            }
        }
    }
    reader.finish();
}

#[test]
fn text_in_the_medal_case_and_the_furnished_lobby_stands_out() {
    let (mut reader, mut arcade) = (Reader::default(), open(1, None, false));
    for _ in ["empty", "full"] {
        arcade.open_medal_case();
        for button in [Button::South, Button::Up, Button::South, Button::Up, Button::Down, Button::Down].repeat(7) {
            tap(&mut arcade, 0, button);
            (0..20).for_each(|_| drop(arcade.tick(&[])));
            reader.read(&mut arcade);
        }
        arcade.grant_every_medal();
        (0..20).for_each(|_| drop(arcade.tick(&[])));
        reader.read(&mut arcade);
    }
    reader.finish();
}

#[test]
fn text_stands_out_wherever_a_monkey_goes() {
    let mut reader = Reader::default();
    for seed in 0..24 {
        let (mut arcade, mut input) = (open(seed, None, seed % 6 == 0), RandomInput::new(seed, &[]));
        for tick in 0..600 {
            arcade.tick(&input.next(true, KeySet::Desktop));
            if tick % 15 == 0 {
                reader.read(&mut arcade);
            }
        }
    }
    reader.finish();
}

/// Playing to the end is the costly part, so the same results are also checked for empty pages.
#[test]
fn every_page_of_every_modes_result_stands_out_and_has_something_to_show() {
    let (mut reader, mut languages) = (Reader::default(), Language::ALL.into_iter().cycle());
    for (game, mode) in modes_that_end() {
        let mut arcade = open(1, None, false);
        // Half Moon's rounds are always played out by its bot.
        let runs = if game.info().id == "moon" { &[0][..] } else { &[0, 700] };
        for bot_ticks in runs {
            // A result keeps the words that it was made with.
            arcade.world.language = RunLanguage::Forced(languages.next().unwrap());
            play_to_result(&mut arcade, game, mode, *bot_ticks);
            check_pages(&mut arcade);
            turn_pages(&mut arcade, |arcade| reader.read(arcade));
        }
    }
    reader.finish();
}

#[test]
fn text_stands_out_on_the_board_of_dailies_and_in_the_calendar() {
    let (mut arcade, mut reader) = (open(1, None, false), Reader::default());
    let (game, mode) = look_up("shades", Some("daily")).unwrap();
    for name in ["Ann", "Bob"] {
        arcade.choose_player_named(&Name::new(name).unwrap()).unwrap();
        play_to_result(&mut arcade, game, mode, 100);
    }
    // Yesterday is a full day.
    let yesterday = arcade.world.today.yesterday().unwrap();
    for game in GAMES {
        arcade
            .world
            .data
            .edit_progress(game.info(), move |progress| _ = progress.daily.days_finished.insert(yesterday));
    }
    use Button::*;
    let along = [Right; 5];
    for button in [&[East, Lb][..], &along, &[Down, Right, Right, South], &[Left; 15], &[South], &along].concat() {
        tap(&mut arcade, 0, button);
        (0..8).for_each(|_| drop(arcade.tick(&[])));
        reader.read(&mut arcade);
    }
    assert_eq!(arcade.screen_name(), "past-day");
    reader.finish();
}

#[test]
fn text_stands_out_on_every_games_pages_of_records() {
    let (folder, mut reader) = (TempDir::new().unwrap(), Reader::default());
    let mut arcade = well_used(&folder);
    // Blocks' records stand in for each game's.
    let played = arcade.world.data.records(GAMES[0].info()).clone();
    for info in GAMES[1..].iter().map(|game| game.info()) {
        let (mut records, id) = (played.clone(), info.modes[0].id);
        records.tables.insert(id.into(), played.tables["marathon"].clone());
        for progress in records.players.values_mut() {
            progress.tallies.extend(progress.tallies.get("marathon").cloned().map(|tally| (id.into(), tally)));
        }
        arcade.world.data.edit_records(info, move |stored| *stored = records.clone());
    }
    for (page, game) in Page::ALL.into_iter().flat_map(|page| (0..GAMES.len()).map(move |game| (page, game))) {
        turn_to(&mut arcade, page);
        (0..game).for_each(|_| tap(&mut arcade, 0, Button::Right));
        for _ in 0..2 {
            tap(&mut arcade, 0, Button::Down);
            reader.read(&mut arcade);
        }
    }
    reader.finish();
}

#[test]
fn text_on_a_cabinet_that_takes_coins_stands_out() {
    let mut reader = Reader::default();
    for place in 0..coin_op::five_games().count() {
        let mut arcade = coin_op::with_credits(2);
        (0..place).for_each(|_| tap(&mut arcade, 0, Button::Right));
        for (pad, button) in [(0, Button::Start), (0, Button::Start), (1, Button::Start), (0, Button::East)] {
            tap(&mut arcade, pad, button);
            coin_op::wait(&mut arcade, 5 * SECOND);
            reader.read(&mut arcade);
        }
        arcade.stand_in = Some(Customer::Poor.manner());
        while arcade.screen_name() != "lobby" {
            coin_op::wait(&mut arcade, 2 * SECOND + 1);
            reader.read(&mut arcade);
        }
    }
    reader.finish();
}
