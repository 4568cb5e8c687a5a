//! Lines.

use crate::raster::Point;

#[test]
fn a_line_joins_its_ends_without_gaps() {
    let start = Point::new(3, 4);
    for end in [start, Point::new(-9, 6), Point::new(5, -20), Point::new(10, 11)] {
        let line: Vec<Point> = start.line_to(end).collect();
        assert_eq!((line[0], line[line.len() - 1]), (start, end));
        assert!(line.windows(2).all(|pair| (pair[0].x - pair[1].x).abs().max((pair[0].y - pair[1].y).abs()) == 1));
    }
}
