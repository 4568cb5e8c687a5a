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
pub struct TypedCoins(Vec<Stroke>);

impl TypedCoins {
    pub fn note(&mut self, character: char, may_be_coin: bool) {
        self.0.push(Stroke { character, may_be_coin });
    }

    /// Clears the strokes that made `text`. Any doubt is settled in the customer's favour.
    pub fn accept(&mut self, text: &str) {
        let mut left = self.0.clone();
        left.sort_by_key(|stroke| stroke.may_be_coin);
        for character in text.chars() {
            match left.iter().position(|stroke| stroke.character.eq_ignore_ascii_case(&character)) {
                Some(index) => _ = left.remove(index),
                // Digits were picked on the screen, so the keys may have given none of them.
                None if character.is_ascii_digit() => return,
                None => {}
            }
        }
        self.0 = left;
    }

    /// Ends the typing, and gives how many coins are owed.
    pub fn take(&mut self) -> usize {
        self.0.drain(..).filter(|stroke| stroke.may_be_coin).count()
    }
}
