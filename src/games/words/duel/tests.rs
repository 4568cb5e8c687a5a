//! What a script cannot reach: every keyboard and length in its half of the stage, and the longest words on their plates.

use crate::{
    games::words::{
        info::settings::{KEYBOARD, KEYBOARDS},
        layout::{duel as layout, keyboard},
    },
    rules::words::{
        TRIES,
        duel::{LENGTHS, SEATS},
    },
    settings::Settings,
    text::words_duel as text,
    ui::{STAGE, theme::HEADING},
};

#[test]
fn every_keyboard_and_board_keeps_to_its_own_half_and_clear_of_the_card() {
    for (seat, choice) in (0..SEATS).flat_map(|seat| (0..KEYBOARDS.len() as i32).map(move |choice| (seat, choice))) {
        let mut settings = Settings::default();
        settings.set(&KEYBOARD, choice);
        let keys = layout::keys(&settings);
        assert_eq!(keys.len(), 28);
        assert!(keyboard::tray(&keys).w <= STAGE.w / 2 && keys.iter().all(|(_, place)| place.w >= 24), "{choice}");
        for length in LENGTHS {
            let frame = layout::frame(length).offset(layout::board_shift(seat, length), 0);
            assert!(STAGE.intersect(frame) == frame && frame.intersect(layout::CARD).is_empty());
        }
    }
}

#[test]
fn a_last_chance_says_what_it_asks_within_its_plate() {
    let alerts = (1..TRIES).map(|tries| text::PlateSteal { tries }.text()).chain([text::PLATE_ALONE.into()]);
    alerts.for_each(|alert| assert!(HEADING.width(&alert) < layout::ALERT.w - 12, "{alert}"));
}
