//! What to try next, from how the round went.

use super::review::Review;
use crate::{
    games::Advice,
    rules::{
        Ending,
        moon::{Opponent, Side},
    },
    text::moon as text,
};

/// A move that would have scored this many more is worth going back to.
const BIG_MISS: u32 = 3;

pub const ADVICE: Advice<Review> = Advice {
    tips: &[
        (|review| review.opponent == Opponent::Tutor, text::ADVICE_PLAY),
        (|review| review.ending != Ending::Won && review.has_wildcard_left, text::ADVICE_WILDCARD),
        (|review| review.opponent != Opponent::Person && has_a_big_miss(review), text::ADVICE_MISSED_MOVE),
        (|review| review.steals(rival(review)) > review.steals(pupil(review)), text::ADVICE_GUARD_CHAINS),
        (|review| review.steals(pupil(review)) == 0, text::ADVICE_STEAL),
        (|review| review.cards[pupil(review).index()] < review.cards[rival(review).index()], text::ADVICE_OWN_CARDS),
    ],
    otherwise: text::ADVICE_FORKS,
};

/// Whom the advice is for: the one who plays the Moon, or the loser of a duel.
fn pupil(review: &Review) -> Side {
    if review.opponent == Opponent::Person && review.ending == Ending::Won { Side::Moon } else { Side::Player }
}

fn rival(review: &Review) -> Side {
    pupil(review).other()
}

fn has_a_big_miss(review: &Review) -> bool {
    review.miss.as_ref().is_some_and(|miss| miss.haul.points - miss.scored >= BIG_MISS)
}
