//! The kit from which every dialog is assembled, and the effects that games share.

mod chip;
mod feedback;
mod floaters;
pub mod format;
mod glyphs;
pub(crate) mod hangul;
mod hints;
mod keypad;
mod list;
pub mod name;
mod name_keypad;
mod picker;
pub mod portrait;
mod stage;
#[cfg(test)]
mod tests;
pub mod theme;
pub mod touch;
mod typing;

pub use chip::{Chip, Glow, Sign};
pub use feedback::{Feedback, Rumble};
pub use floaters::{Banner, FlyingText};
pub use glyphs::Glyphs;
pub use hints::{Hint, HintBar, Legend};
pub use keypad::{Entered, Keypad};
pub use list::{List, Row, Selection, Value};
pub use name_keypad::NameKeypad;
pub use picker::{Picker, row_of};
pub use stage::{BAR, STAGE};
pub use typing::Typing;
