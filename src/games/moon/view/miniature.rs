//! The picture on the lobby's cabinet.

use crate::{
    games::moon::{
        assets,
        cues::{effects::Effects, glow::Glow},
        layout::miniature as layout,
    },
    raster::{Canvas, Point, palette::*},
    rules::moon::{Round, Side},
    ui::theme::CAPTION,
};

pub fn draw(round: &Round, effects: &Effects, canvas: &mut Canvas) {
    let (shown, stars) = (&effects.shown, layout::stars(&round.board));
    canvas.sprite(assets::MINIATURE_GROUND.whole(), Point::default());
    for (edges, color) in [(round.board.edges(), IRIS), (&shown.lit_edges, GOLD)] {
        edges.iter().for_each(|&[a, b]| canvas.line(stars[a], stars[b], 1, color));
    }
    for ((card, glow), &star) in shown.cards.iter().zip(&shown.glows).zip(&stars) {
        let Some(card) = card else {
            canvas.disc(star, 1, MIST);
            continue;
        };
        let frame = if *glow == Glow::Dark { card.owner.map_or(DUSK, |owner| assets::ramp(owner).base) } else { GOLD };
        canvas.fill_rounded(layout::card(star), frame);
        canvas.fill_rounded(layout::card(star).inset(1), VOID);
        canvas.sprite_centered(assets::tiny_moon(card.phase), star);
    }
    for (side, style) in [(Side::Player, CAPTION), (Side::Moon, CAPTION.right())] {
        let points = shown.sides[side.index()].points.to_string();
        canvas.label(&points, layout::TOTALS, style.color(assets::ramp(side).light).shadow(VOID));
    }
}
