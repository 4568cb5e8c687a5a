//! Keeping embedded pictures decoded, and letting them go.

use std::rc::Rc;

use crate::raster::{Frame, Point, Sheet, sheet};

static SKIES: [Sheet; 8] = [
    sheet!("moon/skies/sea.png"),
    sheet!("moon/skies/peaks.png"),
    sheet!("moon/skies/meadow.png"),
    sheet!("moon/skies/forest.png"),
    sheet!("moon/skies/eclipse.png"),
    sheet!("moon/skies/desert.png"),
    sheet!("moon/skies/dawn.png"),
    sheet!("moon/backdrop.png"),
];

fn show(sheets: &[Sheet]) -> Frame {
    let mut frame = Frame::default();
    for _ in 0..6 {
        let mut canvas = frame.canvas();
        sheets.iter().for_each(|sheet| canvas.sprite(sheet.whole(), Point::default()));
    }
    frame
}

#[test]
fn a_sheet_that_has_lain_unused_makes_room_and_comes_back_the_same() {
    let (first, decoded) = (show(&SKIES[..1]), Rc::downgrade(&SKIES[0].decoded()));
    SKIES.chunks(1).skip(1).for_each(|sky| drop(show(sky)));
    assert!(decoded.upgrade().is_none());
    assert!(Sheet::decoded_bytes() <= 2 << 20);
    assert!(show(&SKIES[..1]) == first);
}

#[test]
fn sheets_on_the_screen_are_decoded_once_however_large_they_are() {
    let decoded = Vec::from_iter(SKIES.iter().map(|sky| Rc::downgrade(&sky.decoded())));
    show(&SKIES);
    assert!(decoded.iter().all(|image| image.upgrade().is_some()));
}
