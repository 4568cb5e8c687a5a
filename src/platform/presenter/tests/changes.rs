//! Finding the parts of a frame that need showing again.

use super::support::{SIZES, Window, fitted, noise};
use crate::{
    arcade::Presentation,
    platform::{placement::Placement, presenter::software::changes},
    raster::{Color, Rect},
};

#[test]
fn changes_cover_what_differs_and_little_else() {
    let old = vec![0; 10 * 20];
    let mut new = old.clone();
    assert_eq!(changes(&old, &new, 10), []);
    (new[12], new[35], new[199]) = (1, 1, 1);
    assert_eq!(changes(&old, &new, 10), [Rect::new(2, 0, 4, 8), Rect::new(9, 16, 1, 4)]);
}

#[test]
fn painting_only_the_changes_leaves_no_stale_seam() {
    let (old, mut new) = (noise(), noise());
    for area in
        [Rect::new(0, 0, 1, 1), Rect::new(101, 47, 3, 1), Rect::new(333, 200, 50, 77), Rect::new(639, 359, 1, 1)]
    {
        new.canvas().fill(area, Color(0xFF_FFFF));
    }
    for (index, (width, height)) in (0..).zip(SIZES) {
        let placement = Placement::new(width, height, Presentation { scanlines: true, ..fitted(index % 4) });
        let (mut window, turned) = (Window::showing(&old, placement), placement.turn(&new));
        for area in changes(&placement.turn(&old), &turned, placement.turned.w as usize) {
            window.paint(&turned, area);
        }
        assert!(window.pixels == Window::showing(&new, placement).pixels, "{placement:?}");
    }
}
