//! How far an unfinished round has got.

use crate::text::{Message, menu as text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Headway {
    /// What is counted, such as "Lines cleared".
    pub caption: Message,
    pub done: usize,
    /// None if there is no end to it.
    pub total: Option<usize>,
}

impl Headway {
    pub fn out_of(caption: Message, done: usize, total: usize) -> Self {
        Self { caption, done, total: Some(total) }
    }

    /// As in `3 of 60`.
    pub fn figure(self) -> String {
        let done = self.done;
        self.total.map_or_else(|| done.to_string(), |total| text::DoneOutOf { done, total }.text())
    }

    pub fn sentence(self) -> String {
        text::Headway { caption: self.caption, figure: self.figure() }.text()
    }

    pub fn fraction(self) -> Option<f32> {
        self.total.map(|total| self.done as f32 / total.max(1) as f32)
    }
}
