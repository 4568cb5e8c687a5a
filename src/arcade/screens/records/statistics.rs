//! The page of how the player is getting on: their best, their averages, a chart and the history of their best.

use super::{
    chart::{self, Chart, Tone},
    figures::{SHORT_RUN, average, latest},
    invitation,
    layout::{self, BEST_LINES, BESTS, FOOTER, best_line},
    scope::{Page, Scope},
    surround,
};
use crate::{
    arcade::{screens::badges::Badge, world::World},
    games::{Best, Category, History, Info, LONG_RUN, Ranking, Role, Tally},
    raster::{Canvas, Point, Rect, palette::*},
    text::{Message, records as text},
    ui::{
        format,
        theme::{self, BODY, Icon},
    },
};

/// No more bests than this leave room for a word of encouragement.
const FEW_BESTS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plotted {
    Results,
    Bests,
    Spread,
}

/// The categories that have been played, in the order of their modes. With none, the first mode stands in to invite.
pub fn subjects(info: &'static Info, world: &World) -> Vec<Category> {
    let tallies = &world.data.progress(info).tallies;
    let played = Vec::from_iter(info.all_categories().filter(|category| tallies.contains_key(category.id)));
    if played.is_empty() { vec![info.modes[0].category()] } else { played }
}

fn history(scope: Scope) -> History {
    scope.records().history(scope.subject, scope.world.data.person()).into_owned()
}

/// A mode that neither ends nor is ranked is only ever given up.
fn keeps_no_score(scope: Scope) -> bool {
    scope.subject.ranking() == Ranking::Unranked && scope.subject.mode.role == Role::Unending
}

/// The charts that have something to show.
pub fn charts(scope: Scope) -> Vec<Plotted> {
    let (history, tally) = (history(scope), scope.tally());
    let has_spread = scope.info().histogram.is_some() && tally.is_some_and(|tally| !tally.histogram.is_empty());
    let charts = [
        (Plotted::Results, !history.results.is_empty() && !keeps_no_score(scope)),
        (Plotted::Bests, !history.bests.is_empty() && scope.subject.ranking() != Ranking::Margin),
        (Plotted::Spread, has_spread),
    ];
    charts.into_iter().filter_map(|(chart, has_any)| has_any.then_some(chart)).collect()
}

pub fn plate_figures(scope: Scope) -> [(Message, String); 2] {
    let (played, ticks) = scope.tally().map_or((0, 0), |tally| (tally.played, tally.total_ticks));
    let time = format::clock(ticks.try_into().unwrap_or(u32::MAX));
    [(text::GAMES_PLAYED, format::thousands(played.into())), (text::TIME_PLAYED, time)]
}

/// `chosen` is a place among the [`charts`].
pub fn draw(canvas: &mut Canvas, scope: Scope, chosen: usize, has_focus: bool) {
    let (charts, history, ranking) = (charts(scope), history(scope), scope.subject.ranking());
    let (Some(tally), Some(&plotted)) = (scope.tally(), charts.get(chosen)) else {
        let sentence = match ranking {
            _ if keeps_no_score(scope) => text::KEEPS_NO_SCORE,
            Ranking::Time => text::NO_TIMES_YET,
            _ => text::NO_STATISTICS_YET,
        };
        return invitation::draw(canvas, scope, Page::Statistics, 0, &sentence);
    };
    for (area, (caption, figure)) in layout::figures().into_iter().zip(headlines(ranking, tally, &history)) {
        draw_headline(canvas, scope, area, &caption, figure);
    }
    for (index, &chart) in charts.iter().enumerate() {
        draw_choice(canvas, scope, layout::chart_choice(index), chart, index == chosen);
    }
    if has_focus {
        surround::draw_focus(canvas, layout::chart_choice(chosen).inset(-1), scope.info());
    }
    let chart = match plotted {
        Plotted::Results => Chart::of_results(ranking.of_a_run(), &history),
        Plotted::Bests => Chart::of_bests(ranking, &history, |best| day_of(scope, best)),
        Plotted::Spread => Chart::of_spread(tally),
    };
    chart.draw(canvas, scope);
    draw_legend(canvas, scope, plotted, &chart);
    if ranking == Ranking::Unranked {
        draw_wins_in_a_row(canvas, scope, tally);
    } else {
        draw_bests(canvas, scope, &history);
        draw_streak(canvas, scope, tally);
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Headline {
    Figure(String),
    /// What it will take to have one.
    Awaited(String),
}

/// The best, the short average and the long, each with its caption.
pub fn headlines(ranking: Ranking, tally: &Tally, history: &History) -> [(String, Headline); 3] {
    let results = &history.results;
    let awaited = |games: usize| {
        let sentence =
            if ranking.is_less_better() { text::WinMore { games }.text() } else { text::PlayMore { games }.text() };
        Headline::Awaited(sentence)
    };
    let over = |games: usize, fewest: usize| {
        let caption = match ranking {
            Ranking::Unranked | Ranking::Margin => text::WonOfLast { games }.text(),
            Ranking::Points | Ranking::Boards | Ranking::Time | Ranking::Fewest => text::AverageOfLast { games }.text(),
        };
        match fewest.saturating_sub(results.len()) {
            0 => (caption, Headline::Figure(average(ranking, latest(results, games)))),
            missing => (caption, awaited(missing)),
        }
    };
    let first = match (ranking, history.bests.last()) {
        (Ranking::Unranked, _) => (
            text::GAMES_WON.into(),
            Headline::Figure(text::WonOfPlayed { won: tally.won, played: tally.played }.text()),
        ),
        (_, Some(best)) => (text::YOUR_BEST.into(), Headline::Figure(ranking.show(best.figure))),
        (_, None) => (text::YOUR_BEST.into(), Headline::Awaited(text::NONE_YET.into())),
    };
    // Until there are fifty it takes in all, from one more than the short one does.
    let long_run = results.len().clamp(SHORT_RUN + 1, LONG_RUN);
    [first, over(SHORT_RUN, SHORT_RUN), over(long_run, SHORT_RUN + 1)]
}

fn draw_headline(canvas: &mut Canvas, scope: Scope, area: Rect, caption: &str, headline: Headline) {
    scope.tint(canvas, area);
    canvas.text(caption, Point::new(area.center().x, area.y + 4), scope.quiet().centered());
    let (under, large) = (Rect { y: area.y + 16, h: area.h - 18, ..area }, scope.heading().scale(2));
    match headline {
        Headline::Figure(figure) if large.width(&figure) < area.w => canvas.label(&figure, under, large.centered()),
        Headline::Figure(figure) => {
            canvas.label(&scope.heading().shorten(&figure, area.w), under, scope.heading().centered())
        }
        Headline::Awaited(sentence) => canvas.label(&sentence, under, scope.body().centered()),
    }
}

fn draw_choice(canvas: &mut Canvas, scope: Scope, area: Rect, chart: Plotted, is_chosen: bool) {
    let title = match chart {
        Plotted::Results => text::CHART_RESULTS,
        Plotted::Bests => text::CHART_BESTS,
        Plotted::Spread => text::CHART_SPREAD,
    };
    if is_chosen {
        canvas.fill_rounded(area, scope.info().accent.dark);
    } else {
        scope.tint(canvas, area);
    }
    canvas.label(&title, area, if is_chosen { BODY.color(WHITE) } else { scope.body() }.centered());
}

/// Which way is better, over the chart, and a key to its marks in the footer.
fn draw_legend(canvas: &mut Canvas, scope: Scope, plotted: Plotted, chart: &Chart) {
    let (quiet, choices) = (scope.quiet(), layout::CHART_CHOICES);
    if plotted == Plotted::Spread {
        return scope.info().histogram.iter().for_each(|caption| canvas.label(caption, FOOTER, quiet));
    }
    let better = if scope.subject.ranking() == Ranking::Time { text::FASTER } else { text::BETTER };
    canvas.label(&better, choices, quiet.right());
    let arrow = Point::new(choices.right() - quiet.width(&better) - 8, choices.center().y);
    theme::icon(canvas, Icon::Up, arrow, scope.inks().heading);

    let rest_of_footer = |from: Rect| Rect { w: FOOTER.right() - from.x, ..from };
    let mut key = Rect { y: FOOTER.y + 2, w: 9, h: 9, ..FOOTER };
    for (tone, name) in [(Tone::Best, text::KEY_BEST), (Tone::Assisted, text::KEY_ASSISTED)] {
        if chart.bars.iter().any(|bar| bar.tone == tone) {
            chart::draw_bar(canvas, scope, key, tone);
            canvas.label(&name, rest_of_footer(key.offset(13, 0)), quiet);
            key.x += quiet.width(&name) + 25;
        }
    }
    if chart.trend.len() > 1 {
        chart::draw_trend(canvas, &[key.origin().offset(0, 6), key.origin().offset(9, 2)]);
        canvas.label(&text::KeyTrend { games: SHORT_RUN }.text(), rest_of_footer(key.offset(14, 0)), quiet);
    }
}

fn day_of(scope: Scope, best: &Best) -> String {
    best.date.map_or(text::UNDATED.into(), |date| scope.day(date))
}

/// Heads the panel beside the chart.
fn draw_side_panel(canvas: &mut Canvas, scope: Scope, title: Message) {
    let area = Rect { y: BESTS.y + 2, ..best_line(0) };
    scope.tint(canvas, BESTS);
    canvas.label(&title, area, scope.heading().centered());
    scope.rule(canvas, Rect { y: area.bottom() + 2, h: 1, ..area });
}

/// Where nothing is ranked, there is no best but a run of wins.
fn draw_wins_in_a_row(canvas: &mut Canvas, scope: Scope, tally: &Tally) {
    draw_side_panel(canvas, scope, text::WINS_IN_A_ROW);
    Badge::Flame.draw(canvas, best_line(1).center());
    canvas.label(&format::thousands(tally.wins().now.into()), best_line(3), scope.heading().scale(2).centered());
    canvas.label(&text::MostInARow { best: tally.wins().best }.text(), best_line(5), scope.quiet().centered());
}

/// The newest is at the top, and the very first is always at the bottom.
fn draw_bests(canvas: &mut Canvas, scope: Scope, history: &History) {
    draw_side_panel(canvas, scope, text::HISTORY_OF_BEST);
    if history.bests.len() <= FEW_BESTS {
        Badge::Trophy.draw(canvas, best_line(FEW_BESTS + 1).center());
        let sentence = if history.bests.is_empty() { text::SET_A_BEST } else { text::BEAT_YOUR_BEST };
        canvas.paragraph(
            &sentence,
            Rect { h: 2 * scope.quiet().line_height(), ..best_line(FEW_BESTS + 2).offset(0, 8) },
            scope.quiet().centered(),
        );
    }
    let Some((first, later)) = history.bests.split_first() else { return };
    // A line of dots stands for those that are left out.
    let shown = if later.len() < BEST_LINES { later.len() } else { BEST_LINES - 2 };
    let lines = later.iter().rev().take(shown).map(Some).chain((shown < later.len()).then_some(None));
    for (index, best) in lines.chain([Some(first)]).enumerate() {
        let Some(best) = best else {
            canvas.label("· · ·", best_line(index), scope.quiet().centered());
            continue;
        };
        let (figure, style) =
            (scope.subject.ranking().show(best.figure), if index == 0 { scope.heading() } else { scope.body() });
        canvas.label(&day_of(scope, best), best_line(index), scope.quiet());
        canvas.label(&style.shorten(&figure, 76), best_line(index), style.right());
        if best.assisted {
            let at =
                Point::new(best_line(index).right() - style.width(&figure).min(76) - 8, best_line(index).center().y);
            theme::icon(canvas, Icon::Bulb, at, scope.inks().quiet);
        }
    }
}

/// A mode that has never been won may have no way to win, so nothing is said of it.
fn draw_streak(canvas: &mut Canvas, scope: Scope, tally: &Tally) {
    let sentence = if scope.subject.mode.role == Role::Daily {
        let streak = scope.world.data.daily_streak(scope.world.today);
        text::DailyStreak { now: streak.now, best: streak.best }.text()
    } else if tally.won > 0 {
        text::WinStreak { percent: tally.win_percent(), now: tally.wins().now, best: tally.wins().best }.text()
    } else {
        return;
    };
    canvas.label(&sentence, FOOTER, scope.quiet().right());
}
