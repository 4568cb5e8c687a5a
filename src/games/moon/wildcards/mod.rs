//! Wildcards on the screen: choosing them, holding them, aiming them and seeing them work.

pub mod animation;
pub mod emblem;
pub mod marks;
pub mod picker;
pub mod picker_view;
pub mod tray;
pub mod voyage_view;
