//! The pictures and the names of stamps. `scripts/art/stamps.py` paints each game's.

use super::listing::{Listing, StampRow};
use crate::{
    arcade::data::Stamp,
    raster::{Canvas, Point, Rect, Sprite},
    text::{Message, today as text},
};

pub const LARGE: i32 = 76;
pub const SMALL: i32 = 11;

pub fn large(listing: Listing, stamp: Stamp) -> Sprite<'static> {
    listing.info().stamps.cell(LARGE, LARGE, stamp as i32, 0)
}

pub fn draw_small(canvas: &mut Canvas, listing: Listing, stamp: Stamp, center: Point) {
    canvas.sprite_centered(listing.info().stamps.part(Rect::new(stamp as i32 * LARGE, LARGE, SMALL, SMALL)), center);
}

/// A day's small stamps, spread across `area`, each with its middle.
pub fn spread(
    StampRow { dailies: stamps, .. }: &StampRow,
    area: Rect,
) -> impl Iterator<Item = (Listing, Stamp, Point)> {
    let count = stamps.len() as i32;
    let pitch = (area.w / count.max(1)).min(SMALL + 3);
    let center = move |place| area.center().offset(place * pitch - (count - 1) * pitch / 2, 0);
    (0..).zip(stamps).map(move |(place, &(listing, stamp))| (listing, stamp, center(place)))
}

pub fn name(stamp: Stamp) -> Message {
    match stamp {
        Stamp::Untouched => text::UNTOUCHED,
        Stamp::Begun => text::BEGUN,
        Stamp::Won => text::WON,
        Stamp::Lost => text::LOST,
        Stamp::Played => text::PLAYED,
        Stamp::GivenUp => text::GIVEN_UP,
        Stamp::Practised => text::PRACTISED,
    }
}
