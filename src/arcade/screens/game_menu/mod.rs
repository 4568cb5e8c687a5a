//! A game's menu: a row of cards, a panel about the chosen one, and three icons.

mod card_view;
mod cards;
mod cursor;
mod icons;
mod launch;
pub(super) mod layout;
mod panel_view;
mod screen;
mod standing;
#[cfg(test)]
mod tests;

pub(super) use panel_view::paragraph_amid;
pub use screen::GameMenu;
