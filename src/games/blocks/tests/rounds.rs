//! Whole rounds, as the console runs them.

use serde_json::{Value, json, value::to_raw_value};

use crate::{
    games::{
        AnyGame, Audience, Context, Deal, Driver, Motion, Picture, Session,
        blocks::{
            BlocksGame,
            info::{modes, settings::*},
            layout::stage::SCOREBOARD,
        },
        erased,
    },
    input::{Bindings, Device},
    raster::Frame,
    rules::{
        TICKS_PER_SECOND,
        blocks::{Blocks, Goal, Terms},
    },
    settings::Settings,
    ui::Feedback,
};

pub const GAME: &dyn AnyGame = erased::<BlocksGame>();

pub fn with_context(test: impl FnOnce(Context)) {
    let (settings, bindings) = (&Settings::default(), &Bindings::default());
    test(Context { best: Some(u64::MAX), ..Context::new(settings, bindings, Device::Keyboard, Audience::Player) });
}

pub fn deal(id: &str, settings: &Settings) -> Box<dyn Session> {
    GAME.deal(&Deal::new(GAME.info().mode(id).unwrap(), 1, settings), &Value::Null)().unwrap()
}

/// Lets the bot play for up to a quarter of an hour, drawing now and then.
pub fn autoplay(id: &str, context: Context) -> Box<dyn Session> {
    let mut session = deal(id, context.settings);
    let (mut frame, mut feedback) = (Frame::default(), Feedback::new(1));
    for tick in 0..15 * 60 * TICKS_PER_SECOND {
        session.tick(Driver::Bot, context, &mut feedback);
        if tick % 97 == 0 {
            session.draw(Picture::Stage, context, &mut frame.canvas());
        }
        if session.status(context).motion == Motion::Still {
            break;
        }
    }
    session
}

#[test]
fn the_bot_brings_every_mode_with_an_end_to_a_result_that_its_replay_repeats() {
    with_context(|context| {
        for mode in modes::ALL.iter().filter(|mode| !["zen", "practice", "drills"].contains(&mode.id)) {
            let session = autoplay(mode.id, context);
            let replay = GAME.load(mode, &session.rules().recording().unwrap()).unwrap();
            assert!(session.rules().outcome().is_some(), "{} did not end", mode.id);
            assert_eq!(replay.rules().to_json().get(), session.rules().to_json().get(), "{}", mode.id);
        }
    });
}

#[test]
fn a_finished_game_that_is_called_still_is_still() {
    with_context(|context| {
        let mut session = autoplay("sprint", context);
        let [before, after] = [0, 1].map(|_| {
            let mut frame = Frame::default();
            session.draw(Picture::Stage, context, &mut frame.canvas());
            session.tick(Driver::Nobody, context, &mut Feedback::new(1));
            frame
        });
        assert!(session.status(context).motion == Motion::Still && before == after);
    });
}

#[test]
fn only_a_faster_sprint_replaces_the_best_splits() {
    with_context(|context| {
        let session = autoplay("sprint", context);
        let kept = |best: Value| {
            let mut memory = json!({"best_splits": best});
            session.remembering(context.settings)(&mut memory);
            memory["best_splits"][3].as_u64()
        };
        let time = session.rules().outcome().map(|outcome| u64::from(outcome.ticks));
        assert_eq!([json!([]), json!([1, 2, 3, 99_999]), json!([1, 2, 3, 4])].map(kept), [time, time, Some(4)]);
    });
}

#[test]
fn the_largest_numbers_stay_inside_their_panel() {
    with_context(|context| {
        let beside_scoreboard = |score: u64, count: u32| {
            let mut state = json!(Blocks::new(Terms::new(Goal::Endless), 1));
            let player = &mut state["players"][0];
            (player["field"]["score"], player["field"]["lines"]) = (score.into(), count.into());
            (player["figures"]["pieces"], player["figures"]["pace"]) = (count.into(), json!([count, 0, count]));
            let state = to_raw_value(&state).unwrap();
            let session = GAME.restore(&modes::MARATHON, &state, None, &Value::Null).unwrap();
            let mut frame = Frame::default();
            session.draw(Picture::ResultPage(0), context, &mut frame.canvas());
            session.draw(Picture::Stage, context, &mut frame.canvas());
            let rows = frame.pixels().chunks(crate::raster::WIDTH as usize);
            rows.flat_map(|row| row[..=SCOREBOARD.x as usize].to_vec()).take(300 * 130).collect::<Vec<_>>()
        };
        // The city is as it began at every 200 lines.
        assert!(beside_scoreboard(u64::MAX, u32::MAX / 200 * 200) == beside_scoreboard(0, 0));
    });
}

#[test]
fn the_best_splits_stay_when_a_cabinets_player_leaves() {
    assert!(!GAME.read_memory(&json!({"best_splits": [1, 2, 3, 4]})).is_personal());
}

#[test]
fn the_stars_of_the_drills_leave_with_a_cabinets_player() {
    let mut memory = GAME.read_memory(&json!({"best_splits": [1, 2, 3, 4], "learning": {"marks": {"finesse": 9}}}));
    assert_eq!(memory.to_json()["learning"]["marks"]["finesse"], 9);
    memory.forget_visitor();
    assert_eq!(memory.to_json(), json!({"best_splits": [1, 2, 3, 4]}));
}

#[test]
fn a_match_against_the_bot_is_counted_under_its_strength() {
    let mut settings = Settings::default();
    for (strength, opponent) in (0..).zip(OPPONENTS) {
        settings.set(&STRENGTH, strength);
        assert_eq!(deal("cpu", &settings).category().id, format!("versus-{}", opponent.id));
    }
    assert_eq!(deal("versus", &settings).category().id, "versus");
}

#[test]
fn handling_settings_are_shown_with_their_units() {
    assert_eq!([0, 1, 2].map(|tenths| REPEAT_RATE.show(tenths)), ["Instant", "0.1 (2 ms)", "0.2 (3 ms)"]);
    assert_eq!([0, 20].map(|times| SOFT_DROP_SPEED.show(times)), ["Instant", "20×"]);
}
