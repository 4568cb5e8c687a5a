//! The result of every mode, page by page.

use std::collections::BTreeSet;

use super::support::{every_mode, open, start, state, tap};
use crate::{
    arcade::{
        Arcade,
        game_list::{GameRef, look_up},
    },
    games::{Audience, Mode, Picture, RESULT_PAGE, Ranking, Role},
    input::{Button, InputEvent, Key, Switch},
    raster::{Frame, tests::proofs},
    settings::shared::REDUCED_MOTION,
    text,
};

pub fn press(arcade: &mut Arcade, key: Key) {
    arcade.tick(&[Switch::Down, Switch::Up].map(|switch| InputEvent::Key { key, switch, text: None }));
}

fn type_in(arcade: &mut Arcade, text: &str) {
    arcade.tick(&Vec::from_iter(text.chars().map(InputEvent::Text)));
}

/// Enough to lose a quad, since a repeated guess is refused.
const POOR_GUESSES: [&str; 9] = ["fuzzy", "fizzy", "buzzy", "muzzy", "jazzy", "zizit", "huzza", "mezzo", "whizz"];

/// One move of a poor player's.
fn blunder(arcade: &mut Arcade, game: GameRef, moves: u32) {
    let is_match = arcade.world.seats.is_match();
    match game.info().id {
        "blocks" => tap(arcade, 0, Button::Up),
        "shades" => press(arcade, Key::Enter),
        "sudoku" if !is_match => {
            type_in(arcade, "19");
            press(arcade, if moves % 9 == 8 { Key::ArrowDown } else { Key::ArrowRight });
        }
        // An evasive round cannot be lost, and hard rules refuse these guesses.
        "words" if !is_match && !["evasive", "hard"].contains(&arcade.world.round().unwrap().session.mode().id) => {
            (0..5).for_each(|_| press(arcade, Key::Backspace));
            type_in(arcade, POOR_GUESSES[moves as usize % POOR_GUESSES.len()]);
            press(arcade, Key::Enter);
        }
        // The bot would keep its lives for many boards.
        "moon" if arcade.session().unwrap().mode().id == "voyage" => {
            [Button::East, Button::South, Button::South].into_iter().for_each(|button| tap(arcade, 0, button));
            (0..200).for_each(|_| drop(arcade.tick(&[])));
        }
        // Each seat's heat waits for its own pad, and the clocks end those that Up does not.
        "pentathlon" => {
            let pad = (moves % 2) as u8;
            (0..10).for_each(|_| tap(arcade, pad, Button::Up));
            tap(arcade, pad, Button::South);
        }
        _ => {
            arcade.autopilot = true;
            arcade.tick(&[]);
        }
    }
}

/// Lets the bot play for a while, ends the round badly if it has not ended, and waits for the result.
pub fn play_to_result(arcade: &mut Arcade, game: GameRef, mode: &'static Mode, bot_ticks: u32) {
    start(arcade, game, mode);
    play_on_to_result(arcade, bot_ticks);
}

/// The same, with a round that is in play.
pub fn play_on_to_result(arcade: &mut Arcade, bot_ticks: u32) {
    let is_over = |arcade: &Arcade| arcade.world.round().unwrap().is_over();
    let (game, mode) = arcade.world.round().map(|round| (round.game, round.session.mode())).unwrap();
    arcade.autopilot = true;
    for _ in 0..bot_ticks {
        if !is_over(arcade) {
            arcade.tick(&[]);
        }
    }
    arcade.autopilot = false;
    for moves in 0.. {
        if is_over(arcade) {
            break;
        }
        assert!(moves < 20_000, "{} {} does not end", game.info().id, mode.id);
        blunder(arcade, game, moves);
    }
    while arcade.screen_name() != "result" {
        arcade.tick(&[]);
    }
    arcade.autopilot = false;
    (0..80).for_each(|_| drop(arcade.tick(&[])));
}

/// Zen, practice and the courses never end, and a puzzle of one's own needs typing in.
pub fn modes_that_end() -> impl Iterator<Item = (GameRef, &'static Mode)> {
    every_mode()
        .filter(|(_, mode)| mode.role != Role::Own && (mode.role, mode.ranking) != (Role::Unending, Ranking::Unranked))
}

fn page_titles(arcade: &Arcade) -> Vec<String> {
    let round = arcade.world.round().unwrap();
    let titles = round.session.result_pages(arcade.world.context(round, Audience::Player));
    titles.into_iter().map(String::from).collect()
}

/// Shows each page of the result in turn, by its button.
pub fn turn_pages(arcade: &mut Arcade, mut look: impl FnMut(&mut Arcade)) {
    look(arcade);
    let words = words_on(arcade);
    let [go_on, initials, seats, review] =
        [text::console::GO_ON, text::console::INITIALS, text::seats::CHANGE_SEATS, text::review::REVIEW]
            .map(|label| usize::from(words.contains(&label.into())));
    let is_asking = arcade.world.data.known_initials().is_none() && initials > 0;
    // The page's button follows Go on, Play again and Change seats. After Initials come only Review and the way out.
    (0..go_on + seats + if is_asking { 3 + review } else { 1 }).for_each(|_| press(arcade, Key::ArrowRight));
    for _ in 0..=page_titles(arcade).len() {
        press(arcade, Key::Enter);
        look(arcade);
    }
    assert!(words_on(arcade).iter().any(|words| words.contains(&*text::result::SEED)), "the last page has the seed");
}

pub fn words_on(arcade: &mut Arcade) -> Vec<String> {
    proofs::of(|| arcade.draw(&mut Frame::default().canvas())).into_iter().map(|proof| proof.text).collect()
}

fn finished(game: &str, mode: &str, bot_ticks: u32) -> Arcade {
    let (mut arcade, (game, mode)) = (open(1, None, false), look_up(game, Some(mode)).unwrap());
    play_to_result(&mut arcade, game, mode, bot_ticks);
    arcade
}

/// Holds a result that is on show to what is promised of every one.
pub fn check_pages(arcade: &mut Arcade) {
    let first_page = words_on(arcade);
    let round = arcade.world.round().unwrap();
    let (context, name) = (arcade.world.context(round, Audience::Player), round.header.slot());
    let advice = round.summary.as_ref().unwrap().advice;
    assert!(first_page.join(" ").contains(&*advice), "{name:?}");
    for jargon in ["Seed", "#", "a piece", "PPS", "Difficulty", "difference"] {
        assert!(
            !first_page.iter().any(|words| words.contains(jargon) && !advice.contains(words)),
            "{name:?}: {jargon}"
        );
    }
    for (index, title) in page_titles(arcade).into_iter().enumerate() {
        let mut frame = Frame::default();
        round.session.draw(Picture::ResultPage(index), context, &mut frame.canvas().within(RESULT_PAGE));
        let drawn = frame.pixels().iter().filter(|&&pixel| pixel != 0).count();
        let colours = BTreeSet::from_iter(frame.pixels());
        assert!(drawn as i32 > RESULT_PAGE.w * RESULT_PAGE.h / 6 && colours.len() > 4, "{name:?}: {title} is empty");
    }
}

#[test]
fn pages_with_nothing_to_show_are_not_offered() {
    let pages = |arcade: &Arcade| page_titles(arcade).join(" ");
    assert_eq!(pages(&finished("blocks", "sprint", 0)), "");
    assert_eq!(pages(&finished("sudoku", "easy", 0)), "Solution");
    assert_eq!(pages(&finished("sudoku", "easy", 9000)), "");
    assert_eq!(pages(&finished("shades", "zen", 0)), "Colours");
    assert_eq!(pages(&finished("shades", "zen", 300)), "Painting Your title Colours Times");
    assert_eq!(pages(&finished("words", "classic", 0)), "Coach");

    let (mut arcade, (game, mode)) = (open(1, None, false), look_up("words", None).unwrap());
    for offered in ["", "Wins"] {
        arcade.play(game, mode);
        let answer = state(&arcade)["answer"].as_str().unwrap().to_owned();
        type_in(&mut arcade, &answer);
        press(&mut arcade, Key::Enter);
        assert!(arcade.world.round().unwrap().is_over());
        assert_eq!(pages(&arcade), offered);
    }
}

#[test]
fn expert_readouts_follow_their_setting_in_play_and_on_the_result() {
    let (game, _) = look_up("blocks", None).unwrap();
    let setting = game.info().settings.iter().find(|setting| setting.id == "blocks.readouts").unwrap();
    for (choice, expected) in [
        (0, "sprint-20 sprint sprint-100 ultra dig-10 dig dig-100 cpu sparring"),
        (
            1,
            "marathon endless master classic sprint-20 sprint sprint-100 ultra dig-10 dig dig-100 zen cpu sparring daily",
        ),
        (2, ""),
    ] {
        let mut shown = Vec::new();
        // Practice and the drills have panels of their own, and no result.
        for mode in
            game.info().modes.iter().filter(|mode| mode.players == 1 && !["practice", "drills"].contains(&mode.id))
        {
            let mut arcade = open(1, None, false);
            arcade.set(setting, choice);
            arcade.play(game, mode);
            let is_in_play = words_on(&mut arcade).contains(&"KPP".into());
            let facts = arcade.session().unwrap().summary(1, arcade.settings()).facts;
            assert_eq!(facts.iter().any(|fact| &*fact.caption == "Keys a piece"), is_in_play, "{}", mode.id);
            shown.extend(is_in_play.then_some(mode.id));
        }
        assert_eq!(shown.join(" "), expected);
    }
}

#[test]
fn the_last_page_repeats_nothing_of_the_first_and_heads_a_matchs_columns() {
    let first_and_last = |game, mode| {
        let mut pages = Vec::new();
        turn_pages(&mut finished(game, mode, 0), |arcade| pages.push(words_on(arcade)));
        (pages.remove(0), pages.pop().unwrap())
    };
    let (first, last) = first_and_last("words", "classic");
    for caption in ["Tries", "Time", "Hints", "Classic"].map(String::from) {
        assert!(first.contains(&caption) && !last.contains(&caption), "{caption}");
    }
    let (_, last) = first_and_last("blocks", "cpu");
    assert!(["You", "Rookie", "Keys a piece"].map(String::from).iter().all(|words| last.contains(words)), "{last:?}");
    assert!(!last.iter().any(|words| words.contains(" – ")), "{last:?}");
}

#[test]
fn half_moon_shows_the_moons_score_beside_the_players() {
    let mut arcade = finished("moon", "campaign", 0);
    let scores = arcade.world.round().unwrap().summary.as_ref().unwrap().against.unwrap().map(|side| side.score);
    assert_eq!(serde_json::json!(scores), state(&arcade)["position"]["points"]);
    assert!(words_on(&mut arcade).windows(2).any(|pair| pair == ["You", "The Moon"]));
}

#[test]
fn only_a_hard_sudoku_is_given_its_rating() {
    for (mode, is_rated) in [("easy", false), ("hard", true)] {
        let arcade = finished("sudoku", mode, 0);
        let facts = &arcade.world.round().unwrap().summary.as_ref().unwrap().facts;
        assert_eq!(facts.iter().any(|fact| fact.caption.starts_with("Difficulty")), is_rated);
    }
}

#[test]
fn a_press_ends_the_count_and_reduced_motion_has_none() {
    let (game, mode) = look_up("shades", None).unwrap();
    for is_calm in [false, true] {
        let mut arcade = open(1, None, false);
        arcade.set(&REDUCED_MOTION, is_calm.into());
        arcade.play(game, mode);
        for tick in 0.. {
            arcade.autopilot = tick < 200;
            if arcade.screen_name() == "result" {
                break;
            }
            arcade.tick(&[]);
        }
        (0..9).for_each(|_| drop(arcade.tick(&[])));
        let has_counted = |arcade: &mut Arcade| words_on(arcade).contains(&"Now there is a best to beat.".into());
        assert_eq!(has_counted(&mut arcade), is_calm);
        press(&mut arcade, Key::ArrowUp);
        assert!(has_counted(&mut arcade));
    }
}

#[test]
fn advice_follows_what_happened() {
    for (game, mode, bot_ticks, advice) in [
        ("blocks", "marathon", 0, "fill a row"),
        ("blocks", "marathon", 300, "gaps got covered"),
        ("blocks", "dig", 600, "top grey row"),
        ("moon", "campaign", 0, "open Review"),
        ("moon", "duel", 0, "whole chain becomes yours"),
        ("shades", "classic", 0, "a little different"),
        ("shades", "classic", 300, "costs 3 seconds"),
        ("shades", "zen", 300, "no clock"),
        ("sudoku", "easy", 0, "not already in that row"),
        ("sudoku", "easy", 9000, "harder puzzle"),
        ("words", "classic", 0, "dark key"),
    ] {
        let said = finished(game, mode, bot_ticks).world.round().unwrap().summary.as_ref().unwrap().advice;
        assert!(said.contains(advice), "{game} {mode}: {said}");
    }
}

#[test]
fn a_celebration_is_drawn_to_its_end_and_then_the_result_is_still() {
    let (mut arcade, (game, mode)) = (finished("shades", "zen", 100), look_up("shades", Some("zen")).unwrap());
    play_to_result(&mut arcade, game, mode, 300);
    assert!(words_on(&mut arcade).contains(&"New best!".into()));
    let [mut last_drawn, mut later] = [(); 2].map(|()| Frame::default());
    let moving = (0..600).take_while(|_| arcade.tick(&[]).changed).count();
    assert!((100..600).contains(&moving), "{moving}");
    arcade.draw(&mut last_drawn.canvas());
    assert!((0..200).all(|_| !arcade.tick(&[]).changed));
    arcade.draw(&mut later.canvas());
    assert!(last_drawn.pixels() == later.pixels());
}
