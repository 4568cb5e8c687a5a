//! The result: its headline, figures and charts.

use super::{
    BlocksGame,
    panels::{self, TEAMS},
    readout,
};
use crate::{
    games::{RESULT_PAGE, ViewOf},
    raster::{Canvas, Point, Rect, palette::*},
    rules::{
        Ending, Rules,
        blocks::{Blocks, Goal, game::SPLITS, terms::LINES_A_LEVEL},
    },
    ui::{
        chart::{Plot, Series},
        format, row_of,
        theme::{self, BODY, CAPTION, HEADING},
    },
};

const HEADLINE: Rect = Rect { h: 42, ..RESULT_PAGE };
const TABLE: Rect = Rect::new(0, 48, 230, 152);
const CHART: Rect = Rect::new(238, 62, 262, 138);
const SPLIT_TIMES: Rect = Rect { y: 156, h: 44, ..CHART };

pub fn verdict(game: &Blocks) -> String {
    let has_won = game.outcome().is_some_and(|outcome| outcome.ending == Ending::Won);
    match (game.terms().goal, has_won) {
        (Goal::Cpu(_), true) => "You win!".into(),
        (Goal::Versus, true) => "Player 1 wins!".into(),
        (Goal::Cpu(_) | Goal::Versus, false) => format!("{} wins!", readout::name(game, 1)),
        (Goal::Marathon, true) => "Marathon complete!".into(),
        (Goal::Sprint, true) => format!("40 lines in {}", format::stopwatch(game.ticks())),
        (Goal::Dig, true) => format!("Dug out in {}", format::stopwatch(game.ticks())),
        (Goal::Ultra, true) => "Time's up!".into(),
        _ => "Game over".into(),
    }
}

pub fn draw(view: &ViewOf<BlocksGame>, canvas: &mut Canvas) {
    let game = view.rules;
    if game.terms().goal.is_match() {
        for (seat, place) in row_of(2, HEADLINE, 246, 8).into_iter().enumerate() {
            theme::panel(canvas, place, TEAMS[seat]);
            canvas.label(readout::name(game, seat), place.inset(14), HEADING.color(TEAMS[seat].light));
            panels::stars(canvas, Point::new(place.right() - 30, place.center().y), &game.players()[seat]);
        }
    } else {
        theme::panel(canvas, HEADLINE, CYANS);
        for ((caption, figure, color), place) in readout::scoreboard(view).iter().zip(row_of(5, HEADLINE, 98, 0)) {
            // It is the best from before this game, which may have beaten it.
            let caption = if *caption == readout::BEST { "PREVIOUS BEST" } else { caption };
            theme::stat(canvas, place, caption, figure, *color);
        }
    }
    draw_table(game, canvas);
    if game.terms().goal == Goal::Sprint {
        draw_pace(game, Rect { h: SPLIT_TIMES.y - CHART.y - 4, ..CHART }, canvas);
        draw_splits(view, canvas);
    } else {
        draw_pace(game, CHART, canvas);
    }
}

fn rows(game: &Blocks, seat: usize) -> Vec<(&'static str, String)> {
    let figures = &game.players()[seat].figures;
    let counts = [
        ("Pieces", figures.pieces),
        ("Attack", figures.attack),
        ("Quads", figures.quads),
        ("T-spins", figures.spins),
        ("Longest combo", figures.best_combo.into()),
    ];
    let rates = readout::figures(game, seat).map(|reading| (reading.name, reading.value));
    rates.into_iter().chain(counts.map(|(name, count)| (name, format::thousands(count.into())))).collect()
}

fn draw_table(game: &Blocks, canvas: &mut Canvas) {
    theme::well(canvas, TABLE);
    for (seat, team) in TEAMS.iter().enumerate().take(game.players().len()) {
        let color = if game.players().len() == 1 { WHITE } else { team.base };
        let from_right = 52 * (game.players().len() - 1 - seat) as i32;
        for (index, (name, value)) in (0..).zip(rows(game, seat)) {
            let line = Rect::new(TABLE.x + 10, TABLE.y + 4 + 16 * index, TABLE.w - 20, 16);
            if seat == 0 {
                canvas.label(name, line, BODY);
            }
            canvas.label(&value, line.offset(-from_right, 0), BODY.color(color).right());
        }
    }
}

fn draw_pace(game: &Blocks, area: Rect, canvas: &mut Canvas) {
    canvas.text("PACE, IN PIECES A SECOND", area.origin().offset(2, -12), CAPTION);
    canvas.text(&format::clock(game.ticks()), Point::new(area.right() - 2, area.y - 12), CAPTION.right());
    let paces: Vec<_> = game.players().iter().map(|player| player.figures.pace(game.ticks())).collect();
    let top = paces.iter().flatten().copied().fold(100, u64::max).div_ceil(100);
    let plot = Plot::new(canvas, area, 100 * top, &top.to_string());
    for (values, ramp) in paces.iter().zip(TEAMS).rev() {
        plot.line(canvas, &Series { values, ramp });
    }
}

fn draw_splits(view: &ViewOf<BlocksGame>, canvas: &mut Canvas) {
    theme::well(canvas, SPLIT_TIMES);
    for (index, place) in row_of(SPLITS, SPLIT_TIMES, 64, 0).into_iter().enumerate() {
        let top = Point::new(place.center().x, place.y + 6);
        let time = view.rules.splits().get(index).map_or("–".into(), |&ticks| format::stopwatch(ticks));
        canvas.text(&format!("{} LINES", (index as u32 + 1) * LINES_A_LEVEL), top, CAPTION.centered());
        canvas.text(&time, top.offset(0, 11), BODY.color(WHITE).centered());
        if let Some((difference, color)) = readout::against_best(view, index) {
            canvas.text(&difference, top.offset(0, 25), CAPTION.color(color).centered());
        }
    }
}
