//! The shapes of the openers. Which one is outlined depends on what the bag can build.

use super::{carving::mirrored, drill::Drill};
use crate::rules::blocks::{COLUMNS, Kind, Piece};

/// Top row first. A letter is a cell of that kind of piece.
type Picture = &'static [&'static str];

/// TKI, with each place for its J, and with none.
const DOUBLES: &[Picture] = &[
    &["...JJJ....", "L..ZZJS...", "L...ZZSSOO", "LL.IIIISOO"],
    &[".......J..", "L..ZZ.SJJJ", "L...ZZSSOO", "LL.IIIISOO"],
    &["L..ZZ.S...", "L...ZZSSOO", "LL.IIIISOO"],
];
/// The DT cannon: a double, and under it a triple.
const TRIPLES: &[Picture] =
    &[&["..LL...SS.", "...LZZSS.I", "JJ.LTZZOOI", "J..TTTIOOI", "J...SSIZZI", "OO.SSLIJZZ", "OO.LLLIJJJ"]];
/// The perfect-clear opener, with the I kept in the hold or stood by the wall.
const CLEARS: &[Picture] = &[
    &["LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"],
    &["JJJ.....SS", "OOJ....SST", "OOL...ZZTT", "LLL....ZZT"],
    &["ILLL....SS", "ILOO...SST", "IJOO..ZZTT", "IJJJ...ZZT"],
    &["IJJJ....SS", "IOOJ...SST", "IOOL..ZZTT", "ILLL...ZZT"],
];

/// One way to build an opener.
#[derive(Clone, Copy)]
pub(super) struct Form {
    picture: Picture,
    is_mirrored: bool,
}

impl Form {
    /// The usual forms first, each followed by its mirror image. Other drills have none.
    pub fn all_of(drill: Drill) -> Vec<Self> {
        let pictures = match drill {
            Drill::OpenerDouble => DOUBLES,
            Drill::OpenerTriple => TRIPLES,
            Drill::OpenerClear => CLEARS,
            _ => &[],
        };
        pictures.iter().flat_map(|&picture| [false, true].map(|is_mirrored| Self { picture, is_mirrored })).collect()
    }

    pub fn pieces(self) -> usize {
        self.picture.iter().flat_map(|row| row.chars()).filter(|&cell| cell != '.').count() / 4
    }

    pub fn has(self, piece: Piece) -> bool {
        piece.cells().into_iter().all(|(x, y)| self.kind_at(x as usize, y as usize) == Some(piece.kind))
    }

    fn kind_at(self, x: usize, y: usize) -> Option<Kind> {
        let row = self.picture[self.picture.len().checked_sub(y + 1)?].as_bytes();
        let kind = Kind::from_letter(row[if self.is_mirrored { COLUMNS - 1 - x } else { x }].into())?;
        Some(if self.is_mirrored { mirrored(kind) } else { kind })
    }
}
