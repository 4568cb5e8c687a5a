//! What scripts cannot reach: presses within one tick, and the bot in every seat.

mod handling;

use serde_json::{Value, json, value::to_raw_value};

use super::*;
use crate::{
    games::erased,
    games::{Audience, Context, Driver, Session},
    input::{Bindings, Device},
    raster::Frame,
    rules::TICKS_PER_SECOND,
};

fn with_context(test: impl FnOnce(Context)) {
    let (settings, bindings) = (&Settings::default(), &Bindings::default());
    let (device, audience) = (Device::Keyboard, Audience::Player);
    test(Context {
        settings,
        bindings,
        device,
        audience,
        best: Some(u64::MAX),
        tally: None,
        has_clipboard: true,
        can_restart: true,
    });
}

/// Lets the bot play for up to a quarter of an hour, drawing now and then.
fn autoplay(id: &str, memory: &Value, context: Context) -> Box<dyn Session> {
    let deal = Deal { mode: BlocksGame::INFO.mode(id).unwrap(), seed: 1, settings: context.settings };
    let mut session = erased::<BlocksGame>().deal(&deal, memory)().unwrap();
    let (mut frame, mut feedback) = (Frame::default(), Feedback::new(1));
    for tick in 0..15 * 60 * TICKS_PER_SECOND {
        session.tick(Driver::Bot, context, &mut feedback);
        if tick % 97 == 0 {
            session.draw(crate::games::Picture::Stage, context, &mut frame.canvas());
        }
        if (session.status(context).motion == crate::games::Motion::Still) {
            break;
        }
    }
    session
}

#[test]
fn the_bot_brings_every_mode_but_zen_to_a_result_that_its_replay_repeats() {
    with_context(|context| {
        for mode in modes::ALL.iter().filter(|mode| mode.id != "zen") {
            let session = autoplay(mode.id, &Value::Null, context);
            let replay = erased::<BlocksGame>().load(mode, &session.rules().recording().unwrap()).unwrap();
            assert!(session.rules().outcome().is_some(), "{} did not end", mode.id);
            assert_eq!(replay.rules().to_json().get(), session.rules().to_json().get(), "{}", mode.id);
        }
    });
}

#[test]
fn a_finished_game_that_is_called_still_is_still() {
    with_context(|context| {
        let mut session = autoplay("sprint", &Value::Null, context);
        let [before, after] = [0, 1].map(|_| {
            let mut frame = Frame::default();
            session.draw(crate::games::Picture::Stage, context, &mut frame.canvas());
            session.tick(Driver::Nobody, context, &mut Feedback::new(1));
            frame
        });
        assert!((session.status(context).motion == crate::games::Motion::Still) && before == after);
    });
}

#[test]
fn only_a_faster_sprint_replaces_the_best_splits() {
    with_context(|context| {
        let session = autoplay("sprint", &Value::Null, context);
        let kept = |best: Value| {
            let memory = session.remember(&json!({"best_splits": best}), &Settings::default());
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
            let session = erased::<BlocksGame>().restore(&modes::MARATHON, &state, None, &Value::Null).unwrap();
            let mut frame = Frame::default();
            session.draw(crate::games::Picture::Result { page: 0 }, context, &mut frame.canvas());
            session.draw(crate::games::Picture::Stage, context, &mut frame.canvas());
            let rows = frame.pixels().chunks(crate::raster::WIDTH as usize);
            rows.flat_map(|row| row[..=layout::SCOREBOARD.x as usize].to_vec()).take(300 * 130).collect::<Vec<_>>()
        };
        assert!(beside_scoreboard(u64::MAX, u32::MAX) == beside_scoreboard(0, 0));
    });
}
