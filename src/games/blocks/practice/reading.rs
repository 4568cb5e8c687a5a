//! What pasted text asks for.

use crate::rules::blocks::{
    Kind,
    fumen::FumenError,
    position::{MOST_QUEUED, Position},
    practice::{Book, Edit, Practice, PracticeAction},
};

/// A fumen is opened, and the letters of some pieces become the queue.
pub fn action_for(pasted: &str, room: &Practice) -> Result<PracticeAction, FumenError> {
    match queue_in(pasted) {
        Some(queue) => Ok(PracticeAction::Edit(Edit::Load(Position { queue, ..room.position() }))),
        None => Book::read(pasted).map(PracticeAction::Open),
    }
}

fn queue_in(pasted: &str) -> Option<Vec<Kind>> {
    let letters = pasted.chars().filter(|&letter| !letter.is_whitespace() && letter != ',').take(MOST_QUEUED + 1);
    let queue: Vec<Kind> =
        letters.map(|letter| Kind::from_letter(letter.to_ascii_uppercase())).collect::<Option<_>>()?;
    (1..=MOST_QUEUED).contains(&queue.len()).then_some(queue)
}
