//! A game's records on three pages: its top tens, the player's statistics, and the recent games.

mod chart;
mod figures;
mod invitation;
mod layout;
mod recent;
mod recent_view;
mod row;
mod scope;
mod screen;
mod statistics;
mod surround;
#[cfg(test)]
mod tests;
mod top_ten;
mod watching;

pub use scope::Page;
pub use screen::RecordsScreen;
pub use top_ten::draw_alone;
