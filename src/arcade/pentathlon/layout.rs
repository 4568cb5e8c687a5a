//! Where everything is, with a module for each picture.

use crate::{
    raster::{Point, Rect},
    ui::STAGE,
};

const MIDDLE: i32 = STAGE.w / 2;

/// An event's opening picture.
pub mod briefing {
    use super::{MIDDLE, Point, Rect};
    use crate::games::HELP_PICTURE;

    pub const WINDOW: Rect = Rect::new(36, 38, 568, 298);
    pub const PICTURE: Rect = HELP_PICTURE.offset(WINDOW.x + 15, WINDOW.y + 16);
    const COLUMN: Rect = Rect::new(PICTURE.right() + 16, PICTURE.y, 292, PICTURE.h);
    pub const TITLE: Rect = strip(0, 22);
    pub const GOAL: Rect = strip(32, 42);
    /// The last line of the goal.
    const CONTROLS: Rect = strip(82, 57);
    pub const MOST_CONTROLS: usize = 6;
    pub const TABLE: Rect = strip(150, 50);
    pub const RULE: Rect = strip(208, 11);
    pub const FACE: Rect = Rect::new(PICTURE.x, PICTURE.bottom() + 13, 32, 32);
    pub const CALL: Rect = Rect::new(FACE.right() + 10, FACE.y + 2, 370, 11);
    pub const TARGET: Rect = CALL.offset(0, 17);
    pub const BUTTON: Rect = Rect::new(COLUMN.right() - 116, FACE.y + 3, 116, 26);

    const fn strip(top: i32, h: i32) -> Rect {
        Rect { y: COLUMN.y + top, h, ..COLUMN }
    }

    /// The middle of an event's badge, above the window.
    pub const fn badge(event: usize) -> Point {
        Point::new(MIDDLE + 44 * (event as i32 - 2), 19)
    }

    /// Two to a row.
    pub const fn control(index: usize) -> Rect {
        let (column, row) = (index as i32 % 2, index as i32 / 2);
        Rect::new(CONTROLS.x + column * CONTROLS.w / 2, CONTROLS.y + row * CONTROLS.h / 3, CONTROLS.w / 2, 13)
    }

    /// The first column has the captions.
    pub const fn cell(column: usize, row: i32) -> Rect {
        Rect::new(TABLE.x + 9 + 55 * column as i32, TABLE.y + 7 + 19 * row, 54, 17)
    }
}

/// What lies over a game's stage.
pub mod heat {
    use super::{MIDDLE, Point, Rect, STAGE};

    pub const COUNT: Point = STAGE.center().offset(0, -30);
    const SUM_PITCH: i32 = 13;

    /// The card of a heat's result.
    pub struct Card {
        pub window: Rect,
        pub remark: Rect,
        /// It holds the lines that add up to the mark.
        pub sum: Rect,
        pub mark: Rect,
        pub points: Rect,
        pub points_caption: Rect,
        pub button: Rect,
    }

    /// For a sum of so many `lines`.
    pub const fn card(lines: usize) -> Card {
        let room = if lines == 0 { 0 } else { SUM_PITCH * lines as i32 + 16 };
        let window = Rect::around(Point::new(MIDDLE, 166), 268, 160 + room);
        Card {
            window,
            remark: line(window, 22, 11),
            sum: Rect::new(MIDDLE - 96, window.y + 39, 192, room - 6),
            mark: line(window, 41 + room, 11),
            points: line(window, 62 + room, 33),
            points_caption: line(window, 102 + room, 11),
            button: Rect::around(Point::new(MIDDLE, window.bottom() - 26), 116, 24),
        }
    }

    pub const fn sum_line(sum: Rect, index: usize) -> Rect {
        line(sum, 6 + SUM_PITCH * index as i32, 11)
    }

    /// The parts of the clock, wherever a game has room for it.
    pub struct Clock {
        pub name: Rect,
        pub time: Rect,
        pub meter: Rect,
        pub total: Rect,
    }

    pub const fn clock(area: Rect) -> Clock {
        let top = (area.h - 64) / 2;
        Clock {
            name: line(area, top + 1, 11),
            time: line(area, top + 16, 22),
            meter: line(area, top + 42, 6),
            total: line(area, top + 52, 11),
        }
    }

    const fn line(area: Rect, top: i32, h: i32) -> Rect {
        Rect::new(area.x + 8, area.y + top, area.w - 16, h)
    }
}

/// The standings. A page of the result has the same table.
pub mod board {
    use super::{MIDDLE, Point, Rect};
    use crate::games::RESULT_PAGE;

    pub const ROW_PITCH: i32 = 42;
    const HEADER: i32 = 30;
    const FIRST_EVENT: i32 = 164;
    const EVENT_PITCH: i32 = 54;
    pub const TOTAL_HEADING: Rect = Rect::new(TOTAL.x, 8, TOTAL.w, 11);

    /// These are within a row.
    pub const PLACE: Point = Point::new(17, 19);
    pub const FACE: Rect = Rect::new(35, 3, 32, 32);
    pub const NAME: Rect = Rect::new(73, 0, 90, 38);
    pub const NAME_OVER_NOTE: Rect = Rect { y: 6, h: 11, ..NAME };
    pub const NOTE: Rect = NAME_OVER_NOTE.offset(0, 15);
    pub const TOTAL: Rect = Rect::new(FIRST_EVENT + 5 * EVENT_PITCH, 0, 64, 38);

    /// Where a table of so many `rows` is on the stage.
    pub const fn table(rows: usize) -> Rect {
        Rect::around(Point::new(MIDDLE, 164), RESULT_PAGE.w, HEADER + rows as i32 * ROW_PITCH)
    }

    pub const fn window(table: Rect) -> Rect {
        Rect::new(table.x - 16, table.y - 22, table.w + 32, table.h + 66)
    }

    pub const fn button(table: Rect) -> Rect {
        Rect::around(Point::new(MIDDLE, table.bottom() + 18), 160, 24)
    }

    pub const fn badge(event: usize) -> Point {
        Point::new(cell(event).center().x, 13)
    }

    pub const fn row(drop: i32) -> Rect {
        Rect::new(0, HEADER + drop, RESULT_PAGE.w, ROW_PITCH - 4)
    }

    pub const fn cell(event: usize) -> Rect {
        Rect::new(FIRST_EVENT + event as i32 * EVENT_PITCH + 1, 3, EVENT_PITCH - 2, 32)
    }

    /// A cell's points, and the mark under them.
    pub const fn cell_lines(cell: Rect) -> [Rect; 2] {
        [Rect { y: cell.y + 3, h: 11, ..cell }, Rect { y: cell.y + 18, h: 11, ..cell }]
    }

    pub const fn meter(cell: Rect) -> Rect {
        Rect::around(cell.center(), cell.w - 8, 8)
    }
}

pub mod podium {
    use super::{MIDDLE, Point, Rect};
    use crate::games::RESULT_PICTURE;

    pub const VERDICT: Rect = Rect::around(Point::new(MIDDLE, 30), 400, 40);
    pub const CONFETTI: Rect = Rect::new(120, 70, 400, 30);

    /// A podium's measurements.
    pub struct Size {
        /// The middle of its foot.
        foot: Point,
        step_width: i32,
        /// By place.
        heights: [i32; 4],
        face: i32,
    }

    pub const ON_STAGE: Size =
        Size { foot: Point::new(MIDDLE, 318), step_width: 116, heights: [148, 118, 92, 70], face: 64 };
    pub const ON_RESULT: Size = Size {
        foot: Point::new(RESULT_PICTURE.w / 2, RESULT_PICTURE.h - 8),
        step_width: 70,
        heights: [104, 88, 75, 66],
        face: 32,
    };

    /// One runner's part of it.
    pub struct Spot {
        pub step: Rect,
        pub face: Rect,
        pub place: Point,
        pub name: Rect,
        pub total: Rect,
    }

    impl Size {
        /// All that is above the ground.
        pub const fn air(&self) -> Rect {
            Rect::new(0, 0, 2 * self.foot.x, self.foot.y)
        }

        /// For the runner in row `rank` of `count`. The second stands left of the first, and the rest to its right.
        pub const fn spot(&self, rank: usize, count: usize, place: usize) -> Spot {
            let (column, height) = ([1, 0, 2, 3][rank], self.heights[place - 1]);
            let x = self.foot.x + (2 * column - count as i32) * self.step_width / 2;
            let step = Rect::new(x, self.foot.y - height, self.step_width, height);
            let name = Rect::new(x + 5, step.y + 36, step.w - 10, 11);
            Spot {
                step,
                face: Rect::new(step.center().x - self.face / 2, step.y - self.face - 3, self.face, self.face),
                place: Point::new(step.center().x, step.y + 21),
                name,
                total: name.offset(0, 14),
            }
        }
    }
}

/// The pictures of Help.
pub mod help {
    use super::{Point, Rect};
    use crate::games::HELP_PICTURE;

    pub const TABLE_HEADING: Rect = Rect::new(0, 0, HELP_PICTURE.w, 34);

    /// One of `count` rows, under a heading of this height.
    pub const fn row(index: usize, count: usize, heading: i32) -> Rect {
        let h = (HELP_PICTURE.h - heading - 12) / count as i32;
        Rect::new(0, heading + 6 + index as i32 * h, HELP_PICTURE.w, h)
    }

    pub const fn emblem(row: Rect) -> Point {
        Point::new(28, row.center().y)
    }

    pub const fn words(row: Rect) -> Rect {
        Rect { x: 54, w: row.w - 68, ..row }
    }

    pub const fn column(row: Rect, index: usize) -> Rect {
        Rect { x: 44 + 45 * index as i32, w: 45, ..row }
    }
}
