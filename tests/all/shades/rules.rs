//! The clock, the points, and states from strangers.

use pentacade::rules::{
    Ending, Rules,
    shades::{Action, Event, Refusal, Shades, Variant, Vision},
};
use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};

fn deal(variant: Variant) -> Shades {
    Shades::new(1, variant, Vision::Typical)
}

fn find(game: &mut Shades) -> Vec<Event> {
    game.apply(&Action::Pick(game.stage().tile)).unwrap()
}

fn miss(game: &mut Shades) -> Vec<Event> {
    game.apply(&Action::Pick(usize::from(game.stage().tile == 0))).unwrap()
}

fn wait(game: &mut Shades, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| game.tick()).collect()
}

#[test]
fn a_find_scores_the_stage_cubed_times_the_seconds_shown() {
    let mut game = deal(Variant::Classic);
    for (ticks, points) in [(59, 15), (60, 8 * 14), (899, 27)] {
        let before = game.score();
        wait(&mut game, ticks);
        find(&mut game);
        assert_eq!((game.score() - before, game.seconds_left()), (points, Some(15)));
    }
}

#[test]
fn a_miss_costs_three_seconds_and_the_clock_stops_at_zero() {
    let mut game = deal(Variant::Classic);
    wait(&mut game, 70);
    let shown = [(); 5].map(|()| (miss(&mut game).len(), game.seconds_left().unwrap()));
    assert_eq!(shown, [(1, 11), (1, 8), (1, 5), (1, 2), (2, 0)]);
    assert_eq!(game.apply(&Action::Pick(game.stage().tile)), Err(Refusal::GameOver));
}

#[test]
fn the_last_three_seconds_tick_and_then_the_game_is_lost() {
    let mut game = deal(Variant::Classic);
    assert_eq!(wait(&mut game, 899), [3, 2, 1].map(|seconds| Event::Warning { seconds }));
    assert_eq!(wait(&mut game, 50), [Event::Ended(Ending::Lost)]);
    assert_eq!(game.outcome().unwrap().ticks, 900);
}

#[test]
fn clearing_stage_sixty_wins() {
    let mut game = deal(Variant::Classic);
    let sides: Vec<usize> = (0..60).map(|_| (game.side(), find(&mut game)).0).collect();
    assert_eq!((&sides[..5], &sides[57..]), (&[2, 2, 3, 3, 4][..], &[30, 31, 31][..]));
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.ending, outcome.score, game.stage_number()), (Ending::Won, 50_233_500, 60));
    assert_eq!(game.validate(), Ok(()));
}

#[test]
fn zen_has_no_clock_scores_by_lives_and_ends_at_the_third_miss() {
    let mut game = deal(Variant::Zen);
    assert_eq!((wait(&mut game, 5000), game.seconds_left()), (vec![], None));
    for _ in 0..2 {
        find(&mut game);
        miss(&mut game);
    }
    find(&mut game);
    assert_eq!((game.score(), game.lives()), (3 + 8 * 2 + 27, Some(1)));
    assert_eq!(miss(&mut game).last(), Some(&Event::Ended(Ending::Lost)));
}

#[test]
fn resuming_moves_the_odd_tile_to_any_other_place_and_changes_no_later_stage() {
    let mut game = deal(Variant::Classic);
    let mut moves = std::collections::BTreeSet::new();
    for _ in 0..200 {
        let from = game.stage().tile;
        game.apply(&Action::Resume).unwrap();
        assert_ne!(game.stage().tile, from);
        moves.insert((from, game.stage().tile));
    }
    assert_eq!(moves.len(), 4 * 3);
    assert_eq!(game.stages()[1..], deal(Variant::Classic).stages()[1..]);
}

#[test]
fn a_tile_off_the_grid_is_refused_and_costs_nothing() {
    let mut game = deal(Variant::Classic);
    for tile in [4, usize::MAX] {
        assert_eq!(game.apply(&Action::Pick(tile)), Err(Refusal::NoSuchTile(tile)));
    }
    assert_eq!(game, deal(Variant::Classic));
}

#[test]
fn a_state_that_play_cannot_reach_is_refused_with_the_reason() {
    let effort = |ticks: u32, misses: u32| json!({"ticks": ticks, "misses": misses});
    let cases = [
        (Variant::Classic, "/stages", json!([]), "60 stages"),
        (Variant::Classic, "/stages/0/tile", json!(4), "outside its grid"),
        (Variant::Classic, "/stages/59/odd", json!("#000000"), "colours"),
        (Variant::Classic, "/vision", json!("tritan"), "colours"),
        (Variant::Classic, "/cleared", json!(vec![effort(1, 0); 61]), "over 60"),
        (Variant::Classic, "/cleared", json!([effort(720, 1)]), "time ran out"),
        (Variant::Classic, "/current", effort(901, 0), "time ran out"),
        (Variant::Classic, "/current", effort(0, u32::MAX), "too many misses"),
        (Variant::Zen, "/cleared", json!([effort(1, 2), effort(1, 1)]), "last life"),
        (Variant::Zen, "/current", effort(0, 4), "last life"),
    ];
    for (variant, field, value, reason) in cases {
        let mut state: Value = json!(deal(variant));
        *state.pointer_mut(field).unwrap() = value;
        let invalid = serde_json::from_value::<Shades>(state).unwrap().validate().unwrap_err();
        assert!(invalid.to_string().contains(reason), "{field}: {invalid}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 60,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_play_stays_valid_survives_saving_and_scores_what_it_announces(
        seed: u64,
        variant in prop::sample::select(&[Variant::Classic, Variant::Zen][..]),
        moves in prop::collection::vec((0..400_u32, 0..8_u8), 0..90),
    ) {
        let mut game = Shades::new(seed, variant, Vision::Deutan);
        let mut announced = 0;
        for (ticks, kind) in moves {
            wait(&mut game, ticks);
            let action = match kind {
                0 => Action::Resume,
                1 => Action::Pick(ticks as usize % 9),
                _ => Action::Pick(game.stage().tile),
            };
            if let Ok([Event::Found { points, .. }, ..]) = game.apply(&action).as_deref() {
                announced += points;
            }
            prop_assert_eq!((game.validate(), game.score()), (Ok(()), announced));
        }
        prop_assert_eq!(serde_json::from_value::<Shades>(json!(game)).unwrap(), game);
    }
}
