//! Mixing colours.

use crate::raster::Color;

#[test]
fn mixing_is_exact_at_both_ends_and_even_between() {
    let (under, over) = (Color::rgb(10, 200, 255), Color::rgb(250, 0, 55));
    assert_eq!(under.mix(over, 0), under);
    assert_eq!(under.mix(over, 255), over);
    assert_eq!(under.mix(over, 128).channels(), [130, 99, 154]);
}
