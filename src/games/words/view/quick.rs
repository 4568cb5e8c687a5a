//! The quick keys: five groups in a cross, or the five keys of the one that is open.

use super::{
    caps::{Caps, draw_row_key},
    panels::Panel,
};
use crate::{
    games::words::{
        controls::quick::{GROUPS, MIDDLE_WAY, QuickKeys, Slot},
        layout::{quick as layout, tiles::KEY},
    },
    raster::{Canvas, Ramp, Rect},
    rules::words::Action,
    text::words_play as text,
    ui::theme::{self, Icon},
};

const ARROWS: [Option<Icon>; 5] = [Some(Icon::Up), Some(Icon::Left), None, Some(Icon::Right), Some(Icon::Down)];

/// `has_room` says whether the row can take a letter.
pub fn draw(keys: &QuickKeys, has_room: bool, caps: &Caps, tray: Rect, colours: Ramp, canvas: &mut Canvas) {
    Panel::Tray.draw(canvas, tray);
    for (way, arrow) in ARROWS.into_iter().enumerate() {
        let place = if keys.open.is_some() { layout::open_key(way) } else { layout::group(tray, way) };
        match keys.open {
            Some(group) => draw_slot(group[way], place, caps, canvas),
            None if way == MIDDLE_WAY && !has_room => caps.draw(canvas, Action::Submit, place),
            None => {
                for (index, slot) in GROUPS[way].into_iter().enumerate() {
                    draw_slot(slot, layout::key_in(place, index), caps, canvas);
                }
            }
        }
        match arrow {
            Some(arrow) => theme::icon(canvas, arrow, layout::arrow(place, way), colours.light),
            None => canvas.outline(place.inset(-1), colours.light),
        }
    }
}

fn draw_slot(slot: Slot, place: Rect, caps: &Caps, canvas: &mut Canvas) {
    match slot {
        Slot::Key(key) => caps.draw(canvas, key, place),
        Slot::More if place.w < KEY.w => draw_row_key(canvas, place, &text::KEY_MORE_NARROW, Icon::Plus),
        Slot::More => draw_row_key(canvas, place, &text::KEY_MORE, Icon::Plus),
    }
}
