//! A later page: the best move that the player did not make.

use crate::{
    games::{
        View,
        moon::{layout::result::missed_move as layout, memory::Campaign, view::diagram, wording},
    },
    raster::{Canvas, palette::*},
    rules::moon::{Opponent, Round, Side, review::Miss},
    text::moon as text,
    ui::{name, theme::BODY},
};

pub fn draw(view: &View<Round, Campaign>, miss: &Miss, canvas: &mut Canvas) {
    let (round, name) = (view.rules, name::fit(wording::player_name(view, Side::Player), layout::NAME_WIDTH, BODY));
    let is_duel = round.terms.opponent == Opponent::Person;
    let edges = round.board.edges().iter().copied();
    diagram::draw(canvas, &layout::stars(&round.board), edges, &miss.cards, miss.node, miss.haul);
    let (turn, possible, scored) = (miss.turn, miss.haul.points.to_string(), miss.scored.to_string());
    let explanation = if is_duel {
        text::MissExplainedDuel { turn, possible, name, scored }.text()
    } else {
        text::MissExplained { turn, possible, scored }.text()
    };
    canvas.text(&explanation, layout::EXPLANATION, BODY.color(WHITE).centered());
}
