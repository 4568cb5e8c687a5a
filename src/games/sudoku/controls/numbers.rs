//! Reading numbers from a keyboard.

use crate::{games::sudoku::info::commands::NUMBERS, input::Signal};

/// Each signal, with the number from 0 to 9 that it gives, if any. A full stop is a blank, and so 0.
pub fn with_numbers(signals: &[Signal]) -> impl Iterator<Item = (&Signal, Option<u8>)> {
    signals.iter().scan(false, |after_number_key, signal| {
        let number_key = NUMBERS.iter().position(|&number| signal.pressed() == Some(number));
        let number = match *signal {
            // A number key also types its character, which must not count twice.
            Signal::Typed(_) if *after_number_key => None,
            Signal::Typed('.') => Some(0),
            Signal::Typed(character) => character.to_digit(10).map(|number| number as u8),
            _ => number_key.map(|number| number as u8),
        };
        *after_number_key = number_key.is_some();
        Some((signal, number))
    })
}
