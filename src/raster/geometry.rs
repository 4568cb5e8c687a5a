//! Points and rectangles, in whole pixels.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The point a `fraction` of the way to `target`.
    pub fn towards(self, target: Self, fraction: f32) -> Self {
        Self::new(super::ease::mix(self.x, target.x, fraction), super::ease::mix(self.y, target.y, fraction))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    /// A rectangle of this size with its middle on `center`.
    pub const fn around(center: Point, w: i32, h: i32) -> Self {
        Self::new(center.x - w / 2, center.y - h / 2, w, h)
    }

    /// The first column past the rectangle.
    pub const fn right(self) -> i32 {
        self.x + self.w
    }

    /// The first row below the rectangle.
    pub const fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub const fn origin(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub const fn center(self) -> Point {
        Point::new(self.x + self.w / 2, self.y + self.h / 2)
    }

    pub const fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    pub const fn contains(self, point: Point) -> bool {
        point.x >= self.x && point.x < self.right() && point.y >= self.y && point.y < self.bottom()
    }

    #[inline(always)]
    pub(super) const fn encloses(self, other: Self) -> bool {
        other.x >= self.x && other.y >= self.y && other.right() <= self.right() && other.bottom() <= self.bottom()
    }

    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.w, self.h)
    }

    /// Smaller by `margin` on every side; larger if that is negative.
    pub const fn inset(self, margin: i32) -> Self {
        Self::new(self.x + margin, self.y + margin, self.w - 2 * margin, self.h - 2 * margin)
    }

    #[inline]
    pub fn intersect(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        Self::new(x, y, (right - x).max(0), (bottom - y).max(0))
    }

    /// What is left of it round `hole`: up to four pieces, which do not overlap.
    pub(super) fn without(self, hole: Self) -> impl Iterator<Item = Self> {
        let hole = Some(self.intersect(hole)).filter(|hole| !hole.is_empty()).unwrap_or(Self { h: 0, ..self });
        let above = Self { h: hole.y - self.y, ..self };
        let left = Self { x: self.x, w: hole.x - self.x, ..hole };
        let right = Self { x: hole.right(), w: self.right() - hole.right(), ..hole };
        let below = Self { y: hole.bottom(), h: self.bottom() - hole.bottom(), ..self };
        [above, left, right, below].into_iter().filter(|piece| !piece.is_empty())
    }
}
