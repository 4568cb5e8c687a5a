//! The comment that gives a page its hold and queue: `#Q=[HOLD](PIECE)NEXT`.

use crate::rules::blocks::Kind;

const OPENING: &str = "#Q=";

pub struct Quiz {
    pub hold: Option<Kind>,
    /// The piece in play, then the rest.
    pub queue: Vec<Kind>,
}

impl Quiz {
    pub fn parse(comment: &str) -> Option<Self> {
        let (hold, rest) = comment.strip_prefix(OPENING)?.trim_start().strip_prefix('[')?.split_once(']')?;
        let (piece, next) = rest.trim_start().strip_prefix('(')?.split_once(')')?;
        Some(Self { hold: kinds(hold).next(), queue: kinds(piece).chain(kinds(next)).collect() })
    }

    /// Empty if there are no pieces to name.
    pub fn comment(&self) -> String {
        if self.hold.is_none() && self.queue.is_empty() {
            return String::new();
        }
        let letters = |kinds: &[Kind]| kinds.iter().map(|kind| kind.letter()).collect::<String>();
        let (piece, next) = self.queue.split_at(self.queue.len().min(1));
        format!("{OPENING}[{}]({}){}", letters(self.hold.as_slice()), letters(piece), letters(next))
    }

    /// What is left once `placed` has locked, by way of the hold if need be.
    pub fn after(mut self, placed: Kind) -> Self {
        let (piece, next) = (self.queue.first().copied(), self.queue.get(1).copied());
        let used = match self.hold {
            _ if piece == Some(placed) => 1,
            Some(held) if held == placed => {
                self.hold = piece;
                usize::from(piece.is_some())
            }
            None if next == Some(placed) => {
                self.hold = piece;
                2
            }
            _ => 0,
        };
        self.queue.drain(..used);
        self
    }
}

/// The pieces that `letters` begin with.
fn kinds(letters: &str) -> impl Iterator<Item = Kind> {
    letters.trim().chars().map_while(|letter| Kind::from_letter(letter.to_ascii_uppercase()))
}
