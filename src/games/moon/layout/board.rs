//! How a board's stars lie: in a smaller picture, and as seen from each other.

use super::card;
use crate::{
    raster::{Point, Rect},
    rules::moon::Board,
};

/// The stars of `board`, scaled along each axis by `percent`, or by less if they would not fit `area`.
pub fn shrunk(board: &Board, area: Rect, percent: [i32; 2]) -> Vec<Point> {
    let [across, down] = [(0, area.w), (1, area.h)].map(|(axis, room)| {
        let along = || board.stars.iter().map(|star| star[axis]);
        let (least, most) = (along().min().unwrap_or(0), along().max().unwrap_or(0));
        let (extent, room) = ((most - least).max(1), room.min((most - least) * percent[axis] / 100));
        move |at: i32| (at - least) * room / extent - room / 2
    });
    board.stars.iter().map(|&[x, y]| area.center().offset(across(x), down(y))).collect()
}

/// The node that lies most nearly in a direction, if any does.
pub fn node_towards(board: &Board, from: usize, (dx, dy): (i32, i32)) -> Option<usize> {
    let [x, y] = board.stars[from];
    let distance = |node: usize| {
        let (east, south) = (board.stars[node][0] - x, board.stars[node][1] - y);
        let (ahead, aside) = (east * dx + south * dy, (east * dy - south * dx).abs());
        // Being off to one side counts double, so that a stick follows rows and columns.
        (ahead > card::SIZE * 2 / 3 && aside < 3 * ahead).then_some((ahead + 2 * aside, node))
    };
    (0..board.size()).filter_map(distance).min().map(|(_, node)| node)
}
