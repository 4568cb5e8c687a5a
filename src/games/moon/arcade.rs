//! Its arcade form: the campaign from its first level, in which each point earns time.

use super::{event::EVENT, layout::stage::PLATE_OF_CREDIT};
use crate::{
    games::{ArcadeForm, ArcadeGame, Earnings},
    rules::{Ending, Rules, TICKS_PER_SECOND, moon::Round},
    text::coin_op as text,
};

const SECONDS_A_POINT: u32 = 2;
const SECONDS_A_WIN: u32 = 15;
const SCORE_A_POINT: u64 = 100;
const SCORE_A_WIN: u64 = 1000;

pub const ARCADE: ArcadeGame<Round> = ArcadeGame {
    form: ArcadeForm {
        menu: &["campaign", "duel", "daily"],
        stages: &["campaign"],
        challenge: Some("duel"),
        blurb: text::MOON_BLURB,
        stage_name: |number| text::LevelNumber { number }.text(),
        opening: 60,
        plate: Some(PLATE_OF_CREDIT),
    },
    earnings,
    stand_in: Some(EVENT.contender),
};

fn earnings(round: &Round) -> Earnings {
    let is_won = round.outcome().is_some_and(|outcome| outcome.ending == Ending::Won);
    Earnings {
        ticks: (round.score() as u32 * SECONDS_A_POINT + u32::from(is_won) * SECONDS_A_WIN) * TICKS_PER_SECOND,
        points: round.score() * SCORE_A_POINT + u64::from(is_won) * SCORE_A_WIN,
    }
}
