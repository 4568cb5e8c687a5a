//! What must hold for every game's menu.

mod reach;
mod tables;
