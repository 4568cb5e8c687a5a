//! The race on the screen.

use serde_json::Value;

use super::RaceGame;
use crate::{
    games::{
        Audience, Context, Deal, Driver, Picture, erased,
        shades::{
            info::{RACE, RACE_LENGTH},
            layout::{grid::Grid, stage::BOARD},
        },
    },
    input::{Bindings, Device},
    raster::{Color, Frame, SCREEN},
    rules::shades::{
        Shade,
        race::{Phase, Race},
    },
    settings::Settings,
    ui::Feedback,
};

#[test]
fn nothing_tints_a_tile_while_the_odd_one_is_sought() {
    let (mut settings, bindings) = (Settings::default(), Bindings::default());
    settings.set(&RACE_LENGTH, RACE_LENGTH.kind.bounds().1);
    let deal = Deal { lineup: "person,expert,expert,expert".parse().unwrap(), ..Deal::new(&RACE, 3, &settings) };
    let mut session = std::iter::repeat_with(erased::<RaceGame>().deal(&deal, &Value::Null)).flatten().next().unwrap();
    let context = Context::new(&settings, &bindings, Device::Keyboard, Audience::Player);
    let (mut feedback, mut frame, mut sides) = (Feedback::new(1), Frame::default(), Vec::new());
    while session.rules().outcome().is_none() {
        (0..97).for_each(|_| _ = session.tick(Driver::Bot, context, &mut feedback));
        let race: Race = serde_json::from_str(session.rules().to_json().get()).unwrap();
        if !matches!(race.phase(), Phase::Seeking { .. }) {
            continue;
        }
        session.draw(Picture::Stage, context, &mut frame.canvas());
        let grid = Grid::for_race(BOARD, race.side());
        for tile in grid.tiles() {
            let (rect, Shade([red, green, blue])) = (grid.rect(tile), race.shade_of(tile));
            let row = |y: i32| &frame.pixels()[(y * SCREEN.w + rect.x) as usize..][..rect.w as usize];
            assert!(
                (rect.y..rect.bottom()).flat_map(row).all(|&pixel| pixel == Color::rgb(red, green, blue).0),
                "{race:?}"
            );
        }
        sides.push(race.side());
    }
    assert!(sides.contains(&15), "{sides:?}");
}
