//! One game's cabinet, which lights up and steps forward when it has the focus.

use std::cell::OnceCell;

use super::targets::CABINET_WIDTH;
use crate::{
    arcade::{game_list::GameRef, round::Demo, screens::trimmings::Trophies, world::World},
    games::{Info, MINIATURE, Picture},
    raster::{Canvas, Image, Point, Ramp, Rect, Sheet, ease, palette::*, sheet},
    text::console as text,
    ui::{
        Feedback,
        theme::{self, CAPTION, Icon},
    },
};

/// Painted in reds, which each game's accent replaces.
static CABINET: Sheet = sheet!("console/cabinet.png");

const MARQUEE: Rect = Rect::new(8, 6, 96, 26);
const SCREEN: Rect = MINIATURE.offset(12, 45);
const CONTINUE_TAG: Rect = Rect::around(Point::new(CABINET_WIDTH / 2, 158), 66, 13);
/// Ticks that a cabinet takes to light up.
const WARM_UP: u32 = 8;

pub struct GameCabinet {
    pub game: GameRef,
    /// Its body in the game's colours, dark and lit. Each is painted when it is first drawn.
    bodies: [OnceCell<Image>; 2],
    demo: Demo,
    trophies: Trophies,
    /// From 0, dark, to [`WARM_UP`], lit.
    glow: u32,
}

impl GameCabinet {
    pub fn new(game: GameRef, world: &World) -> Self {
        let trophies = Trophies::of(game.info(), world);
        Self { game, bodies: Default::default(), demo: Demo::new(game), trophies, glow: 0 }
    }

    fn body(&self) -> &Image {
        let (accent, is_lit) = (self.game.info().accent, self.glow > WARM_UP / 2);
        let paint = if is_lit { accent } else { Ramp::new(NIGHT, accent.deep, accent.dark, accent.base) };
        self.bodies[usize::from(is_lit)].get_or_init(|| CABINET.decoded().recolored(REDS, paint))
    }

    pub fn drop_pictures(&mut self) {
        self.bodies = Default::default();
    }

    pub fn restock_trophies(&mut self, world: &World) {
        self.trophies = Trophies::of(self.game.info(), world);
    }

    pub fn tick(&mut self, has_focus: bool, world: &World, feedback: &mut Feedback) {
        self.glow = if has_focus { (self.glow + 1).min(WARM_UP) } else { self.glow.saturating_sub(1) };
        feedback.in_silence(|feedback| self.demo.tick(world.spectator(), feedback));
    }

    /// Where it stands and how it glows; nothing while it is lighting up or going dark.
    pub fn settled_look(&self, place: Rect, world: &World) -> Option<(Point, u32)> {
        matches!(self.glow, 0 | WARM_UP).then(|| (self.corner(place, world), self.glow))
    }

    fn brightness(&self) -> f32 {
        ease::smooth(ease::progress(self.glow, WARM_UP))
    }

    fn corner(&self, place: Rect, world: &World) -> Point {
        place.origin().offset(0, if world.is_calm() { 0 } else { ease::mix(0, 4, self.brightness()) })
    }

    pub fn draw_body(&self, place: Rect, world: &World, canvas: &mut Canvas) {
        let (info, lit, at) = (self.game.info(), self.brightness(), self.corner(place, world));
        for (radius, rows) in [(74, 11_i32), (66, 8)].into_iter().filter(|_| self.glow > 0) {
            for dy in -rows..=rows {
                let reach = radius * (64 * (rows * rows + rows - dy * dy) / (rows * rows)).isqrt() / 8;
                let row = Rect::around(Point::new(place.center().x, place.bottom() - 1 + dy), 2 * reach, 1);
                canvas.blend(row, info.accent.base, ease::mix(0, 44, lit) as u8);
            }
        }
        canvas.sprite(self.body().whole(), at);
        let mut canvas = canvas.shifted(at.x, at.y);
        canvas.sprite(info.marquee.whole(), MARQUEE.origin());
        let shade = ease::mix(70, 0, lit) as u8;
        if shade > 0 {
            canvas.blend(MARQUEE, VOID, shade);
        }
        self.trophies.draw(&mut canvas);
        draw_continue_tag(info, CONTINUE_TAG, world, &mut canvas);
    }

    /// What changes while it stands still.
    pub fn draw_demo(&self, place: Rect, world: &World, canvas: &mut Canvas) {
        let at = self.corner(place, world);
        let mut canvas = canvas.shifted(at.x, at.y);
        match self.demo.session() {
            Some(session) => session.draw(Picture::Miniature, world.spectator(), &mut canvas.within(SCREEN)),
            None => canvas.fill(SCREEN, VOID),
        }
    }
}

/// Marks a game that has a save.
pub fn draw_continue_tag(info: &Info, tag: Rect, world: &World, canvas: &mut Canvas) {
    if !world.data.saves.on_offer(info, world.today).is_empty() {
        canvas.fill_rounded(tag.inset(-1), VOID);
        canvas.fill_rounded(tag, GOLD);
        theme::icon(canvas, Icon::Right, Point::new(tag.x + 8, tag.center().y), COCOA);
        canvas.label(&text::CONTINUE_TAG, tag.offset(5, 0), CAPTION.color(COCOA).centered());
    }
}
