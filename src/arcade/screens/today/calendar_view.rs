//! The picture of a month: a leaf for each day with its stamps, and a key to their shapes.

use jiff::civil::{Date, Weekday};

use super::{
    dates, header, layout,
    listing::Listing,
    month::{Leaf, Month},
    stamp_art,
};
use crate::{
    arcade::{data::Stamp, world::World},
    raster::{Canvas, Point, Rect, palette::*},
    text::{Message, records, today as text},
    ui::theme::{self, BODY, HEADING, Icon, LABEL, Look},
};

const KEY: [Stamp; 6] = [Stamp::Won, Stamp::Lost, Stamp::Played, Stamp::Begun, Stamp::Practised, Stamp::GivenUp];
const KEY_GAP: i32 = 18;
/// The strip along the top of a leaf that has its number.
const BAND: i32 = 15;
/// Within that, the extra's stamp is just after the number.
const EXTRA: Point = Point::new(32, 7);

/// With no `cursor`, the month's name has the focus.
pub fn draw(month: &Month, cursor: Option<Date>, world: &World, canvas: &mut Canvas) {
    header::draw_board(&dates::month(month.first), &[], canvas);
    let stamps =
        text::StampsInMonth { stamps: month.leaves.iter().map(|leaf| leaf.stamps.stamped_with_extra()).sum::<usize>() }
            .text();
    let full = text::FullDays { days: month.leaves.iter().filter(|leaf| leaf.stamps.is_complete()).count() }.text();
    header::draw_lines(&stamps, &full, Point::new(layout::FOOT.x, layout::DATE.y), [HEADING, BODY], canvas);
    month.streak.into_iter().for_each(|streak| header::draw_streak(streak, world, canvas));
    for (place, icon, months) in [(layout::EARLIER_MONTH, Icon::Left, -1), (layout::LATER_MONTH, Icon::Right, 1)] {
        let (look, ink) = if month.has_neighbour(months) { (Look::Normal, WHITE) } else { (Look::Disabled, IRIS) };
        theme::button(canvas, place, "", look, VIOLETS);
        theme::icon(canvas, icon, place.center().offset(0, -1), ink);
    }
    for (column, weekday) in (0..7).zip(Weekday::Monday.cycle_forward()) {
        canvas.label(&dates::weekday(weekday), layout::weekday(column), BODY.centered());
    }
    month.leaves.iter().for_each(|leaf| draw_leaf(leaf, month.today, canvas));
    month.leaves[0].stamps.dailies.first().into_iter().for_each(|&(listing, _)| draw_key(listing, world, canvas));
    let focused = month.leaves.iter().find(|leaf| Some(leaf.date) == cursor).map_or(layout::MONTH, |leaf| leaf.place);
    // A leaf may be white or gold itself, so its frame is of a colour that none has.
    for (inset, color) in [(-1, VOID), (-2, ICE), (-3, CYAN), (-4, VOID)] {
        canvas.outline(focused.inset(inset), color);
    }
}

fn draw_leaf(leaf: &Leaf, today: Date, canvas: &mut Canvas) {
    let (place, number) = (leaf.place, leaf.date.day().to_string());
    let band = Rect { h: BAND, ..place };
    if leaf.date > today {
        canvas.fill_rounded(place, NIGHT);
        return canvas.label(&number, band.offset(5, 1), LABEL);
    }
    let (paper, edge, strip, ink) = match leaf.stamps.stamped_with_extra() {
        _ if leaf.stamps.is_complete() => (CREAM, ORANGE, GOLD, COCOA),
        0 => (DUSK, INDIGO, IRIS, WHITE),
        _ => (PAPER, TAN, CRIMSON, WHITE),
    };
    canvas.fill_rounded(place.inset(-1), VOID);
    canvas.fill_rounded(place, edge);
    canvas.fill_rounded(Rect { h: place.h - 2, ..place }, paper);
    canvas.fill_rounded(band, strip);
    canvas.label(&number, band.offset(5, 0), HEADING.color(ink).plain());
    if leaf.date == today {
        canvas.label(&records::TODAY, band.offset(-5, 0), BODY.color(ink).right());
    } else if leaf.stamps.is_complete() {
        theme::icon(canvas, Icon::Star, Point::new(band.right() - 10, band.center().y), ink);
    }
    if let Some((listing, stamp)) = leaf.stamps.extra {
        stamp_art::draw_small(canvas, listing, stamp, EXTRA.offset(band.x, band.y));
    }
    for (listing, stamp, at) in
        stamp_art::spread(&leaf.stamps, Rect { y: band.bottom(), h: place.h - BAND - 2, ..place })
    {
        stamp_art::draw_small(canvas, listing, stamp, at);
    }
}

fn draw_key(listing: Listing, world: &World, canvas: &mut Canvas) {
    let extra = Listing::extra(world).map(|extra| (extra, Stamp::Won, extra.info().title));
    let key = Vec::from_iter(KEY.into_iter().map(|stamp| (listing, stamp, stamp_art::name(stamp))).chain(extra));
    let width = |name: Message| stamp_art::SMALL + 4 + BODY.width(&name) + KEY_GAP;
    let whole = key.iter().map(|&(.., name)| width(name)).sum::<i32>() - KEY_GAP;
    let mut area = Rect::around(layout::FOOT.center(), whole, layout::FOOT.h);
    for (listing, stamp, name) in key {
        stamp_art::draw_small(canvas, listing, stamp, Point::new(area.x + 5, area.center().y));
        canvas.label(&name, area.offset(stamp_art::SMALL + 4, 0), BODY);
        area.x += width(name);
    }
}
