//! A later page: the best move that the player did not make.

use crate::{
    games::{
        View,
        moon::{assets, layout::result::missed_move as layout, memory::Campaign, view::pieces, wording},
    },
    raster::{Canvas, palette::*},
    rules::moon::{Board, Nodes, Opponent, Round, Side, review::Miss},
    text::moon as text,
    ui::{
        name,
        theme::{self, BODY},
    },
};

pub fn draw(view: &View<Round, Campaign>, miss: &Miss, canvas: &mut Canvas) {
    let (round, name) = (view.rules, name::fit(wording::player_name(view, Side::Player), layout::NAME_WIDTH, BODY));
    let is_duel = round.terms.opponent == Opponent::Person;
    draw_board(&round.board, miss, canvas);
    let (turn, possible, scored) = (miss.turn, miss.haul.points.to_string(), miss.scored.to_string());
    let explanation = if is_duel {
        text::MissExplainedDuel { turn, possible, name, scored }.text()
    } else {
        text::MissExplained { turn, possible, scored }.text()
    };
    canvas.text(&explanation, layout::EXPLANATION, BODY.color(WHITE).centered());
}

/// The board as it would have been, with the missed card and those that it would have taken marked.
fn draw_board(board: &Board, miss: &Miss, canvas: &mut Canvas) {
    let stars = layout::stars(board);
    board.edges().iter().for_each(|&[a, b]| canvas.line(stars[a], stars[b], 1, MIST));
    for node in Nodes(miss.haul.claimed) {
        canvas.fill_rounded(layout::highlight(stars[node]), GOLD);
    }
    for (card, &star) in miss.cards.iter().zip(&stars) {
        let Some(card) = card else {
            canvas.disc(star, 2, MIST);
            continue;
        };
        canvas.fill_rounded(layout::card(star), VOID);
        canvas.sprite_centered(assets::small_moon(card.phase), star);
    }
    theme::focus(canvas, layout::highlight(stars[miss.node]), CYANS);
    pieces::points_badge(canvas, layout::points_badge(stars[miss.node]), miss.haul.points);
}
