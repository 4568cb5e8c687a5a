//! What a script cannot reach: the grid's geometry, the bot, the promise of a still picture, and the shared text.

use serde_json::Value;

use super::{
    SHADES, ShadesGame,
    info::{CLASSIC, INFO, ZEN},
    layout::{
        grid::Grid,
        paintings as hanging, placards,
        stage::{BOARD, FRAME, points_start},
    },
    memory::{Collection, READINGS_KEPT},
    paintings::{MASTERPIECE, PAINTINGS, Work},
    result,
    titles::{self, TITLES},
    view::paintings,
};
use crate::{
    games::{AnyGame, Audience, Context, Deal, Driver, Mode, Motion, Picture, Session, erased},
    input::{Bindings, Device, Edge, Input, Signal, menu},
    raster::{Frame, Point},
    rules::{
        Ending, Rules,
        shades::{
            Action, STAGES, Shades, Variant, Vision,
            eye::{Axis, Reading},
        },
    },
    settings::Settings,
    ui::{
        Feedback, format,
        theme::{BODY, HEADING},
    },
};

/// The race's bots have tests of their own.
fn game_of(mode: &Mode) -> &'static dyn AnyGame {
    if mode.players == 1 { &SHADES } else { erased::<ShadesGame>() }
}

fn with_round(mode: &'static Mode, test: impl FnOnce(&mut dyn Session, Context, &mut Feedback)) {
    let (settings, bindings) = (&Settings::default(), &Bindings::default());
    let mut dealing = game_of(mode).deal(&Deal::new(mode, 1, settings), &Value::Null);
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

fn cleared(seed: u64, stages: usize) -> Shades {
    let mut rules = Shades::new(seed, Variant::Classic, Vision::Typical);
    for _ in 0..stages {
        rules.apply(&Action::Pick(rules.stage().tile)).unwrap();
    }
    rules
}

#[test]
fn every_stage_brings_colour_to_every_painting_and_none_is_there_before() {
    let coloured = |work: Work| {
        let mut frame = Frame::default();
        paintings::draw(&mut frame.canvas(), work, hanging::SIZE);
        let rows = frame.pixels().chunks(640).take(hanging::SIZE.h as usize);
        rows.flat_map(|row| &row[..hanging::SIZE.w as usize])
            .filter(|&&pixel| pixel != (pixel & 255) * 0x01_0101)
            .count()
    };
    for (index, painting) in PAINTINGS.iter().enumerate() {
        let counts = Vec::from_iter((0..=painting.stages).map(|done| coloured(Work { index, done })));
        assert!(
            counts[0] == 0 && counts.windows(2).all(|pair| pair[1] >= pair[0] + 20),
            "{}: {counts:?}",
            painting.name
        );
    }
}

#[test]
fn the_easel_hangs_clear_of_the_frame_and_every_card_holds_its_words() {
    for area in [hanging::EASEL.inset(-hanging::FRAME_WIDTH), hanging::PLAQUE] {
        assert!(area.intersect(FRAME).is_empty());
    }
    for painting in &PAINTINGS {
        assert!(BODY.width(&painting.name) <= hanging::PLAQUE_METER.w, "{}", painting.name);
        assert!(HEADING.width(&painting.name) <= hanging::PAGE_NAME.w, "{}", painting.name);
        assert!(BODY.width(&painting.note) <= hanging::CARD_NOTE.w, "{}", painting.note);
    }
}

#[test]
fn the_highest_score_fits_its_placard_at_full_size() {
    let width = |sign: char| if sign == ',' { placards::COMMA_WIDTH } else { placards::DIGIT.w };
    let highest = format::thousands(cleared(1, STAGES).score());
    assert!(highest.chars().map(width).sum::<i32>() <= placards::figure(placards::SCORE).w, "{highest}");
}

#[test]
fn the_most_points_of_a_stage_set_off_clear_of_the_frame() {
    let width = HEADING.width(&format!("+{}", format::thousands(cleared(1, STAGES).last_points())));
    assert!(points_start(0, width).x + width / 2 < FRAME.x);
}

#[test]
fn a_stage_counts_once_however_often_it_is_noted_and_again_when_its_deal_is_played_again() {
    let mut collection = Collection::default();
    for (seed, stages, total) in [(1, 0, 0), (1, 3, 3), (1, 3, 3), (2, 4, 7), (1, 5, 9), (1, 0, 9), (1, 2, 11)] {
        collection.note_stages(&cleared(seed, stages));
        assert_eq!(collection.stages(), total);
    }
}

#[test]
fn paintings_are_restored_in_turn_and_only_a_perfect_game_hangs_the_masterpiece() {
    assert_eq!(Work::on_easel(11, 0), Work { index: 0, done: 11 });
    assert_eq!(Work::on_easel(13, 0), Work { index: 1, done: 1 });
    assert_eq!([11, 12, 13].map(|total| Work::finished_by(1, total)), [None, Some(Work::whole(0)), None]);
    assert_eq!(Work::on_easel(u32::MAX, 7), Work { index: MASTERPIECE, done: 7 });

    let finished = |collection: &Collection| collection.works().into_iter().filter(|work| work.is_finished()).count();
    let mut collection: Collection = serde_json::from_value(serde_json::json!({"stages": u32::MAX})).unwrap();
    collection.note_stages(&cleared(1, STAGES - 1));
    assert_eq!(finished(&collection), MASTERPIECE);
    collection.note_stages(&cleared(1, STAGES));
    assert_eq!(finished(&collection), PAINTINGS.len());
}

#[test]
fn the_history_keeps_the_latest_readings_and_holds_wild_ones_to_the_scale() {
    let mut collection = Collection::default();
    (0..20).for_each(|sitting| collection.note_reading(Reading([100 + sitting; 9])));
    assert_eq!((collection.readings().len(), collection.readings()[0]), (READINGS_KEPT, Reading([108; 9])));
    assert_eq!([0, u16::MAX].map(|wild| Reading([wild; 9]).sharpness_on(Axis::Red)), [200, 6]);
}

#[test]
fn each_band_of_stages_has_its_title_and_knows_the_next() {
    for pair in TITLES.windows(2) {
        for stages in pair[0].stages..pair[1].stages {
            assert_eq!(titles::earned_by(stages).name, pair[0].name);
            assert_eq!(titles::next_after(stages).map(|next| next.name), Some(pair[1].name));
        }
    }
    assert!(titles::next_after(STAGES).is_none() && titles::earned_by(STAGES).stages == STAGES);
}
