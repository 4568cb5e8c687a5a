//! The one random generator: PCG32, the same on every platform.

use rand::Rng as _;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

/// A stream of random numbers that can be saved with a game.
///
/// Ranges and shuffles are written here because `rand` may change its own
/// between releases, and an old replay must deal the same cards for ever.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Rng(Pcg32);

impl Rng {
    /// The stream that `seed` gives for one `purpose`, such as `"blocks.bag"`.
    /// Streams with different purposes are unrelated.
    pub fn new(seed: u64, purpose: &str) -> Self {
        let stream = purpose.bytes().fold(0, |hash, byte| scramble(hash ^ u64::from(byte)));
        Self(Pcg32::new(scramble(seed ^ stream), stream))
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..limit`, or 0 if that is empty. The bias is below one
    /// part in 2^32 for any limit that fits 32 bits.
    pub fn below(&mut self, limit: usize) -> usize {
        ((u128::from(self.next_u64()) * limit as u128) >> 64) as usize
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low + 1) as usize) as i32
    }

    /// True `numerator` times in `denominator`.
    pub fn chance(&mut self, numerator: usize, denominator: usize) -> bool {
        self.below(denominator) < numerator
    }

    /// A number in `0.0..1.0`.
    pub fn fraction(&mut self) -> f64 {
        (self.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len()))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// `SplitMix64`'s step, so that neighbouring seeds give unrelated streams.
fn scramble(value: u64) -> u64 {
    let value = value.wrapping_add(0x9E37_79B9_7F4A_7C15);
    let value = (value ^ (value >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ (value >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ (value >> 31)
}
