//! Where everything in a game's menu is, for both drawing and pointing.

use std::ops::Range;

use crate::{
    games::{MENU_CARD, MENU_PANEL},
    raster::{Point, Rect},
    ui::{STAGE, row_of},
};

pub const LOGO: Point = Point::new(STAGE.center().x, 37);
const ICONS: Rect = Rect::new(508, 8, 124, 28);
const ICON_GAP: i32 = 4;
/// The focused icon's name hangs from here by its top right corner.
pub const ICON_LABEL: Point = Point::new(ICONS.right(), ICONS.bottom() + 7);

/// The tag of whoever is playing sits on the top edge of this, at the right: under the icons.
pub const NAME_TAG: Rect = Rect::new(ICONS.x, 52, 640 - ICONS.x + 5, 0);

const CARDS: Rect = Rect::new(8, 83, 624, MENU_CARD.h);
const CARD_GAP: i32 = 8;
/// How far the chosen card rises.
pub const LIFT: i32 = 5;

/// Within a card.
pub const MEDAL_TAG: Point = Point::new(-2, 1);
pub const PICTURE: Rect = Rect::new(6, 6, 84, 96);
pub const TITLE: Rect = Rect::new(6, 106, 84, 14);
pub const SUBTITLE: Rect = Rect::new(6, 121, 84, 12);
pub const BEST_TAG: Point = Point::new(PICTURE.center().x, PICTURE.bottom() - 8);
pub const HEADWAY: Rect = Rect::new(PICTURE.x + 5, PICTURE.bottom() - 27, PICTURE.w - 10, 24);
pub const HEADWAY_METER: Rect = Rect::new(HEADWAY.x + 5, HEADWAY.y + 15, HEADWAY.w - 10, 5);
pub const SEAL: Point = Point::new(MENU_CARD.w - 10, 9);
/// The top right corner of the tag.
pub const STREAK_TAG: Point = SEAL.offset(-11, 0);

pub const PANEL: Rect = MENU_PANEL.offset(36, 234);
pub const CHOICES: Rect = Rect::new(PANEL.x + 14, PANEL.y + 8, 118, 90);
const CHOICE_HEIGHT: i32 = 18;
pub const BLURB: Rect = Rect::new(PANEL.x + 152, PANEL.y + 14, 268, 26);
const OPTIONS: Rect = Rect::new(BLURB.x - 4, BLURB.bottom() + 6, BLURB.w + 4, 54);
const OPTION_HEIGHT: i32 = 18;
const VALUE_WIDTH: i32 = 112;
/// The last column: the best, a line under it, and the button.
pub const RECORD: Rect = Rect::new(PANEL.x + 440, PANEL.y + 11, 116, 44);
pub const FOOTNOTE: Rect = Rect { y: RECORD.bottom(), h: 14, ..RECORD };
pub const PLAY: Rect = Rect::new(RECORD.x + 6, FOOTNOTE.bottom() + 4, RECORD.w - 12, 21);

pub fn icons(count: usize) -> Vec<Rect> {
    row_of(count, icon_row(count), ICONS.h, ICON_GAP)
}

/// It keeps to the right.
pub fn icon_row(count: usize) -> Rect {
    let width = count as i32 * (ICONS.h + ICON_GAP) - ICON_GAP;
    Rect { x: ICONS.right() - width, w: width, ..ICONS }
}

pub fn cards(count: usize) -> Vec<Rect> {
    row_of(count, CARDS, MENU_CARD.w, CARD_GAP)
}

/// Which of a card's `count` choices are on show. A long list keeps the chosen one's neighbours in sight.
pub fn shown_choices(count: usize, chosen: usize) -> Range<usize> {
    let room = (CHOICES.h / CHOICE_HEIGHT) as usize;
    let first = chosen.saturating_sub(room / 2).min(count.saturating_sub(room));
    first..count.min(first + room)
}

/// Each choice on show, with its row.
pub fn choices(count: usize, chosen: usize) -> impl Iterator<Item = (usize, Rect)> {
    let shown = shown_choices(count, chosen);
    let top = CHOICES.center().y - shown.len() as i32 * CHOICE_HEIGHT / 2;
    shown.zip((top..).step_by(CHOICE_HEIGHT as usize).map(|y| Rect { y, h: CHOICE_HEIGHT, ..CHOICES }))
}

pub fn option(index: usize) -> Rect {
    Rect { y: OPTIONS.y + index as i32 * OPTION_HEIGHT, h: OPTION_HEIGHT, ..OPTIONS }
}

/// The line under so many options, if they leave room for it.
pub fn under_options(count: usize) -> Option<Rect> {
    Some(option(count)).filter(|line| line.bottom() <= OPTIONS.bottom())
}

/// The part of an option's row that holds its value, between two arrows.
pub fn value_of(option: Rect) -> Rect {
    Rect { x: option.right() - VALUE_WIDTH, w: VALUE_WIDTH, ..option }
}
