//! The frames and cards that a page is drawn in, in its game's materials.

use super::layout;
use crate::{games::Info, raster::Canvas, ui::theme::TITLE};

/// The rows of a game's sheet of furniture.
#[derive(Clone, Copy)]
pub enum Furniture {
    First,
    Chart,
    Figures,
}

pub fn draw(info: &Info, furniture: Furniture, headline: &str, canvas: &mut Canvas) {
    let area = layout::FURNITURE;
    canvas.sprite(info.result.furniture.cell(area.w, area.h, 0, furniture as i32), area.origin());
    canvas.label(headline, layout::HEADLINE, TITLE.color(info.menu.inks.heading).plain());
}
