//! The charts of a page of statistics: what each one shows, and drawing it.

use super::{
    figures::{SHORT_RUN, Scale, figure_of, mean},
    layout::CHART,
    scope::Scope,
};
use crate::{
    games::{Best, History, Ranking, Tally},
    raster::{Canvas, Point, Rect, palette::*},
    rules::Outcome,
    text::records as text,
    ui::format,
};

const WIDEST_PITCH: i32 = 66;
const WIDEST_BAR: i32 = 34;
/// The room over the tallest bar and under the floor, for labels.
const HEADROOM: i32 = 17;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    /// As good as the best.
    Best,
    /// Played with help.
    Assisted,
}

pub struct Bar {
    /// From 0 to 1, as are all heights here.
    pub height: f64,
    pub tone: Tone,
    /// Shown over and under it, if all bars have room for theirs.
    over: String,
    under: String,
}

#[derive(Default)]
pub struct Chart {
    pub bars: Vec<Bar>,
    /// The heights that are ruled and named.
    marks: Vec<(f64, String)>,
    /// The height of the short average at each bar, from the first that has one.
    pub trend: Vec<f64>,
    /// What stands under its two ends, when the bars have no labels there.
    ends: [String; 2],
}

fn marks(ranking: Ranking, scale: Scale) -> Vec<(f64, String)> {
    let name = |figure| match ranking {
        Ranking::Unranked => if figure == scale.top { text::WON } else { text::LOST }.into(),
        ranked => ranked.show(figure),
    };
    let mut figures = vec![scale.top, scale.bottom];
    figures.dedup();
    figures.into_iter().map(|figure| (scale.height(figure as f64), name(figure))).collect()
}

impl Chart {
    /// The latest results, on a scale that reaches the best.
    pub fn of_results(ranking: Ranking, history: &History) -> Self {
        let (results, best) = (&history.results, history.bests.last().filter(|_| ranking != Ranking::Unranked));
        let figures = results.iter().map(|outcome| figure_of(ranking, outcome));
        let scale = Scale::to_fit(ranking, figures.chain(best.map(|best| best.figure)));
        let bar = |outcome: &Outcome| {
            let figure = figure_of(ranking, outcome);
            let tone = match best {
                Some(best) if (best.figure, best.assisted) == (figure, outcome.assisted) => Tone::Best,
                _ if outcome.assisted => Tone::Assisted,
                _ => Tone::Plain,
            };
            let over = if ranking == Ranking::Unranked { String::new() } else { ranking.show(figure) };
            Bar { height: scale.height(figure as f64), tone, over, under: String::new() }
        };
        let ends = if results.len() > 1 { [text::OLDEST, text::NEWEST].map(String::from) } else { Default::default() };
        Self {
            bars: results.iter().map(bar).collect(),
            marks: marks(ranking, scale),
            trend: results.windows(SHORT_RUN).map(|run| scale.height(mean(ranking, run))).collect(),
            ends,
        }
    }

    /// A best without help ranks above all with it, however slow. Those before it would stand taller, so are left out.
    pub fn of_bests(ranking: Ranking, history: &History, day: impl Fn(&Best) -> String) -> Self {
        let ranks_alike = |one: &Best, next: &Best| ranking != Ranking::Time || one.assisted == next.assisted;
        let bests = history.bests.chunk_by(ranks_alike).last().unwrap_or_default();
        let scale = Scale::to_fit(ranking, bests.iter().map(|best| best.figure));
        let bar = |best: &Best| Bar {
            height: scale.height(best.figure as f64),
            tone: if Some(best) == bests.last() { Tone::Best } else { Tone::Plain },
            over: ranking.show(best.figure),
            under: day(best),
        };
        let ends = [bests.first(), bests.last()].map(|best| best.map(&day).unwrap_or_default());
        Self { bars: bests.iter().map(bar).collect(), marks: marks(ranking, scale), trend: Vec::new(), ends }
    }

    /// The game's own histogram.
    pub fn of_spread(tally: &Tally) -> Self {
        let most = tally.histogram.values().copied().max().unwrap_or(0).max(1);
        let bar = |(bucket, &count): (&u32, &u32)| Bar {
            height: f64::from(count) / f64::from(most),
            tone: Tone::Plain,
            over: format::thousands(count.into()),
            under: bucket.to_string(),
        };
        Self { bars: tally.histogram.iter().map(bar).collect(), ..Self::default() }
    }

    pub fn draw(&self, canvas: &mut Canvas, scope: Scope) {
        scope.tint(canvas, CHART);
        let (canvas, quiet) = (&mut canvas.clipped(CHART), scope.quiet());
        let margin = self.marks.iter().map(|(_, name)| quiet.width(name) + 4).max().unwrap_or(0) + 6;
        let plot = Rect::new(CHART.x + margin, CHART.y + HEADROOM, CHART.w - margin - 6, CHART.h - 2 * HEADROOM);
        let y_of = |height: f64| plot.bottom() - (height * f64::from(plot.h)).round() as i32;
        for (height, name) in &self.marks {
            scope.rule(canvas, Rect { y: y_of(*height), h: 1, ..plot });
            canvas.text(name, Point::new(plot.x - 4, y_of(*height) - 4), quiet.right());
        }
        canvas.fill(Rect { y: plot.bottom(), h: 1, ..plot }, scope.inks().quiet);

        let count = self.bars.len() as i32;
        let pitch = (plot.w / count.max(1)).clamp(1, WIDEST_PITCH);
        let x_of = |index: usize| plot.center().x + (2 * index as i32 + 1 - count) * pitch / 2;
        let all_fit = |label: fn(&Bar) -> &str| self.bars.iter().all(|bar| quiet.width(label(bar)) + 2 <= pitch);
        let has_overs = all_fit(|bar| &bar.over);
        let has_unders = all_fit(|bar| &bar.under) && self.bars.iter().any(|bar| !bar.under.is_empty());
        let width = (pitch - 1 - pitch / 6).clamp(1, WIDEST_BAR);
        for (index, bar) in self.bars.iter().enumerate() {
            let top = y_of(bar.height).min(plot.bottom() - 2);
            draw_bar(canvas, scope, Rect::new(x_of(index) - width / 2, top, width, plot.bottom() - top), bar.tone);
            if has_overs {
                // Above any rules and lines, which would strike it through.
                let y = if self.marks.is_empty() { top } else { plot.y };
                canvas.text(&bar.over, Point::new(x_of(index), y - 13), scope.body().centered());
            }
            if has_unders {
                canvas.text(&bar.under, Point::new(x_of(index), plot.bottom() + 4), quiet.centered());
            }
        }
        if !has_unders {
            canvas.text(&self.ends[0], Point::new(plot.x, plot.bottom() + 4), quiet);
            canvas.text(&self.ends[1], Point::new(plot.right(), plot.bottom() + 4), quiet.right());
        }
        let trend = (SHORT_RUN - 1..).zip(&self.trend).map(|(index, &height)| Point::new(x_of(index), y_of(height)));
        draw_trend(canvas, &Vec::from_iter(trend));
    }
}

pub fn draw_bar(canvas: &mut Canvas, scope: Scope, area: Rect, tone: Tone) {
    let ramp = match tone {
        Tone::Plain => scope.info().accent,
        Tone::Best => GOLDS,
        Tone::Assisted => SLATES,
    };
    canvas.fill(area, if tone == Tone::Best { ramp.base } else { ramp.dark });
    canvas.fill(Rect { x: area.right() - 1 - area.w / 8, w: 1 + area.w / 8, ..area }, ramp.deep);
    canvas.fill(Rect { h: area.h.min(3), ..area }, if tone == Tone::Best { ramp.deep } else { ramp.base });
    if tone == Tone::Assisted {
        (area.y + 4..area.bottom()).step_by(3).for_each(|y| canvas.fill(Rect { y, h: 1, ..area }, ramp.light));
    }
}

/// White with a dark edge, so that it shows over bars, paper and night alike.
pub fn draw_trend(canvas: &mut Canvas, points: &[Point]) {
    for (width, color) in [(3, VOID), (1, WHITE)] {
        points.windows(2).for_each(|pair| canvas.line(pair[0], pair[1], width, color));
    }
}
