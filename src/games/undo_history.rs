//! Keeping a history that has no limit out of the save.

/// For a game whose state remembers every move, to undo it. A save holds only the latest, or its cost would grow with
/// the round. The rest are found again by taking the recorded actions, which must not depend on the clock.
pub struct UndoHistory<R> {
    /// The state with only its latest moves. None while it has fewer than a save holds.
    pub abridged: fn(&R) -> Option<R>,
    /// Gives a saved state the history of the state that its actions led to, if the two agree.
    pub recover: fn(&mut R, R),
}
