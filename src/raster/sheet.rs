//! Embedded pictures. Each is decoded when it is drawn, and let go when it has lain unused and room is wanted.

use std::{cell::RefCell, rc::Rc};

use super::{geometry::Rect, image::Image};

/// Sheets that are no longer being drawn are kept until all come to this many bytes. A whole frame takes about 1 ms to decode.
const BUDGET: usize = 2 << 20;
/// A sheet drawn within this many frames is kept whatever the budget, or a busy screen would decode in every frame.
const IN_USE_FOR: u64 = 4;

/// Embeds a PNG from `sprites/`, whose path may come in pieces: `static TILES: Sheet = sheet!("words/tiles.png");`
macro_rules! sheet {
    ($($path:literal),+) => {
        $crate::raster::Sheet::new(include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/sprites/", $($path),+)))
    };
}
pub(crate) use sheet;

pub struct Sheet {
    png: &'static [u8],
    size: [i32; 2],
}

impl Sheet {
    pub const fn new(png: &'static [u8]) -> Self {
        // Every PNG gives its width and height at the same place.
        let width = i32::from_be_bytes([png[16], png[17], png[18], png[19]]);
        let height = i32::from_be_bytes([png[20], png[21], png[22], png[23]]);
        Self { png, size: [width, height] }
    }

    pub(super) fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.size[0], self.size[1])
    }

    #[inline]
    pub fn decoded(&self) -> Rc<Image> {
        SHELF.with_borrow_mut(|shelf| shelf.fetch(self))
    }

    /// The memory of the sheets that are decoded now.
    pub fn decoded_bytes() -> usize {
        SHELF.with_borrow(Shelf::bytes)
    }
}

thread_local! {
    static SHELF: RefCell<Shelf> = const { RefCell::new(Shelf { kept: Vec::new(), frame: 0 }) };
}

pub(super) fn begin_frame() {
    SHELF.with_borrow_mut(|shelf| shelf.frame += 1);
}

struct Shelf {
    kept: Vec<Kept>,
    frame: u64,
}

struct Kept {
    png: &'static [u8],
    image: Rc<Image>,
    drawn_in: u64,
}

impl Shelf {
    #[inline]
    fn fetch(&mut self, sheet: &Sheet) -> Rc<Image> {
        let Some(kept) = self.kept.iter_mut().find(|kept| std::ptr::eq(kept.png, sheet.png)) else {
            return self.decode(sheet);
        };
        kept.drawn_in = self.frame;
        Rc::clone(&kept.image)
    }

    #[cold]
    fn decode(&mut self, sheet: &Sheet) -> Rc<Image> {
        let room = BUDGET.saturating_sub((sheet.size[0] * sheet.size[1]) as usize * size_of::<u32>());
        self.kept.sort_by_key(|kept| std::cmp::Reverse(kept.drawn_in));
        while self.bytes() > room && self.kept.pop_if(|kept| kept.drawn_in + IN_USE_FOR < self.frame).is_some() {}
        let image = Rc::new(Image::decode(sheet.png).expect("an embedded picture is a PNG"));
        self.kept.push(Kept { png: sheet.png, image: Rc::clone(&image), drawn_in: self.frame });
        image
    }

    fn bytes(&self) -> usize {
        self.kept.iter().map(|kept| kept.image.bytes()).sum()
    }
}
