//! The last page: all the round's figures, its seed, and the statistics of its kind.

use super::layout;
use crate::{
    arcade::round::CurrentRound,
    games::{Context, Fact, Figure, Role, Summary},
    raster::{Canvas, Rect},
    text::{Message, result as text},
    ui::{
        format,
        theme::{BODY, HEADING},
    },
};

pub fn draw(round: &CurrentRound, summary: &Summary, context: Context, canvas: &mut Canvas) {
    let (info, inks) = (round.game.info(), round.game.info().menu.inks);
    let this_game = Vec::from_iter([figure(&summary.figure)].into_iter().chain(summary.facts.iter().map(line)));
    let kind = Vec::from_iter(deal(round).chain(totals(round, context)).map(|fact| line(&fact)));
    canvas.label(&text::THIS_GAME, layout::THIS_GAME_HEADING, HEADING.color(inks.heading).plain().centered());
    canvas.sprite_centered(info.logo.whole(), layout::LOGO);
    for (lines, ledger) in [(this_game, layout::THIS_GAME), (kind, layout::DEAL_AND_TOTALS)] {
        for ((caption, value), place) in lines.iter().zip(layout::ledger_lines(ledger, lines.len())) {
            let style = HEADING.color(inks.body).plain().right();
            canvas.blend(Rect { h: 1, ..place }, inks.quiet, 70);
            canvas.label(caption, place, BODY.color(inks.quiet));
            canvas.label(&style.shorten(value, place.w - BODY.width(caption) - 8), place, style);
        }
    }
}

fn line(fact: &Fact) -> (String, String) {
    (fact.caption.into(), fact.value.clone())
}

fn figure(figure: &Figure) -> (String, String) {
    match figure {
        Figure::Count { caption, count } => (caption.clone(), format::thousands(*count)),
        Figure::Time(ticks) => line(&Fact::new(text::TIME, format::stopwatch(*ticks))),
        Figure::Match(sides) => {
            line(&Fact::of_sides(text::SCORE, sides.iter().map(|side| format::thousands(side.score))))
        }
    }
}

/// What it takes to be dealt the same round.
fn deal(round: &CurrentRound) -> impl Iterator<Item = Fact> {
    let (mode, header) = (round.session.mode(), &round.header);
    let facts = [
        Some(Fact::new(text::MODE, mode.title)),
        header.day.map(|day| Fact::new(text::DAY, day.to_string())),
        header.seed.filter(|_| mode.role != Role::Tutorial).map(|seed| Fact::new(text::SEED, seed.to_string())),
    ];
    facts.into_iter().flatten()
}

/// Those that are not nothing.
fn totals(round: &CurrentRound, context: Context) -> Vec<Fact> {
    let Some(tally) = context.tally else { return Vec::new() };
    let kind = round.session.category().title;
    let count = |caption: Message, count: u32| (count > 0).then(|| Fact::new(caption, format::thousands(count.into())));
    let streak = if round.session.mode().role == Role::Daily { text::DAILY_STREAK } else { text::WIN_STREAK };
    let totals = [
        (*kind != *round.session.mode().title).then(|| Fact::new(text::KIND, kind)),
        count(text::PLAYED, tally.played),
        (tally.won > 0).then(|| Fact::new(text::WON, format!("{}%", tally.win_percent()))),
        count(streak, context.streak.now),
        count(text::BEST_STREAK, context.streak.best),
    ];
    totals.into_iter().flatten().collect()
}
