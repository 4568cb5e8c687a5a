//! What the console says of a finished race, and its chart of the stages.

use crate::{
    games::{
        Advice, Fact, Figure, Page, SEAT_COLOURS, Side, Summary, View, match_verdict, seat_name,
        shades::{
            layout::{
                race as layout,
                result::{CHART, CHART_TITLE, FEWEST_COLUMNS, column_number},
            },
            view::cursors::draw_badge,
        },
    },
    raster::{Canvas, palette::SLATES},
    rules::{
        Rules, Strength, TICKS_PER_SECOND,
        shades::race::{Heat, Race},
    },
    text::{result, seats, shades as text},
    ui::{
        chart::Plot,
        format, name,
        theme::{BODY, CAPTION},
    },
};

/// A person who missed this often lost more by it than by looking slowly.
const MANY_MISSES: u32 = 3;

const ADVICE: Advice<Race> = Advice {
    tips: &[
        (|race| people(race).any(|seat| race.cursors()[seat].misses >= MANY_MISSES), text::ADVICE_RACE_FREEZE),
        (has_beaten_only_lesser_bots, text::ADVICE_RACE_STRONGER),
        (|race| people(race).any(|seat| 2 * race.points(seat) < race.most_points()), text::ADVICE_RACE_HEAD_START),
    ],
    otherwise: text::ADVICE_RACE_WRAP,
};

fn people(race: &Race) -> impl Iterator<Item = usize> {
    (0..race.lineup().len()).filter(|&seat| race.lineup()[seat].bot.is_none())
}

fn has_beaten_only_lesser_bots(race: &Race) -> bool {
    let are_lesser = race.lineup()[1..].iter().all(|rival| rival.bot.is_some_and(|bot| bot < Strength::Master));
    race.leader() == Some(0) && are_lesser
}

pub fn summary(race: &Race) -> Summary {
    let (lineup, winner) = (race.lineup(), race.leader());
    let sides = (0..lineup.len()).map(|seat| Side { name: seat_name(lineup, seat), score: race.points(seat) as u64 });
    let plain =
        Summary::new(match_verdict(lineup, winner), Figure::Match(sides.collect()), ADVICE.on(race), facts(race));
    Summary { winner, again: seats::REMATCH, ..plain }
}

fn facts(race: &Race) -> Vec<Fact> {
    let fastest = |seat| {
        let ticks = race.heats().iter().filter(|heat| heat.takers.contains(&seat)).map(|heat| heat.ticks).min();
        ticks.map_or("×".into(), |ticks| format!("{:.1}", f64::from(ticks) / f64::from(TICKS_PER_SECOND)))
    };
    vec![
        Fact::of_sides(text::RESULT_MISSES, race.cursors().iter().map(|cursor| cursor.misses.to_string())),
        Fact::of_sides(text::RESULT_FASTEST, (0..race.lineup().len()).map(fastest)),
        Fact::new(text::RESULT_STAGES, race.heats().len().to_string()),
        Fact::new(result::TIME, format::clock(race.outcome().map_or(0, |outcome| outcome.ticks))),
    ]
}

pub fn pages<'a>(view: &'a View<Race>) -> Vec<Page<'a>> {
    let page =
        Page::comparing(text::PAGE_TIMES, view.rules.heats().to_vec(), |heats, canvas| draw_heats(heats, view, canvas));
    page.into_iter().collect()
}

/// A column for each stage, as tall as it took, under the badge of whoever took it.
fn draw_heats(heats: &[Heat], view: &View<Race>, canvas: &mut Canvas) {
    let lineup = view.rules.lineup();
    canvas.text(&text::CHART_TITLE, CHART_TITLE, BODY);
    for seat in 0..lineup.len() {
        let (badge, label) = layout::legend(seat, lineup.len());
        draw_badge(canvas, seat, badge);
        name::draw(canvas, view.name_at(lineup, seat), label, BODY);
    }
    // A second to spare leaves room for the badges.
    let seconds = heats.iter().map(|heat| heat.ticks).max().unwrap_or(0).div_ceil(TICKS_PER_SECOND) + 1;
    let top_label = text::ChartSeconds { seconds: seconds.to_string() }.text();
    let plot = Plot::new(canvas, CHART, (seconds * TICKS_PER_SECOND).into(), &top_label);
    let columns = heats.len().max(FEWEST_COLUMNS);
    for (number, heat) in (1_usize..).zip(heats) {
        let colours = heat.takers.first().map_or(SLATES, |&seat| SEAT_COLOURS[seat]);
        let column = plot.column(canvas, number - 1, columns, heat.ticks.into(), colours);
        for (index, &seat) in heat.takers.iter().enumerate() {
            draw_badge(canvas, seat, layout::chart_badge(column, index));
        }
        if columns == FEWEST_COLUMNS || number == 1 || number.is_multiple_of(5) {
            canvas.text(&number.to_string(), column_number(column), CAPTION.centered());
        }
    }
}
