//! The board: its scored links, its cards, and the card that is being aimed.

use super::{
    audience, chains,
    pieces::{self, AT_REST},
};
use crate::{
    games::{
        View,
        moon::{
            controls::cursor::{Cursor, controlled_side},
            cues::{effects::Effects, glow::SETTLED_SIZE, steps::Step},
            info::{CHAIN_ENDS, PREVIEW},
            layout::{card, stage},
            memory::Campaign,
        },
    },
    raster::{Canvas, ease, palette::*},
    rules::moon::{Board, Card, Nodes, Round},
    ui::theme,
};

pub fn draw(view: &View<Round, Campaign>, cursor: &Cursor, effects: &Effects, canvas: &mut Canvas) {
    let board = &view.rules.board;
    if audience::sees_cards(view) {
        chains::draw_links(board, &effects.shown.chains.links, canvas);
    }
    draw_lit_edges(board, effects, canvas);
    draw_cards(view, effects, canvas);
    if audience::sees_cards(view) && view.has_free_help && view.settings.is_on(&CHAIN_ENDS) {
        chains::draw_open_ends(board, &effects.shown, canvas);
    }
    if let Some(latest) = effects.shown.latest.filter(|_| !effects.is_playing()) {
        let marker = card::latest_marker(stage::star(board, latest));
        canvas.disc(marker, 3, VOID);
        canvas.disc(marker, 2, GOLD);
    }
    if audience::sees_cursor(view) && cursor.is_aiming(view.rules) {
        draw_aim(view, cursor, canvas);
    }
}

fn draw_lit_edges(board: &Board, effects: &Effects, canvas: &mut Canvas) {
    let star = |node| stage::star(board, node);
    for &[a, b] in &effects.shown.lit_edges {
        pieces::lit_edge(canvas, star(a), star(b));
    }
    if let Some((&Step::LightCard { node, next: Some(next), .. }, progress)) = effects.current_step() {
        // The light crosses only the middle half of the edge, since the cards hide its ends.
        let tip = star(node).towards(star(next), 0.25 + 0.5 * ease::smooth(progress));
        pieces::lit_edge(canvas, star(node), tip);
        canvas.disc(tip, 3, WHITE);
    }
}

fn draw_cards(view: &View<Round, Campaign>, effects: &Effects, canvas: &mut Canvas) {
    for (node, (&card, glow)) in effects.shown.cards.iter().zip(&effects.shown.glows).enumerate() {
        let center = stage::star(&view.rules.board, node);
        match card {
            None => {}
            Some(_) if !audience::sees_cards(view) => pieces::card_back(canvas, center),
            Some(Card { phase, owner: None }) if view.rules.board.ideas.laid.contains(&(node, phase)) => {
                pieces::laid_card(canvas, phase, center);
            }
            Some(card) => {
                let (size, gold) = glow.look();
                let size = if view.is_calm() { size.min(SETTLED_SIZE) } else { size };
                if gold > 0 {
                    pieces::glow(canvas, center, size, gold);
                }
                pieces::card(canvas, card, center, size);
            }
        }
    }
}

/// The card that was taken up, over its node, with what it would score and take there.
fn draw_aim(view: &View<Round, Campaign>, cursor: &Cursor, canvas: &mut Canvas) {
    let round = view.rules;
    let center = stage::star(&round.board, cursor.node);
    let Some(haul) = round.preview(controlled_side(round), cursor.slot, cursor.node) else {
        return theme::focus(canvas, card::outline(center), SLATES);
    };
    pieces::glow(canvas, center, AT_REST, u8::MAX);
    pieces::unowned_card(canvas, cursor.chosen_phase(round), center);
    theme::focus(canvas, card::outline(center), GOLDS);
    if view.seat(controlled_side(view.rules).index()).settings.is_on(&PREVIEW) && haul.points > 0 {
        for claimed in Nodes(haul.claimed).filter(|&claimed| claimed != cursor.node) {
            canvas.outline(card::outline(stage::star(&round.board, claimed)), GOLD);
        }
        pieces::points_badge(canvas, card::preview_badge(center), haul.points);
    }
}
