//! Every replay that the console can write verifies, and none that it cannot deal or play.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::support::{every_mode, open, replay_of};
use crate::{
    arcade::{
        Replay,
        game_list::{GAMES, GameRef, look_up},
        verify_replay,
    },
    games::{Deal, Mode, Role},
    rules::{
        Lineup, Rng,
        moon::LEVELS,
        sudoku::{Grid, logic::tests::SPECIMENS},
    },
    settings::{Setting, Settings},
};

/// The seed of the consoles' today.
const TODAY: u64 = 20_260_328;
const PUZZLE: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn verify(replay: &Value) -> Result<(), String> {
    verify_replay(&serde_json::from_str::<Replay>(&replay.to_string()).unwrap()).map(drop)
}

#[track_caller]
fn assert_refused(replay: &Value, cause: &str) {
    let verdict = verify(replay);
    assert!(verdict.as_ref().is_err_and(|why| why.contains(cause)), "{verdict:?} for {}", replay["ticket"]);
}

fn with(replay: &Value, path: &str, value: impl Into<Value>) -> Value {
    let mut changed = replay.clone();
    *changed.pointer_mut(path).unwrap() = value.into();
    changed
}

/// The replay of a round that a console has just dealt.
fn just_dealt(game: &str, mode: &str, seed: u64) -> Value {
    let ((game, mode), mut arcade) = (look_up(game, Some(mode)).unwrap(), open(seed, None, false));
    arcade.play(game, mode);
    json!(replay_of(&arcade))
}

fn with_actions(replay: &Value, actions: Value, ticks: u32) -> Value {
    with(&with(replay, "/tape/actions", actions), "/tape/ticks", ticks)
}

fn deal(game: GameRef, deal: &Deal, memory: &Value) -> Value {
    let session = std::iter::repeat_with(game.deal(deal, memory)).flatten().next().unwrap();
    serde_json::from_str(session.rules().to_json().get()).unwrap()
}

/// Of Half Moon's only those at each end, since thirty boards by thirty levels take minutes to deal.
fn values_tried(game: GameRef, least: i32, most: i32) -> impl Iterator<Item = i32> {
    (least..=most).filter(move |value| game.info().id != "moon" || value - least < 3 || most - value < 3)
}

/// All that `mode` can deal from `seed` with the values that are tried. Which settings matter is found by trying them, and not by asking the game.
fn every_start(game: GameRef, mode: &'static Mode, seed: u64, lineup: Lineup) -> Vec<Value> {
    let start =
        |settings: &Settings, memory: &Value| deal(game, &Deal { lineup, ..Deal::new(mode, seed, settings) }, memory);
    let set = |settings: &Settings, setting: &Setting, value| {
        let mut changed = settings.clone();
        changed.set(setting, value);
        changed
    };
    let progress = values_tried(game, 0, LEVELS.into()).map(|won| json!({"levels_won": won}));
    let memories: Vec<Value> = if mode.id == "campaign" { progress.collect() } else { vec![Value::Null] };
    let (defaults, furthest) = (Settings::default(), memories.last().unwrap());
    let usual = start(&defaults, furthest);
    let mut choices = vec![defaults.clone()];
    for setting in game.info().modes.iter().flat_map(|mode| mode.options).chain(game.info().settings) {
        let (least, most) = setting.kind.bounds();
        let other = if setting.default == most { least } else { most };
        let is_covered = choices.iter().any(|settings| settings.get(setting) == other);
        if !is_covered && start(&set(&defaults, setting, other), furthest) != usual {
            choices = choices
                .iter()
                .flat_map(|old| values_tried(game, least, most).map(|value| set(old, setting, value)))
                .collect();
        }
    }
    let starts = choices.iter().flat_map(|settings| memories.iter().map(|memory| start(settings, memory)));
    starts.map(|start| (start.to_string(), start)).collect::<BTreeMap<_, _>>().into_values().collect()
}

/// The level of the Moon, in a start that has one.
fn level_of(start: &Value) -> Option<u64> {
    start.pointer("/terms/opponent")?.as_object()?.values().find_map(Value::as_u64)
}

/// The paths of the leaves. Of a long list only one item is taken, unless `EVERY_LEAF` is set.
fn leaves(path: &str, json: &Value, rng: &mut Rng) -> Vec<String> {
    let parts: Vec<(String, &Value)> = match json {
        Value::Object(fields) => fields.iter().map(|(name, field)| (name.clone(), field)).collect(),
        Value::Array(items) if items.len() > 6 && std::env::var_os("EVERY_LEAF").is_none() => {
            let at = rng.below(items.len());
            vec![(at.to_string(), &items[at])]
        }
        Value::Array(items) => items.iter().enumerate().map(|(at, item)| (at.to_string(), item)).collect(),
        _ => Vec::new(),
    };
    if parts.is_empty() {
        return vec![path.into()];
    }
    parts.iter().flat_map(|(name, part)| leaves(&format!("{path}/{name}"), part, rng)).collect()
}

/// Other values of a leaf's kind. They are close to it, so that the rules' own invariants let many of them pass.
fn near(leaf: &Value) -> Vec<Value> {
    let mut values = match leaf {
        Value::Bool(flag) => vec![json!(!flag)],
        Value::Number(number) => vec![json!(number.as_u64().unwrap() ^ 1), json!(number.as_u64().unwrap() ^ 2)],
        Value::String(text) => {
            let names = ["I", "T", "east", "ultra", "waiting", "moon", "master", "hard", "relaxed", "zen", "protan"];
            let reversed: String = text.chars().rev().collect();
            names.into_iter().chain([reversed.as_str()]).map(Value::from).collect()
        }
        Value::Null => vec![json!(0), json!("I")],
        Value::Array(_) | Value::Object(_) => vec![json!([1]), json!(["tide"]), json!([{"ticks": 1, "misses": 0}])],
    };
    values.retain(|value| value != leaf);
    values
}

/// A changed start may be that of another line-up, or spell out a field that is usually left out.
fn is_dealt_for_its_seats(replay: &Value) -> bool {
    let session = serde_json::from_str::<Replay>(&replay.to_string()).unwrap().play_out().unwrap();
    let (game, mode) = look_up(session.info().id, Some(session.mode().id)).unwrap();
    let start: Value = serde_json::from_str(session.rules().to_json().get()).unwrap();
    let is_dealt = |seed| every_start(game, mode, seed, session.lineup()).contains(&start);
    mode.admit(&session.lineup()).is_ok() && replay["ticket"]["seed"].as_u64().is_some_and(is_dealt)
}

/// Changes each leaf of the start in turn, and gives how many forgeries were caught only by dealing again.
fn forge_each_leaf(replay: &Value, honest_starts: &[Value], rng: &mut Rng) -> usize {
    let mut caught = 0;
    // A pentathlon holds the starts of all five games, and each forgery deals them all again.
    let is_sampled = replay["ticket"]["game"] == "pentathlon" && std::env::var_os("EVERY_LEAF").is_none();
    let stride = if is_sampled { 40 } else { 1 };
    for path in leaves("/tape/start", &replay["tape"]["start"], rng).into_iter().rev().step_by(stride) {
        for forged in near(replay.pointer(&path).unwrap()).into_iter().map(|value| with(replay, &path, value)) {
            let (verdict, is_honest) = (verify(&forged), honest_starts.contains(&forged["tape"]["start"]));
            let is_right = verdict.as_ref().map_or_else(
                |why| !is_honest && why.contains("start"),
                |()| is_honest || is_dealt_for_its_seats(&forged),
            );
            assert!(is_right, "{verdict:?} for {path} = {:?} in {}", forged.pointer(&path), replay["ticket"]);
            caught += usize::from(verdict.is_err_and(|why| why.contains("its start is not")));
        }
    }
    caught
}

#[test]
fn a_start_verifies_only_if_its_mode_deals_it_with_some_options() {
    let mut rng = Rng::new(1, "starts");
    let mut counts = BTreeMap::new();
    for (game, mode) in GAMES.iter().flat_map(|&game| game.info().modes.iter().map(move |mode| (game, mode))) {
        let replay = just_dealt(game.info().id, mode.id, rng.next_u64());
        let starts = every_start(
            game,
            mode,
            replay["ticket"]["seed"].as_u64().unwrap_or_default(),
            Lineup::people(mode.players as usize),
        );
        for start in &starts {
            assert_eq!(verify(&with(&replay, "/tape/start", start.clone())), Ok(()), "{start}");
        }
        // A forgery of Half Moon's first level, or of its second or third, is another that has been tried.
        let is_early = |start: &&Value| level_of(start).is_none_or(|level| level <= 3);
        let early = Vec::from_iter(starts.iter().filter(is_early));
        let chosen = with(&replay, "/tape/start", rng.pick(&early).map_or(&starts[0], |start| start).clone());
        assert!(forge_each_leaf(&chosen, &starts, &mut rng) > 0, "{}", replay["ticket"]);
        counts.insert((game.info().id, mode.id), starts.len());
    }
    let modes = [("blocks", "cpu"), ("words", "hard"), ("sudoku", "easy"), ("moon", "campaign"), ("shades", "daily")];
    assert_eq!(modes.map(|mode| counts[&mode]), [160, 6, 6, 11, 4]);
}

#[test]
fn a_second_round_verifies_and_so_does_one_dealt_by_a_dates_seed() {
    for (game, mode) in every_mode().filter(|(game, mode)| mode.role == Role::Daily || **mode == game.info().modes[0]) {
        for seed in [TODAY - 1, TODAY] {
            let mut arcade = open(seed, None, false);
            for _ in 0..2 {
                arcade.play(game, mode);
                assert_eq!(verify(&json!(replay_of(&arcade))), Ok(()), "{} {} {seed}", game.info().id, mode.id);
            }
        }
    }
}

#[test]
fn a_start_does_not_verify_under_another_seed_or_mode() {
    for info in GAMES.iter().map(|game| game.info()) {
        let replay = just_dealt(info.id, info.modes[0].id, 7);
        assert_refused(&with(&replay, "/ticket/seed", 8), "its start is not what");
        assert_refused(&with(&replay, "/ticket/seed", Value::Null), "no seed to deal its start from");
        assert_refused(&with(&replay, "/ticket/day", "2026-03-28"), "its start is not a daily's");
        for other in &info.modes[1..] {
            assert_refused(&with(&replay, "/ticket/mode", other.id), "start");
        }
    }
}

#[test]
fn a_daily_has_its_days_seed_and_the_dailys_options() {
    for info in GAMES.iter().map(|game| game.info()) {
        let daily = just_dealt(info.id, info.mode_with(Role::Daily).unwrap().id, 7);
        assert_refused(&with(&daily, "/ticket/day", "2026-03-27"), "whose seed is 20260327");
        assert_refused(&with(&daily, "/ticket/day", Value::Null), "names no day");
    }
    let chosen_deal = with(&just_dealt("blocks", "ultra", 7), "/ticket/mode", "daily");
    assert_refused(&with(&chosen_deal, "/ticket/day", "2026-03-28"), "not the daily of 2026-03-28");
    assert_refused(&with(&chosen_deal, "/ticket/ranked", false), "its seed is not a date");

    let relaxed = with(&just_dealt("sudoku", "daily", 7), "/tape/start/leniency", "relaxed");
    assert_refused(&relaxed, r#"`leniency` is "relaxed", not "strict""#);
}

#[test]
fn a_campaign_level_needs_the_wildcards_won_on_the_way_to_it() {
    let (game, mode) = look_up("moon", Some("campaign")).unwrap();
    let mut settings = Settings::default();
    settings.set(&mode.options[0], 5);
    let start = deal(game, &Deal::new(mode, 7, &settings), &json!({"levels_won": 4}));
    let replay = with(&just_dealt("moon", "campaign", 7), "/tape/start", start);
    assert_eq!(verify(&replay), Ok(()));
    assert_refused(&with(&replay, "/tape/start/terms/wildcards", json!(["tide"])), "its start is not what");
}

fn own_puzzle() -> Value {
    let mut arcade = open(1, None, false);
    arcade.import(PUZZLE.as_bytes()).unwrap();
    while arcade.screen_name() != "play" {
        arcade.tick(&[]);
    }
    json!(replay_of(&arcade))
}

#[test]
fn an_own_puzzle_starts_with_its_givens_and_nothing_more() {
    let replay = own_puzzle();
    let start = &replay["tape"]["start"];
    assert_eq!(verify(&replay), Ok(()));
    let honest_starts = [start.clone(), with(start, "/leniency", "relaxed")];
    assert!(forge_each_leaf(&replay, &honest_starts, &mut Rng::new(1, "own")) > 0);
    assert_refused(&with(&replay, "/tape/start/entries", start["solution"].clone()), "`entries` is");
    assert_refused(&with(&replay, "/ticket/seed", 1), "this mode's start has none");
    assert_refused(&with(&replay, "/ticket/mode", "easy"), "no seed to deal its start from");

    let one_given = format!("5{}", ".".repeat(80));
    let open_ended = with(&with(&replay, "/tape/start/givens", &*one_given), "/tape/start/entries", one_given);
    assert_refused(&open_ended, "its start is not one that can be played: the puzzle has more than one solution");
}

#[test]
fn an_entered_puzzle_is_started_only_with_its_one_solution_and_its_rating() {
    let (blank, start) = (just_dealt("sudoku", "custom", 1), own_puzzle()["tape"]["start"].take());
    let entered = |givens: &str, rating: &Value| {
        let starting = json!({"start": {"solution": start["solution"], "rating": rating}});
        with_actions(&blank, json!([[0, {"load": givens}], [1, starting]]), 2)
    };
    assert_eq!(verify(&entered(PUZZLE, &start["rating"])), Ok(()));
    assert_refused(&entered(PUZZLE, &json!(74)), "action 2, on tick 1, cannot be played: it starts the puzzle with");
    assert_refused(&entered(&format!("5{}", ".".repeat(80)), &start["rating"]), "more than one solution");
}

#[test]
fn a_puzzle_that_was_once_beyond_the_solver_verifies_with_its_old_rating_or_its_new_one() {
    let (blank, unfinished) = (just_dealt("sudoku", "custom", 1), 83);
    let entered = |givens: &str, rating: u8| {
        let solution = givens.parse::<Grid>().unwrap().solve().unwrap();
        with_actions(
            &blank,
            json!([[0, {"load": givens}], [1, {"start": {"solution": solution, "rating": rating}}]]),
            2,
        )
    };
    let (_, needs_sets) = SPECIMENS[3];
    assert_eq!([unfinished, 81].map(|rating| verify(&entered(needs_sets, rating))), [Ok(()), Ok(())]);
    assert_refused(&entered(needs_sets, 90), "the wrong rating");
    assert_refused(&entered(PUZZLE, unfinished), "the wrong rating");
}

#[test]
fn a_player_drops_one_piece_in_a_tick() {
    let (replay, [one, two]) = (just_dealt("blocks", "cpu", 1), ["one", "two"].map(|seat| json!({seat: "hard_drop"})));
    assert_eq!(verify(&with_actions(&replay, json!([[0, one], [0, two], [1, one]]), 2)), Ok(()));
    for drop in [one, two] {
        let hurried = with_actions(&replay, json!([[1, drop], [1, {"one": "left"}], [1, drop]]), 2);
        assert_refused(&hurried, "action 3, on tick 1, cannot be played: a player drops two pieces in one tick");
    }
}

#[test]
fn the_moon_takes_time_to_answer_though_a_person_need_not() {
    let place = |node: usize| json!({"place": {"slot": 0, "node": node}});
    let answered =
        |mode, tick: u32| with_actions(&just_dealt("moon", mode, 1), json!([[0, place(0)], [tick, place(1)]]), 2);
    assert_eq!([verify(&answered("campaign", 1)), verify(&answered("duel", 0))], [Ok(()), Ok(())]);
    assert_refused(&answered("campaign", 0), "the Moon moves in the same tick");
}

#[test]
fn a_recording_ends_when_its_game_does() {
    let replay = just_dealt("shades", "classic", 1);
    assert_eq!(verify(&with(&replay, "/tape/ticks", 900)), Ok(()));
    assert_refused(&with(&replay, "/tape/ticks", 901), "it goes on after the game is over");
}
