//! A cabinet's cups, and its row of studs: one for each medal.

use crate::{
    arcade::{game_list::PENTATHLON, world::World},
    games::{Info, Metal},
    raster::{Canvas, Point, Rect, Sheet, sheet},
    ui::row_of,
};

/// Bronze, silver and gold.
static CUPS: Sheet = sheet!("console/cups.png");
/// The same, and then an empty socket.
static STUDS: Sheet = sheet!("console/studs.png");

const CUP: Rect = Rect::new(0, 0, 20, 20);
/// For each metal, the quarters of a game's medals that win its cup.
const CUP_QUARTERS: [usize; 3] = [1, 2, 4];
const STUD_SIDE: i32 = 6;

/// Where trophies go, from the top left corner of what holds them.
struct Places {
    /// By metal.
    cups: [Point; 3],
    studs: Rect,
}

/// On top, and on the front of the control panel.
const ON_CABINET: Places = Places {
    cups: [Point::new(8, -18), Point::new(27, -18), Point::new(76, -18)],
    studs: Rect::new(4, 138, 104, STUD_SIDE),
};
/// Each cup on its own step of the Pentathlon's podium.
const ON_STAND: Places =
    Places { cups: [Point::new(74, 9), Point::new(10, 6), Point::new(42, 2)], studs: Rect::new(0, 28, 104, STUD_SIDE) };

pub struct Trophies {
    /// Each medal's place, with its metal if it has been earned. Empty until one has.
    studs: Vec<(Rect, Option<Metal>)>,
    earned: usize,
    cups: [Point; 3],
}

impl Trophies {
    pub fn of(game: &Info, world: &World) -> Self {
        Self::at(&ON_CABINET, game, world)
    }

    pub fn on_stand(world: &World) -> Self {
        Self::at(&ON_STAND, PENTATHLON.info(), world)
    }

    fn at(places: &Places, game: &Info, world: &World) -> Self {
        let (table, book) = (game.medals.table, &world.data.progress(game).medals);
        let earned = table.iter().filter(|medal| book.has(medal)).count();
        let metals = table.iter().filter(|_| earned > 0).map(|medal| book.has(medal).then_some(medal.metal));
        Self {
            studs: row_of(table.len(), places.studs, STUD_SIDE, 2).into_iter().zip(metals).collect(),
            earned,
            cups: places.cups,
        }
    }

    /// With (0, 0) at the top left corner of the cabinet or the stand.
    pub fn draw(&self, canvas: &mut Canvas) {
        for &(place, metal) in &self.studs {
            let column = metal.map_or(Metal::ALL.len(), |metal| metal as usize);
            canvas.sprite(STUDS.cell(STUD_SIDE, STUD_SIDE, column as i32, 0), place.origin());
        }
        for (column, (quarters, place)) in (0..).zip(CUP_QUARTERS.into_iter().zip(self.cups)) {
            if self.earned > 0 && 4 * self.earned >= quarters * self.studs.len() {
                canvas.sprite(CUPS.cell(CUP.w, CUP.h, column, 0), place);
            }
        }
    }
}
