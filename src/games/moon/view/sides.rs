//! Each side's portrait, total and hand.

use super::{
    audience,
    pieces::{self, AT_REST},
};
use crate::{
    games::{
        View,
        moon::{
            assets::{self, Mood},
            controls::cursor::{Cursor, Focus, controlled_side},
            cues::{
                effects::Effects,
                shown::{JUMP_TICKS, SLIDE_TICKS, ShownSide},
            },
            layout::{card, stage},
            memory::Campaign,
            wording,
        },
    },
    raster::{Canvas, Ramp, Rect, ease, palette::*},
    rules::moon::{Opponent, Round, Side},
    text::moon as text,
    ui::{
        name,
        portrait::{Portrait, Size},
        theme::{self, HEADING, Icon, LABEL},
    },
};

pub fn draw(view: &View<Round, Campaign>, cursor: &Cursor, effects: &Effects, canvas: &mut Canvas) {
    for side in Side::BOTH {
        draw_score_panel(view, effects, side, canvas);
        draw_hand(view, cursor, &effects.shown.sides[side.index()], side, canvas);
    }
}

fn draw_score_panel(view: &View<Round, Campaign>, effects: &Effects, side: Side, canvas: &mut Canvas) {
    let (round, shown) = (view.rules, &effects.shown.sides[side.index()]);
    let (panel, ramp) = (stage::score_panel(side), assets::ramp(side));
    let is_to_move = round.turn() == side && round.board_ending().is_none() && !effects.is_playing();
    let mood = if is_to_move && side != controlled_side(round) { Mood::Thinking } else { effects.shown.mood(side) };
    match own_portrait(view, side) {
        Some(portrait) => draw_framed(portrait, panel.own_portrait, ramp, canvas),
        None => canvas.sprite(assets::face(round.terms.opponent, side, mood), panel.portrait),
    }
    name::draw(canvas, wording::player_name(view, side), panel.name, HEADING.color(ramp.light));
    if let Some(wins) = view.seat(side.index()).series_wins {
        let style = LABEL.color(ramp.light).centered().outline(VOID);
        canvas.text(&text::SeriesWins { wins }.text(), panel.series_wins, style);
    }
    if is_to_move {
        theme::icon(canvas, Icon::Star, panel.turn_marker, GOLD);
    }
    draw_total(view, shown, panel.total, canvas);
    let cards = effects.shown.cards_owned(side);
    let bonus = if round.position.has_bonus(side) { text::CardsOwned { cards }.text() } else { text::ECLIPSED.into() };
    canvas.text(&bonus, panel.cards_owned, LABEL.color(CLOUD).centered());
}

/// In a duel, a player or a bot shows their own face. A guest has none, and keeps the star's or the Moon's.
fn own_portrait(view: &View<Round, Campaign>, side: Side) -> Option<Portrait> {
    match (view.rules.terms.opponent, side) {
        (Opponent::Bot(_), Side::Moon) => Some(Portrait::bot()),
        _ => view.seat(side.index()).portrait_if_named().filter(|&portrait| portrait != Portrait::GUEST),
    }
}

fn draw_framed(portrait: Portrait, area: Rect, ramp: Ramp, canvas: &mut Canvas) {
    canvas.fill_rounded(area.inset(-3), ramp.base);
    canvas.fill(area.inset(-1), VOID);
    portrait.draw(canvas, area.origin(), Size::Large);
}

fn draw_total(view: &View<Round, Campaign>, shown: &ShownSide, area: Rect, canvas: &mut Canvas) {
    let total = shown.points.to_string();
    let hop = ease::hop(ease::progress(shown.jump_ticks_left, JUMP_TICKS));
    let jump = if view.is_calm() { 0 } else { ease::mix(0, stage::TOTAL_JUMP, hop) };
    let color = if shown.jump_ticks_left > 0 { GOLD } else { WHITE };
    // Only three digits fit at double size.
    let scale = if total.len() > 3 { 1 } else { 2 };
    canvas.label(&total, area.offset(0, -jump), HEADING.centered().color(color).scale(scale));
}

fn draw_hand(view: &View<Round, Campaign>, cursor: &Cursor, shown: &ShownSide, side: Side, canvas: &mut Canvas) {
    let (round, towards_board) = (view.rules, stage::towards_board(side));
    let has_cursor = audience::sees_cursor(view) && side == controlled_side(round);
    for (slot, phase) in round.hand(side).into_iter().enumerate() {
        let home = stage::hand_card(side, slot);
        let focus = (has_cursor && slot == cursor.slot).then_some(cursor.focus);
        let mut center = home;
        if slot == shown.sliding_slot && !view.is_calm() {
            let still_to_go = ease::ease_in(ease::progress(shown.slide_ticks_left, SLIDE_TICKS));
            center.y -= towards_board * ease::mix(0, stage::CARD_SLIDE, still_to_go);
        }
        if focus == Some(Focus::Board) {
            center.y += towards_board * stage::CARD_LIFT;
            pieces::glow(canvas, center, AT_REST, u8::MAX);
        }
        if audience::sees_hand(view, side) {
            pieces::unowned_card(canvas, phase, center);
        } else {
            pieces::card_back(canvas, center);
        }
        if focus == Some(Focus::Hand) {
            theme::focus(canvas, card::area(home), GOLDS);
        }
    }
}
