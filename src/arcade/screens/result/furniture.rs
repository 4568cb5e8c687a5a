//! The frames and cards that a page is drawn in, in its game's materials.

use super::layout::{self, BANNER, CARD_FRAME, FURNITURE, PICTURE_FRAME};
use crate::{
    games::Info,
    raster::{Canvas, Rect},
    ui::theme::{self, TITLE},
};

/// A piece of the first page's furniture, and where it goes.
type Piece = (Rect, Rect);

pub const FIRST_PAGE: &[Piece] =
    &[(PICTURE_FRAME, PICTURE_FRAME), (CARD_FRAME, CARD_FRAME), (layout::NOTE, layout::NOTE)];
pub const GAMES_PAGE: &[Piece] = &[(PICTURE_FRAME, layout::PAGE_FRAME)];
pub const FIGURES_PAGE: &[Piece] = &[(CARD_FRAME, layout::LEDGERS[0]), (CARD_FRAME, layout::LEDGERS[1])];
pub const MATCH_FIGURES_PAGE: &[Piece] =
    &[(CARD_FRAME, layout::MATCH_LEDGERS[0]), (CARD_FRAME, layout::MATCH_LEDGERS[1])];

/// A piece is solid from this far in.
const RIM: i32 = 4;

/// The room, and the `pieces` in it.
pub fn draw(info: &Info, pieces: &[Piece], headline: &str, canvas: &mut Canvas) {
    theme::scenery_around(canvas, info.result.room, &Vec::from_iter(pieces.iter().map(|(_, area)| area.inset(RIM))));
    for &(piece, area) in [(BANNER, BANNER)].iter().chain(pieces) {
        let sprite = info.result.furniture.part(piece.offset(-FURNITURE.x, -FURNITURE.y));
        // Each quarter is drawn from its own corner, so a piece can be up to twice its painted size with no stretching.
        let (w, h) = (area.w / 2, area.h / 2);
        for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
            let quarter = Rect::new(right * (piece.w - w), down * (piece.h - h), w, h);
            canvas.sprite(sprite.part(quarter), area.origin().offset(right * w, down * h));
        }
    }
    canvas.label(headline, layout::HEADLINE, TITLE.color(info.menu.inks.heading).plain());
}
