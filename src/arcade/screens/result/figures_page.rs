//! The last page: the figures that the first had no room for, the seed, and the statistics of the round's kind.

use super::{furniture, layout, solo_card::FACTS_ON_CARD};
use crate::{
    arcade::{round::CurrentRound, seats::portrait_at, world::World},
    games::{Audience, Context, Fact, Figure, Inks, Role, SEAT_COLOURS, Side, Summary},
    raster::{Canvas, Rect, palette::VOID},
    text::{Message, records, result as text},
    ui::{
        format, name,
        theme::{BODY, HEADING},
    },
};

/// A heading, and the lines under it.
type Section = (String, Vec<Fact>);

pub fn draw(round: &CurrentRound, summary: &Summary, world: &World, canvas: &mut Canvas) {
    let (info, kind) = (round.game.info(), round.session.category().title);
    let (inks, totals) = (info.menu.inks, totals(round, world.context(round, Audience::Player)));
    if let Figure::Match(sides) = &summary.figure {
        let (each, both): (Vec<_>, Vec<_>) = summary.facts.iter().partition(|fact| fact.sides.len() == sides.len());
        let shared = both.into_iter().cloned().chain(deal(round)).collect();
        furniture::draw(info, furniture::MATCH_FIGURES_PAGE, &text::FIGURES, canvas);
        draw_sides(round, sides, &each, world, canvas);
        draw_ledger(
            &[(text::THIS_MATCH.into(), shared), (text::ALL_MATCHES.into(), totals)],
            layout::THIS_MATCH,
            inks,
            canvas,
        );
    } else {
        let more = summary.facts.iter().skip(FACTS_ON_CARD).cloned().chain(deal(round)).collect();
        furniture::draw(info, furniture::FIGURES_PAGE, &text::FIGURES, canvas);
        draw_ledger(&[(text::THIS_GAME.into(), more)], layout::THIS_GAME, inks, canvas);
        canvas.sprite_centered(info.logo.whole(), layout::LOGO);
        if totals.is_empty() {
            canvas.paragraph(&text::NO_TOTALS, layout::NO_TOTALS, BODY.color(inks.quiet).centered());
        }
        draw_ledger(&[(text::AllGames { kind }.text(), totals)], layout::TOTALS, inks, canvas);
    }
}

fn draw_ledger(sections: &[Section], area: Rect, inks: Inks, canvas: &mut Canvas) {
    let sections = sections.iter().filter(|(_, facts)| !facts.is_empty());
    let mut places = layout::ledger_lines(area, sections.clone().map(|(_, facts)| 1 + facts.len()).sum());
    for (heading, facts) in sections {
        let Some(place) = places.next() else { return };
        name::draw(canvas, heading, place, HEADING.color(inks.heading).plain().centered());
        for (fact, place) in facts.iter().zip(&mut places) {
            let style = HEADING.color(inks.body).plain().right();
            draw_caption(fact, place, inks, canvas);
            canvas.label(&style.shorten(&fact.value, place.w - BODY.width(&fact.caption) - 8), place, style);
        }
    }
}

fn draw_caption(fact: &Fact, line: Rect, inks: Inks, canvas: &mut Canvas) {
    canvas.blend(Rect { h: 1, ..line }, inks.quiet, 70);
    canvas.label(&fact.caption, line, BODY.color(inks.quiet));
}

/// A column for each side, under its portrait and its name.
fn draw_sides(round: &CurrentRound, sides: &[Side], facts: &[&Fact], world: &World, canvas: &mut Canvas) {
    let (inks, context) = (round.game.info().menu.inks, world.context(round, Audience::Player));
    let lines = || facts.iter().zip(layout::ledger_lines(layout::SIDES, facts.len()));
    lines().for_each(|(fact, line)| draw_caption(fact, line, inks, canvas));
    for (seat, side) in sides.iter().enumerate() {
        let [portrait, column] = layout::side_heading(seat, sides.len());
        canvas.fill_rounded(portrait.inset(-3), VOID);
        canvas.fill_rounded(portrait.inset(-2), SEAT_COLOURS[seat].base);
        portrait_at(seat, &world.seats, &world.data).draw_enlarged(canvas, portrait);
        name::draw(canvas, context.seat(seat).name.unwrap_or(&side.name), column, BODY.color(inks.heading).centered());
        for (fact, line) in lines() {
            let style = HEADING.color(inks.body).plain().centered();
            canvas.label(&style.shorten(&fact.sides[seat], column.w), Rect { y: line.y, h: line.h, ..column }, style);
        }
    }
}

/// What it takes to be dealt the same round.
fn deal(round: &CurrentRound) -> Option<Fact> {
    let seed = round.header.seed.filter(|_| round.session.mode().role != Role::Tutorial)?;
    Some(Fact::new(text::SEED, seed.to_string()))
}

/// Those that are not nothing.
fn totals(round: &CurrentRound, context: Context) -> Vec<Fact> {
    let Some(tally) = context.tally else { return Vec::new() };
    let count = |caption: Message, count: u32| (count > 0).then(|| Fact::new(caption, format::thousands(count.into())));
    let streak = if round.session.mode().role == Role::Daily { text::DAILY_STREAK } else { text::WIN_STREAK };
    let played = [
        count(text::PLAYED, tally.played),
        Some(Fact::new(records::TIME_PLAYED, format::clock(tally.total_ticks.try_into().unwrap_or(u32::MAX)))),
    ];
    let wins = [
        (tally.won > 0).then(|| Fact::new(text::WON, format!("{}%", tally.win_percent()))),
        count(streak, context.streak.now),
        count(text::BEST_STREAK, context.streak.best),
    ];
    let wins = wins.into_iter().filter(|_| !round.session.mode().cannot_be_lost);
    played.into_iter().chain(wins).flatten().collect()
}
