//! Catching a panic, so that one game's fault does not close the arcade.

use std::{
    any::Any,
    panic::{AssertUnwindSafe, catch_unwind},
};

/// Runs `work`, and gives the message of its panic, if it has one. Whatever it
/// was changing must then be thrown away.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| message_of(&*panic))
}

fn message_of(panic: &dyn Any) -> String {
    let literal = panic.downcast_ref::<&str>().map(|&message| message.to_owned());
    literal.or_else(|| panic.downcast_ref().cloned()).unwrap_or_else(|| "?".into())
}
