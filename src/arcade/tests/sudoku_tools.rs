//! Sudoku's tools where a script cannot reach them: drags, the clipboard, files, and what is recorded.

use serde_json::{Value, json};
use tempfile::TempDir;

use super::{
    records::turn_to,
    support::{finish_dealing, open, replay_of, state, tap},
};
use crate::{
    arcade::{
        Arcade,
        game_list::look_up,
        navigation::{PlatformRequest, Reply},
        screens::Page,
        verify_replay,
    },
    input::{Button, InputEvent, Key, Pointer, Switch},
    raster::{Point, tests::proofs},
    rules::Ending,
};

fn playing(mode: &str, settings: &[(&str, i32)]) -> Arcade {
    let ((game, mode), mut arcade) = (look_up("sudoku", Some(mode)).unwrap(), open(1, None, false));
    for &(id, value) in settings {
        arcade.set(game.info().settings.iter().find(|setting| setting.id == id).unwrap(), value);
    }
    arcade.play(game, mode);
    arcade
}

fn keys(arcade: &mut Arcade, keys: &[Key]) -> Vec<PlatformRequest> {
    let events = |switch| Vec::from_iter(keys.iter().map(|&key| InputEvent::Key { key, switch, text: None }));
    [Switch::Down, Switch::Up].into_iter().flat_map(|switch| arcade.tick(&events(switch)).requests).collect()
}

fn middle(cell: usize) -> Point {
    Point::new(186 + 34 * (cell % 9) as i32, 39 + 34 * (cell / 9) as i32)
}

fn point(arcade: &mut Arcade, events: &[Pointer]) {
    for &event in events {
        arcade.checked_tick(&[InputEvent::Pointer(event)]).unwrap();
    }
}

/// Each blank, with its digit.
fn answers(arcade: &Arcade) -> Vec<(usize, char)> {
    let state = state(arcade);
    let [entries, solution] = ["entries", "solution"].map(|grid| state[grid].as_str().unwrap().chars());
    entries
        .zip(solution)
        .enumerate()
        .filter(|(_, (entry, _))| *entry == '.')
        .map(|(cell, (_, digit))| (cell, digit))
        .collect()
}

fn write(arcade: &mut Arcade, (cell, digit): (usize, char)) {
    point(arcade, &[Pointer::Down(middle(cell)), Pointer::Up(middle(cell))]);
    arcade.tick(&[InputEvent::Text(digit)]);
}

fn wrong((cell, digit): (usize, char)) -> (usize, char) {
    (cell, if digit == '1' { '2' } else { '1' })
}

fn words_on(arcade: &mut Arcade) -> Vec<String> {
    let mut frame = crate::raster::Frame::default();
    proofs::of(|| arcade.draw(&mut frame.canvas())).into_iter().map(|proof| proof.text).collect()
}

fn wait_for_result(arcade: &mut Arcade) {
    (0..400).for_each(|_| drop(arcade.tick(&[])));
    assert_eq!(arcade.screen_name(), "result");
}

#[test]
fn a_drag_selects_the_cells_it_crosses_and_one_undo_takes_back_all_their_notes() {
    let mut arcade = playing("hard", &[]);
    let graze = middle(1).offset(-14, 14);
    let path = [Pointer::Down(middle(0)), Pointer::Moved(graze)]
        .into_iter()
        .chain((1..9).map(|step| Pointer::Moved(middle(10 * step))));
    point(&mut arcade, &Vec::from_iter(path.chain([Pointer::Up(middle(80)), Pointer::Moved(middle(5))])));
    arcade.tick(&[InputEvent::Text('7')]);
    let noted = |arcade: &Arcade| Vec::from_iter((0..81).filter(|&cell| state(arcade)["notes"][cell] == 7));
    let on_diagonal = Vec::from_iter(answers(&arcade).into_iter().map(|(cell, _)| cell).filter(|cell| cell % 10 == 0));
    assert!(on_diagonal.len() > 2 && noted(&arcade) == on_diagonal);
    keys(&mut arcade, &[Key::KeyZ]);
    assert!(noted(&arcade).is_empty());
}

#[test]
fn a_copied_position_is_pasted_or_opened_with_its_progress_and_verifies() {
    let mut first = playing("hard", &[]);
    answers(&first).into_iter().take(3).for_each(|answer| write(&mut first, answer));
    keys(&mut first, &[Key::KeyF]);
    let (cell, _) =
        answers(&first).into_iter().find(|&(cell, _)| state(&first)["notes"][cell].as_u64() > Some(99)).unwrap();
    keys(&mut first, &[Key::KeyN]);
    let noted = state(&first)["notes"][cell].to_string().chars().next().unwrap();
    write(&mut first, (cell, noted));
    let [PlatformRequest::Copy(copied)] = &keys(&mut first, &[Key::ControlLeft, Key::KeyC])[..] else { panic!() };

    let (mut pasted, mut opened) = (playing("custom", &[]), open(1, None, false));
    pasted.tick(&[InputEvent::Paste(copied.clone())]);
    opened.import(copied.as_bytes()).unwrap();
    for mut arcade in [pasted, opened] {
        (0..60).for_each(|_| drop(arcade.tick(&[])));
        for field in ["givens", "entries", "notes", "marks"] {
            assert_eq!(state(&arcade)[field], state(&first)[field], "{field}\n{copied}");
        }
        assert_eq!(verify_replay(&replay_of(&arcade)), Ok(None));
        keys(&mut arcade, &[Key::KeyZ]);
        assert_eq!(state(&arcade)["entries"], state(&first)["givens"]);
    }
}

#[test]
fn a_purist_is_shown_nothing_of_a_wrong_digit_and_their_win_is_ranked_and_marked() {
    for mode in ["easy", "daily"] {
        let shown = |slip: fn((usize, char)) -> (usize, char)| {
            let mut arcade = playing(mode, &[("sudoku.checking", 2)]);
            answers(&arcade).into_iter().take(4).for_each(|answer| write(&mut arcade, slip(answer)));
            let words = words_on(&mut arcade);
            (arcade.session().unwrap().headway(), Vec::from_iter(words.into_iter().filter(|words| words.len() > 1)))
        };
        assert!(shown(wrong) == shown(|right| right));

        let mut arcade = playing(mode, &[("sudoku.checking", 1)]);
        let all = answers(&arcade);
        all.iter().take(4).copied().map(wrong).chain(all.iter().copied()).for_each(|answer| write(&mut arcade, answer));
        wait_for_result(&mut arcade);
        let round = arcade.world.round().unwrap();
        let entry = &arcade.world.data.records(round.game.info()).table(round.session.mode())[0];
        assert!(entry.purist && !entry.practice && !entry.outcome.assisted);
        assert!(verify_replay(&replay_of(&arcade)).is_ok());
        assert!(words_on(&mut arcade).iter().any(|words| words.contains("Purist")));
    }
}

#[test]
fn a_lost_game_hides_its_solution_and_goes_on_as_saved_practice_that_verifies() {
    for mode in ["easy", "daily"] {
        let mut arcade = playing(mode, &[]);
        let all = answers(&arcade);
        all[..3].iter().for_each(|&answer| write(&mut arcade, wrong(answer)));
        wait_for_result(&mut arcade);
        let digits = words_on(&mut arcade).into_iter().filter(|words| words.len() == 1).count();
        assert!(digits < 81 - all.len() + 9, "{digits}");
        let lost = state(&arcade);
        keys(&mut arcade, &[Key::Enter]);
        finish_dealing(&mut arcade);
        let info = arcade.session().unwrap().info();
        assert!(arcade.screen_name() == "play" && arcade.world.data.saves.latest(info).is_some());
        assert!(["entries", "undo", "mistakes"].iter().all(|field| state(&arcade)[field] == lost[field]));
        all.into_iter().for_each(|answer| write(&mut arcade, answer));
        wait_for_result(&mut arcade);
        assert_eq!(verify_replay(&replay_of(&arcade)).unwrap().unwrap().ending, Ending::Won);
        let (records, person) = (arcade.world.data.records(info), arcade.world.data.person());
        let tally = &records.progress(person).tallies[mode];
        assert_eq!((tally.played, tally.won), (1, 0));
        assert!(records.table(info.mode(mode).unwrap()).iter().all(|entry| entry.practice));
    }
}

#[test]
fn restart_keeps_the_puzzle_as_practice_or_deals_a_ranked_new_one() {
    for (downs, is_same) in [(1, true), (2, false)] {
        let mut arcade = playing("medium", &[]);
        let givens = state(&arcade)["givens"].take();
        keys(&mut arcade, &[Key::KeyF]);
        let presses =
            [&[Button::Start, Button::Down, Button::South][..], &[Button::Down].repeat(downs), &[Button::South]];
        presses.concat().into_iter().for_each(|button| tap(&mut arcade, 0, button));
        finish_dealing(&mut arcade);
        assert_eq!((state(&arcade)["givens"] == givens, state(&arcade)["undo"].take()), (is_same, json!([])));
        assert_eq!(arcade.world.round().unwrap().header.ranked, !is_same);
        assert_eq!(verify_replay(&replay_of(&arcade)), Ok(None));
    }
}

#[test]
fn with_the_digit_first_each_click_writes_it_and_a_printed_digit_is_taken_up() {
    let mut arcade = playing("hard", &[("sudoku.digit_first", 1)]);
    let click = |arcade: &mut Arcade, cell| point(arcade, &[Pointer::Down(middle(cell)), Pointer::Up(middle(cell))]);
    let givens = state(&arcade)["givens"].as_str().unwrap().to_owned();
    for digit in '1'..='9' {
        match givens.find(digit).filter(|_| digit > '4') {
            Some(printed) => click(&mut arcade, printed),
            None => drop(arcade.tick(&[InputEvent::Text(digit)])),
        }
        answers(&arcade).into_iter().filter(|answer| answer.1 == digit).for_each(|(cell, _)| click(&mut arcade, cell));
    }
    assert_eq!(state(&arcade)["mistakes"], Value::Array(vec![]));
    wait_for_result(&mut arcade);
}

#[test]
fn a_purists_full_grid_counts_as_filled_though_digits_clash() {
    let mut arcade = playing("easy", &[("sudoku.checking", 2)]);
    answers(&arcade).into_iter().for_each(|answer| write(&mut arcade, wrong(answer)));
    assert!(words_on(&mut arcade).contains(&"30 of 30".into()));
}

#[test]
fn recent_games_star_a_purists_win_and_no_other() {
    for checking in [0, 1] {
        let (folder, (game, mode)) = (TempDir::new().unwrap(), look_up("sudoku", Some("easy")).unwrap());
        let mut arcade = open(1, Some(&folder), false);
        arcade.set(game.info().settings.iter().find(|setting| setting.id == "sudoku.checking").unwrap(), checking);
        arcade.play(game, mode);
        answers(&arcade).into_iter().for_each(|answer| write(&mut arcade, answer));
        wait_for_result(&mut arcade);
        turn_to(&mut arcade, Page::TopTen);
        let recent_tab = Point::new(440, 15);
        point(&mut arcade, &[Pointer::Down(recent_tab), Pointer::Up(recent_tab)]);
        (0..20).for_each(|_| drop(arcade.tick(&[])));
        assert!(words_on(&mut arcade).contains(&"All modes".into()));
        assert_eq!(words_on(&mut arcade).iter().any(|words| words.starts_with("Purist")), checking == 1);
    }
}

#[test]
fn today_does_not_ask_for_a_streak_that_a_harder_daily_has_kept() {
    let mut arcade = playing("daily-hard", &[]);
    answers(&arcade).into_iter().for_each(|answer| write(&mut arcade, answer));
    wait_for_result(&mut arcade);
    arcade.obey(Reply::Home);
    (0..20).for_each(|_| drop(arcade.tick(&[])));
    keys(&mut arcade, &[Key::KeyT]);
    (0..60).for_each(|_| drop(arcade.tick(&[])));
    let words = words_on(&mut arcade);
    assert!(words.iter().any(|words| words.starts_with("Your streak is safe")), "{words:?}");
}
