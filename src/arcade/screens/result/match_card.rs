//! The card of a match: who played, the score, and the series so far.

use super::{layout, numerals, show::Show, solo_card};
use crate::{
    arcade::{round::CurrentRound, seats::portrait_of, world::World},
    games::{Audience, Side},
    raster::{Canvas, Point, Sheet, ease, palette::*, sheet},
    text::seats as text,
    ui::{format, name, portrait::Portrait, theme::HEADING},
};

static CROWN: Sheet = sheet!("console/crown.png");

pub fn draw(round: &CurrentRound, sides: [Side; 2], show: &Show, world: &World, canvas: &mut Canvas) {
    let (info, context) = (round.game.info(), world.context(round, Audience::Player));
    let style = HEADING.color(info.menu.inks.body).plain().centered();
    // Both scores are in the size that the longer needs.
    let longest = format::thousands(sides[0].score.max(sides[1].score));
    for ((seat, side), place) in sides.into_iter().enumerate().zip(layout::match_sides()) {
        let is_crowned = show.has_counted() && side.score > sides[1 - seat].score;
        canvas.fill_rounded(place.portrait.inset(-3), if is_crowned { GOLD } else { IRIS });
        canvas.fill(place.portrait.inset(-1), VOID);
        portrait(seat, round, world).draw_enlarged(canvas, place.portrait);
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

fn portrait(seat: usize, round: &CurrentRound, world: &World) -> Portrait {
    if seat >= round.session.mode().players as usize {
        return Portrait::bot();
    }
    portrait_of(world.seats.all().get(seat).map_or(world.data.person(), |seat| seat.person), &world.data)
}

/// The wins of each seat, in a match between people.
fn series(world: &World) -> Option<String> {
    let wins = (0..world.seats.all().len()).map(|seat| Some(world.seats.series.wins_of(seat)?.to_string()));
    let wins: Vec<String> = wins.collect::<Option<_>>().filter(|_| world.seats.is_match())?;
    Some(text::Series { tally: wins.join(" – ") }.text())
}
