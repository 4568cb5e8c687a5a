//! Where the frame stands in the window.

use crate::{
    arcade::Presentation,
    platform::placement::Placement,
    raster::{Color, Frame, HEIGHT, Point, Rect, SCREEN, WIDTH},
};

#[test]
fn at_any_size_and_turn_the_pointer_is_on_the_pixel_shown() {
    let mut frame = Frame::default();
    let code = |at: Point| (at.y * WIDTH + at.x + 1) as u32;
    (0..WIDTH * HEIGHT)
        .map(|index| Point::new(index % WIDTH, index / WIDTH))
        .for_each(|at| frame.canvas().plot(at, Color(code(at))));
    for ((width, height), quarter_turns) in [(1, 1), (300, 200), (640, 360), (1283, 721), (1080, 1920), (3840, 2160)]
        .into_iter()
        .flat_map(|size| (0..4).map(move |turns| (size, turns)))
    {
        let placement = Placement::new(width, height, Presentation { quarter_turns, ..Presentation::default() });
        let mut window = vec![0; (width * height) as usize];
        placement.compose(&placement.turn(&frame), placement.turned, &mut window);
        for index in (0..width * height).step_by(7) {
            let at = placement.to_frame(Point::new(index % width, index / width));
            assert_eq!(window[index as usize], if SCREEN.contains(at) { code(at) } else { 0 }, "{placement:?}");
        }
    }
}

#[test]
fn a_quarter_turn_is_clockwise_and_a_margin_is_kept() {
    let turned = Placement::new(360, 640, Presentation { quarter_turns: 1, ..Presentation::default() });
    assert_eq!(turned.to_frame(Point::new(359, 0)), Point::new(0, 0));
    let inset = Placement::new(1920, 1080, Presentation { margin: 3, ..Presentation::default() });
    assert_eq!(inset.on_window(SCREEN), Rect::new(320, 180, 1280, 720));
}
