//! How sprites are cut from their sheets.

use crate::{
    games::moon::assets::{CARD_CELL, CARD_SIZES, CardLayer},
    raster::{Frame, Point},
    rules::moon::{Phase, Side},
};

#[test]
fn the_margins_that_are_not_drawn_are_clear() {
    let drawn = |sprite| {
        let mut frame = Frame::default();
        frame.canvas().sprite_centered(sprite, Point::new(CARD_CELL, CARD_CELL));
        frame
    };
    let frames = [None, Some(Side::Player), Some(Side::Moon)].map(CardLayer::Frame);
    for layer in
        [&Phase::ALL.map(CardLayer::Face)[..], &frames, &[CardLayer::Back, CardLayer::Laid, CardLayer::Glow]].concat()
    {
        for (row, size) in (0..).zip(CARD_SIZES) {
            let whole_cell = layer.cell(row);
            assert!(drawn(layer.sprite(size)) == drawn(whole_cell), "{layer:?} at {size}%");
        }
    }
}
