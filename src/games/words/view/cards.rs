//! The two cards beside the board: how the round stands, and what the marks mean.

use super::{
    revealed,
    tiles::{self, Face, Size},
};
use crate::{
    games::{
        Audience, Role, View, event,
        words::{
            assets::CARD,
            cues::Effects,
            layout::{cards as layout, rows},
            memory::Memory,
        },
    },
    raster::{Canvas, Font, Point, Rect, TextStyle, palette::*},
    rules::words::{Difficulty, Mark, Round},
    text::{Message, words as text, words_play},
    ui::{
        format,
        theme::{BODY, LABEL},
    },
};

pub const PRINT: TextStyle = TextStyle::new(Font::Bold, COCOA).centered();
const SMALL_PRINT: TextStyle = LABEL.color(WALNUT).centered();

const LEGEND: [(Mark, Message); 3] =
    [(Mark::Exact, text::LEGEND_EXACT), (Mark::Present, text::LEGEND_PRESENT), (Mark::Absent, text::LEGEND_ABSENT)];

pub fn draw(effects: &Effects, view: &View<Round, Memory>, canvas: &mut Canvas) {
    draw_round_card(effects, view, canvas);
    match rows::scrolled(view.rules) {
        0 => draw_legend_card(effects, view, canvas),
        scrolled => draw_earlier_guesses(scrolled, view, canvas),
    }
}

fn draw_round_card(effects: &Effects, view: &View<Round, Memory>, canvas: &mut Canvas) {
    let round = view.rules;
    let is_hard_daily = view.mode.role == Role::Daily && round.difficulty() == Difficulty::Hard;
    draw_card(canvas, layout::ROUND_CARD, if is_hard_daily { &words_play::HARD_DAILY } else { &view.mode.title });
    let stake = match round.words_left() {
        Some(left) => (words_play::CARD_WORDS_LEFT, effects.words_left_before.unwrap_or(left.len()) as u64),
        None => (text::CARD_WORTH, round.worth(revealed::misses(round, effects))),
    };
    let entries = [
        (text::CARD_TRY, try_number(round, effects)),
        (stake.0, format::thousands(stake.1)),
        (text::CARD_BEST, view.best.map_or_else(|| "—".to_owned(), |best| view.mode.ranking.show(best))),
    ];
    for (index, (caption, figure)) in (0..).zip(entries) {
        draw_entry(canvas, layout::round_entry(index), &caption, &figure);
    }
}

/// The try that the player is on, and the limit if there is one.
pub fn try_number(round: &Round, effects: &Effects) -> String {
    let number = revealed::misses(round, effects) + 1;
    round
        .tries()
        .map_or_else(|| number.to_string(), |limit| text::CardTryNumber { number: number.min(limit), limit }.text())
}

/// The latest of the guesses that have gone off the top of the board.
fn draw_earlier_guesses(scrolled: usize, view: &View<Round, Memory>, canvas: &mut Canvas) {
    draw_card(canvas, layout::LEGEND_CARD, &words_play::CARD_EARLIER);
    if view.audience == Audience::Paused {
        return;
    }
    for (index, row) in (0..).zip(scrolled.saturating_sub(layout::EARLIER_ROWS)..scrolled) {
        let (guess, marks) = (view.rules.guesses()[row], view.rules.marks(row));
        tiles::draw_small_word(canvas, guess, &marks, layout::earlier_guess(index), view.settings);
    }
}

fn draw_legend_card(effects: &Effects, view: &View<Round, Memory>, canvas: &mut Canvas) {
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

pub fn draw_entry(canvas: &mut Canvas, at: Point, caption: &str, figure: &str) {
    canvas.text(caption, at, SMALL_PRINT);
    canvas.text(figure, layout::figure_under(at), PRINT);
}
