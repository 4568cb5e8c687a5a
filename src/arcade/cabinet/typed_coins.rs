//! Coins that drop while the operator is typing.
//!
//! A coin slot is wired as a key, usually 5 or 6, and nothing tells a coin from a finger on that key. So each press is
//! typed, and is judged when the typing ends: one that is no part of what was accepted was a coin.

#[derive(Clone, Copy)]
struct Stroke {
    character: char,
    may_be_coin: bool,
}

#[derive(Default)]
pub struct TypedCoins {
    strokes: Vec<Stroke>,
    /// A digit that is accepted may then have come from no key, so it clears none.
    pub has_picked_digit: bool,
}

impl TypedCoins {
    pub fn note(&mut self, character: char, may_be_coin: bool) {
        self.strokes.push(Stroke { character, may_be_coin });
    }

    /// Clears the strokes that made `text`. Any doubt is settled in the customer's favour.
    pub fn accept(&mut self, text: &str) {
        for character in text.chars().filter(|_| !self.has_picked_digit) {
            let strokes = self.strokes.iter().enumerate();
            let alike = strokes.filter(|(_, stroke)| stroke.character.eq_ignore_ascii_case(&character));
            if let Some((index, _)) = alike.min_by_key(|(_, stroke)| stroke.may_be_coin) {
                self.strokes.remove(index);
            }
        }
    }

    /// Ends the typing, and gives how many coins are owed.
    pub fn take(&mut self) -> usize {
        std::mem::take(self).strokes.iter().filter(|stroke| stroke.may_be_coin).count()
    }
}
