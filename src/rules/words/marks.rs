//! Marking a guess: once for people to read, and once for the solver's speed.

use std::collections::BTreeMap;

use super::Word;

/// What a guess shows about one of its letters. A greater mark tells more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    /// The answer has no more of this letter.
    Absent,
    /// The answer has this letter in another place.
    Present,
    /// The answer has this letter here.
    Exact,
}

/// Exact letters are matched first. Each other letter of the answer then marks
/// at most one of the guess, from left to right.
pub(crate) fn mark<Letter: Ord>(guess: &[Letter], answer: &[Letter]) -> Vec<Mark> {
    let mut unmatched: BTreeMap<&Letter, usize> = BTreeMap::new();
    for (_, hidden) in guess.iter().zip(answer).filter(|(guessed, hidden)| guessed != hidden) {
        *unmatched.entry(hidden).or_default() += 1;
    }
    let mark_one = |(guessed, hidden)| match unmatched.get_mut(guessed) {
        _ if guessed == hidden => Mark::Exact,
        Some(left @ 1..) => {
            *left -= 1;
            Mark::Present
        }
        _ => Mark::Absent,
    };
    guess.iter().zip(answer).map(mark_one).collect()
}

/// A row of marks as a number in base three, the first mark highest.
pub(super) type Pattern = u16;

/// What [`mark`] gives, with no branch or allocation: all the answer's letters are compared at once.
#[inline]
pub(super) fn pattern(guess: Word, answer: Word) -> Pattern {
    const EACH_BYTE: u64 = u64::MAX / 0xFF;
    const TOP_BITS: u64 = 0x80 * EACH_BYTE;
    // Letters are ASCII, so adding 0x7F sets a byte's top bit unless it is zero, and never carries.
    let differences = |one: u64, other: u64| (one ^ other).wrapping_add(!TOP_BITS) & TOP_BITS;
    let (mut letters, answer) = (guess.packed(), answer.packed());
    let mut misses = differences(letters, answer);
    let mut unmatched = misses;
    let mut pattern: u64 = 0;
    while letters != 0 {
        let missed = (misses >> 7) & 1;
        let matches =
            !differences((letters & 0xFF).wrapping_mul(EACH_BYTE), answer) & unmatched & missed.wrapping_neg();
        unmatched ^= matches & matches.wrapping_neg();
        pattern = pattern.wrapping_mul(3).wrapping_add((missed ^ 1) << 1 | u64::from(matches != 0));
        (letters, misses) = (letters >> 8, misses >> 8);
    }
    pattern as Pattern
}
