//! Tests of the monitor and the speakers.

use super::switch_test::SwitchTest;
use crate::{
    arcade::{
        game_list::GAMES,
        navigation::{Layer, Reply, Screen},
        screens::dialog::Item,
        world::World,
    },
    games::Info,
    input::{Pointer, Signal},
    raster::{Canvas, Color, HEIGHT, Point, Rect, SCREEN, WIDTH, palette::*},
    text::cabinet as text,
    ui::{
        Feedback, Hint,
        theme::{self, BODY},
    },
};

pub fn items(_: &World) -> Vec<Item> {
    let tone = |label, effect| Item::button(label, move |_| Reply::Beep(effect));
    let mut items = vec![
        Item::button(text::SWITCH_TEST, |_| Reply::open(SwitchTest::default())),
        Item::button(text::COLOUR_BARS, |_| Reply::open(TestCard { draw: colour_bars, tune: None })),
        Item::button(text::GRID, |_| Reply::open(TestCard { draw: grid, tune: None })),
        tone(text::LEFT_SPEAKER, "left"),
        tone(text::RIGHT_SPEAKER, "right"),
    ];
    let tune = |info: &'static Info| {
        Item::button(text::TuneOf { game: info.title }.text(), move |_| {
            Reply::open(TestCard { draw: grid, tune: Some(info) })
        })
    };
    items.extend(GAMES.iter().map(|game| tune(game.info())));
    items
}

/// A picture that fills the screen until anything is pressed.
struct TestCard {
    draw: fn(&mut Canvas),
    tune: Option<&'static Info>,
}

impl Screen for TestCard {
    fn name(&self) -> &'static str {
        "operator"
    }

    fn layer(&self) -> Layer {
        Layer::Bare
    }

    fn game(&self, _: &World) -> Option<&'static Info> {
        self.tune
    }

    fn handle(&mut self, signal: &Signal, _: &World, _: &mut Feedback) -> Reply {
        if signal.pressed().is_some() || matches!(signal, Signal::Pointer(Pointer::Down(_))) {
            Reply::Close
        } else {
            Reply::Nothing
        }
    }

    fn draw(&self, _: &World, canvas: &mut Canvas) {
        (self.draw)(canvas);
        if let Some(info) = self.tune {
            canvas.sprite(info.backdrop.whole(), Point::default());
            canvas.sprite_centered(info.logo.whole(), SCREEN.center());
        }
        let plate = Rect::around(Point::new(WIDTH / 2, 250), 170, 24);
        theme::panel(canvas, plate, SLATES);
        canvas.label(&text::PRESS_ANYTHING, plate, BODY.centered());
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        Vec::new()
    }
}

/// The eight full colours, over ramps of red, green, blue and grey in sixteen steps.
fn colour_bars(canvas: &mut Canvas) {
    for (bar, color) in (0..).zip([0xFF_FFFF, 0xFF_FF00, 0x00_FFFF, 0x00_FF00, 0xFF_00FF, 0xFF_0000, 0x00_00FF, 0]) {
        canvas.fill(Rect::new(bar * 80, 0, 80, 280), Color(color));
    }
    for (ramp, channels) in (0..).zip([0x01_0000, 0x00_0100, 0x00_0001, 0x01_0101]) {
        for step in 0..16 {
            canvas.fill(Rect::new(step * 40, 280 + ramp * 20, 40, 20), Color(channels * 17 * step as u32));
        }
    }
}

/// Squares, a circle, and a red line on the outermost pixels, for geometry and overscan.
fn grid(canvas: &mut Canvas) {
    let (white, black) = (Color(0xFF_FFFF), Color(0));
    canvas.fill(SCREEN, black);
    canvas.disc(SCREEN.center(), 160, white);
    canvas.disc(SCREEN.center(), 159, black);
    for at in (0..WIDTH).step_by(20) {
        canvas.fill(Rect::new(at, 0, 1, HEIGHT), white);
        canvas.fill(Rect::new(0, at, WIDTH, 1), white);
    }
    canvas.outline(SCREEN, Color(0xFF_0000));
}
