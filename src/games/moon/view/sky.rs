//! The board: its edges, its cards, and the card that is being aimed.

use super::is_choosing;
use crate::{
    games::{
        Audience, ViewOf,
        moon::{HalfMoon, art, controls, cues::Beat, info::PREVIEW, layout},
    },
    raster::{Canvas, Point, Rect, ease, palette::*},
    rules::moon::Nodes,
    ui::theme::{self, HEADING},
};

pub fn draw(game: &HalfMoon, view: &ViewOf<HalfMoon>, canvas: &mut Canvas) {
    let (board, show) = (&view.rules.board, &game.show);
    let star = |node| layout::star(board, node);
    for &[a, b] in board.edges() {
        edge(canvas, star(a), star(b));
    }
    for &[a, b] in &show.trail {
        lit_edge(canvas, star(a), star(b));
    }
    if let Some((&Beat::Light { node, next: Some(next), .. }, t)) = show.beat() {
        let head = star(node).towards(star(next), 0.25 + 0.5 * ease::smooth(t));
        lit_edge(canvas, star(node), head);
        canvas.disc(head, 3, WHITE);
    }
    for (node, (card, glow)) in show.cards.iter().zip(&show.glows).enumerate() {
        let (size, gold) = glow.look();
        let size = if view.is_calm() { size.min(110) } else { size };
        match card {
            None => canvas.sprite_centered(art::SOCKET.whole(), star(node)),
            Some(_) if view.audience == Audience::Paused => art::back(canvas, star(node)),
            &Some(card) => {
                if gold > 0 {
                    art::glow(canvas, star(node), size, gold);
                }
                art::card(canvas, card, star(node), size);
            }
        }
    }
    if let Some(latest) = show.latest.filter(|_| !show.is_playing()) {
        canvas.disc(star(latest).offset(0, layout::CARD / 2), 3, VOID);
        canvas.disc(star(latest).offset(0, layout::CARD / 2), 2, GOLD);
    }
    if is_choosing(view) && game.controls.is_aiming(view.rules) {
        draw_aim(game, view, canvas);
    }
}

/// The part of the line between two cards that neither of them covers.
fn between(from: Point, to: Point) -> impl Iterator<Item = Point> {
    let [start, end] = [from, to].map(|center| layout::card(center).inset(5));
    from.line_to(to).skip_while(move |&point| start.contains(point)).take_while(move |&point| !end.contains(point))
}

pub fn edge(canvas: &mut Canvas, from: Point, to: Point) {
    let is_level = (to.x - from.x).abs() > (to.y - from.y).abs();
    let (dx, dy) = if is_level { (0, 1) } else { (1, 0) };
    for point in between(from, to) {
        canvas.plot(point.offset(-dx, -dy), MIST);
        canvas.plot(point, IRIS);
        canvas.plot(point.offset(dx, dy), VOID);
    }
}

pub fn lit_edge(canvas: &mut Canvas, from: Point, to: Point) {
    for (width, color) in [(4, ORANGE), (2, CREAM)] {
        from.line_to(to).skip(12).for_each(|point| canvas.fill(Rect::around(point, width, width), color));
    }
}

fn draw_aim(game: &HalfMoon, view: &ViewOf<HalfMoon>, canvas: &mut Canvas) {
    let (round, slot, node) = (view.rules, game.controls.slot, game.controls.node);
    let (side, center) = (controls::seat(round), layout::star(&round.board, node));
    let Some(haul) = round.preview(side, slot, node) else {
        return theme::focus(canvas, layout::card(center).inset(-3), SLATES);
    };
    art::glow(canvas, center, 100, 255);
    art::unowned(canvas, round.hand(side)[slot], center);
    theme::focus(canvas, layout::card(center).inset(-3), GOLDS);
    if view.settings.is_on(&PREVIEW) && haul.points > 0 {
        for claimed in Nodes(haul.claimed).filter(|&claimed| claimed != node) {
            canvas.outline(layout::card(layout::star(&round.board, claimed)).inset(-3), GOLD);
        }
        badge(canvas, center.offset(0, -layout::CARD / 2 - 6), haul.points);
    }
}

/// Points on a gold tag.
pub fn badge(canvas: &mut Canvas, center: Point, points: u32) {
    let text = format!("+{points}");
    let tag = Rect::around(center, HEADING.width(&text) + 8, 15);
    canvas.fill_rounded(tag.inset(-1), VOID);
    canvas.fill_rounded(tag, GOLD);
    canvas.label(&text, tag, HEADING.color(NIGHT).shadow(CREAM).centered());
}
