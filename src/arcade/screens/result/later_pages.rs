//! The pages after the first: the game's own, and then one of all the round's figures.

use super::{figures_page, furniture, layout};
use crate::{
    arcade::{round::CurrentRound, world::World},
    games::{Audience, Picture, Summary},
    raster::{Canvas, palette::*},
    text::{Message, result as text},
};

pub fn titles(round: &CurrentRound, world: &World) -> Vec<Message> {
    let mut titles = round.session.result_pages(world.context(round, Audience::Player));
    titles.push(text::FIGURES);
    titles
}

/// Draws the page with this `index` among the [`titles`], and a dot for each page of the result.
pub fn draw(index: usize, round: &CurrentRound, summary: &Summary, world: &World, canvas: &mut Canvas) {
    let (titles, context, info) = (titles(round, world), world.context(round, Audience::Player), round.game.info());
    if index + 1 < titles.len() {
        furniture::draw(info, furniture::GAMES_PAGE, &titles[index], canvas);
        round.session.draw(Picture::ResultPage(index), context, &mut canvas.shifted(layout::PAGE.x, layout::PAGE.y));
    } else {
        figures_page::draw(round, summary, world, canvas);
    }
    canvas.fill_rounded(layout::dots_plate(titles.len() + 1), NIGHT);
    for page in 0..=titles.len() {
        canvas.disc(layout::page_dot(page, titles.len() + 1), if page == index + 1 { 3 } else { 1 }, CLOUD);
    }
}
