//! Where the frame stands in the window.

use crate::{
    arcade::{Presentation, Scaling},
    platform::placement::Placement,
    raster::{Point, Rect, SCREEN},
};

fn place((width, height): (i32, i32), scaling: Scaling, margin: u8, quarter_turns: u8) -> Placement {
    Placement::new(width, height, Presentation { scaling, margin, quarter_turns, ..Presentation::default() })
}

#[test]
fn each_scaling_gives_its_size() {
    for (screen, margin, auto_fit_whole) in [
        ((320, 240), 0, [(320, 180); 3]),
        ((640, 360), 5, [(576, 324); 3]),
        ((800, 600), 0, [(800, 450), (800, 450), (640, 360)]),
        ((1024, 768), 0, [(1024, 576), (1024, 576), (640, 360)]),
        ((1366, 768), 0, [(1280, 720), (1365, 768), (1280, 720)]),
        ((1600, 900), 0, [(1600, 900), (1600, 900), (1280, 720)]),
        ((1920, 1080), 0, [(1920, 1080); 3]),
        ((1920, 1080), 1, [(1880, 1058), (1880, 1058), (1280, 720)]),
        ((1080, 1920), 0, [(1080, 608), (1080, 608), (640, 360)]),
        // Either side of 90%.
        ((1422, 1000), 0, [(1280, 720), (1422, 800), (1280, 720)]),
        ((1423, 1000), 0, [(1423, 800), (1423, 800), (1280, 720)]),
    ] {
        let pictures = Scaling::ALL.map(|scaling| place(screen, scaling, margin, 0).picture);
        assert_eq!(pictures.map(|picture| (picture.w, picture.h)), auto_fit_whole, "{screen:?}");
    }
}

#[test]
fn the_picture_keeps_its_shape_its_margin_and_the_middle() {
    let screens = (180..2200).step_by(53).flat_map(|width| (180..2200).step_by(67).map(move |height| (width, height)));
    for (index, screen) in screens.enumerate() {
        for scaling in Scaling::ALL {
            let margin = index as i32 % 16;
            let placement = place(screen, scaling, margin as u8, (index / 16 % 4) as u8);
            let Placement { window, picture, turned, .. } = placement;
            assert!((picture.w * turned.h - picture.h * turned.w).abs() <= SCREEN.w / 2, "{placement:?}");
            for (before, after, side) in
                [(picture.x, window.w - picture.right(), window.w), (picture.y, window.h - picture.bottom(), window.h)]
            {
                assert!(100 * before >= margin * side && (0..=1).contains(&(after - before)), "{placement:?}");
            }
            let reaches = |before: i32, side: i32| 100 * (before - 1) < margin * side;
            assert!(scaling != Scaling::Fit || reaches(picture.x, window.w) || reaches(picture.y, window.h));
        }
    }
}

#[test]
fn the_pointer_is_on_the_frame_just_when_it_is_on_the_picture() {
    for (screen, quarter_turns) in [((320, 240), 0), ((1024, 768), 1), ((1600, 900), 2), ((1080, 1920), 3)] {
        let placement = place(screen, Scaling::Fit, 3, quarter_turns);
        let Rect { x, y, w, h } = placement.picture;
        for at in [x - 1, x, x + w - 1, x + w].map(|x| [y - 1, y, y + h - 1, y + h].map(|y| Point::new(x, y))).concat()
        {
            assert_eq!(SCREEN.contains(placement.to_frame(at)), placement.picture.contains(at), "{placement:?}");
        }
    }
}

#[test]
fn a_quarter_turn_is_clockwise() {
    assert_eq!(place((360, 640), Scaling::Auto, 0, 1).to_frame(Point::new(359, 0)), Point::new(0, 0));
}
