//! Where a field's cells are, at three sizes.

use crate::{
    raster::{Point, Rect},
    rules::blocks::{COLUMNS, Kind},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TileSize {
    Large,
    Small,
    Tiny,
}

impl TileSize {
    pub const fn side(self) -> i32 {
        match self {
            Self::Large => 15,
            Self::Small => 9,
            Self::Tiny => 4,
        }
    }
}

/// A field's cells on the screen. Rows count upwards, as in the rules.
#[derive(Clone, Copy)]
pub struct Grid {
    bottom_left: Point,
    pub size: TileSize,
}

impl Grid {
    pub const fn new(bottom_left: Point, size: TileSize) -> Self {
        Self { bottom_left, size }
    }

    pub const fn over(field: Rect, size: TileSize) -> Self {
        Self::new(Point::new(field.x, field.bottom()), size)
    }

    /// The grid on which a new piece at cell (0, 0) has its middle on `center`.
    pub fn centering(kind: Kind, center: Point, size: TileSize) -> Self {
        // Half cells from the corner of the cell that it turns about to its middle.
        let (across, up) = match kind {
            Kind::I => (2, 1),
            Kind::O => (2, 2),
            _ => (1, 2),
        };
        Self::new(center.offset(-across * size.side() / 2, up * size.side() / 2), size)
    }

    /// The outer sides of a piece's `cells`, each `inset` from its cell's edge.
    pub fn rim(self, cells: [(i8, i8); 4], inset: i32, thickness: i32) -> impl Iterator<Item = Rect> {
        cells.into_iter().flat_map(move |(x, y)| {
            let cell = self.cell(x, y).inset(inset);
            let (top, left) = (Rect { h: thickness, ..cell }, Rect { w: thickness, ..cell });
            let (bottom, right) = (top.offset(0, cell.h - thickness), left.offset(cell.w - thickness, 0));
            let sides = [((x, y + 1), top), ((x, y - 1), bottom), ((x - 1, y), left), ((x + 1, y), right)];
            sides.into_iter().filter(move |(beyond, _)| !cells.contains(beyond)).map(|(_, side)| side)
        })
    }

    pub fn cell(self, x: i8, y: i8) -> Rect {
        let side = self.size.side();
        let corner = self.bottom_left.offset(i32::from(x) * side, -(i32::from(y) + 1) * side);
        Rect::new(corner.x, corner.y, side, side)
    }

    pub fn row(self, y: i8) -> Rect {
        Rect { w: self.size.side() * COLUMNS as i32, ..self.cell(0, y) }
    }

    pub fn lowered(self, pixels: i32) -> Self {
        Self::new(self.bottom_left.offset(0, pixels), self.size)
    }
}

/// A field `rows` high that stands on `bottom_left`.
pub const fn field(bottom_left: Point, rows: i32, size: TileSize) -> Rect {
    let height = rows * size.side();
    Rect::new(bottom_left.x, bottom_left.y - height, COLUMNS as i32 * size.side(), height)
}
