//! The console's screens.

mod attract;
mod badges;
pub mod coin_op;
mod controls;
mod countdown;
mod credits;
mod dealing;
mod dialog;
mod entry;
mod game_menu;
pub(super) mod help;
mod join;
mod jukebox;
mod lesson;
mod lobby;
mod medal_case;
mod name_tag;
pub mod operator;
mod own_screen;
mod pause;
mod play;
mod players;
mod records;
mod replay;
mod result;
mod review;
mod room;
pub(super) mod settings;
mod shared;
mod stand;
mod starting;
#[cfg(test)]
mod tests;
mod today;
mod trimmings;
mod try_out;
mod venue;

pub use attract::Attract;
pub use dealing::DealingScreen;
pub use dialog::Dialog;
#[cfg(test)]
pub use entry::EntryScreen;
pub use entry::PinBy;
#[cfg(any(test, fuzzing))]
pub use game_menu::GameMenu;
pub use lesson::LessonScreen;
pub use lobby::Lobby;
pub use medal_case::MedalCase;
pub use own_screen::Hosted;
pub use pause::pause_menu;
pub use play::PlayScreen;
pub use players::PLAYERS;
pub use records::{Page, RecordsScreen};
pub use replay::ReplayScreen;
pub use result::{Arrival, ResultScreen};
pub use starting::ask_about_save;
pub use today::{easel::TODAY, open_calendar};
