//! Finding the parts of a frame that need showing again.

use super::software::changes;
use crate::raster::Rect;

#[test]
fn changes_cover_what_differs_and_little_else() {
    let old = vec![0; 10 * 20];
    let mut new = old.clone();
    assert_eq!(changes(&old, &new, 10), []);
    (new[12], new[35], new[199]) = (1, 1, 1);
    assert_eq!(changes(&old, &new, 10), [Rect::new(2, 0, 4, 8), Rect::new(9, 16, 1, 4)]);
}
