//! The pages of Help, drawn with the real cards.

use super::{
    layout::help::{self as layout, cycles, pairs, steals, wildcards},
    view::{pieces, ring},
    wildcards::emblem,
    wording,
};
use crate::{
    games::HelpPage,
    raster::{Canvas, Point, palette::*},
    rules::moon::{Card, Pattern, Phase, Side, Wildcard},
    text::moon as text,
    ui::theme::{self, BODY, Icon},
};

pub const PAGES: &[HelpPage] = &[
    HelpPage { title: text::HELP_PAIRS, text: text::HELP_PAIRS_TEXT, picture: draw_pairs },
    HelpPage { title: text::HELP_CYCLES, text: text::HELP_CYCLES_TEXT, picture: draw_cycles },
    HelpPage { title: text::HELP_STEALS, text: text::HELP_STEALS_TEXT, picture: draw_steals },
    HelpPage { title: text::HELP_WILDCARDS, text: text::HELP_WILDCARDS_TEXT, picture: draw_wildcards },
];

/// A row of joined cards around `center`.
fn draw_chain(canvas: &mut Canvas, center: Point, phases: &[usize], owner: Option<Side>) {
    let place = |index| layout::chain_card(center, index, phases.len());
    (1..phases.len()).for_each(|index| pieces::lit_edge(canvas, place(index - 1), place(index)));
    for (index, &phase) in phases.iter().enumerate() {
        pieces::card(canvas, Card { phase: Phase::ALL[phase], owner }, place(index), pieces::AT_REST);
    }
}

fn draw_pairs(canvas: &mut Canvas) {
    ring::draw(canvas, pairs::RING, Some(Phase::ALL[1]));
    let examples = [(Pattern::PhasePair, [1, 1], 1), (Pattern::FullMoonPair, [1, 5], 2)];
    for ((pattern, phases, points), place) in examples.into_iter().zip(pairs::EXAMPLES) {
        draw_chain(canvas, place.cards, &phases, None);
        canvas.text(&wording::pattern(pattern).title, place.name, BODY.centered());
        pieces::points_badge(canvas, place.points, points);
    }
}

fn draw_cycles(canvas: &mut Canvas) {
    draw_chain(canvas, cycles::CHAIN, &[6, 7, 0, 1], None);
    pieces::points_badge(canvas, cycles::CHAIN_POINTS, 4);
    for end in cycles::BRANCH_ENDS {
        pieces::lit_edge(canvas, cycles::FORK, end);
        pieces::unowned_card(canvas, Phase::ALL[4], end);
        pieces::points_badge(canvas, cycles::branch_points(end), 3);
    }
    draw_chain(canvas, cycles::STEM, &[2, 3], None);
}

fn draw_steals(canvas: &mut Canvas) {
    canvas.text(&text::HELP_STEALS_BEFORE, steals::LABEL_BEFORE, BODY.color(BLUSH).centered());
    draw_chain(canvas, steals::CHAIN_BEFORE, &[1, 2, 3], Some(Side::Moon));
    pieces::empty_star(canvas, steals::EMPTY_STAR);
    theme::icon(canvas, Icon::Down, steals::ARROW, GOLD);
    canvas.text(&text::HELP_STEALS_AFTER, steals::LABEL_AFTER, BODY.color(ICE).centered());
    draw_chain(canvas, steals::CHAIN_AFTER, &[1, 2, 3, 4], Some(Side::Player));
    pieces::points_badge(canvas, steals::POINTS, 4);
}

fn draw_wildcards(canvas: &mut Canvas) {
    for (index, wildcard) in (0..).zip(Wildcard::ALL) {
        let place = wildcards::picture(index);
        emblem::draw(canvas, wildcard, place);
        canvas.text(&wording::wildcard(wildcard).title, wildcards::name(place), BODY.centered());
    }
}
