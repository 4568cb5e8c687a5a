//! The card of a match: who played, the score, and the series so far.

use std::cmp::Reverse;

use super::{layout, numerals, show::Show, solo_card};
use crate::{
    arcade::{round::CurrentRound, seats::portrait_at, world::World},
    games::{Audience, SEAT_COLOURS, Side},
    raster::{Canvas, Point, Sheet, ease, palette::*, sheet},
    text::seats as text,
    ui::{
        format, name,
        theme::{BODY, HEADING, TITLE},
    },
};

static CROWN: Sheet = sheet!("console/crown.png");

pub fn draw(round: &CurrentRound, sides: &[Side], show: &Show, world: &World, canvas: &mut Canvas) {
    if sides.len() > 2 {
        draw_table(round, sides, show, world, canvas)
    } else {
        draw_pair(round, sides, show, world, canvas)
    }
}

/// The summary's winner, or else the side with more points than any other.
fn is_winner(seat: usize, sides: &[Side], round: &CurrentRound) -> bool {
    let leads_alone = || sides.iter().filter(|side| side.score >= sides[seat].score).count() == 1;
    round.summary.as_ref().and_then(|summary| summary.winner).map_or_else(leads_alone, |winner| winner == seat)
}

fn draw_pair(round: &CurrentRound, sides: &[Side], show: &Show, world: &World, canvas: &mut Canvas) {
    let (info, context) = (round.game.info(), world.context(round, Audience::Player));
    let style = HEADING.color(info.menu.inks.body).plain().centered();
    // Both scores are in the size that the longer needs.
    let longest = format::thousands(sides.iter().map(|side| side.score).max().unwrap_or(0));
    for ((seat, side), place) in sides.iter().enumerate().zip(layout::match_sides()) {
        let is_crowned = show.has_counted() && is_winner(seat, sides, round);
        canvas.fill_rounded(place.portrait.inset(-3), if is_crowned { GOLD } else { IRIS });
        canvas.fill(place.portrait.inset(-1), VOID);
        portrait_at(seat, &world.seats, &world.data).draw_enlarged(canvas, place.portrait);
        if is_crowned {
            let lift = ease::mix(2 * layout::CROWN_LIFT, layout::CROWN_LIFT, show.unrolled());
            canvas.sprite_centered(CROWN.whole(), Point::new(place.portrait.center().x, place.portrait.y - lift));
        }
        name::draw(canvas, context.seat(seat).name.unwrap_or(&side.name), place.name, style);
        let score = format::thousands(show.counted(side.score));
        numerals::draw(canvas, info.result.numerals, &score, &longest, place.score);
    }
    canvas.fill_rounded(layout::DASH, info.menu.inks.quiet);
    if let Some(line) = series(world).or_else(|| solo_card::streak(round, world)).filter(|_| show.has_counted()) {
        canvas.label(&line, layout::SERIES, style.color(info.menu.inks.heading));
    }
}

/// From the winner down. Equal scores share a place.
fn draw_table(round: &CurrentRound, sides: &[Side], show: &Show, world: &World, canvas: &mut Canvas) {
    let context = world.context(round, Audience::Player);
    let merit = |seat: usize| (is_winner(seat, sides, round), sides[seat].score);
    let mut order = Vec::from_iter(0..sides.len());
    order.sort_by_key(|&seat| Reverse(merit(seat)));
    let widest = sides.iter().map(|side| TITLE.width(&format::thousands(side.score))).max().unwrap_or(0);
    for (seat, line) in order.into_iter().zip(layout::placings(sides.len())) {
        let (ramp, is_crowned) = (SEAT_COLOURS[seat], show.has_counted() && is_winner(seat, sides, round));
        canvas.fill_rounded(line.band, if is_crowned { GOLD } else { ramp.dark });
        canvas.fill_rounded(line.band.inset(1), NIGHT);
        canvas.fill_rounded(line.portrait.inset(-1), ramp.base);
        portrait_at(seat, &world.seats, &world.data).draw_enlarged(canvas, line.portrait);
        if is_crowned {
            canvas.sprite_centered(CROWN.whole(), line.place.center());
        } else {
            let place = 1 + (0..sides.len()).filter(|&other| merit(other) > merit(seat)).count();
            canvas.label(&place.to_string(), line.place, HEADING.centered());
        }
        name::draw(canvas, context.seat(seat).name.unwrap_or(&sides[seat].name), line.name, HEADING.color(ramp.light));
        if let Some(wins) = world.seats.series.wins_of(seat) {
            canvas.label(&text::SeriesWins { wins }.text(), line.series, BODY);
        }
        let style = if widest <= line.score.w { TITLE } else { HEADING };
        canvas.label(&format::thousands(show.counted(sides[seat].score)), line.score, style.right());
    }
}

/// The wins of each seat, in a match that has several.
fn series(world: &World) -> Option<String> {
    let wins = (0..world.seats.all().len()).map(|seat| Some(world.seats.series.wins_of(seat)?.to_string()));
    let wins: Vec<String> = wins.collect::<Option<_>>().filter(|_| world.seats.is_match())?;
    Some(text::Series { tally: wins.join(" – ") }.text())
}
