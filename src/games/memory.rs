//! What a game keeps from one round to the next, such as the levels reached.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use super::dealing::Deal;
use crate::settings::{Setting, Settings};

/// A change to a memory that took thought, and so comes after its round has ended.
pub type Afterthought<M> = Box<dyn Fn(&mut M) + Send>;

/// A change to a memory as it is stored.
pub type MemoryChange = Box<dyn Fn(&mut Value) + Send>;

/// It comes from disk, so no value of it may cause a panic. Every method is optional.
pub trait Memory {
    /// Chooses the seed of a round that may have any, to avoid repeats.
    fn choose_seed(&self, offered: &Deal) -> u64 {
        offered.seed
    }

    /// How a start option stands, if the player's progress has a say in it.
    fn offer(&self, _option: &Setting, _settings: &Settings) -> Option<Offer> {
        None
    }

    /// The player has set an option that [`offer`](Self::offer) has a say in.
    fn note_choice(&mut self, _option: &Setting) {}

    /// Whether a practice round's result changes it. It must not if it holds a best.
    fn learns_from_practice(&self) -> bool {
        true
    }

    /// Whether it goes when a cabinet's player leaves. What is not personal belongs to the machine.
    fn is_personal(&self) -> bool {
        true
    }

    /// Takes what was the visitor's own out of a memory that belongs to the machine.
    fn forget_visitor(&mut self) {}
}

impl Memory for () {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    /// What a round begun now would take.
    pub value: i32,
    /// The highest value that has been unlocked.
    pub highest: i32,
}

/// A memory of any game, as the console holds it.
pub trait AnyMemory: Memory {
    fn to_json(&self) -> Value;

    /// A game that remembers nothing leaves what is stored alone, since that may be of the other of its pair.
    fn write_to(&self, stored: &mut Value) {
        let json = self.to_json();
        if !json.is_null() {
            *stored = json;
        }
    }
}

impl<M: Memory + Serialize> AnyMemory for M {
    fn to_json(&self) -> Value {
        serde_json::to_value(self).expect("a memory is plain data")
    }
}

/// A memory that cannot be read starts afresh.
pub(super) fn read_memory<M: Default + DeserializeOwned>(stored: &Value) -> M {
    M::deserialize(stored).unwrap_or_default()
}

pub(super) fn in_storage<M: AnyMemory + Default + DeserializeOwned + 'static>(change: Afterthought<M>) -> MemoryChange {
    Box::new(move |stored| {
        let mut memory = read_memory(stored);
        change(&mut memory);
        memory.write_to(stored);
    })
}
