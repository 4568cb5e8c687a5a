//! Odd Shade's real frames, scaled beside the same frames with no odd tile.

use super::support::{SIZES, Window, fitted, points};
use crate::{
    arcade::{Arcade, SeedSource, Setup, game_list::look_up},
    input::{InputEvent, KeySet, Pointer},
    platform::placement::Placement,
    raster::{Color, Frame, Point, Rect, SCREEN},
    rules::shades::{Shade, Shades, Variant, Vision},
    store::Store,
};

const SEED: u64 = 5;
/// The last stages differ by a level or two, so rounding can change the hue of the step in a pixel of a seam. This is
/// the most that it may then differ by, as a multiple of what the whole tile does.
const MOST_BY_ROUNDING: f64 = 1.5;

struct Stage {
    frame: Frame,
    /// The same, with the odd tile like the rest.
    even_frame: Frame,
    base: Color,
    odd: Color,
}

/// The smallest area that holds every pixel of this colour.
fn bounds_of(colour: Color, pixels: &[u32], size: Rect) -> Rect {
    let mut found = points(size).zip(pixels).filter(|&(_, &pixel)| pixel == colour.0).map(|(at, _)| at);
    let first = found.next().unwrap();
    let last = found.last().unwrap();
    Rect::new(first.x, first.y, last.x + 1 - first.x, last.y + 1 - first.y)
}

/// Plays through all sixty.
fn stages() -> Vec<Stage> {
    let (today, store) = (jiff::civil::date(2026, 3, 28), Store::default());
    let mut arcade = Arcade::new(Setup {
        seed: SEED,
        seed_source: SeedSource::Program,
        today,
        store,
        keys: KeySet::Desktop,
        kiosk: false,
        exits_to_launcher: false,
        language: Default::default(),
    });
    let (game, mode) = look_up("shades", Some("zen")).unwrap();
    arcade.play(game, mode);
    let paint = |Shade([red, green, blue])| Color::rgb(red, green, blue);
    let mut stages = Vec::new();
    for dealt in Shades::new(SEED, Variant::Zen, Vision::Typical).stages() {
        (0..30).for_each(|_| drop(arcade.tick(&[])));
        let (mut frame, base, odd) = (Frame::default(), paint(dealt.base), paint(dealt.odd));
        arcade.draw(&mut frame.canvas());
        let tile = bounds_of(odd, frame.pixels(), SCREEN);
        assert_eq!(tile.w, tile.h, "something else has the odd tile's colour");
        let mut even_frame = frame.clone();
        even_frame.canvas().fill(tile, base);
        stages.push(Stage { frame, even_frame, base, odd });
        arcade.tick(&[Pointer::Down(tile.center()), Pointer::Up(tile.center())].map(InputEvent::Pointer));
    }
    stages
}

fn difference(one: Color, other: Color) -> f64 {
    Vision::Typical.difference(Shade(one.channels()), Shade(other.channels()))
}

/// Whether each channel goes from `from` to `to` the same way as from the base to the odd colour, and no further.
fn is_part_of_the_step(from: Color, to: Color, stage: &Stage) -> bool {
    (0..3).all(|channel| {
        let step = |from: Color, to: Color| i32::from(to.channels()[channel]) - i32::from(from.channels()[channel]);
        let whole = step(stage.base, stage.odd);
        (whole.min(0)..=whole.max(0)).contains(&step(from, to))
    })
}

#[test]
fn tiles_keep_their_colours_and_the_odd_ones_seam_differs_only_as_it_does() {
    let stages = stages();
    for (index, (width, height)) in (0..).zip(SIZES) {
        let placement = Placement::new(width, height, fitted(index % 4));
        let (mut window, mut even_window) = (Window::black(placement), Window::black(placement));
        for stage in &stages {
            let turned = placement.turn(&stage.frame);
            let tile = bounds_of(stage.odd, &turned, placement.turned);
            window.paint(&turned, tile.inset(-4));
            even_window.paint(&placement.turn(&stage.even_frame), tile.inset(-4));
            let (shown, mut exact) = (placement.on_window(tile), 0);
            let limit = MOST_BY_ROUNDING * difference(stage.base, stage.odd);
            for at @ Point { x, y } in points(placement.on_window(tile.inset(-4))) {
                let (even, odd) = (even_window.at(at), window.at(at));
                let under = placement.on_turned(Rect::new(x, y, 1, 1));
                if !shown.contains(at) {
                    assert_eq!(even, odd, "{at:?} in {placement:?}");
                } else if under.intersect(tile) == under {
                    assert_eq!((even, odd), (stage.base, stage.odd), "{at:?} in {placement:?}");
                    exact += 1;
                } else {
                    assert!(is_part_of_the_step(even, odd, stage), "{at:?} in {placement:?}");
                    assert!(difference(even, odd) < limit, "{at:?} in {placement:?}");
                }
            }
            assert!(exact >= ((shown.w - 2) * (shown.h - 2)).max(4), "{placement:?}");
        }
    }
}
