//! Drawing a large figure in a game's own numerals.

use crate::{
    raster::{Canvas, Point, Rect, Sheet},
    ui::theme::TITLE,
};

/// The columns of a sheet of numerals.
const CHARACTERS: &str = "0123456789,.:";
const CELL: Rect = Rect::new(0, 0, 34, 48);

/// A row of the sheet. All digits are equally wide, so a figure that is counting does not shiver.
#[derive(Clone, Copy)]
struct Size {
    row: i32,
    digit: i32,
    mark: i32,
}

const SIZES: [Size; 2] = [Size { row: 0, digit: 28, mark: 13 }, Size { row: 1, digit: 21, mark: 10 }];

impl Size {
    fn advance(self, character: char) -> i32 {
        if character.is_ascii_digit() { self.digit } else { self.mark }
    }

    fn width(self, figure: &str) -> i32 {
        figure.chars().map(|character| self.advance(character)).sum()
    }
}

/// Draws `figure` in the middle of `area`, in the largest size in which the `last` figure of its count fits.
pub fn draw(canvas: &mut Canvas, sheet: &Sheet, figure: &str, last: &str, area: Rect) {
    let Some(size) = SIZES.into_iter().find(|size| size.width(last) <= area.w) else {
        return canvas.label(&TITLE.shorten(figure, area.w), area, TITLE);
    };
    let mut left = area.center().x - size.width(figure) / 2;
    for character in figure.chars() {
        let advance = size.advance(character);
        if let Some(column) = CHARACTERS.find(character) {
            let numeral = sheet.cell(CELL.w, CELL.h, column as i32, size.row);
            canvas.sprite_centered(numeral, Point::new(left + advance / 2, area.center().y));
        }
        left += advance;
    }
}
