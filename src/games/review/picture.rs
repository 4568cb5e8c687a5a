//! What the pictures of every game's review have in common.

use crate::{
    raster::{Canvas, Point, Ramp, Rect, palette::*},
    text::review as text,
    ui::theme::{self, HEADING, ICON_SIDE, Icon},
};

/// The size of a review's picture.
pub const REVIEW_PICTURE: Rect = Rect::new(0, 0, 380, 340);

/// Which move a picture, or a part of one, shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Version {
    Played,
    Better,
    /// The bot's own choice, where the move played was good too.
    Alternative,
    /// The move played, where nothing was better.
    Unbeaten,
    /// Not yet judged.
    Pending,
}

impl Version {
    pub fn ramp(self) -> Ramp {
        match self {
            Self::Played | Self::Pending => BLUES,
            Self::Better | Self::Alternative | Self::Unbeaten => GREENS,
        }
    }

    /// A plate that names it. It needs 20 pixels of height.
    pub fn draw_caption(self, canvas: &mut Canvas, plate: Rect) {
        let (icon, caption) = match self {
            Self::Played => (Icon::Play, text::PLAYED),
            Self::Better => (Icon::Bulb, text::BETTER),
            Self::Alternative => (Icon::Bulb, text::ALTERNATIVE),
            Self::Unbeaten => (Icon::Check, text::UNBEATEN),
            Self::Pending => (Icon::Clock, text::THINKING),
        };
        theme::panel(canvas, plate, self.ramp());
        let left = plate.center().x - (ICON_SIDE + 5 + HEADING.width(&caption)) / 2;
        theme::icon(canvas, icon, Point::new(left + ICON_SIDE / 2, plate.center().y - 1), self.ramp().light);
        canvas.label(&caption, Rect { x: left + ICON_SIDE + 5, ..plate }, HEADING);
    }
}
