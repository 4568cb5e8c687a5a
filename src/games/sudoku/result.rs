//! The grid in small: on the result, and on the lobby's cabinet.

use super::{Desk, art, explain};
use crate::{
    games::{MINIATURE, RESULT_PAGE, Tally, ViewOf},
    raster::{Canvas, Font, Point, Rect, TextStyle, palette::*},
    rules::{
        Ending, Rules,
        sudoku::{Cell, HINTS, Sudoku},
    },
    ui::{
        chart::Plot,
        format, row_of,
        theme::{self, CAPTION},
    },
};

const SIDE: Rect = Rect::new(212, 0, RESULT_PAGE.w - 212, RESULT_PAGE.h);
const THIS_GAME: Rect = Rect { h: 44, ..SIDE };
const ALL_GAMES: Rect = THIS_GAME.offset(0, 48);
const CHART: Rect = Rect::new(SIDE.x, 111, SIDE.w, SIDE.h - 111);
const CHARTED_GAMES: usize = 20;

/// Rules a grid whose lines are `pitch` apart, and gives the inside of each cell.
fn rule_grid(canvas: &mut Canvas, origin: Point, pitch: i32) -> impl Iterator<Item = (Cell, Rect)> + use<> {
    let whole = Rect::new(origin.x, origin.y, 9 * pitch + 1, 9 * pitch + 1);
    canvas.fill(whole, PAPER);
    for (color, every) in [(TAN, 1), (COCOA, 3)] {
        for line in (0..=9).step_by(every) {
            canvas.fill(Rect { x: whole.x + line * pitch, w: 1, ..whole }, color);
            canvas.fill(Rect { y: whole.y + line * pitch, h: 1, ..whole }, color);
        }
    }
    let first = Rect::new(origin.x + 1, origin.y + 1, pitch - 1, pitch - 1);
    Cell::all().map(move |cell| (cell, first.offset(cell.column() as i32 * pitch, cell.row() as i32 * pitch)))
}

pub fn draw_miniature(desk: &Desk, game: &Sudoku, canvas: &mut Canvas) {
    canvas.sprite(art::BACKDROP.part(MINIATURE.offset(200, 90)), Point::default());
    for (cell, area) in rule_grid(canvas, Point::new(8, -1), 8) {
        if cell == desk.cursor && game.outcome().is_none() {
            canvas.fill(area, ORANGE);
        } else if desk.cursor.peers().has(cell) {
            canvas.fill(area, CREAM);
        }
        canvas.blend(area, GOLD, (desk.effects.glow(cell) * 255.0) as u8);
        if let Some(digit) = game.entries().get(cell) {
            let ink = if game.givens().get(cell).is_some() { COCOA } else { BLUE };
            canvas.silhouette(art::tiny_digit(digit), area.origin().offset(2, 1), ink, 255);
        }
    }
}

pub fn draw(view: &ViewOf<Desk>, canvas: &mut Canvas) {
    let game = view.rules;
    draw_solution(game, canvas);
    let hints =
        if game.is_strict() { format!("{} of {HINTS}", game.hints_used()) } else { game.hints_used().to_string() };
    let this_game = [
        ("Time", format::clock(game.ticks())),
        ("Rating", explain::rating(game)),
        ("Mistakes", game.mistakes().len().to_string()),
        ("Hints", hints),
    ];
    draw_figures(THIS_GAME, this_game, canvas);
    let tally = view.tally.cloned().unwrap_or_default();
    let all_games = [
        ("Best time", tally.best_ticks.map_or("–".to_owned(), format::clock)),
        ("Played", format::thousands(tally.played.into())),
        ("Solved", format!("{}%", tally.win_percent())),
        ("Win streak", format::thousands(tally.streak.into())),
    ];
    draw_figures(ALL_GAMES, all_games, canvas);
    draw_times(&tally, canvas);
}

/// The whole solution. Digits that the player did not reach are faint, and each mistake is boxed.
fn draw_solution(game: &Sudoku, canvas: &mut Canvas) {
    for (cell, area) in rule_grid(canvas, Point::default(), 22) {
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
        canvas.label(art::numeral(digit), area, style.centered());
    }
}

fn draw_figures(area: Rect, figures: [(&str, String); 4], canvas: &mut Canvas) {
    theme::panel(canvas, area, ORANGES);
    for (place, (caption, figure)) in row_of(4, area.inset(4), area.w, 0).into_iter().zip(figures) {
        theme::stat(canvas, place, caption, &figure, CREAM);
    }
}

fn draw_times(tally: &Tally, canvas: &mut Canvas) {
    let recent = &tally.recent[tally.recent.len().saturating_sub(CHARTED_GAMES)..];
    let longest = recent.iter().map(|outcome| outcome.ticks).max().unwrap_or(0);
    canvas.text("Recent times. A cross marks a loss.", CHART.origin().offset(2, -11), CAPTION);
    let plot = Plot::new(canvas, CHART, longest.into(), &format::clock(longest));
    for (index, outcome) in recent.iter().enumerate() {
        let is_lost = outcome.ending == Ending::Lost;
        let bar =
            plot.column(canvas, index, CHARTED_GAMES, outcome.ticks.into(), if is_lost { SLATES } else { ORANGES });
        if is_lost {
            theme::icon(canvas, theme::Icon::Cross, Point::new(bar.center().x, bar.bottom() - 6), RED);
        }
    }
}
