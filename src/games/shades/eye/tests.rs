//! What the eye game's result says.

use super::result::extremes;
use crate::rules::shades::eye::Reading;

#[test]
fn only_an_uneven_wheel_has_an_easiest_and_a_hardest_hue() {
    let uneven = Reading([50, 50, 50, 90, 50, 50, 50, 50, 50]);
    assert_eq!([Reading::BLANK, Reading([50; 9]), uneven].map(|reading| extremes(reading).len()), [0, 0, 2]);
}
