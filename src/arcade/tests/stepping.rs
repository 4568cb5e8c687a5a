//! Stepping through a replay a move at a time, in every mode.

use serde_json::{Value, json};

use super::support::{every_mode, open, play_randomly, replay_of, start, state};
use crate::{
    arcade::{Replay, game_list::look_up, stress::random_input::RandomInput},
    games::{Driver, Session},
    input::{InputEvent, Pointer},
    raster::Point,
    ui::{Feedback, STAGE},
};

/// How many of a replay's actions are sure to end a move. In Blocks, which opens the Pentathlon, a piece can also
/// lock by itself.
fn deliberate_moves(replay: &Replay) -> usize {
    let names: &[&str] = match replay.header.game.as_str() {
        "blocks" | "pentathlon" => &["hard_drop", "undo"],
        "words" => &["submit"],
        "sudoku" => &["enter", "reveal", "write", "answer"],
        "moon" => &["place", "wildcard"],
        _ => &["pick"],
    };
    let is_move = |pair: &&Value| names.iter().any(|name| pair[1].to_string().contains(&format!("\"{name}\"")));
    json!(replay)["tape"]["actions"].as_array().unwrap().iter().filter(is_move).count()
}

fn rules_of(session: &dyn Session) -> Value {
    json!(session.rules().to_json())
}

#[test]
fn every_mode_steps_forwards_and_back_through_the_same_moves() {
    for (seed, (game, mode)) in (500..).zip(every_mode()) {
        let (mut arcade, name) = (open(seed, None, false), format!("{} {}", game.info().id, mode.id));
        start(&mut arcade, game, mode);
        play_randomly(&mut arcade, &mut RandomInput::new(seed, &[]), 800);
        let (replay, context, feedback) = (replay_of(&arcade), arcade.world.spectator(), &mut Feedback::new(0));
        let mut session = replay.play_out().unwrap();
        let (count, deliberate) = (session.rules().reading().unwrap().move_count(), deliberate_moves(&replay));
        assert!(
            count == deliberate || (count > deliberate && ["blocks", "pentathlon"].contains(&game.info().id)),
            "{name}: {count} {deliberate}"
        );
        assert!(count > 0, "{name}");

        let mut step = |session: &mut Box<dyn Session>, steps| {
            session.show_move(session.rules().reading().unwrap().move_after(steps), context, feedback);
            (session.rules().reading().unwrap().moves_made(), rules_of(&**session))
        };
        session.seek(0);
        let mut forwards = vec![(0, json!(replay)["tape"]["start"].take())];
        forwards.extend((0..count).map(|_| step(&mut session, 1)));
        assert!(forwards.iter().map(|(made, _)| *made).eq(0..=count), "{name}");
        for earlier in forwards.iter().rev().skip(1) {
            assert_eq!(&step(&mut session, -1), earlier, "{name}");
        }

        // Play goes on from a move to the same end, and a step back from between two moves goes to the earlier.
        step(&mut session, 1);
        let length = session.rules().position().1;
        for _ in 0..=length {
            session.tick(Driver::Recording, context, &mut Feedback::new(0));
        }
        assert_eq!(rules_of(&*session), state(&arcade), "{name}");
        let is_on_last_move = rules_of(&*session) == forwards[count].1;
        assert!(is_on_last_move || step(&mut session, -1) == forwards[count], "{name}");
    }
}

#[test]
fn each_seat_that_plays_has_its_inputs_and_a_place_for_them() {
    for (game, mode) in every_mode() {
        let (mut arcade, name) = (open(1, None, false), format!("{} {}", game.info().id, mode.id));
        start(&mut arcade, game, mode);
        arcade.autopilot = true;
        (0..300).for_each(|_| drop(arcade.tick(&[])));
        let mut session = replay_of(&arcade).play_out().unwrap();
        let places = session.input_places();
        // The Pentathlon's seats play one at a time, and share a place.
        let seats = if game.info().id == "pentathlon" { 1 } else { mode.players as usize };
        assert!(places.len() >= seats && places.iter().all(|&place| place.intersect(STAGE) == place));
        let pressed = |session: &dyn Session, seat| session.rules().reading().unwrap().presses(seat).len();
        assert!((0..places.len()).all(|seat| pressed(&*session, seat) > 0), "{name}");
        assert_eq!(pressed(&*session, places.len()), 0, "{name}");
        session.seek(0);
        assert_eq!(pressed(&*session, 0), 0, "{name}");
    }
}

#[test]
fn a_click_on_the_end_of_the_timeline_does_not_reach_the_bars_way_out() {
    let (mut arcade, (game, mode)) = (open(1, None, false), look_up("shades", None).unwrap());
    start(&mut arcade, game, mode);
    play_randomly(&mut arcade, &mut RandomInput::new(1, &[]), 300);
    arcade.show_replay(Ok(replay_of(&arcade)));
    for x in [0, STAGE.w - 20, STAGE.w - 1] {
        let at = Point::new(x, STAGE.h - 1);
        arcade.tick(&[Pointer::Down(at), Pointer::Up(at)].map(InputEvent::Pointer));
        assert_eq!(arcade.screen_name(), "replay", "{x}");
    }
}
