//! The practice room: a field with no goal and no end, which can be edited, taken back and tried again.

mod book;
mod edit;
mod feed;
mod refusal;
mod state;
mod table;
#[cfg(test)]
mod tests;
mod timeline;

pub(crate) use book::Book;
pub(crate) use edit::{Edit, QUEUE_SLOTS};
pub(crate) use feed::Feed;
pub(crate) use refusal::PracticeRefusal;
pub(crate) use state::{FASTEST_GRAVITY, Practice, PracticeAction, PracticeEvent};
