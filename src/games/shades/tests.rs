//! What scripts cannot reach: the bot, and the promise of a still picture.

use serde_json::Value;

use super::*;
use crate::settings::Settings;
use crate::{
    
    games::erased,
    games::{Audience, Context, Driver, Session},
    input::{Bindings, Device, Edge, Signal, Source},
    raster::Frame,
    rules::Ending,
};

fn with_game(mode: &'static Mode, test: impl FnOnce(&mut dyn Session, Context, &mut Feedback)) {
    let (settings, bindings) = (&Settings::default(), &Bindings::default());
    let mut dealing = erased::<OddShade>().deal(&Deal { mode, seed: 1, settings }, &Value::Null);
    let mut session = std::iter::repeat_with(&mut dealing).flatten().next().unwrap();
    let (device, audience) = (Device::Keyboard, Audience::Player);
    let context = Context {
        settings,
        bindings,
        device,
        audience,
        best: None,
        tally: None,
        has_clipboard: true,
        can_restart: true,
    };
    test(&mut *session, context, &mut Feedback::new(1));
}

#[test]
fn the_bot_wins_every_mode_within_three_minutes() {
    for mode in OddShade::INFO.modes {
        with_game(mode, |session, context, feedback| {
            for _ in 0..3 * 60 * 60 {
                session.tick(Driver::Bot, context, feedback);
            }
            assert_eq!(session.rules().outcome().map(|outcome| outcome.ending), Some(Ending::Won), "{}", mode.id);
        });
    }
}

#[test]
fn zen_comes_to_rest_and_is_never_called_still_while_it_moves() {
    with_game(&ZEN, |session, context, feedback| {
        let (mut frame, mut still_ticks) = (Frame::default(), 0);
        let press = Signal::Command { command: menu::CONFIRM, edge: Edge::Pressed, source: Source::Keyboard };
        for tick in 0..1000 {
            // The bot finds some tiles, a held key moves the cursor, and then blind picks lose the game.
            let input = Input {
                signals: Vec::from_iter((tick > 400 && tick % 60 == 0).then(|| press.clone())),
                held: Vec::from_iter((300..360).contains(&tick).then_some((menu::LEFT, Source::Keyboard))),
            };
            session.tick(if tick < 250 { Driver::Bot } else { Driver::People(&input) }, context, feedback);
            let before = frame.clone();
            session.draw(crate::games::Picture::Stage, context, &mut frame.canvas());
            if (session.status(context).motion == crate::games::Motion::Still) {
                assert!(frame == before, "tick {tick}");
                still_ticks += 1;
            }
        }
        assert!(
            still_ticks > 200
                && session.rules().outcome().is_some()
                && (session.status(context).motion == crate::games::Motion::Still)
        );
    });
}
