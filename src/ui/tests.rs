//! The parts of the kit that work without a screen.

use super::{
    format::{clock, stopwatch, thousands},
    name,
    picker::{neighbour, row_of},
    portrait::{Portrait, Size},
    theme::{BODY, CAPTION, HEADING, TITLE},
};
use crate::raster::{Canvas, Frame, Point, Rect, SCREEN, WIDTH, palette::VOID};

#[test]
fn numbers_and_times_read_as_people_write_them() {
    assert_eq!([0, 999, 1_002_030].map(thousands), ["0", "999", "1,002,030"]);
    assert_eq!([59, 3600, 60 * 3847].map(clock), ["0:00", "1:00", "1:04:07"]);
    assert_eq!(stopwatch(60 * 247 + 15), "4:07.25");
}

#[test]
fn the_cursor_wraps_in_its_row_and_finds_the_nearest_in_the_next() {
    let targets = [row_of(3, Rect::new(0, 0, 90, 10), 30, 0), row_of(2, Rect::new(0, 12, 90, 10), 45, 0)].concat();
    assert_eq!(neighbour(&targets, 2, (1, 0)), 0);
    assert_eq!(neighbour(&targets, 0, (-1, 0)), 2);
    assert_eq!(neighbour(&targets, 2, (0, 1)), 4);
    assert_eq!(neighbour(&targets, 3, (0, 1)), 0);
}

/// The pixels that `paint` leaves on a dark frame.
fn painted(paint: impl FnOnce(&mut Canvas)) -> Vec<u32> {
    let mut frame = Frame::default();
    frame.canvas().fill(SCREEN, VOID);
    paint(&mut frame.canvas());
    frame.pixels().to_vec()
}

#[test]
fn every_portrait_has_its_own_picture_in_both_sizes() {
    for size in [Size::Small, Size::Large] {
        let mut pictures = vec![painted(|_| {})];
        for portrait in Portrait::all().chain([Portrait::GUEST]) {
            let picture = painted(|canvas| portrait.draw(canvas, Point::default(), size));
            assert!(!pictures.contains(&picture), "{}", portrait.id());
            pictures.push(picture);
        }
    }
}

#[test]
fn a_portrait_is_found_by_its_id_or_else_by_a_number() {
    assert!(Portrait::all().all(|portrait| Portrait::of(Some(portrait.id()), 3) == portrait));
    let ids = [(None, 0), (Some("yeti"), 1), (Some("guest"), 2), (None, Portrait::COUNT)];
    assert_eq!(ids.map(|(id, number)| Portrait::of(id, number).id()), ["fox", "owl", "cat", "fox"]);
}

#[test]
fn no_name_is_drawn_outside_its_width() {
    let names = ["W".repeat(64), "名".repeat(64), "🦊".repeat(64), "Zoë Þórsdóttir-Ångström".into(), "a\nb".into()];
    for style in [CAPTION, BODY.centered(), HEADING.right(), TITLE] {
        for (name, width) in names.iter().flat_map(|name| [3, 40, 90].map(|width| (name, width))) {
            let pixels = painted(|canvas| name::draw(canvas, name, Rect::new(100, 0, width, 40), style));
            let mut inked = (0..40 * WIDTH).filter(|&at| pixels[at as usize] != VOID.0).map(|at| at % WIDTH).peekable();
            assert!(width < 90 || inked.peek().is_some(), "{name} is blank");
            assert!(inked.all(|x| (100..100 + width).contains(&x)), "{name} in {width}");
        }
    }
}

#[test]
fn what_reads_as_one_character_takes_one_place() {
    assert_eq!(name::fit("Zoe\u{308} 👨\u{200d}👩\u{200d}👧!", 200, BODY), "Zoë 👨!");
}

#[test]
fn in_high_contrast_a_focused_buttons_label_is_on_one_even_ground() {
    use super::theme::{Look, button};
    use crate::raster::{Frame, Rect, contrast::ratio, palette::*, tests::proofs};
    for accent in [REDS, ORANGES, GOLDS, GREENS, CYANS, BLUES, VIOLETS] {
        let (mut frame, area) = (Frame::default(), Rect::new(10, 10, 104, 24));
        let [label] = &proofs::of(|| {
            button(&mut frame.canvas().in_high_contrast(true), area, "Play again", Look::Focused, accent)
        })[..] else {
            panic!()
        };
        assert!(ratio(label.ink, label.ground) >= 7.0, "{label:?}");
        assert_eq!(frame.pixels()[22 * 640 + 16], label.ground.0, "{accent:?}");
    }
}
