//! The lights, plants and cats of the lobby.

use super::cats;
use crate::{
    arcade::{
        medals::{
            gifts::{Furnishing, GIFTS, Gift},
            total_of,
        },
        world::World,
    },
    raster::{Canvas, Point, Sheet, sheet},
};

static LIGHTS: Sheet = sheet!("console/fairy-lights.png");
static LEFT_IVY: Sheet = sheet!("console/ivy-left.png");
static RIGHT_IVY: Sheet = sheet!("console/ivy-right.png");
static LAVA_LAMP: Sheet = sheet!("console/lava-lamp.png");
static PALM: Sheet = sheet!("console/palm.png");
static FLOWERS: Sheet = sheet!("console/flowers.png");

/// Something whose frames lie side by side on its sheet, and take turns.
struct Prop {
    furnishing: Furnishing,
    sheet: &'static Sheet,
    frames: u32,
    ticks_a_frame: u32,
    place: Point,
}

const fn prop(furnishing: Furnishing, sheet: &'static Sheet, frames: u32, ticks_a_frame: u32, place: Point) -> Prop {
    Prop { furnishing, sheet, frames, ticks_a_frame, place }
}

const ON_THE_WALL: &[Prop] = &[
    prop(Furnishing::Lights, &LIGHTS, 3, 40, Point::new(0, 0)),
    prop(Furnishing::Lights, &LIGHTS, 3, 40, Point::new(492, 0)),
    prop(Furnishing::Ivy, &LEFT_IVY, 2, 70, Point::new(141, 3)),
    prop(Furnishing::Ivy, &RIGHT_IVY, 2, 85, Point::new(435, 3)),
];
const ON_THE_FLOOR: &[Prop] = &[
    prop(Furnishing::Palm, &PALM, 2, 80, Point::new(87, 244)),
    prop(Furnishing::LavaLamp, &LAVA_LAMP, 24, 16, Point::new(246, 232)),
    prop(Furnishing::Flowers, &FLOWERS, 2, 65, Point::new(365, 238)),
];

pub struct Furnishings(Vec<Furnishing>);

impl Furnishings {
    /// A cabinet's guests earn nothing, so its room has all but the last prize from the start.
    pub fn of(world: &World) -> Self {
        let medals = total_of(world.data.person(), &world.data);
        let is_given = |gift: &&Gift| match world.data.keeps_medals() {
            true => gift.medals <= medals,
            false => gift.furnishing != Furnishing::Crown,
        };
        Self(GIFTS.iter().filter(is_given).map(|gift| gift.furnishing).collect())
    }

    /// Before the nameplate is drawn.
    pub fn draw_wall(&self, age: u32, world: &World, canvas: &mut Canvas) {
        self.draw_props(ON_THE_WALL, age, world, canvas);
    }

    pub fn draw_front(&self, age: u32, world: &World, canvas: &mut Canvas) {
        self.draw_props(ON_THE_FLOOR, age, world, canvas);
        let age = (!world.is_calm()).then_some(age);
        if self.0.contains(&Furnishing::Cat) {
            cats::draw_cat(age, self.0.contains(&Furnishing::Crown), canvas);
        }
        if self.0.contains(&Furnishing::Kitten) {
            cats::draw_kitten(age, canvas);
        }
    }

    fn draw_props(&self, props: &[Prop], age: u32, world: &World, canvas: &mut Canvas) {
        for prop in props.iter().filter(|prop| self.0.contains(&prop.furnishing)) {
            let (whole, step) = (prop.sheet.whole(), if world.is_calm() { 0 } else { age / prop.ticks_a_frame });
            let (width, frame) = (whole.width() / prop.frames as i32, (step % prop.frames) as i32);
            canvas.sprite(prop.sheet.cell(width, whole.height(), frame, 0), prop.place);
        }
    }
}
