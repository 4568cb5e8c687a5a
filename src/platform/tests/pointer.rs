//! Touches as clicks.

use winit::event::TouchPhase;

use crate::{input::Pointer, platform::pointer::Pointing, raster::Point};

#[test]
fn a_tap_is_a_click_without_a_hover_and_a_second_finger_is_ignored() {
    let (mut pointing, at) = (Pointing::default(), Point::new(3, 4));
    assert_eq!(pointing.touch(1, TouchPhase::Started, at), [Pointer::Down(at)]);
    assert_eq!(pointing.touch(2, TouchPhase::Started, at), []);
    assert_eq!(pointing.touch(2, TouchPhase::Ended, at), []);
    assert_eq!(pointing.touch(1, TouchPhase::Ended, at), [Pointer::Up(at)]);
}
