//! The two cards beside the board: how the round stands, and what the marks mean.

use super::{
    revealed,
    tiles::{Face, Size},
};
use crate::{
    games::{
        View, event,
        words::{assets::CARD, cues::Effects, layout::cards as layout},
    },
    raster::{Canvas, Font, Point, Rect, TextStyle, palette::*},
    rules::words::{Mark, Round, TRIES, pool::Pool},
    text::{Message, words as text},
    ui::{
        format,
        theme::{BODY, LABEL},
    },
};

pub const PRINT: TextStyle = TextStyle::new(Font::Bold, COCOA).centered();
const SMALL_PRINT: TextStyle = LABEL.color(WALNUT).centered();

const LEGEND: [(Mark, Message); 3] =
    [(Mark::Exact, text::LEGEND_EXACT), (Mark::Present, text::LEGEND_PRESENT), (Mark::Absent, text::LEGEND_ABSENT)];

pub fn draw(effects: &Effects, view: &View<Round, Pool>, canvas: &mut Canvas) {
    draw_round_card(effects, view, canvas);
    draw_legend_card(effects, view, canvas);
}

fn draw_round_card(effects: &Effects, view: &View<Round, Pool>, canvas: &mut Canvas) {
    draw_card(canvas, layout::ROUND_CARD, &view.mode.title);
    let row = revealed::misses(view.rules, effects);
    let entries = [
        (text::CARD_TRY, text::CardTryNumber { number: (row + 1).min(TRIES), limit: TRIES }.text()),
        (text::CARD_WORTH, format::thousands(view.rules.worth(row))),
        (text::CARD_BEST, view.best.map_or_else(|| "—".to_owned(), format::thousands)),
    ];
    for (index, (caption, figure)) in (0..).zip(entries) {
        draw_entry(canvas, layout::round_entry(index), &caption, &figure);
    }
}

fn draw_legend_card(effects: &Effects, view: &View<Round, Pool>, canvas: &mut Canvas) {
    draw_card(canvas, layout::LEGEND_CARD, &text::LEGEND_TITLE);
    for (index, (mark, name)) in (0..).zip(LEGEND) {
        Face::of(Some(mark), view.settings).draw(canvas, Size::Small, Some('a'), layout::legend_tile(index));
        canvas.text(&name, layout::legend_name(index), BODY.color(COCOA));
    }
    if event::is_heat(view.mode) {
        return draw_entry(canvas, layout::STREAK, &text::EVENT_MISS, &text::EVENT_MISS_COST);
    }
    let is_ending_unseen = view.rules.is_over() && !revealed::has_ended(view.rules, effects);
    let streak = if is_ending_unseen { effects.streak_before_ending } else { view.streak.now };
    draw_entry(canvas, layout::STREAK, &text::CARD_STREAK, &format::thousands(streak.into()));
}

pub fn draw_card(canvas: &mut Canvas, card: Rect, title: &str) {
    canvas.sprite(CARD.whole(), layout::sprite(card));
    canvas.text(title, layout::title(card), PRINT.color(CRIMSON));
}

fn draw_entry(canvas: &mut Canvas, at: Point, caption: &str, figure: &str) {
    canvas.text(caption, at, SMALL_PRINT);
    canvas.text(figure, layout::figure_under(at), PRINT);
}
