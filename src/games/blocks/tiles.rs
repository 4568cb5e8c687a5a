//! Drawing tiles, pieces and stacks, at three sizes.

use crate::{
    raster::{Canvas, Point, Ramp, Rect, Sheet, Sprite, palette::*, sheet},
    rules::blocks::{COLUMNS, Kind, Piece, Row, Tile},
};

/// For each size, a row of tiles and a row of ghosts: the seven kinds, then garbage, then stone.
static TILES: Sheet = sheet!("blocks/tiles.png");

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Large,
    Small,
    Tiny,
}

impl Size {
    pub const fn side(self) -> i32 {
        [15, 9, 4][self as usize]
    }
}

/// What a cell is drawn as.
#[derive(Clone, Copy)]
pub enum Paint {
    Solid(Tile),
    Ghost(Kind),
    /// Out of play: a spent hold, or a stack that has topped out.
    Stone,
}

impl Paint {
    pub fn of(kind: Kind) -> Self {
        Self::Solid(Tile::Of(kind))
    }

    fn sprite(self, size: Size) -> Sprite<'static> {
        let (column, row) = match self {
            Self::Solid(Tile::Of(kind)) => (kind as i32, 0),
            Self::Ghost(kind) => (kind as i32, 1),
            Self::Solid(Tile::Garbage) => (7, 0),
            Self::Stone => (8, 0),
        };
        let (side, top) = (size.side(), [0, 30, 48][size as usize]);
        TILES.part(Rect::new(column * side, top + row * side, side, side))
    }
}

pub fn ramp(kind: Kind) -> Ramp {
    [CYANS, GOLDS, VIOLETS, BLUES, ORANGES, GREENS, REDS][kind as usize]
}

/// A field's cells on the screen.
#[derive(Clone, Copy)]
pub struct Grid {
    /// The bottom left.
    pub corner: Point,
    pub size: Size,
}

impl Grid {
    pub fn cell(self, x: i8, y: i8) -> Rect {
        let side = self.size.side();
        Rect::new(self.corner.x + i32::from(x) * side, self.corner.y - (i32::from(y) + 1) * side, side, side)
    }

    pub fn row_area(self, y: i8) -> Rect {
        Rect { w: self.size.side() * COLUMNS as i32, ..self.cell(0, y) }
    }

    pub fn lowered(self, pixels: i32) -> Self {
        Self { corner: self.corner.offset(0, pixels), ..self }
    }

    pub fn tile(self, canvas: &mut Canvas, x: i8, y: i8, paint: Paint) {
        canvas.sprite(paint.sprite(self.size), self.cell(x, y).origin());
    }

    pub fn piece(self, canvas: &mut Canvas, piece: Piece, paint: Paint) {
        for (x, y) in piece.cells() {
            self.tile(canvas, x, y, paint);
        }
    }

    pub fn row(self, canvas: &mut Canvas, y: i8, row: &Row, paint: impl Fn(Tile) -> Paint) {
        for (x, tile) in (0..).zip(row) {
            if let Some(tile) = *tile {
                self.tile(canvas, x, y, paint(tile));
            }
        }
    }

    pub fn stack(self, canvas: &mut Canvas, rows: &[Row]) {
        for (y, row) in (0..).zip(rows) {
            self.row(canvas, y, row, Paint::Solid);
        }
    }
}

/// Draws a piece as it first appears, with its middle on `center`.
pub fn preview(canvas: &mut Canvas, kind: Kind, center: Point, size: Size, paint: Paint) {
    // Half cells from the corner of the cell that it turns about to its middle.
    let (across, up) = match kind {
        Kind::I => (2, 1),
        Kind::O => (2, 2),
        _ => (1, 2),
    };
    let corner = center.offset(-across * size.side() / 2, up * size.side() / 2);
    Grid { corner, size }.piece(canvas, Piece { x: 0, y: 0, ..Piece::spawned(kind) }, paint);
}
