//! The keyboard on the screen: the order of its letters, and where each key is.

use super::{stage::MIDDLE, tiles::KEY};
use crate::{
    games::words::info::settings::{KEYBOARD, KEYBOARDS},
    raster::{Point, Rect},
    rules::words::Action,
    settings::Settings,
};

/// The three rows of each of [`KEYBOARDS`].
const LETTER_ROWS: [[&str; 3]; KEYBOARDS.len()] = [
    ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
    ["azertyuiop", "qsdfghjklm", "wxcvbn"],
    ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
    ["pyfgcrl", "aoeuidhtns", "qjkxbmwvz"],
    ["qwfpgjluy", "arstdhneio", "zxcvbkm"],
    ["abcdefghi", "jklmnopqr", "stuvwxyz"],
];

/// The room for the tray that holds the keys. A narrower keyboard takes less of it.
pub const WIDEST_TRAY: Rect = Rect::new(MIDDLE - 182, 250, 364, 92);
/// The same on a duel's half.
pub const HALF_TRAY: Rect = Rect { x: MIDDLE - 158, w: 316, ..WIDEST_TRAY };
/// The middle of the banner that ends a round.
pub const BANNER: Point = WIDEST_TRAY.center().offset(0, -8);

pub const TOP_ROW_Y: i32 = WIDEST_TRAY.y + 6;
pub const TRAY_RIM: i32 = 8;
const KEY_GAP: i32 = 2;
pub const ROW_PITCH: i32 = KEY.h + KEY_GAP;
/// The width of Enter and of Erase.
const WIDE_KEY_WIDTH: i32 = 46;
/// How far a key sinks when it is pressed.
pub const KEY_TRAVEL: i32 = 2;

const HINT_KEY: Rect = Rect::new(WIDEST_TRAY.right() + 10, TOP_ROW_Y + ROW_PITCH, 54, KEY.h);
/// It holds Gap, Hint and Place.
pub const TOOL_TRAY: Rect = Rect { y: WIDEST_TRAY.y, h: WIDEST_TRAY.h, ..HINT_KEY.inset(-6) };

/// Each key, named by the action that it takes, and its place.
pub fn keys(settings: &Settings) -> Vec<(Action, Rect)> {
    let mut keys = typing_keys(settings, WIDEST_TRAY.w);
    let tools = [(Action::Hint, 0), (Action::Gap, -1), (Action::NextPlace, 1)];
    keys.extend(tools.map(|(tool, row)| (tool, HINT_KEY.offset(0, row * ROW_PITCH))));
    keys
}

/// All but the tools. Enter and Erase narrow if a tray of `room` pixels needs them to.
pub fn typing_keys(settings: &Settings, room: i32) -> Vec<(Action, Rect)> {
    let [top, middle, bottom] = LETTER_ROWS[settings.get(&KEYBOARD) as usize].map(|row| row.chars().map(Action::Type));
    let spare = room - 2 * TRAY_RIM - bottom.clone().count() as i32 * (KEY.w + KEY_GAP) - KEY_GAP;
    let bottom = [Action::Submit].into_iter().chain(bottom).chain([Action::Erase]);
    let rows: [Vec<Action>; 3] = [top.collect(), middle.collect(), bottom.collect()];
    let width = |key: &Action| if matches!(key, Action::Type(_)) { KEY.w } else { WIDE_KEY_WIDTH.min(spare / 2) };
    let mut keys = Vec::new();
    for (index, row) in (0..).zip(rows) {
        let mut x = MIDDLE - (row.iter().map(|key| width(key) + KEY_GAP).sum::<i32>() - KEY_GAP) / 2;
        for key in row {
            keys.push((key, Rect::new(x, TOP_ROW_Y + index * ROW_PITCH, width(&key), KEY.h)));
            x += width(&key) + KEY_GAP;
        }
    }
    keys
}

/// The tray, fitted to the widest row of `keys`.
pub fn tray(keys: &[(Action, Rect)]) -> Rect {
    let left = keys.iter().map(|(_, place)| place.x).min().unwrap_or(WIDEST_TRAY.x) - TRAY_RIM;
    Rect { x: left, w: 2 * (MIDDLE - left), ..WIDEST_TRAY }
}

/// The middle of the bulb on the Hint key.
pub const fn hint_icon(key: Rect) -> Point {
    key.origin().offset(12, 11)
}

/// The Hint key's label, which makes room for the bulb.
pub const fn hint_label(key: Rect) -> Rect {
    key.offset(6, 0)
}
