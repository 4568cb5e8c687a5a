//! The plate on the lobby's wall that shows who is playing.

use super::card::draw_framed;
use crate::{
    arcade::{data::Person, screens::name_tag::one_of_several, world::World},
    raster::{Canvas, Point, Rect, ease, palette::*},
    text::faces as text,
    ui::{
        name,
        theme::{self, CAPTION, HEADING},
    },
};

/// It ends above the cups on the first cabinet.
const PLATE: Rect = Rect::new(6, 10, 134, 54);
const PORTRAIT: Point = PLATE.origin().offset(10, 11);
const CAPTION_AT: Point = PLATE.origin().offset(49, 14);
const NAME: Rect = Rect::new(CAPTION_AT.x, CAPTION_AT.y + 13, 79, 11);
/// Ticks for which a new player's portrait jumps, and how high.
const HOP: u32 = 24;
const HOP_HEIGHT: i32 = 7;

pub struct Nameplate {
    person: Person,
    /// Ticks since they took over.
    age: u32,
}

impl Nameplate {
    pub fn new(world: &World) -> Self {
        Self { person: world.data.person(), age: HOP }
    }

    pub fn is_at(point: Point, world: &World) -> bool {
        PLATE.contains(point) && one_of_several(world).is_some()
    }

    pub fn tick(&mut self, world: &World) {
        let person = world.data.person();
        *self = Self { person, age: if person == self.person { (self.age + 1).min(HOP) } else { 0 } };
    }

    pub fn draw(&self, world: &World, canvas: &mut Canvas) {
        let Some(player) = one_of_several(world) else { return };
        let lift = if world.is_calm() { 0 } else { ease::mix(0, HOP_HEIGHT, ease::hop(ease::progress(self.age, HOP))) };
        theme::panel(canvas, PLATE, GOLDS);
        draw_framed(canvas, player.portrait(), PORTRAIT.offset(0, -lift));
        canvas.text(&text::PLAYING_TAG, CAPTION_AT, CAPTION.color(GOLD));
        name::draw(canvas, player.name(), NAME, HEADING);
    }
}
