//! What a game tells the console so that its replays can be verified.

use super::dealing::{Deal, Dealer};
use crate::{
    rules::{Invalid, Rules},
    settings::{Setting, Settings},
};

/// Is given the state, the action, and those before it in the same tick.
type ActionCheck<R, A> = fn(&R, &A, &[A]) -> Result<(), Invalid>;

pub struct Checks<R: Rules, M> {
    /// Reads the player's choices back from a start. The console deals again with them, and compares.
    pub choices: fn(&R) -> Choices<M>,
    /// Ways in which earlier versions dealt. Their starts are honest too.
    pub earlier_deals: &'static [fn(&Deal) -> Dealer<R>],
    /// Refuses an action that the rules allow, but that neither the controls nor a bot ever give.
    pub action: ActionCheck<R, R::Action>,
}

impl<R: Rules, M> Checks<R, M> {
    /// All that most games need. Change the rest with `..Checks::new(…)`.
    pub const fn new(choices: fn(&R) -> Choices<M>) -> Self {
        Self { choices, earlier_deals: &[], action: |_, _, _| Ok(()) }
    }
}

/// All that a player brings to a deal: with these, a mode and a seed decide the start.
pub struct Choices<M> {
    pub settings: Settings,
    pub memory: M,
}

impl<M: Default> Choices<M> {
    /// A newcomer who has set these options. A value that an option does not allow becomes the nearest that it does.
    pub fn of(options: &[(Setting, i32)]) -> Self {
        let mut settings = Settings::default();
        options.iter().for_each(|(option, value)| settings.set(option, *value));
        Self { settings, memory: M::default() }
    }
}
