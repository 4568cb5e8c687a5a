//! Today as the lobby shows it, on an easel: the stamps, the streak, and who else has played.

use jiff::civil::Date;

use super::{
    day,
    listing::{Listing, StampRow},
    rivals, stamp_art,
};
use crate::{
    arcade::{data::Stamp, world::World},
    input::{Button, Command, Key},
    raster::{Canvas, Point, Rect, Sheet, palette::*, sheet},
    text::{all_of, records, today as text},
    ui::{
        portrait::{Portrait, Size},
        theme::{BODY, HEADING},
    },
};

/// Dim, and then lit.
static EASEL: Sheet = sheet!("console/easel.png");
static FLAME: Sheet = sheet!("console/flame-small.png");

/// In the lobby it opens the board, wherever the focus is.
pub const TODAY: Command = Command::new("today.open", records::TODAY, &[Key::KeyT], &[Button::Lb]);

pub const PLACE: Rect = Rect::new(6, 276, 80, 68);
// These are all within it.
const TITLE: Rect = Rect::new(5, 4, 70, 15);
const STAMPS: Rect = Rect::new(6, 22, 68, 15);
const FOOT: Rect = Rect::new(8, 39, 64, 12);
const EXTRA: Point = Point::new(68, 11);
const FLAME_WIDTH: i32 = 11;
/// The tagline has room for so many of the others.
const NAMED: usize = 2;

pub struct Easel {
    date: Date,
    /// A cabinet forgets its guest just after the lobby has been uncovered, so the next tick looks again.
    is_fresh: bool,
    stamps: StampRow,
    streak: u32,
    /// The others who have a stamp today.
    faces: Vec<Portrait>,
    tagline: String,
}

impl Easel {
    pub fn new(world: &World) -> Self {
        let (date, listings) = (world.today, Listing::all(world));
        let (stamps, streak) = (StampRow::of(date, world), day::streak(world).map_or(0, |streak| streak.now));
        let others = rivals::stamp_counts(&listings, date, world);
        let faces = others.iter().map(|(player, _)| player.portrait()).collect();
        let standings =
            others.iter().take(NAMED).map(|&(player, stamps)| text::Standing { name: player.name(), stamps }.text());
        let tagline = match others.len() {
            0 if stamps.is_complete() => text::ALL_STAMPED.into(),
            0 => text::TAGLINE.into(),
            _ => text::Standings { own: stamps.stamped(), others: all_of(standings) }.text(),
        };
        Self { date, is_fresh: true, stamps, streak, faces, tagline }
    }

    /// An operator may offer only games whose dailies are not on the board.
    pub fn is_empty(&self) -> bool {
        self.stamps.dailies.is_empty()
    }

    /// Says whether it may now look different.
    pub fn catch_up(&mut self, world: &World) -> bool {
        let is_stale = self.is_fresh || self.date != world.today;
        if is_stale {
            *self = Self { is_fresh: false, ..Self::new(world) };
        }
        is_stale
    }

    pub fn tagline(&self) -> &str {
        &self.tagline
    }

    pub fn draw(&self, is_lit: bool, canvas: &mut Canvas) {
        if self.is_empty() {
            return;
        }
        let canvas = &mut canvas.within(PLACE);
        canvas.sprite(EASEL.cell(PLACE.w, PLACE.h, is_lit.into(), 0), Point::default());
        canvas.label(&records::TODAY, TITLE, HEADING.color(CREAM).outline(VOID).centered());
        for (listing, stamp, at) in stamp_art::spread(&self.stamps, STAMPS) {
            if stamp == Stamp::Untouched {
                // An empty socket, which asks to be filled.
                canvas.disc(at, 4, listing.info().accent.dark);
                canvas.disc(at, 3, VOID);
            } else {
                stamp_art::draw_small(canvas, listing, stamp, at);
            }
        }
        if let Some((listing, stamp)) = self.stamps.extra {
            stamp_art::draw_small(canvas, listing, stamp, EXTRA);
        }
        if self.streak == 0 && self.faces.is_empty() {
            let count = text::Count { stamped: self.stamps.stamped(), dailies: self.stamps.dailies.len() }.text();
            return canvas.label(&count, FOOT, BODY.centered());
        }
        let streak = self.streak.to_string();
        let streak_width = if self.streak > 0 { FLAME_WIDTH + BODY.width(&streak) + 2 } else { 0 };
        let pitch = Size::Small.side() + 1;
        let faces = &self.faces[..self.faces.len().min(((FOOT.w - streak_width) / pitch) as usize)];
        let foot = Rect::around(FOOT.center(), streak_width + pitch * faces.len() as i32, FOOT.h);
        if self.streak > 0 {
            canvas.sprite(FLAME.whole(), foot.origin());
            canvas.label(&streak, foot.offset(FLAME_WIDTH, 1), BODY.color(GOLD));
        }
        for (place, face) in (0..).zip(faces) {
            face.draw(canvas, foot.origin().offset(streak_width + 1 + place * pitch, 0), Size::Small);
        }
    }
}
