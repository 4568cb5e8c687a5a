//! A cabinet's cups, and its row of studs: one for each medal.

use crate::{
    arcade::world::World,
    games::{Info, Metal},
    raster::{Canvas, Point, Rect, Sheet, sheet},
    ui::row_of,
};

/// Bronze, silver and gold.
static CUPS: Sheet = sheet!("console/cups.png");
/// The same, and then an empty socket.
static STUDS: Sheet = sheet!("console/studs.png");

const CUP: Rect = Rect::new(0, 0, 20, 20);
/// For each metal, the quarters of a game's medals that win its cup, and where that stands on the cabinet.
const CUP_PLACES: [(usize, Point); 3] = [(1, Point::new(8, -18)), (2, Point::new(27, -18)), (4, Point::new(76, -18))];
const STUD_SIDE: i32 = 6;
/// On the front of the control panel.
const STUD_ROW: Rect = Rect::new(4, 138, 104, STUD_SIDE);

pub struct Trophies {
    /// Each medal's place, with its metal if it has been earned. Empty until one has.
    studs: Vec<(Rect, Option<Metal>)>,
    earned: usize,
}

impl Trophies {
    pub fn of(game: &Info, world: &World) -> Self {
        let (table, book) = (game.medals.table, &world.data.progress(game).medals);
        let earned = table.iter().filter(|medal| book.has(medal)).count();
        let metals = table.iter().filter(|_| earned > 0).map(|medal| book.has(medal).then_some(medal.metal));
        Self { studs: row_of(table.len(), STUD_ROW, STUD_SIDE, 2).into_iter().zip(metals).collect(), earned }
    }

    /// With (0, 0) at the cabinet's top left corner.
    pub fn draw(&self, canvas: &mut Canvas) {
        for &(place, metal) in &self.studs {
            let column = metal.map_or(Metal::ALL.len(), |metal| metal as usize);
            canvas.sprite(STUDS.cell(STUD_SIDE, STUD_SIDE, column as i32, 0), place.origin());
        }
        for (column, (quarters, place)) in (0..).zip(CUP_PLACES) {
            if self.earned > 0 && 4 * self.earned >= quarters * self.studs.len() {
                canvas.sprite(CUPS.cell(CUP.w, CUP.h, column, 0), place);
            }
        }
    }
}
