//! Scored links in their owners' styles, and the phases that would extend the chains.

use super::pieces;
use crate::{
    games::moon::{
        assets,
        cues::{
            chains::{OpenEnd, ScoredLink},
            shown::Shown,
        },
        layout::{card, stage},
    },
    raster::{Canvas, palette::*},
    rules::moon::{Board, Side},
};

/// One period of the Moon's zigzag.
const ZIGZAG: [i32; 8] = [0, 1, 2, 1, 0, -1, -2, -1];

/// The player's are straight with a round bead, and the Moon's zigzag. A cycle's are thicker than a pair's.
pub fn draw_links(board: &Board, links: &[ScoredLink], canvas: &mut Canvas) {
    for &ScoredLink { ends, owner, is_in_cycle } in links {
        let ([from, to], ramp) = (ends.map(|node| stage::star(board, node)), assets::ramp(owner));
        let (dx, dy) = pieces::sideways(from, to);
        let across: &[_] = if is_in_cycle {
            &[VOID, ramp.base, ramp.light, ramp.base, ramp.dark, VOID]
        } else {
            &[VOID, ramp.light, ramp.base, VOID]
        };
        for (point, swing) in card::between(from, to).zip(ZIGZAG.into_iter().cycle()) {
            let first = if owner == Side::Moon { swing } else { 0 } - across.len() as i32 / 2;
            for (aside, &color) in (first..).zip(across) {
                canvas.plot(point.offset(dx * aside, dy * aside), color);
            }
        }
        if owner == Side::Player {
            let bead = stage::link_middle(board, ends);
            canvas.disc(bead, 3 + i32::from(is_in_cycle), ramp.base);
            canvas.disc(bead, 1 + i32::from(is_in_cycle), WHITE);
        }
    }
}

pub fn draw_open_ends(board: &Board, shown: &Shown, canvas: &mut Canvas) {
    for &OpenEnd { from, star, phase } in &shown.chains.open_ends {
        let center = card::open_end(stage::star(board, star), stage::star(board, from));
        let owner = shown.cards[from].and_then(|card| card.owner);
        canvas.disc(center, card::OPEN_END_RADIUS, owner.map_or(MIST, |owner| assets::ramp(owner).base));
        canvas.disc(center, card::OPEN_END_RADIUS - 2, VOID);
        canvas.sprite_centered(assets::small_moon(phase), center);
    }
}
