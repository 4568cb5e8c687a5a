//! The board after the card that was played, and after level 10's.

use super::moves::{self, Move};
use crate::{
    games::{
        moon::{layout::review as layout, view::diagram},
        review::{Grade, Version},
    },
    raster::{Canvas, palette::*},
    rules::moon::Card,
    text::moon as text,
    ui::theme::{self, BODY},
};

pub fn draw(played: &Move, canvas: &mut Canvas) {
    let own = (played.slot, played.node);
    let Some(appraisal) = played.appraisal else {
        draw_half(played, 0, Version::Played, own, None, canvas);
        return Version::Pending.draw_caption(canvas, layout::caption(layout::half(1)));
    };
    let (version, best) = match moves::grade(appraisal) {
        Grade::Best => (Version::Unbeaten, appraisal.played),
        Grade::Good => (Version::Alternative, appraisal.best),
        Grade::Slip | Grade::Mistake | Grade::Blunder => (Version::Better, appraisal.best),
    };
    draw_half(played, 0, Version::Played, own, Some(moves::percent(appraisal.played)), canvas);
    draw_half(played, 1, version, (best.slot, best.node), Some(moves::percent(best)), canvas);
}

fn draw_half(
    played: &Move,
    index: usize,
    version: Version,
    (slot, node): (usize, usize),
    percent: Option<u32>,
    canvas: &mut Canvas,
) {
    let (round, half) = (&played.round, layout::half(index));
    theme::well(canvas, half);
    version.draw_caption(canvas, layout::caption(half));
    if let Some(percent) = percent {
        canvas.label(&text::ReviewChances { percent }.text(), layout::chances(half), BODY.color(WHITE).right());
    }
    let mut cards = round.cards().to_vec();
    cards[node] = Some(Card { phase: round.hand(round.turn())[slot], owner: None });
    let haul = round.preview(round.turn(), slot, node).unwrap_or_default();
    let edges = round.board.edges().iter().copied().filter(|&edge| !round.is_shut(edge));
    diagram::draw(canvas, &layout::stars(&round.board, half), edges, &cards, node, haul);
}
