//! What is said and shown of a finished puzzle.

use super::{layout::result as layout, view::parts, wording};
use crate::{
    games::{Mode, Role, Summary, Tally, View},
    raster::{Canvas, Font, Rect, TextStyle, palette::*},
    rules::{
        Ending, Rules,
        sudoku::{Cell, HINTS, Sudoku},
    },
    text::{Message, sudoku as text},
    ui::{
        chart::Plot,
        format,
        theme::{self, CAPTION},
    },
};

const CHARTED_GAMES: usize = 20;

pub fn summary(game: &Sudoku, mode: &Mode) -> Summary {
    let verdict = match game.outcome() {
        Some(outcome) if outcome.ending == Ending::Lost => text::LOST,
        Some(outcome) if game.mistakes().is_empty() && !outcome.assisted => text::FLAWLESS,
        _ => text::SOLVED,
    };
    Summary { again: text::RESULT_AGAIN, share_text: share_text(game, mode), ..Summary::new(verdict) }
}

fn share_text(game: &Sudoku, mode: &Mode) -> Option<String> {
    let outcome = game.outcome()?;
    let (mode, rating, puzzle) = (mode.title, game.rating()?.to_string(), game.givens().to_string());
    Some(match outcome.ending {
        Ending::Won => text::ShareSolved { mode, rating, time: format::clock(outcome.ticks), puzzle }.text(),
        _ => text::ShareUnsolved { mode, rating, puzzle }.text(),
    })
}

pub fn draw(view: &View<Sudoku>, canvas: &mut Canvas) {
    let game = view.rules;
    draw_solution(game, canvas);
    let used = game.hints_used();
    let hints = if game.is_strict() { text::ResultHintsUsed { used, allowed: HINTS }.text() } else { used.to_string() };
    let this_game = [
        (text::RESULT_TIME, format::clock(game.ticks())),
        (text::RESULT_RATING, wording::rating(game)),
        (text::RESULT_MISTAKES, game.mistakes().len().to_string()),
        (text::RESULT_HINTS, hints),
    ];
    draw_figures(layout::THIS_GAME, this_game, canvas);
    let tally = view.tally.cloned().unwrap_or_default();
    let streak = if view.mode.role == Role::Daily { text::RESULT_DAILY_STREAK } else { text::RESULT_WIN_STREAK };
    let all_games = [
        (text::RESULT_BEST_TIME, tally.best_ticks.map_or("–".to_owned(), format::clock)),
        (text::RESULT_PLAYED, format::thousands(tally.played.into())),
        (text::RESULT_SOLVED, format!("{}%", tally.win_percent())),
        (streak, format::thousands(view.streak.now.into())),
    ];
    draw_figures(layout::ALL_GAMES, all_games, canvas);
    draw_times(&tally, canvas);
}

/// The whole solution. Digits that the player did not reach are faint, and each mistake is boxed.
fn draw_solution(game: &Sudoku, canvas: &mut Canvas) {
    parts::small_grid(canvas, layout::SOLUTION);
    for cell in Cell::all() {
        let area = layout::SOLUTION.cell(cell);
        let Some(digit) = game.solution().and_then(|solution| solution.get(cell)) else { continue };
        let style = if game.givens().get(cell).is_some() {
            canvas.blend(area, TAN, 105);
            TextStyle::new(Font::Bold, COCOA)
        } else if game.entries().get(cell) == Some(digit) {
            TextStyle::new(Font::Large, BLUE)
        } else {
            TextStyle::new(Font::Small, GREY)
        };
        if game.mistakes().iter().any(|&(mistaken, _)| mistaken == cell) {
            canvas.fill(area, BLUSH);
            canvas.outline(area, CRIMSON);
        }
        canvas.label(parts::numeral(digit), area, style.centered());
    }
}

fn draw_figures(area: Rect, figures: [(Message, String); 4], canvas: &mut Canvas) {
    theme::panel(canvas, area, ORANGES);
    for (place, (caption, figure)) in layout::figures(figures.len(), area).into_iter().zip(figures) {
        theme::stat(canvas, place, &caption, &figure, CREAM);
    }
}

fn draw_times(tally: &Tally, canvas: &mut Canvas) {
    let recent = &tally.recent[tally.recent.len().saturating_sub(CHARTED_GAMES)..];
    let longest = recent.iter().map(|outcome| outcome.ticks).max().unwrap_or(0);
    canvas.text(&text::RESULT_CHART, layout::CHART_CAPTION, CAPTION);
    let plot = Plot::new(canvas, layout::CHART, longest.into(), &format::clock(longest));
    for (index, outcome) in recent.iter().enumerate() {
        let is_lost = outcome.ending == Ending::Lost;
        let bar =
            plot.column(canvas, index, CHARTED_GAMES, outcome.ticks.into(), if is_lost { SLATES } else { ORANGES });
        if is_lost {
            theme::icon(canvas, theme::Icon::Cross, layout::loss_mark(bar), RED);
        }
    }
}
