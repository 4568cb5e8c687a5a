//! Its arcade form: a marathon, in which each line earns time.

use super::{event::EVENT, layout::stage::PLATE_OF_CREDIT};
use crate::{
    games::{ArcadeForm, ArcadeGame, Earnings},
    rules::{Rules, TICKS_PER_SECOND, blocks::Blocks},
    text::coin_op as text,
};

const TICKS_A_LINE: u32 = 3 * TICKS_PER_SECOND;

pub const ARCADE: ArcadeGame<Blocks> = ArcadeGame {
    form: ArcadeForm {
        menu: &["marathon", "sprint", "versus", "daily"],
        stages: &["marathon"],
        challenge: Some("versus"),
        blurb: text::BLOCKS_BLURB,
        plate: Some(PLATE_OF_CREDIT),
        ..ArcadeForm::PLAIN
    },
    earnings: |game| Earnings { ticks: game.players()[0].lines().saturating_mul(TICKS_A_LINE), points: game.score() },
    stand_in: Some(EVENT.contender),
};

/// Rounds won decide a match that runs out of time, and then points.
pub fn standing(game: &Blocks, seat: usize) -> (u64, u64) {
    game.players().get(seat).map_or((0, 0), |player| (player.wins.into(), player.score()))
}
