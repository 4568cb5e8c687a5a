//! A rectangle of a picture.

use super::{
    geometry::{Point, Rect},
    image::{Image, Pixels},
    sheet::Sheet,
};

#[derive(Clone, Copy)]
enum Picture<'a> {
    Sheet(&'a Sheet),
    Image(&'a Image),
}

#[derive(Clone, Copy)]
pub struct Sprite<'a> {
    picture: Picture<'a>,
    area: Rect,
}

impl Sheet {
    pub fn whole(&self) -> Sprite<'_> {
        Sprite { picture: Picture::Sheet(self), area: self.bounds() }
    }

    pub fn part(&self, area: Rect) -> Sprite<'_> {
        self.whole().part(area)
    }

    /// One cell of a sheet laid out as a grid of `w` by `h` cells.
    pub fn cell(&self, w: i32, h: i32, column: i32, row: i32) -> Sprite<'_> {
        self.part(Rect::new(column * w, row * h, w, h))
    }
}

impl Image {
    pub fn whole(&self) -> Sprite<'_> {
        Sprite { picture: Picture::Image(self), area: self.bounds() }
    }
}

impl Sprite<'_> {
    pub fn width(self) -> i32 {
        self.area.w
    }

    pub fn height(self) -> i32 {
        self.area.h
    }

    #[inline]
    pub(super) fn placed_at(self, at: Point) -> Rect {
        Rect { x: at.x, y: at.y, ..self.area }
    }

    #[inline]
    pub fn part(self, area: Rect) -> Self {
        Self { area: area.offset(self.area.x, self.area.y).intersect(self.area), ..self }
    }

    /// Lends its pixels, which may have to be decoded first.
    #[inline]
    pub(super) fn with_pixels(self, draw: impl FnOnce(Pixels)) {
        let decoded;
        let image = match self.picture {
            Picture::Image(image) => image,
            Picture::Sheet(sheet) => {
                decoded = sheet.decoded();
                &decoded
            }
        };
        draw(image.pixels(self.area));
    }
}
