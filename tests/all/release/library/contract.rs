//! `pentacade::rules`

use std::{error::Error, fmt::Debug};

use pentacade::rules::{Ending, Invalid, Outcome, Rules, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Plain, Stored, assert_stored_as};

implement!(Outcome, Ending: Stored + Copy);
implement!(Invalid: Plain + Error);

const _: fn(Ending, u64, u32, bool) -> Outcome =
    |ending, score, ticks, assisted| Outcome { ending, score, ticks, assisted };
const _: fn(Ending) = |(Ending::Won | Ending::Lost | Ending::Tied)| ();

/// A user's own game. It has only the traits that the release asked for, so a new demand fails to compile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Counter(u64);

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Add;

#[derive(Debug)]
struct Added;

#[derive(Debug, thiserror::Error)]
#[error("the counter is full")]
struct Full;

impl Rules for Counter {
    type Action = Add;
    type Event = Added;
    type Refusal = Full;

    fn apply(&mut self, _: &Add) -> Result<Vec<Added>, Full> {
        self.0 = self.0.checked_add(1).ok_or(Full)?;
        Ok(vec![Added])
    }

    fn tick(&mut self) -> Vec<Added> {
        Vec::new()
    }

    fn score(&self) -> u64 {
        self.0
    }

    fn outcome(&self) -> Option<Outcome> {
        None
    }

    fn validate(&self) -> Result<(), Invalid> {
        Ok(())
    }
}

/// A user's code for any game. It relies on every trait that the release promised.
fn score_after<R: Rules>(mut game: R, action: &R::Action) -> u64 {
    fn is_state<T: Clone + PartialEq + Debug + Serialize + DeserializeOwned + 'static>() {}
    fn are_parts<Action: Clone + Debug + Serialize + DeserializeOwned, Event: Debug, Refusal: Error>() {}
    is_state::<R>();
    are_parts::<R::Action, R::Event, R::Refusal>();
    game.apply(action).unwrap();
    game.score()
}

#[test]
fn a_user_can_write_a_game_and_code_for_any_game() {
    assert_eq!((score_after(Counter(1), &Add), TICKS_PER_SECOND), (2, 60_u32));
}

#[test]
fn outcomes_are_stored_as_released() {
    assert_stored_as(&[Ending::Won, Ending::Lost, Ending::Tied], r#"["won", "lost", "tied"]"#);
    assert_stored_as(
        &[Outcome { ending: Ending::Won, score: 1, ticks: 2, assisted: true }],
        r#"[{"ending": "won", "score": 1, "ticks": 2, "assisted": true}]"#,
    );
}
