//! Work shared among cores.

use std::thread;

use super::{ALONE_FOR, on_all_cores};

#[test]
fn every_item_is_worked_once_and_keeps_its_place() {
    for count in [0, 1, 1000] {
        // The first is slow, so that the rest are shared.
        let work = |&item: &u32| {
            thread::sleep(ALONE_FOR * u32::from(item == 0));
            item + 1
        };
        assert_eq!(on_all_cores(&Vec::from_iter(0..count), work), Vec::from_iter(1..=count));
    }
}
