//! The later pages: the level's stars, the move that was missed, and the race between the sides.

use super::{missed_move, review::Review, scores, stars};
use crate::{
    games::{
        Page, View,
        moon::{assets::LATER_PAGE, memory::Campaign},
    },
    rules::moon::{Opponent, Round, Side},
    text::moon as text,
};

pub fn of<'a>(review: &'a Review, view: &'a View<Round, Campaign>) -> Vec<Page<'a>> {
    let has_points = Side::BOTH.into_iter().any(|side| view.rules.points(side) > 0);
    let level = if let Opponent::Level(level) = review.opponent { Some(level) } else { None };
    let pages = [
        Page::of(text::PAGE_STARS, level, |level, canvas| stars::draw(view, level, canvas)),
        Page::of(text::PAGE_MISSED_MOVE, review.miss.as_ref(), |miss, canvas| missed_move::draw(view, miss, canvas)),
        Page::of(text::PAGE_SCORES, has_points.then_some(&review.turns), |turns, canvas| {
            scores::draw(view, turns, canvas)
        }),
    ];
    pages.into_iter().flatten().map(|page| page.on(&LATER_PAGE)).collect()
}
