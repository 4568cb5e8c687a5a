//! Carrying on after a panic inside a game.

use std::{
    any::Any,
    panic::{AssertUnwindSafe, catch_unwind},
    path::Path,
};

use super::{Arcade, screens::Lobby, stack::Stack};

/// Runs `work`, and gives the message of its panic, if it has one. Whatever it
/// was changing must then be thrown away.
pub fn guard<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| message_of(&*panic))
}

fn message_of(panic: &dyn Any) -> String {
    let literal = panic.downcast_ref::<&str>().map(|&message| message.to_owned());
    literal.or_else(|| panic.downcast_ref().cloned()).unwrap_or_else(|| "a panic with no message".into())
}

impl Arcade {
    /// Logs a panic with the replay that led to it, refunds the game, and
    /// returns to a fresh lobby. The last save, from before it, stays.
    pub(super) fn recover(&mut self, message: String) {
        let machine = &mut self.machine;
        let replay = guard(|| machine.replay()).ok().flatten();
        let mut entry = format!("panic: {message}");
        if let Some(replay) = replay {
            // One file a game and mode, so that a repeating fault cannot fill the disk.
            let name = Path::new("crashes").join(format!("{}-{}.json", replay.ticket.game, replay.ticket.mode));
            entry = format!("{entry}; its replay is {}", name.display());
            machine.library.store.put(name, replay);
        }
        machine.library.store.log(entry);
        let paid = machine.round.take().map_or(0, |round| round.paid);
        if paid > 0 {
            machine.library.edit_books(move |books| books.refund(paid));
        }
        machine.notices.advise(if paid > 0 {
            "Sorry: the game broke down. Your credit is back."
        } else {
            "Sorry: the game broke down."
        });
        self.stack = Stack::new(Box::new(Lobby::new(&self.machine)));
        self.mapper.forget_meanings();
        self.crash = Some(message);
    }
}
