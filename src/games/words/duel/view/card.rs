//! Draws the card between the boards: the round, the score, and the clock.

use crate::{
    games::{
        SEAT_COLOURS, View,
        words::{
            duel::cues::{Show, round_title},
            layout::duel as layout,
            memory::Memory,
            view::{
                cards::{PRINT, draw_card},
                panels::ON_PAPER,
            },
        },
    },
    raster::{Canvas, Rect, palette::*},
    rules::{
        TICKS_PER_SECOND,
        words::duel::{Duel, Phase, ROUNDS, SEATS, Verdict},
    },
    text::words_duel as text,
    ui::{
        portrait::Size,
        theme::{self, Icon},
    },
};

pub fn draw(show: &Show, view: &View<Duel, Memory>, canvas: &mut Canvas) {
    let (duel, lineup, verdicts) = (view.rules, view.rules.lineup(), show.verdicts(view.rules));
    draw_card(canvas, layout::CARD, &round_title(duel));
    for (seat, ramp) in SEAT_COLOURS.iter().enumerate().take(SEATS) {
        let place = layout::portrait(seat);
        canvas.fill_rounded(place.inset(-3), COCOA);
        canvas.fill(place.inset(-2), ramp.base);
        view.portrait_at(&lineup, seat).draw(canvas, place.origin(), Size::Large);
        let wins = verdicts.iter().filter(|verdict| verdict.winner() == Some(seat)).count();
        canvas.label(&wins.to_string(), layout::wins(seat), PRINT.scale(2));
    }
    let caption = match duel.phase() {
        Phase::LastChance { left, .. } if show.is_settled() => {
            canvas.label(&left.div_ceil(TICKS_PER_SECOND).to_string(), layout::CLOCK, PRINT.color(CRIMSON).scale(2));
            return canvas.label(&text::SECONDS_LEFT, layout::CARD_CAPTION, ON_PAPER);
        }
        Phase::Interval { left } if show.is_settled() && !duel.is_over() => {
            text::NextRound { seconds: left.div_ceil(TICKS_PER_SECOND) }.text()
        }
        _ => text::BEST_OF_THREE.into(),
    };
    canvas.label(&caption, layout::CARD_CAPTION, ON_PAPER);
    (0..ROUNDS).for_each(|round| draw_round(round, verdicts.get(round).copied(), canvas));
}

/// A disc that points to whoever took the round.
fn draw_round(round: usize, verdict: Option<Verdict>, canvas: &mut Canvas) {
    let center = layout::round_disc(round);
    canvas.disc(center, layout::ROUND_RADIUS, if verdict.is_some() { COCOA } else { TAN });
    let Some(verdict) = verdict else {
        canvas.disc(center, layout::ROUND_RADIUS - 1, PAPER);
        let whole = Rect::around(center, 2 * layout::ROUND_RADIUS + 1, 2 * layout::ROUND_RADIUS + 1);
        return canvas.label(&(round + 1).to_string(), whole, ON_PAPER.color(WALNUT));
    };
    let (ground, icon) =
        verdict.winner().map_or((TAN, Icon::Cross), |seat| (SEAT_COLOURS[seat].base, [Icon::Left, Icon::Right][seat]));
    canvas.disc(center, layout::ROUND_RADIUS - 1, ground);
    theme::icon(canvas, icon, center, COCOA);
}
