//! Thinking in counted steps.
//!
//! The solver is recursive, and must be able to stop anywhere and go on a tick
//! later. Written as `async` functions it keeps its plain shape, and the compiler
//! builds the state machine. There is no runtime, no thread and no clock.

use std::{
    future::poll_fn,
    pin::Pin,
    task::{Context, Poll, Waker},
};

/// A calculation that runs one step each time it is asked.
pub(crate) struct Thought<T>(Pin<Box<dyn Future<Output = T>>>);

impl<T> Thought<T> {
    pub fn new(calculation: impl Future<Output = T> + 'static) -> Self {
        Self(Box::pin(calculation))
    }

    /// Runs until an [`Effort`] ends the step. Once it has given its result, it must not be called again.
    pub fn step(&mut self) -> Option<T> {
        match self.0.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => Some(result),
            Poll::Pending => None,
        }
    }
}

/// Counts the work of a [`Thought`], and ends each step when it has had its share.
pub(super) struct Effort {
    per_step: usize,
    spent: usize,
}

impl Effort {
    pub fn new(per_step: usize) -> Self {
        Self { per_step, spent: 0 }
    }

    pub async fn spend(&mut self, work: usize) {
        if self.is_spent_by(work) {
            self.rest().await;
        }
    }

    /// Counts `work`, and says whether it is time to [`rest`](Self::rest). In an inner loop that is quicker than `spend`.
    pub fn is_spent_by(&mut self, work: usize) -> bool {
        self.spent += work;
        self.spent >= self.per_step
    }

    /// Ends the step.
    pub async fn rest(&mut self) {
        let mut has_rested = false;
        poll_fn(|_| if std::mem::replace(&mut has_rested, true) { Poll::Ready(()) } else { Poll::Pending }).await;
        self.spent = 0;
    }
}
