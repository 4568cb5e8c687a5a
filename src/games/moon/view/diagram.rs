//! A small board with one move marked on it, for the result and the review.

use super::pieces;
use crate::{
    games::moon::{assets, layout::result::missed_move as layout},
    raster::{Canvas, Point, palette::*},
    rules::moon::{Card, Nodes, Side, scoring::Haul},
    ui::theme,
};

/// The card on `node` is the move. Those that it takes are marked too.
pub fn draw(
    canvas: &mut Canvas,
    stars: &[Point],
    edges: impl Iterator<Item = [usize; 2]>,
    cards: &[Option<Card>],
    node: usize,
    haul: Haul,
) {
    edges.for_each(|[a, b]| canvas.line(stars[a], stars[b], 1, MIST));
    Nodes(haul.claimed).for_each(|claimed| canvas.fill_rounded(layout::highlight(stars[claimed]), GOLD));
    for (card, &star) in cards.iter().zip(stars) {
        let Some(card) = card else {
            canvas.disc(star, 2, MIST);
            continue;
        };
        // Round for the player and square for the Moon, like their frames.
        canvas.fill_rounded(layout::card(star), VOID);
        match card.owner {
            Some(Side::Player) => canvas.disc(star, layout::card(star).w / 2, assets::ramp(Side::Player).base),
            Some(Side::Moon) => canvas.outline(layout::card(star), assets::ramp(Side::Moon).base),
            None => {}
        }
        canvas.sprite_centered(assets::small_moon(card.phase), star);
    }
    theme::focus(canvas, layout::highlight(stars[node]), CYANS);
    if haul.points > 0 {
        pieces::points_badge(canvas, layout::points_badge(stars[node]), haul.points);
    }
}
