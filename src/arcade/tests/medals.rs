//! Whose play earns a medal, and what is kept of it.

use tempfile::TempDir;

use super::{
    results::words_on,
    support::{choose, every_mode, open, start, state, tap},
};
use crate::{
    arcade::{
        Arcade, Name, SeedSource,
        data::{Attempt, Person, PlayerId},
        game_list::look_up,
        medals::held_by,
        round::{Rounds, Seeds},
        stress::random_input::RandomInput,
    },
    input::{Button, InputEvent, Key, KeySet, Switch},
    raster::Frame,
    rules::Rng,
};

fn play(arcade: &mut Arcade, game: &str, mode: &str) {
    let (game, mode) = look_up(game, Some(mode)).unwrap();
    start(arcade, game, mode);
}

fn wait(arcade: &mut Arcade, ticks: u32) {
    (0..ticks).for_each(|_| drop(arcade.tick(&[])));
}

fn guess(arcade: &mut Arcade, word: &str) {
    let letters = word
        .chars()
        .map(|letter| (Key::from_code(&format!("Key{}", letter.to_ascii_uppercase())).unwrap(), Some(letter)));
    for (key, text) in letters.chain([(Key::Enter, None)]) {
        for switch in [Switch::Down, Switch::Up] {
            arcade.checked_tick(&[InputEvent::Key { key, switch, text }]).unwrap();
        }
    }
}

/// After `wrong` guesses.
fn find_the_word(arcade: &mut Arcade, wrong: usize) {
    let answer = state(arcade)["answer"].as_str().unwrap().to_owned();
    for word in ["fuzzy", "fizzy", "dizzy", "jazzy", "buzzy"][..wrong].iter().copied().chain([&*answer]) {
        guess(arcade, word);
        wait(arcade, 130);
    }
}

/// Ben is left playing.
fn add_ada_and_ben(arcade: &mut Arcade) -> [Person; 2] {
    ["Ada", "Ben"].map(|name| {
        arcade.choose_player_named(&Name::new(name).unwrap()).unwrap();
        arcade.world.data.person()
    })
}

fn medals_of(person: Person, game: &str, arcade: &Arcade) -> Vec<&'static str> {
    let game = look_up(game, None).unwrap().0.info();
    held_by(person, game, &arcade.world.data).iter().map(|medal| medal.id).collect()
}

fn medals(game: &str, arcade: &Arcade) -> Vec<&'static str> {
    medals_of(arcade.world.data.person(), game, arcade)
}

#[test]
fn a_medal_and_the_best_try_at_another_are_kept_and_only_get_better() {
    let folder = TempDir::new().unwrap();
    let mut arcade = open(1, Some(&folder), false);
    for wrong in [3, 4] {
        play(&mut arcade, "words", "classic");
        find_the_word(&mut arcade, wrong);
    }
    arcade.shut_down();
    let (arcade, words) = (open(2, Some(&folder), false), look_up("words", None).unwrap().0.info());
    let three_tries = words.medals.table.iter().find(|medal| medal.id == "three-tries").unwrap();
    assert!(medals("words", &arcade).contains(&"first-word"));
    assert_eq!(arcade.world.data.progress(words).medals.attempt(three_tries), Some(Attempt::Best(4)));
}

#[test]
fn a_bots_win_earns_nothing_now_or_at_the_next_launch_and_nor_does_its_replay() {
    let folder = TempDir::new().unwrap();
    let mut arcade = open(1, Some(&folder), false);
    play(&mut arcade, "words", "classic");
    arcade.autopilot = true;
    while arcade.screen_name() != "result" {
        arcade.tick(&[]);
    }
    arcade.autopilot = false;
    let replay = arcade.replay().unwrap();
    let outcome = replay.outcome.unwrap();
    arcade.show_replay(Ok(replay));
    (0..outcome.ticks + 200).for_each(|_| drop(arcade.tick(&[])));
    assert!(outcome.score > 0 && medals("words", &arcade).is_empty());
    arcade.shut_down();
    assert!(medals("words", &open(1, Some(&folder), false)).is_empty());
}

#[test]
fn a_chosen_seed_a_second_try_at_the_daily_and_a_cabinets_guest_earn_nothing() {
    let (mut seeded, mut again, mut cabinet) = (open(1, None, false), open(1, None, false), open(1, None, true));
    seeded.world.rounds = Rounds::new(Seeds::new(1, SeedSource::Player));
    play(&mut again, "words", "daily");
    for arcade in [&mut seeded, &mut again, &mut cabinet] {
        play(arcade, "words", if arcade.world.round().is_some() { "daily" } else { "classic" });
        find_the_word(arcade, 0);
        assert!(arcade.session().unwrap().rules().score() > 0);
        assert!(medals("words", arcade).is_empty() && arcade.toasts.is_empty());
    }
}

#[test]
fn in_a_match_a_medal_goes_to_the_player_in_that_seat() {
    let mut arcade = open(1, None, false);
    let [ada, ben] = add_ada_and_ben(&mut arcade);
    let (game, mode) = look_up("blocks", Some("versus")).unwrap();
    choose(&mut arcade, game, mode);
    // The second to join is a guest until they choose a player.
    for (pad, button) in [(0, Button::South), (1, Button::South), (1, Button::Right), (1, Button::South)] {
        tap(&mut arcade, pad, button);
    }
    if arcade.world.seats.can_start() {
        tap(&mut arcade, 0, Button::South);
    }
    wait(&mut arcade, 200);
    tap(&mut arcade, 0, Button::Up);
    assert_eq!(arcade.world.round().unwrap().header.seats, [ben, ada]);
    while !arcade.world.round().unwrap().is_over() {
        tap(&mut arcade, 0, Button::Up);
    }
    assert_eq!([medals_of(ada, "blocks", &arcade), medals_of(ben, "blocks", &arcade)], [vec!["match"], vec![]]);
}

/// A match that is a `Game` of its own must not report the solo game's feats.
#[test]
fn a_bot_that_scores_in_a_match_earns_nothing_for_anyone() {
    for (game, mode) in every_mode().filter(|(_, mode)| mode.seating.has_bots && !mode.seating.shares_controller) {
        let mut arcade = open(1, None, false);
        arcade.play_with(game, mode, &"person,master".parse().unwrap());
        let has_scored = (0..7200).any(|_| {
            arcade.tick(&[]);
            arcade.session().unwrap().score_of(1) > 0
        });
        assert!(has_scored, "{} {}", game.info().id, mode.id);
        let records = arcade.world.data.records(game.info());
        assert!(records.players.values().chain([&records.guest]).all(|progress| progress.medals.is_empty()));
    }
}

#[test]
fn a_bot_that_wins_a_duel_of_half_moon_earns_nothing_even_in_a_players_seat() {
    let mut arcade = open(1, None, false);
    let [ada, ben] = add_ada_and_ben(&mut arcade);
    let (game, mode) = look_up("moon", Some("duel")).unwrap();
    arcade.play_with(game, mode, &"person,skilled+3".parse().unwrap());
    arcade.world.seats.set_person(1, ada);
    let (buttons, mut rng) = ([Button::Up, Button::Down, Button::Left, Button::Right], Rng::new(1, "stick"));
    let has_ended = (0..3000).any(|_| {
        [*rng.pick(&buttons).unwrap(), Button::South].into_iter().for_each(|button| tap(&mut arcade, 0, button));
        arcade.world.round().unwrap().is_over()
    });
    assert!(has_ended);
    assert_eq!(arcade.world.round().unwrap().summary.as_ref().unwrap().winner, Some(1));
    let records = arcade.world.data.records(game.info());
    assert!([ada, Person::Guest].iter().all(|&person| records.progress(person).medals.is_empty()));
    assert!(!medals_of(ben, "moon", &arcade).contains(&"duel"));
}

#[test]
fn the_news_waits_until_the_game_has_shown_the_win() {
    let mut arcade = open(1, None, false);
    play(&mut arcade, "words", "classic");
    let answer = state(&arcade)["answer"].as_str().unwrap().to_owned();
    guess(&mut arcade, &answer);
    wait(&mut arcade, 10);
    assert!(medals("words", &arcade).contains(&"first-word") && !arcade.toasts.is_showing());
    wait(&mut arcade, 300);
    assert!(arcade.toasts.is_showing());
}

/// Each notice in the bar from now on.
fn news(arcade: &mut Arcade) -> Vec<String> {
    let mut news = Vec::new();
    while !arcade.toasts.is_empty() {
        wait(arcade, 40);
        news.extend(
            words_on(arcade)
                .into_iter()
                .filter(|words| words.starts_with("Medal") && words.contains(':') || words.starts_with("New in")),
        );
    }
    news.dedup();
    news
}

#[test]
fn medals_that_come_together_are_one_notice_and_no_other_player_sees_it() {
    let mut arcade = open(1, None, false);
    play(&mut arcade, "words", "daily");
    find_the_word(&mut arcade, 0);
    assert_eq!(news(&mut arcade), ["Medals: Detective and 2 more", "New in the lobby: fairy lights"]);

    arcade.choose_player_named(&Name::new("Mum").unwrap()).unwrap();
    play(&mut arcade, "words", "classic");
    find_the_word(&mut arcade, 0);
    assert!(!arcade.toasts.is_empty());
    arcade.choose_player_named(&Name::new("Dad").unwrap()).unwrap();
    assert!(arcade.toasts.is_empty() && !arcade.toasts.is_showing());
}

#[test]
fn a_run_of_words_earns_gold_and_giving_one_up_breaks_it() {
    let mut arcade = open(1, None, false);
    let find = |arcade: &mut Arcade, words| {
        for _ in 0..words {
            play(arcade, "words", "classic");
            find_the_word(arcade, 0);
        }
        medals("words", arcade).contains(&"sharp-run")
    };
    assert!(!find(&mut arcade, 3));
    play(&mut arcade, "words", "classic");
    guess(&mut arcade, "fuzzy");
    assert!(!find(&mut arcade, 3));
    assert!(find(&mut arcade, 1));
}

#[test]
fn the_news_and_the_case_change_only_in_ticks_that_say_so() {
    let mut arcade = open(1, None, false);
    play(&mut arcade, "words", "classic");
    find_the_word(&mut arcade, 0);
    arcade.open_medal_case();
    let (mut shown, mut frame, mut still_ticks) = (Frame::default(), Frame::default(), 0);
    for tick in 0..200 {
        let has_changed = arcade.checked_tick(&[]).unwrap();
        arcade.draw(&mut frame.canvas());
        still_ticks += u32::from(!has_changed && arcade.toasts.is_showing());
        assert!(has_changed || tick == 0 || frame == shown, "tick {tick}");
        std::mem::swap(&mut shown, &mut frame);
    }
    assert!(still_ticks > 0);
}

#[test]
fn a_monkey_in_the_case_finds_its_way_out() {
    let (mut arcade, mut input, mut frame) = (open(1, None, false), RandomInput::new(1, &[]), Frame::default());
    for _ in 0..40 {
        arcade.open_medal_case();
        for _ in 0..60 {
            arcade.checked_tick(&input.next(true, KeySet::Desktop)).unwrap();
        }
        arcade.draw(&mut frame.canvas());
        arcade.find_way_out().unwrap();
    }
}

#[test]
fn what_the_first_release_stored_earns_its_medals() {
    let folder = TempDir::new().unwrap();
    let scores = folder.path().join("scores");
    std::fs::create_dir(&scores).unwrap();
    for file in
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/version-1-statistics/scores")).unwrap()
    {
        let file = file.unwrap();
        std::fs::copy(file.path(), scores.join(file.file_name())).unwrap();
    }
    let all = |arcade: &Arcade| {
        ["blocks", "words", "sudoku", "moon", "shades"]
            .map(|game| medals_of(Person::Player(PlayerId::FIRST), game, arcade).join(" "))
    };
    let mut arcade = open(1, Some(&folder), false);
    let earned = all(&arcade);
    assert_eq!(
        earned,
        [
            "match",
            "first-word daily short hard long three-tries",
            "first-grid daily quick-easy hard expert master quick-hard",
            "first-win duel",
            "",
        ]
    );

    // Dealing a word writes its file, in the new format.
    play(&mut arcade, "words", "classic");
    arcade.shut_down();
    assert_eq!(all(&open(1, Some(&folder), false)), earned);
}
