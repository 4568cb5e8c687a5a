//! `pentacade::rules::shades`

use std::error::Error;

use pentacade::rules::{
    Ending, Rules,
    shades::{Action, Event, Refusal, STAGES, Shade, Shades, Stage, Variant, Vision, side_of},
};

use super::{Plain, Stored, assert_displayed_as, assert_stored_as};

implement!(Shades: Stored + Rules<Action = Action, Event = Event, Refusal = Refusal>);
implement!(Action, Shade, Stage, Variant, Vision: Stored + Copy);
implement!(Event: Plain + Copy);
implement!(Refusal: Plain + Copy + Error);

const _: fn(u64, Variant, Vision) -> Shades = Shades::new;
const _: fn(&Shades) -> Variant = Shades::variant;
const _: fn(&Shades) -> Vision = Shades::vision;
const _: fn(&Shades) -> &[Stage] = Shades::stages;
const _: fn(&Shades) -> usize = Shades::stage_number;
const _: fn(&Shades) -> &Stage = Shades::stage;
const _: fn(&Shades) -> usize = Shades::side;
const _: fn(&Shades) -> Option<u32> = Shades::seconds_left;
const _: fn(&Shades) -> Option<u32> = Shades::lives;

const LAST_SIDE: usize = side_of(STAGES);
const _: fn(usize) -> usize = side_of;
const _: fn([u8; 3]) -> Shade = Shade;
const _: fn(Stage) -> (Shade, Shade, usize) = |stage| (stage.base, stage.odd, stage.tile);
const _: fn(Vision, Shade, Shade) -> f64 = Vision::difference;
const _: fn(usize) -> Action = Action::Pick;
const _: fn(usize) -> Refusal = Refusal::NoSuchTile;

const _: fn(usize, usize, u64) -> Event = |stage, tile, points| Event::Found { stage, tile, points };
const _: fn(usize, usize) -> Event = |stage, tile| Event::Missed { stage, tile };
const _: Event = Event::Moved;
const _: fn(u32) -> Event = |seconds| Event::Warning { seconds };
const _: fn(Ending) -> Event = Event::Ended;

#[test]
fn a_perfect_game_scores_the_released_most() {
    let mut game = Shades::new(7, Variant::Classic, Vision::Typical);
    while game.apply(&Action::Pick(game.stage().tile)).is_ok() {}
    assert_eq!((game.score(), STAGES, LAST_SIDE), (50_233_500, 60, 31));
}

#[test]
fn actions_and_terms_are_stored_as_released() {
    assert_stored_as(&[Action::Pick(3), Action::Resume], r#"[{"pick": 3}, "resume"]"#);
    assert_stored_as(&[Variant::Classic, Variant::Zen], r#"["classic", "zen"]"#);
    assert_stored_as(
        &[Vision::Typical, Vision::Protan, Vision::Deutan, Vision::Tritan],
        r#"["typical", "protan", "deutan", "tritan"]"#,
    );
    assert_stored_as(&[Shade([0xAA, 0x0C, 0xA3])], r##"["#AA0CA3"]"##);
}

#[test]
fn refusals_and_shades_read_as_released() {
    assert_displayed_as(&[
        (Refusal::GameOver, "the game is over"),
        (Refusal::NoSuchTile(9), "this stage has no tile 9"),
    ]);
    assert_displayed_as(&[(Shade([0xAA, 0x0C, 0xA3]), "#AA0CA3")]);
}
