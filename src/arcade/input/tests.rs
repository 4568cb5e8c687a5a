//! The guard against stray presses.

use super::press_guard::{LONGEST, PressGuard};
use crate::{
    input::{Pointer, Signal},
    raster::Point,
};

#[test]
fn only_quick_presses_keep_it_up_and_not_for_ever() {
    let first_through = |every: u32| {
        let mut guard = PressGuard::lasting(30);
        (1..1000).find(|tick| {
            guard.tick();
            tick % every == 0 && !guard.stops(&Signal::Pointer(Pointer::Down(Point::default())))
        })
    };
    assert_eq!([25, 2].map(first_through), [Some(50), Some(LONGEST)]);
}
