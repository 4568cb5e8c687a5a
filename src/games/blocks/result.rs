//! The result: its headline, figures and charts.

use super::{
    layout::result as layout,
    memory::Memory,
    view::{
        panels::{self, TEAMS},
        readings,
    },
    wording::{self, NO_FIGURE},
};
use crate::{
    games::{Summary, View},
    raster::{Canvas, Rect, palette::*},
    rules::{
        Ending, Rules,
        blocks::{
            Blocks, Goal,
            terms::{LINES_A_LEVEL, ROUNDS_TO_WIN, SPRINT_LINES},
        },
    },
    text::{Message, blocks as text, thousands},
    ui::{
        chart::{Plot, Series},
        format, name,
        theme::{self, BODY, CAPTION, HEADING},
    },
};

pub fn summary(game: &Blocks) -> Summary {
    let is_versus = game.terms().goal == Goal::Versus;
    let winner = game.players().iter().position(|player| is_versus && player.wins == ROUNDS_TO_WIN);
    let summary = Summary { winner, ..Summary::new(verdict(game)) };
    if game.terms().goal.is_match() { Summary { again: text::REMATCH, ..summary } } else { summary }
}

fn verdict(game: &Blocks) -> String {
    let has_won = game.outcome().is_some_and(|outcome| outcome.ending == Ending::Won);
    let time = format::stopwatch(game.ticks());
    match (game.terms().goal, has_won) {
        (Goal::Cpu(_), true) => text::VERDICT_YOU_WIN.into(),
        (Goal::Versus, true) => text::VerdictWinner { name: wording::side_name(game, 0) }.text(),
        (Goal::Cpu(_) | Goal::Versus, false) => text::VerdictWinner { name: wording::side_name(game, 1) }.text(),
        (Goal::Marathon, true) => text::VERDICT_MARATHON.into(),
        (Goal::Sprint, true) => text::VerdictSprint { lines: SPRINT_LINES, time }.text(),
        (Goal::Dig, true) => text::VerdictDig { time }.text(),
        (Goal::Ultra, true) => text::VERDICT_TIME_UP.into(),
        _ => text::VERDICT_GAME_OVER.into(),
    }
}

pub fn draw(view: &View<Blocks, Memory>, canvas: &mut Canvas) {
    let game = view.rules;
    if game.terms().goal.is_match() {
        draw_players(view, canvas);
    } else {
        draw_scoreboard(view, canvas);
    }
    draw_table(game, canvas);
    if game.terms().goal == Goal::Sprint {
        draw_pace(game, layout::SPRINT_CHART, canvas);
        draw_splits(view, canvas);
    } else {
        draw_pace(game, layout::CHART, canvas);
    }
}

fn draw_players(view: &View<Blocks, Memory>, canvas: &mut Canvas) {
    for (seat, panel) in layout::player_panels().enumerate() {
        theme::panel(canvas, panel.area, TEAMS[seat]);
        name::draw(canvas, wording::player_name(view, seat), panel.name, HEADING.color(TEAMS[seat].light));
        panels::draw_stars(canvas, panel.stars, &view.rules.players()[seat]);
    }
}

fn draw_scoreboard(view: &View<Blocks, Memory>, canvas: &mut Canvas) {
    // The best is from before this game, which may have beaten it.
    let stats = readings::scoreboard(view, text::STAT_PREVIOUS_BEST);
    theme::panel(canvas, layout::HEADLINE, CYANS);
    for ((caption, figure, color), place) in stats.iter().zip(layout::headline_stats(stats.len())) {
        theme::stat(canvas, place, caption, figure, *color);
    }
}

fn table_rows(game: &Blocks, seat: usize) -> impl Iterator<Item = (Message, String)> {
    let figures = &game.players()[seat].figures;
    let counts = [
        (text::TOTAL_PIECES, figures.pieces),
        (text::TOTAL_ATTACK, figures.attack),
        (text::TOTAL_QUADS, figures.quads),
        (text::TOTAL_T_SPINS, figures.spins),
        (text::LONGEST_COMBO, figures.best_combo.into()),
    ];
    let rates = readings::figures(game, seat).map(|reading| (reading.name, reading.value));
    rates.into_iter().chain(counts.map(|(name, count)| (name, thousands(count.into()))))
}

fn draw_table(game: &Blocks, canvas: &mut Canvas) {
    let players = game.players().len();
    theme::well(canvas, layout::TABLE);
    for (seat, team) in TEAMS.iter().enumerate().take(players) {
        let color = if players == 1 { WHITE } else { team.base };
        for (index, (name, value)) in (0..).zip(table_rows(game, seat)) {
            if seat == 0 {
                canvas.label(&name, layout::table_line(index), BODY);
            }
            canvas.label(&value, layout::table_figure(index, seat, players), BODY.color(color).right());
        }
    }
}

fn draw_pace(game: &Blocks, area: Rect, canvas: &mut Canvas) {
    canvas.text(&text::PACE_CHART, layout::CHART_TITLE, CAPTION);
    canvas.text(&format::clock(game.ticks()), layout::CHART_CLOCK, CAPTION.right());
    let paces: Vec<_> = game.players().iter().map(|player| player.figures.pace(game.ticks())).collect();
    // A pace is in hundredths, and the chart ends at a whole number.
    let top = paces.iter().flatten().copied().fold(100, u64::max).div_ceil(100);
    let plot = Plot::new(canvas, area, 100 * top, &top.to_string());
    for (values, ramp) in paces.iter().zip(TEAMS).rev() {
        plot.line(canvas, &Series { values, ramp });
    }
}

fn draw_splits(view: &View<Blocks, Memory>, canvas: &mut Canvas) {
    theme::well(canvas, layout::SPLIT_TIMES);
    for (index, column) in layout::split_columns().enumerate() {
        let lines = (index as u32 + 1) * LINES_A_LEVEL;
        let time = view.rules.splits().get(index).map_or(NO_FIGURE.into(), |&ticks| format::stopwatch(ticks));
        canvas.text(&text::SplitLines { lines }.text(), column.lines, CAPTION.centered());
        canvas.text(&time, column.time, BODY.color(WHITE).centered());
        if let Some((difference, color)) = wording::split_against_best(view, index) {
            canvas.text(&difference, column.against_best, CAPTION.color(color).centered());
        }
    }
}
