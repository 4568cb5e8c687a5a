//! What the store has to tell the player, from either thread.

use std::{
    collections::BTreeSet,
    sync::{Mutex, MutexGuard, PoisonError},
};

#[derive(Default)]
pub struct Notices(Mutex<Board>);

#[derive(Default)]
struct Board {
    waiting: Vec<String>,
    topics_told: BTreeSet<String>,
    has_told_loss: bool,
}

impl Notices {
    pub fn tell(&self, message: String) {
        self.board().waiting.push(message);
    }

    /// Tells the player about `topic`, unless that has been done before.
    pub fn tell_once(&self, topic: &str, message: String) {
        let mut board = self.board();
        if board.topics_told.insert(topic.into()) {
            board.waiting.push(message);
        }
    }

    /// The same, about a file that neither itself nor its copy could stand for.
    pub fn tell_loss(&self, topic: &str, message: String) {
        self.tell_once(topic, message);
        self.board().has_told_loss = true;
    }

    pub fn has_told_loss(&self) -> bool {
        self.board().has_told_loss
    }

    pub fn take(&self) -> Vec<String> {
        std::mem::take(&mut self.board().waiting)
    }

    fn board(&self) -> MutexGuard<'_, Board> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
