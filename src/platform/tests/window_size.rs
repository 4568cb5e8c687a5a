//! The size at which the window opens.

use crate::platform::window_size::fit;

#[test]
fn a_window_shrinks_only_if_it_leaves_no_room_for_a_title_bar_and_a_panel() {
    for (wanted, desktop, expected) in [
        ((1280, 720), (1920, 1080), (1280, 720)),
        ((1280, 720), (1280, 720), (1052, 592)),
        ((1280, 720), (1366, 768), (1138, 640)),
        ((1280, 720), (1080, 1920), (984, 554)),
        ((1280, 720), (320, 240), (199, 180)),
        ((1052, 592), (1280, 720), (1052, 592)),
        ((1900, 1000), (1920, 1080), (1900, 1000)),
        ((3000, 2000), (1920, 1080), (1428, 952)),
    ] {
        assert_eq!(fit(wanted.into(), desktop.into()), expected.into(), "{wanted:?} on {desktop:?}");
    }
}
