//! A marathon's way from midnight to morning.

use std::collections::BTreeSet;

use serde_json::{Value, json, value::to_raw_value};

use super::rounds::{GAME, with_context};
use crate::{
    games::{
        Context, Driver, Motion, Picture, Session,
        blocks::{
            info::modes::MARATHON,
            journey::{FINALE_TICKS, Progress},
        },
    },
    raster::{Frame, WIDTH},
    rules::blocks::{Blocks, Goal, Terms},
    ui::Feedback,
};

fn marathon_at(lines: u32) -> Box<dyn Session> {
    let mut state = json!(Blocks::new(Terms::new(Goal::Marathon), 1));
    state["players"][0]["field"]["lines"] = lines.into();
    GAME.restore(&MARATHON, &to_raw_value(&state).unwrap(), None, &Value::Null).unwrap()
}

fn picture(session: &dyn Session, context: Context) -> Frame {
    let mut frame = Frame::default();
    session.draw(Picture::Stage, context, &mut frame.canvas());
    frame
}

#[test]
fn every_line_changes_the_city_that_is_in_view_and_the_sky_changes_five_times() {
    with_context(|context| {
        let in_view = |lines| {
            let frame = picture(&*marathon_at(lines), context);
            Vec::from_iter(
                frame.pixels().chunks(WIDTH as usize).take(286).map(|row| [&row[..120], &row[520..]].concat()),
            )
        };
        let views = Vec::from_iter((0..150).map(in_view));
        assert!(views.windows(2).all(|pair| pair[0] != pair[1]));
        assert_eq!(BTreeSet::from_iter(views.iter().map(|view| &view[..60])).len(), 6);
    });
}

#[test]
fn an_endless_game_goes_on_through_the_day_to_another_night() {
    let at = |lines| Progress::at(Goal::Endless, lines).map(|Progress { hour, lit }| (hour, lit)).unwrap();
    assert_eq!([0, 149, 150, 175, 199, 200].map(at), [(0, 0), (5, 149), (6, 150), (7, 75), (7, 3), (0, 0)]);
    assert_eq!(Progress::at(Goal::Sprint, 20), None);
}

#[test]
fn the_result_waits_for_the_ending_which_then_stands_still() {
    with_context(|context| {
        let (mut session, mut feedback) = (marathon_at(150), Feedback::new(1));
        session.tick(Driver::Bot, context, &mut feedback);
        let mut pictures = Vec::new();
        for age in 0..FINALE_TICKS {
            assert_eq!(session.status(context).motion, Motion::Busy);
            pictures.extend(age.is_multiple_of(100).then(|| picture(&*session, context)));
            session.tick(Driver::Nobody, context, &mut feedback);
        }
        assert!(pictures.windows(2).all(|pair| pair[0] != pair[1]));
        let last = picture(&*session, context);
        session.tick(Driver::Nobody, context, &mut feedback);
        assert!(session.status(context).motion == Motion::Still && picture(&*session, context) == last);
    });
}
