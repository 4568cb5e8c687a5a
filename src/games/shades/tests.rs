//! What a script cannot reach: the grid's geometry, the bot, the promise of a still picture, and the shared text.

use serde_json::Value;

use super::{
    ShadesGame,
    info::{CLASSIC, INFO, ZEN},
    layout::{grid::Grid, stage::BOARD},
    result,
};
use crate::{
    games::{Audience, Context, Deal, Driver, Mode, Motion, Picture, Session, erased},
    input::{Bindings, Device, Edge, Input, Signal, menu},
    raster::{Frame, Point},
    rules::{
        Ending, Rules,
        shades::{Action, STAGES, Shades, Variant, Vision},
    },
    settings::Settings,
    ui::Feedback,
};

fn with_round(mode: &'static Mode, test: impl FnOnce(&mut dyn Session, Context, &mut Feedback)) {
    let (settings, bindings) = (&Settings::default(), &Bindings::default());
    let mut dealing = erased::<ShadesGame>().deal(&Deal::new(mode, 1, settings), &Value::Null);
    let mut session = std::iter::repeat_with(&mut dealing).flatten().next().unwrap();
    test(&mut *session, Context::new(settings, bindings, Device::Keyboard, Audience::Player), &mut Feedback::new(1));
}

#[test]
fn every_tile_has_room_for_the_cursor_on_the_board_and_is_hit_to_the_pixel() {
    for grid in (1..=STAGES).map(Grid::of_stage) {
        assert!(grid.gap >= 2);
        for tile in grid.tiles() {
            let (rect, ring) = (grid.rect(tile), grid.rect(tile).inset(-grid.gap));
            assert_eq!(ring.intersect(BOARD), ring, "{grid:?}");
            let (first, last) = (rect.origin(), Point::new(rect.right() - 1, rect.bottom() - 1));
            assert_eq!([first, last].map(|point| grid.tile_at(point)), [Some(tile); 2]);
            assert_eq!([first.offset(-1, 0), last.offset(0, 1)].map(|point| grid.tile_at(point)), [None; 2]);
        }
    }
}

#[test]
fn the_bot_wins_every_mode_within_three_minutes() {
    for mode in INFO.modes {
        with_round(mode, |session, context, feedback| {
            for _ in 0..3 * 60 * 60 {
                session.tick(Driver::Bot, context, feedback);
            }
            assert_eq!(session.rules().outcome().map(|outcome| outcome.ending), Some(Ending::Won), "{}", mode.id);
        });
    }
}

#[test]
fn zen_comes_to_rest_and_is_never_called_still_while_it_moves() {
    with_round(&ZEN, |session, context, feedback| {
        let (mut frame, mut still_ticks) = (Frame::default(), 0);
        let press = Signal::Command { command: menu::CONFIRM, edge: Edge::Pressed, device: Device::Keyboard };
        for tick in 0..1000 {
            // The bot finds some tiles, a held key moves the cursor, and then blind picks lose the round.
            let input = Input {
                signals: Vec::from_iter((tick > 400 && tick % 60 == 0).then(|| press.clone())),
                held: Vec::from_iter((300..360).contains(&tick).then_some(menu::LEFT)),
            }
            .alone();
            session.tick(if tick < 250 { Driver::Bot } else { Driver::People(&input) }, context, feedback);
            let before = frame.clone();
            session.draw(Picture::Stage, context, &mut frame.canvas());
            if session.status(context).motion == Motion::Still {
                assert!(frame == before, "tick {tick}");
                still_ticks += 1;
            }
        }
        assert!(still_ticks > 200 && session.rules().outcome().is_some());
        assert_eq!(session.status(context).motion, Motion::Still);
    });
}

#[test]
fn the_shared_text_names_the_deal_and_any_vision_but_the_typical() {
    let shared = |mode, rules: &Shades| {
        result::summary::of(rules, &Deal::new(mode, 12_345, &Settings::default())).share_text.unwrap()
    };
    let unplayed = Shades::new(12_345, Variant::Classic, Vision::Typical);
    assert_eq!(shared(&CLASSIC, &unplayed), "Odd Shade Classic 12345\n0/60 stages, 0 points");

    // The first stage is worth a point for each life that is left.
    let mut rules = Shades::new(12_345, Variant::Zen, Vision::Deutan);
    let odd = rules.stage().tile;
    let wrong = usize::from(odd == 0);
    for tile in [wrong, wrong, odd] {
        rules.apply(&Action::Pick(tile)).unwrap();
    }
    assert_eq!(shared(&ZEN, &rules), "Odd Shade Zen 12345, deutan\n1/60 stages, 1 point, down to ΔE 20.1");
}
