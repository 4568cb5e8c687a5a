//! A later page of a result.

use crate::{
    raster::{Canvas, Point, Rect, Sheet},
    text::Message,
};

/// The size of a later page that has no painted ground. It is then dark.
pub const RESULT_PAGE: Rect = Rect::new(0, 0, 500, 200);
/// The whole inside of the frame, which a painted ground covers. It lies round the [`RESULT_PAGE`].
pub const PAINTED_PAGE: Rect = Rect::around(RESULT_PAGE.center(), 556, 242);

/// It can only be made from what it shows, so a page with nothing to show is never offered.
pub struct Page<'a> {
    pub title: Message,
    draw: Box<dyn Fn(&mut Canvas) + 'a>,
}

impl<'a> Page<'a> {
    /// A page that draws `content` within [`RESULT_PAGE`], if there is any.
    pub fn of<T: Copy + 'a>(title: Message, content: Option<T>, draw: impl Fn(T, &mut Canvas) + 'a) -> Option<Self> {
        content.map(|content| Self { title, draw: Box::new(move |canvas| draw(content, canvas)) })
    }

    /// A page of a chart or a table, which takes two `items` to say anything.
    pub fn comparing<T>(title: Message, items: Vec<T>, draw: impl Fn(&[T], &mut Canvas) + 'a) -> Option<Self>
    where
        T: 'a,
    {
        (items.len() >= 2).then(|| Self { title, draw: Box::new(move |canvas| draw(&items, canvas)) })
    }

    /// The same page over a painted `ground`, with (0, 0) at the corner of that.
    pub fn on(self, ground: &'static Sheet) -> Self {
        let draw = move |canvas: &mut Canvas| {
            let canvas = &mut canvas.within(PAINTED_PAGE);
            canvas.sprite(ground.whole(), Point::default());
            (self.draw)(canvas);
        };
        Self { title: self.title, draw: Box::new(draw) }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        (self.draw)(canvas);
    }
}
