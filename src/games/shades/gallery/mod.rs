//! The player's gallery: a walk past every painting, and on to the readings of their eye.

mod screen;
mod view;

use super::{assets::GALLERY_ICON, memory::Collection};
use crate::{
    games::{Entrance, MenuScreen},
    text::shades as text,
};

pub const GALLERY: MenuScreen<Collection> = MenuScreen {
    entrance: Entrance::Icon(text::GALLERY, &GALLERY_ICON),
    open: |visit| Box::new(screen::Gallery::new(visit.memory)),
};
