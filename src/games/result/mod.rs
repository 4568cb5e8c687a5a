//! What a game supplies for its result: a summary, advice, later pages and art.

mod advice;
mod art;
mod page;
mod summary;

pub use advice::Advice;
pub use art::{RESULT_PICTURE, ResultArt};
pub use page::{Page, RESULT_PAGE};
pub use summary::{Fact, Figure, Side, Summary};
