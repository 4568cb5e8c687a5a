//! The picture on the lobby's cabinet.

use crate::{
    games::{
        MINIATURE,
        moon::{
            art, layout,
            show::{Glow, Show},
        },
    },
    raster::{Canvas, Point, Rect, palette::*},
    rules::moon::{Round, Side},
    ui::theme::CAPTION,
};

const STARS: Rect = Rect::new(6, 20, 76, 44);

pub fn draw(show: &Show, round: &Round, canvas: &mut Canvas) {
    canvas.sprite(art::BACKDROP.part(MINIATURE.offset(330, 130)), Point::default());
    let stars = layout::shrunk(&round.board, STARS, [26, 26]);
    for (edges, color) in [(round.board.edges(), IRIS), (&show.trail, GOLD)] {
        edges.iter().for_each(|&[a, b]| canvas.line(stars[a], stars[b], 1, color));
    }
    for ((card, glow), &star) in show.cards.iter().zip(&show.glows).zip(&stars) {
        let Some(card) = card else {
            canvas.disc(star, 1, MIST);
            continue;
        };
        let frame = if *glow == Glow::Dark { card.owner.map_or(DUSK, |owner| art::ramp(owner).base) } else { GOLD };
        canvas.fill_rounded(Rect::around(star, 9, 9), frame);
        canvas.fill_rounded(Rect::around(star, 7, 7), VOID);
        canvas.sprite_centered(art::pip(card.phase), star);
    }
    let scores = Rect::new(4, 3, MINIATURE.w - 8, 9);
    for (side, style) in [(Side::Player, CAPTION), (Side::Moon, CAPTION.right())] {
        let points = show.seats[side.index()].points.to_string();
        canvas.label(&points, scores, style.color(art::ramp(side).light).shadow(VOID));
    }
}
