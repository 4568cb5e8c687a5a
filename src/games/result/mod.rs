//! What a game supplies for its result: a summary, advice, later pages and art.

mod advice;
mod art;
pub mod board;
mod page;
mod summary;

pub use advice::Advice;
pub use art::{RESULT_PICTURE, ResultArt};
pub use page::{PAINTED_PAGE, Page, RESULT_PAGE};
pub use summary::{Fact, Figure, Side, Summary};
