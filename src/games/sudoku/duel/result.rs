//! What the console says of a finished duel, and the chart of its points.

use crate::{
    games::{
        Advice, Fact, Figure, Page, SEAT_COLOURS, Side, Summary, View, match_verdict,
        page_board::{self as board, Scale},
        seat_name,
        sudoku::{assets::LATER_PAGE, menu_cards::MENU},
    },
    raster::Canvas,
    rules::{
        Strength,
        sudoku::duel::{Duel, SEATS},
    },
    text::{result, seats, sudoku, sudoku_duel as text},
    ui::{format, name, theme::BODY},
};

/// How many moments the chart shows.
const SAMPLES: u64 = 120;

const ADVICE: Advice<Duel> = Advice {
    tips: &[
        (|duel| people(duel).any(|seat| duel.misses_of(seat).count() >= 3), text::ADVICE_CHECK),
        (has_beaten_a_lesser_bot, text::ADVICE_STRONGER),
        (|duel| duel.points(0) > 2 * duel.points(1) || duel.points(1) > 2 * duel.points(0), text::ADVICE_HANDICAP),
        (|duel| people(duel).any(|seat| 2 * units(duel, seat) < units(duel, SEATS - 1 - seat)), text::ADVICE_UNITS),
    ],
    otherwise: text::ADVICE_FOLLOW,
};

fn people(duel: &Duel) -> impl Iterator<Item = usize> {
    (0..SEATS).filter(|&seat| duel.lineup()[seat].bot.is_none())
}

fn units(duel: &Duel, seat: usize) -> usize {
    duel.claims_of(seat).map(|claim| claim.units as usize).sum()
}

fn has_beaten_a_lesser_bot(duel: &Duel) -> bool {
    duel.leader() == Some(0) && duel.lineup()[1].bot.is_some_and(|strength| strength < Strength::Master)
}

pub fn summary(duel: &Duel) -> Summary {
    let (lineup, winner) = (duel.lineup(), duel.leader());
    let sides = (0..SEATS).map(|seat| Side { name: seat_name(&lineup, seat), score: duel.points(seat).into() });
    let fact = |caption, count: fn(&Duel, usize) -> usize| {
        Fact::of_sides(caption, (0..SEATS).map(|seat| count(duel, seat).to_string()))
    };
    let facts = vec![
        fact(text::FACT_CELLS, |duel, seat| duel.claims_of(seat).count()),
        fact(text::FACT_UNITS, units),
        fact(sudoku::RESULT_MISTAKES, |duel, seat| duel.misses_of(seat).count()),
        Fact::new(result::TIME, format::clock(duel.ticks())),
    ];
    let plain = Summary::new(match_verdict(&lineup, winner), Figure::Match(sides.collect()), ADVICE.on(duel), facts);
    Summary { winner, again: seats::REMATCH, ..plain }
}

pub fn pages<'a>(view: &'a View<Duel>) -> Vec<Page<'a>> {
    Vec::from_iter(
        Page::of(text::PAGE_RACE, (view.rules.claims().len() > 1).then_some(view), draw_race)
            .map(|page| page.on(&LATER_PAGE)),
    )
}

fn draw_race(view: &View<Duel>, canvas: &mut Canvas) {
    let (duel, lineup) = (view.rules, view.rules.lineup());
    let top = duel.points(0).max(duel.points(1));
    let scale = Scale::reaching(top.into(), 1);
    board::caption(canvas, MENU.inks, &text::RACE_CAPTION, &text::RACE_EXPLAINED);
    board::name_ends(canvas, MENU.inks, &result::CHART_START, &result::CHART_END);
    scale.draw(canvas, MENU.inks, format::thousands);
    for (seat, &ramp) in SEAT_COLOURS.iter().enumerate().take(SEATS) {
        let points_by = |sample: u64| {
            let is_made = |tick: u32| u64::from(tick) * SAMPLES <= u64::from(duel.ticks()) * sample;
            duel.claims_of(seat).filter(|claim| is_made(claim.tick)).map(|claim| u64::from(duel.worth(claim))).sum()
        };
        scale.draw_line(canvas, &Vec::from_iter((0..=SAMPLES).map(points_by)), ramp.dark);
        let [swatch, label] = board::key(seat, SEATS);
        canvas.fill_rounded(swatch, ramp.dark);
        name::draw(canvas, view.name_at(&lineup, seat), label, BODY.color(MENU.inks.body));
    }
}
