//! The medals that the round has earned, beside the headline.

use super::{layout, show::Show};
use crate::{
    arcade::{
        medals::{earned_in, picture},
        round::CurrentRound,
        world::World,
    },
    raster::{Canvas, Point, Rect, ease, palette::*},
    text::medals as text,
    ui::{
        name,
        theme::{self, BODY},
    },
};

/// They drop in once the count has ended. The finest is named, and in a match so is its owner.
pub fn draw(round: &CurrentRound, show: &Show, world: &World, canvas: &mut Canvas) {
    if !show.has_counted() {
        return;
    }
    for ((person, medals), plate) in earned_in(round, &world.data).into_iter().zip(layout::NEW_MEDALS) {
        let Some(&finest) = medals.last() else { continue };
        let plate = plate.offset(0, ease::mix(-plate.bottom(), 0, show.unrolled()));
        theme::panel(canvas, plate, GOLDS);
        let disc = picture::of(finest, round.game.info(), true).part(picture::DISC);
        canvas.sprite(disc, Point::new(plate.x - 2, plate.y - 1));
        let line = Rect::new(plate.x + picture::DISC.w - 2, plate.y + 8, plate.w - picture::DISC.w - 3, 9);
        let heading = match world.data.player(person).filter(|_| world.seats.is_match()) {
            Some(player) => {
                let name = name::fit(player.name(), line.w - layout::MEDAL_COUNT_WIDTH, BODY);
                text::NewMedalsOf { name, count: medals.len() }.text()
            }
            None => text::NewMedals { count: medals.len() }.text(),
        };
        canvas.label(&heading, line, BODY.color(GOLD).centered());
        canvas.label(&finest.title, line.offset(0, 13), BODY.color(WHITE).centered());
    }
}
