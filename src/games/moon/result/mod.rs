//! The result: its headline, its share text and its two pages.

mod missed_move;
pub mod review;
mod scores;

use review::Review;

use super::{
    memory::{Campaign, is_won},
    wording,
};
use crate::{
    games::{Deal, Summary, View},
    raster::Canvas,
    rules::moon::{LEVELS, Opponent, Round, Side, review::turns},
    text::{Message, moon as text},
};

pub fn summary(round: &Round, deal: &Deal) -> Summary {
    let plain = Summary::new(wording::verdict(round));
    Summary {
        pages: &[text::PAGE_SCORES, text::PAGE_MISSED_MOVE],
        again: again_label(round).unwrap_or(plain.again),
        share_text: (round.terms.opponent != Opponent::Tutor).then(|| share_text(round, deal)),
        winner: wording::duels_winner(round).map(Side::index),
        ..plain
    }
}

pub fn draw(view: &View<Round, Campaign>, review: &Review, board_name: &str, page: usize, canvas: &mut Canvas) {
    match page {
        0 => scores::draw(view, review, board_name, canvas),
        _ => missed_move::draw(view, review.miss.as_ref(), canvas),
    }
}

/// What dealing again leads to, if there is more to say than "Play again".
fn again_label(round: &Round) -> Option<Message> {
    match round.terms.opponent {
        Opponent::Level(_) if !is_won(round) => Some(text::TRY_AGAIN),
        Opponent::Level(..LEVELS) => Some(text::NEXT_LEVEL),
        Opponent::Person => Some(text::REMATCH),
        Opponent::Master => Some(text::NEXT_BOARD),
        _ => None,
    }
}

fn share_text(round: &Round, deal: &Deal) -> String {
    text::Share {
        mode: deal.mode.title,
        seed: deal.seed.to_string(),
        board: wording::board_name(&round.board),
        player: wording::side_name(round, Side::Player),
        player_points: round.points(Side::Player).to_string(),
        rival: wording::side_name(round, Side::Moon),
        rival_points: round.points(Side::Moon).to_string(),
        steals: turns(round).iter().filter(|turn| turn.is_steal).count(),
    }
    .text()
}
