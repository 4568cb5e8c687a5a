//! The keyboard on the screen: its layouts, and where each key is.

use super::{
    info::LAYOUT,
    layout::{HINT_KEY, KEY, KEY_GAP, MIDDLE, WIDE_KEY},
};
use crate::settings::Settings;
use crate::{raster::Rect, rules::words::Action};

pub const LAYOUT_NAMES: [&str; 6] = ["QWERTY", "AZERTY", "QWERTZ", "Dvorak", "Colemak", "ABC"];

const LAYOUTS: [[&str; 3]; LAYOUT_NAMES.len()] = [
    ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
    ["azertyuiop", "qsdfghjklm", "wxcvbn"],
    ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
    ["pyfgcrl", "aoeuidhtns", "qjkxbmwvz"],
    ["qwfpgjluy", "arstdhneio", "zxcvbkm"],
    ["abcdefghi", "jklmnopqr", "stuvwxyz"],
];

/// Each key, named by the action that it takes, and its place.
pub fn keys(settings: &Settings) -> Vec<(Action, Rect)> {
    let [top, middle, bottom] = LAYOUTS[settings.get(&LAYOUT) as usize].map(|row| row.chars().map(Action::Type));
    let bottom = [Action::Submit].into_iter().chain(bottom).chain([Action::Erase]);
    let rows: [Vec<Action>; 3] = [top.collect(), middle.collect(), bottom.collect()];
    let width = |key: &Action| if matches!(key, Action::Type(_)) { KEY.w } else { WIDE_KEY };
    let mut keys = Vec::new();
    for (index, row) in (0..).zip(rows) {
        let mut x = MIDDLE - (row.iter().map(|key| width(key) + KEY_GAP).sum::<i32>() - KEY_GAP) / 2;
        for key in row {
            keys.push((key, Rect::new(x, KEY.y + index * (KEY.h + KEY_GAP), width(&key), KEY.h)));
            x += width(&key) + KEY_GAP;
        }
    }
    keys.push((Action::Hint, HINT_KEY));
    keys
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::words::layout::TRAY;

    #[test]
    fn every_layout_has_each_letter_once_inside_the_tray() {
        for layout in 0..LAYOUTS.len() as i32 {
            let mut settings = Settings::default();
            settings.set(&LAYOUT, layout);
            let keys = keys(&settings);
            assert_eq!(keys.len(), 29);
            assert!(('a'..='z').all(|letter| keys.iter().any(|(key, _)| *key == Action::Type(letter))));
            assert!(keys[..28].iter().all(|&(_, place)| TRAY.inset(5).intersect(place) == place));
        }
    }
}
