//! Decoding a page at a time.
//!
//! Given a whole fumen, `fumen` 0.1.2 panics on a piece that is off the field and overflows on a cell that is out of
//! range, and it never says where a fumen is wrong. So it is given only what has been checked.

use fumen::{CellColor, Fumen, Page};

use super::{
    FUMEN_ROWS, FumenError, MOST_PAGES,
    link::{DIGITS, text_of},
    pieces::{is_on_field, piece_of},
};
use crate::rules::blocks::COLUMNS;

/// The field from the top left, then the row of garbage that waits under it.
const CELLS: usize = (FUMEN_ROWS + 1) * COLUMNS;
/// By their number in a fumen.
const COLOURS: [CellColor; 9] = {
    use CellColor::*;
    [Empty, I, L, O, Z, T, J, S, Grey]
};
/// The change of a cell that stays as it was.
const UNCHANGED: usize = 8;
/// A page's action is a number: its flags, then its piece's cell, then one of this many kinds and facings.
const POSES: usize = 32;
const COMMENT_FLAG: usize = 8;
/// A cell around which every piece fits.
const MIDDLE: usize = 11 * COLUMNS + 5;
/// The digits of a fumen up to the action of its one, empty page.
const EMPTY_FIELD: [u8; 3] = [47, 33, 0];

struct Reader<'a> {
    digits: &'a [u8],
    /// From 1.
    page: usize,
}

pub fn pages(digits: &[u8]) -> Result<Vec<Page>, FumenError> {
    let (mut reader, mut pages, mut unchanged_fields) = (Reader { digits, page: 1 }, Vec::<Page>::new(), 0);
    while pages.is_empty() || unchanged_fields > 0 || !reader.digits.is_empty() {
        if pages.len() == MOST_PAGES {
            return Err(FumenError::TooManyPages);
        }
        let mut page = pages.last().map(Page::next_page).unwrap_or_default();
        if unchanged_fields > 0 {
            unchanged_fields -= 1;
        } else if !reader.change_field(&mut page)? {
            unchanged_fields = reader.number(1)?;
        }
        pages.push(Page { field: page.field, garbage_row: page.garbage_row, ..reader.action()? });
        reader.page += 1;
    }
    Ok(pages)
}

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [u8], FumenError> {
        self.digits.split_off(..count).ok_or(FumenError::CutShort(self.page))
    }

    /// The lowest digit comes first.
    fn number(&mut self, digits: usize) -> Result<usize, FumenError> {
        Ok(self.take(digits)?.iter().rev().fold(0, |number, &digit| number * DIGITS.len() + usize::from(digit)))
    }

    /// Applies runs of changes until they cover the field, and says whether any cell changed.
    fn change_field(&mut self, page: &mut Page) -> Result<bool, FumenError> {
        let damaged = FumenError::Damaged(self.page);
        let mut cells = page.field.iter_mut().rev().flatten().chain(&mut page.garbage_row);
        let (mut covered, mut has_changed) = (0, false);
        while covered < CELLS {
            let run = self.number(2)?;
            let (change, length) = (run / CELLS, run % CELLS + 1);
            for _ in 0..length {
                let cell = cells.next().ok_or(damaged)?;
                let colour = (*cell as usize + change).checked_sub(UNCHANGED).and_then(|number| COLOURS.get(number));
                *cell = *colour.ok_or(damaged)?;
            }
            covered += length;
            has_changed |= change != UNCHANGED;
        }
        Ok(has_changed)
    }

    /// A page with the piece, flags and comment that come next. The piece is decoded in the middle of the field, and
    /// moved to its own cell afterwards.
    fn action(&mut self) -> Result<Page, FumenError> {
        let action = self.number(3)?;
        let (pose, cell, flags) = (action % POSES, action / POSES % CELLS, action / POSES / CELLS);
        let centred = (flags * CELLS + MIDDLE) * POSES + pose;
        let mut digits: Vec<u8> = [EMPTY_FIELD, [0, 6, 12].map(|shift| (centred >> shift & 63) as u8)].concat();
        if flags & COMMENT_FLAG != 0 {
            let comment = self.digits;
            let packed = self.number(2)?.div_ceil(4) * 5;
            self.take(packed)?;
            digits.extend(&comment[..2 + packed]);
        }
        let decoded = Fumen::decode(&text_of(&digits)).ok().and_then(|mut fumen| fumen.pages.pop());
        let mut page = decoded.ok_or(FumenError::Damaged(self.page))?;
        if let Some(piece) = &mut page.piece {
            piece.x = piece.x.wrapping_add_signed((cell % COLUMNS) as i32 - (MIDDLE % COLUMNS) as i32);
            piece.y = piece.y.wrapping_add_signed((MIDDLE / COLUMNS) as i32 - (cell / COLUMNS) as i32);
            piece_of(*piece).filter(|&piece| is_on_field(piece)).ok_or(FumenError::OffTheField(self.page))?;
        }
        Ok(page)
    }
}
