//! Drawing tiles, pieces and stacks, at three sizes.

use std::sync::LazyLock;

use crate::{
    games::blocks::{
        assets::TILES,
        layout::grid::{Grid, TileSize},
    },
    raster::{Canvas, Image, Point, Ramp, Rect, Sprite, ease, palette::*},
    rules::blocks::{Kind, Piece, Player, Row, Tile, falling::LOCK_DELAY},
};

static FADED_TILES: LazyLock<Image> = LazyLock::new(|| TILES.decoded().tinted(VOID, 110));

/// What a cell is drawn as.
#[derive(Clone, Copy)]
pub enum Paint {
    Solid(Tile),
    /// Darkened, so that one piece among them stands out.
    Faded(Tile),
    Ghost(Kind),
    /// Out of play: a spent hold, or a stack that has topped out.
    Stone,
}

impl Paint {
    pub fn of(kind: Kind) -> Self {
        Self::Solid(Tile::Of(kind))
    }

    fn sprite(self, size: TileSize) -> Sprite<'static> {
        let (column, row) = match self {
            Self::Solid(Tile::Of(kind)) | Self::Faded(Tile::Of(kind)) => (kind as i32, 0),
            Self::Ghost(kind) => (kind as i32, 1),
            Self::Solid(Tile::Garbage) | Self::Faded(Tile::Garbage) => (7, 0),
            Self::Stone => (8, 0),
        };
        // The sheet has two rows of each size, the largest first.
        let (side, top) = (size.side(), [0, 30, 48][size as usize]);
        let sheet = if matches!(self, Self::Faded(_)) { FADED_TILES.whole() } else { TILES.whole() };
        sheet.part(Rect::new(column * side, top + row * side, side, side))
    }
}

pub fn ramp(kind: Kind) -> Ramp {
    [CYANS, GOLDS, VIOLETS, BLUES, ORANGES, GREENS, REDS][kind as usize]
}

pub fn draw_tile(canvas: &mut Canvas, cell: Rect, size: TileSize, paint: Paint) {
    canvas.sprite(paint.sprite(size), cell.origin());
    if matches!(paint, Paint::Ghost(_)) && canvas.is_high_contrast() {
        canvas.outline(cell, WHITE);
    }
}

pub fn draw_piece(canvas: &mut Canvas, grid: Grid, piece: Piece, paint: Paint) {
    for (x, y) in piece.cells() {
        draw_tile(canvas, grid.cell(x, y), grid.size, paint);
    }
}

pub fn whiten_piece(canvas: &mut Canvas, grid: Grid, piece: Piece, alpha: u8) {
    for (x, y) in piece.cells() {
        canvas.blend(grid.cell(x, y), WHITE, alpha);
    }
}

/// Draws a piece as it first appears, with its middle on `center`.
pub fn draw_preview(canvas: &mut Canvas, kind: Kind, center: Point, size: TileSize, paint: Paint) {
    draw_piece(canvas, Grid::centering(kind, center, size), Piece { x: 0, y: 0, ..Piece::spawned(kind) }, paint);
}

pub fn draw_row(canvas: &mut Canvas, grid: Grid, y: i8, row: &Row, paint: impl Fn(Tile) -> Paint) {
    for (x, tile) in (0..).zip(row) {
        if let Some(tile) = *tile {
            draw_tile(canvas, grid.cell(x, y), grid.size, paint(tile));
        }
    }
}

pub fn draw_stack(canvas: &mut Canvas, grid: Grid, rows: &[Row]) {
    for (y, row) in (0..).zip(rows) {
        draw_row(canvas, grid, y, row, Paint::Solid);
    }
}

/// Shows where the falling piece would land.
pub fn draw_ghost(canvas: &mut Canvas, grid: Grid, player: &Player) {
    if let Some(piece) = player.piece() {
        draw_piece(canvas, grid, player.board().dropped(piece), Paint::Ghost(piece.kind));
    }
}

pub fn draw_falling(canvas: &mut Canvas, grid: Grid, player: &Player) {
    let Some(falling) = player.falling else { return };
    draw_piece(canvas, grid, falling.piece, Paint::of(falling.piece.kind));
    // It pales as its lock delay runs out.
    let alpha = ease::mix(0, 130, ease::progress(falling.rested.into(), LOCK_DELAY.into())) as u8;
    if alpha > 0 {
        whiten_piece(canvas, grid, falling.piece, alpha);
    }
}

/// An empty field with thin walls, for the help and the practice field.
pub fn draw_plain_well(canvas: &mut Canvas, field: Rect) {
    canvas.fill(Rect { y: field.y, h: field.h + 2, ..field.inset(-2) }, TEAL);
    canvas.fill(field, VOID);
}
