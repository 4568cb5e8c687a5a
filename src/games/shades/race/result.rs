//! What the console says of a finished race, and its chart of the stages.

use crate::{
    games::{
        Advice, Fact, Figure, Inks, Page, SEAT_COLOURS, Side, Summary, View, match_verdict, page_board as board,
        seat_name,
        shades::{assets::LATER_PAGE, layout::race as layout, result::strokes, view::cursors::draw_badge},
    },
    raster::{
        Canvas,
        palette::{COCOA, MIST},
    },
    rules::{
        Rules, Strength, TICKS_PER_SECOND,
        shades::race::{Heat, Race},
    },
    text::{result, seats, shades as text},
    ui::{format, name, theme::BODY},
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
        ticks.map_or("–".into(), |ticks| format!("{:.1}", f64::from(ticks) / f64::from(TICKS_PER_SECOND)))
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
    Vec::from_iter(page.map(|page| page.on(&LATER_PAGE)))
}

/// A column for each stage, as tall as it took, under the badge of whoever took it.
fn draw_heats(heats: &[Heat], view: &View<Race>, canvas: &mut Canvas) {
    let lineup = view.rules.lineup();
    board::caption(canvas, Inks::ON_PAPER, &text::CHART_TITLE, &text::CHART_EXPLAINED_IN_RACE);
    for seat in 0..lineup.len() {
        let [badge, label] = board::key(seat, lineup.len());
        draw_badge(canvas, seat, badge.center());
        name::draw(canvas, view.name_at(lineup, seat), label, BODY.color(COCOA));
    }
    let paint = |heat: &Heat| heat.takers.first().map_or(MIST, |&seat| SEAT_COLOURS[seat].base);
    let times = Vec::from_iter(heats.iter().map(|heat| (heat.ticks, paint(heat))));
    for (stroke, heat) in strokes::draw(canvas, &times).into_iter().zip(heats) {
        for (index, &seat) in heat.takers.iter().enumerate() {
            draw_badge(canvas, seat, layout::chart_badge(stroke, index));
        }
    }
}
