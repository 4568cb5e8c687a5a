//! Layouts that depend on how many games there are.

use super::lobby::targets::{CABINET_WIDTH, CABINETS, cabinet_places};

#[test]
fn the_chosen_cabinet_is_in_the_room_at_full_width_however_many_there_are() {
    for (count, focus) in (1..=9).flat_map(|count| (0..count).map(move |focus| (count, focus))) {
        let place = cabinet_places(count, focus)[focus];
        assert_eq!(place.intersect(CABINETS).w, CABINET_WIDTH, "{focus} of {count}");
    }
}
