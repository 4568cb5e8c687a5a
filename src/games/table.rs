//! Where the actions of a [`Play`](super::Play) go: into a recording, or into a game that holds this one.

use super::recording::Recorder;
use crate::rules::Rules;

pub trait Table<R: Rules> {
    fn rules(&self) -> &R;
    fn act(&mut self, action: R::Action) -> Result<(), R::Refusal>;
}

/// A whole round, and the events of its actions in this tick.
pub struct Recorded<'a, R: Rules> {
    pub recorder: &'a mut Recorder<R>,
    pub events: &'a mut Vec<R::Event>,
}

impl<R: Rules> Table<R> for Recorded<'_, R> {
    fn rules(&self) -> &R {
        self.recorder.rules()
    }

    fn act(&mut self, action: R::Action) -> Result<(), R::Refusal> {
        self.events.extend(self.recorder.act(action)?);
        Ok(())
    }
}

/// How one game's state and actions lie inside another's.
pub struct Nesting<Outer: Rules, Inner: Rules> {
    pub rules: fn(&Outer) -> &Inner,
    pub action: fn(Inner::Action) -> Outer::Action,
    /// None for a refusal of the outer game's own. The action is then dropped, as one is after the end.
    pub refusal: fn(Outer::Refusal) -> Option<Inner::Refusal>,
}

pub struct Nested<'a, Outer: Rules, Inner: Rules> {
    pub outer: &'a mut dyn Table<Outer>,
    pub nesting: Nesting<Outer, Inner>,
}

impl<Outer: Rules, Inner: Rules> Table<Inner> for Nested<'_, Outer, Inner> {
    fn rules(&self) -> &Inner {
        (self.nesting.rules)(self.outer.rules())
    }

    fn act(&mut self, action: Inner::Action) -> Result<(), Inner::Refusal> {
        self.outer.act((self.nesting.action)(action)).err().and_then(self.nesting.refusal).map_or(Ok(()), Err)
    }
}
