//! Where the small digits of a cell go.

use super::paper;
use crate::{
    raster::{Point, Rect},
    rules::sudoku::{Cell, Cells, Digit, Digits},
};

/// How many small digits fit across a cell, and how far apart they are.
const ACROSS: usize = 5;
const PITCH: i32 = 6;
/// From the top of a cell to the middle of each line of them.
const LINES: [i32; 3] = [5, 16, 27];
/// The columns and lines of corner marks, in the order in which they are taken.
const CORNERS: [(i32, usize); 9] = [(-2, 0), (2, 0), (-2, 2), (2, 2), (0, 0), (0, 2), (-1, 0), (1, 0), (-1, 2)];

/// Each note has its own fixed place, until corner marks need the edges. The notes then close up in the middle.
#[derive(Clone, Copy)]
pub struct Slots {
    pub cell: Cell,
    pub notes: Digits,
    pub corners: Digits,
}

impl Slots {
    /// The patch behind a note.
    pub fn note(self, digit: Digit) -> Rect {
        if self.corners.is_none() {
            return paper::note_patch(self.cell, digit);
        }
        let (index, count) = (rank(self.notes, digit), self.notes.size());
        let in_line = (count - index / ACROSS * ACROSS).min(ACROSS);
        self.patch(PITCH * (2 * (index % ACROSS) as i32 + 1 - in_line as i32) / 2, 1 + index / ACROSS)
    }

    /// The patch behind a corner mark. It is narrower than a digit if two lines of notes leave one for over five marks.
    pub fn corner(self, digit: Digit) -> Rect {
        let (index, count) = (rank(self.corners, digit) as i32, self.corners.size() as i32);
        if self.notes.size() <= ACROSS {
            let mut taken = CORNERS;
            taken[..count as usize].sort_by_key(|&(column, line)| (line, column));
            let (column, line) = taken[index as usize];
            self.patch(PITCH * column, line)
        } else if count <= ACROSS as i32 {
            self.patch(4 * PITCH * index / (count - 1).max(1) - 2 * PITCH, 0)
        } else {
            Rect { w: 4, ..self.patch(30 * index / (count - 1) - 13, 0) }
        }
    }

    /// The note of `digit` if there is one, and otherwise its corner mark.
    pub fn candidate(self, digit: Digit) -> Option<Rect> {
        let as_corner = || self.corners.has(digit).then(|| self.corner(digit));
        self.notes.has(digit).then(|| self.note(digit)).or_else(as_corner)
    }

    pub fn candidate_at(self, point: Point) -> Option<Digit> {
        Digit::all().find(|&digit| self.candidate(digit).is_some_and(|patch| patch.contains(point)))
    }

    fn patch(self, from_middle: i32, line: usize) -> Rect {
        let cell = paper::cell(self.cell);
        Rect::around(Point::new(cell.center().x + from_middle, cell.y + LINES[line]), 7, 11)
    }
}

fn rank(digits: Digits, digit: Digit) -> usize {
    digits.filter(|&other| other < digit).count()
}

/// The edges of a coloured candidate's patch, which differ for each colour, counted from 0.
pub fn colour_edges(patch: Rect, colour: usize) -> impl Iterator<Item = Rect> {
    let (top, left) = (Rect { h: 1, ..patch }, Rect { w: 1, ..patch });
    let (bottom, right) = (top.offset(0, patch.h - 1), left.offset(patch.w - 1, 0));
    let sides = match colour {
        0 => [None; 4],
        1 => [Some(top), Some(bottom), Some(left), Some(right)],
        2 => [None, Some(bottom), None, None],
        3 => [Some(top), None, None, None],
        4 => [None, None, Some(left), Some(right)],
        _ => [Some(top), Some(bottom), None, None],
    };
    sides.into_iter().flatten()
}

/// The pixels of a link between the middles of two notes. Along a line of notes it keeps to the gap beside them, so as to
/// strike none out. Within a cell it arches, or the patches at its ends would hide it.
pub fn link_path(from: Point, to: Point) -> impl Iterator<Item = Point> {
    const GAP: i32 = 5;
    const ARCH: i32 = 9;
    let [first, last] = [from, to].map(paper::cell_at);
    let (dx, dy) = ((to.x - from.x).signum(), (to.y - from.y).signum());
    let middle = first.map_or(from, |cell| paper::cell(cell).center());
    // The side towards the middle of the cell. A long link takes the other, which is clear of large digits.
    let side = if (middle.y - from.y) * dx >= (middle.x - from.x) * dy { 1 } else { -1 };
    let (along, aside) = match (first == last, dx == 0 || dy == 0) {
        (true, true) => (0, side * ARCH),
        (true, false) => (0, side * GAP),
        (false, true) => (GAP, -side * GAP),
        (false, false) => (0, 0),
    };
    let bend = |end: Point, along: i32| end.offset(along * dx - aside * dy, along * dy + aside * dx);
    let corners = [from, bend(from, along), bend(to, -along), to];
    // Each leg begins where the last one ended.
    (0..3).flat_map(move |leg| corners[leg].line_to(corners[leg + 1]).skip(usize::from(leg > 0)))
}

/// The sides of `cells` that face no other of them.
pub fn rim(cells: Cells) -> impl Iterator<Item = Rect> {
    cells.flat_map(move |cell| {
        let area = paper::cell(cell).inset(-1);
        let (top, left) = (Rect { h: 2, ..area }, Rect { w: 2, ..area });
        let sides = [top, left, top.offset(0, area.h - 2), left.offset(area.w - 2, 0)];
        let beyond = [(0, -1), (-1, 0), (0, 1), (1, 0)].map(|(dx, dy)| area.center().offset(dx * area.w, dy * area.h));
        let is_outer = move |point| paper::cell_at(point).is_none_or(|other| !cells.has(other));
        sides.into_iter().zip(beyond).filter(move |&(_, point)| is_outer(point)).map(|(side, _)| side)
    })
}
