//! The first page: the outcome, a picture, the card of the figure, and what to try next.

use super::{furniture, layout, match_card, new_medals, show::Show, solo_card};
use crate::{
    arcade::{round::CurrentRound, seats::name_at, world::World},
    games::{Audience, Figure, Picture, RESULT_PICTURE, Summary},
    raster::{Canvas, Rect},
    text::{console, result as text, seats},
    ui::{
        name,
        theme::{self, BODY, HEADING, Icon, TITLE},
    },
};

/// What a winner's name is cut to, in the headline.
const NAME_WIDTH: i32 = 240;

pub fn draw(round: &CurrentRound, summary: &Summary, show: &Show, world: &World, canvas: &mut Canvas) {
    let info = round.game.info();
    let (context, inks) = (world.context(round, Audience::Player), info.menu.inks);
    furniture::draw(info, furniture::FIRST_PAGE, &verdict(summary, world), canvas);
    let scene = info.result.scenes.cell(RESULT_PICTURE.w, RESULT_PICTURE.h, show.cheer as i32, 0);
    canvas.sprite(scene, layout::PICTURE.origin());
    round.session.draw(Picture::Result, context, &mut canvas.within(layout::PICTURE));

    let heading = HEADING.color(inks.heading).plain();
    canvas.label(&mode_title(round), layout::MODE, heading.centered());
    match summary.figure {
        Figure::Count { ref caption, count } => match summary.against {
            Some(sides) => solo_card::draw_against(round, sides, show, canvas),
            None => solo_card::draw_figure(round, caption, count, solo_card::points, show, canvas),
        },
        Figure::Time(ticks) => solo_card::draw_figure(round, &text::TIME, ticks.into(), solo_card::time, show, canvas),
        Figure::Match(ref sides) => match_card::draw(round, sides, show, world, canvas),
    }
    if !matches!(summary.figure, Figure::Match(_)) {
        solo_card::draw_under_figure(round, &summary.facts, show, world, canvas);
    }

    new_medals::draw(round, show, world, canvas);
    theme::icon(canvas, Icon::Bulb, layout::ADVICE_ICON, inks.heading);
    canvas.label(&text::TRY_THIS, layout::ADVICE_TITLE, heading);
    let height = (BODY.wrap(&summary.advice, layout::ADVICE.w).len() as i32 - 1) * BODY.line_height() + BODY.height();
    let area = Rect::around(layout::ADVICE.center(), layout::ADVICE.w, height);
    canvas.paragraph(&summary.advice, area, BODY.color(inks.body));
}

/// With its date, if it is a daily.
fn mode_title(round: &CurrentRound) -> String {
    let mode = round.session.mode().title;
    round.header.day.map_or(mode.into(), |day| console::ModeOfDay { mode, day: day.to_string() }.text())
}

/// The game's own verdict, unless a match has been won by someone with a name.
fn verdict(summary: &Summary, world: &World) -> String {
    let winner = summary.winner.and_then(|seat| name_at(seat, &world.seats, &world.data));
    winner.map_or(summary.verdict.clone(), |winner| seats::Winner { name: name::fit(winner, NAME_WIDTH, TITLE) }.text())
}
