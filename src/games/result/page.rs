//! A later page of a result.

use crate::{
    raster::{Canvas, Rect},
    text::Message,
};

/// The size of a later page. Its ground is dark.
pub const RESULT_PAGE: Rect = Rect::new(0, 0, 500, 200);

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

    pub fn draw(&self, canvas: &mut Canvas) {
        (self.draw)(canvas);
    }
}
