//! What passes between the console and an outside program that plays in a bot's place.

use serde_json::Value;

/// What the console asks of whoever runs the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    /// Have it ready for a game, and forget any earlier question. The answer is [`News::Ready`].
    Greet,
    /// Send this message, which starts it thinking about a new position.
    Start(Value),
    /// Send this one, which has no answer.
    Tell(Value),
    /// The answer is [`News::Moves`].
    Suggest,
    /// It need think no more for now.
    Stop,
    /// It has forfeited, for this reason, and is to be ended.
    Dismiss(String),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// With its name.
    Ready(String),
    /// The best first, as it wrote them.
    Moves(Vec<Value>),
    /// With the technical cause.
    Failed(Breakdown, String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breakdown {
    Hung,
    Died,
    Garbled,
    Refused,
}
