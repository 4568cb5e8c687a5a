//! The result: what the console says of a round, and its two pages.

pub mod coach;
mod overview;
mod share;

use super::wording;
use crate::{
    games::{Deal, Summary, View},
    raster::Canvas,
    rules::words::{Round, pool::Pool},
    text::{console, words as text},
};
use coach::CoachPage;

pub fn summary(round: &Round, deal: &Deal) -> Summary {
    Summary {
        pages: &[console::RESULT, text::COACH_PAGE],
        share_text: Some(share::text(round, deal)),
        bucket: overview::histogram_bar(round),
        ..Summary::new(wording::verdict(round))
    }
}

pub fn draw(page: usize, meaning: &str, coach_page: &CoachPage, view: &View<Round, Pool>, canvas: &mut Canvas) {
    match page {
        0 => overview::draw(meaning, view, canvas),
        _ => coach_page.draw(view, canvas),
    }
}
