//! How much a fumen may hold, and what can be wrong with one.

/// The height of a fumen's field.
pub(crate) const FUMEN_ROWS: usize = 23;
pub(crate) const MOST_PAGES: usize = 2000;
pub(crate) const MOST_BYTES: usize = 200_000;

/// Why a fumen cannot be read or written. Pages count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum FumenError {
    #[error("there is no fumen in it: one begins with v115@")]
    NotFound,
    #[error("the fumen is of an old version: save it again in a fumen editor, so that it begins with v115@")]
    OldVersion,
    #[error("the fumen is longer than {0} bytes")]
    TooLong(usize),
    #[error("the fumen has over {MOST_PAGES} pages")]
    TooManyPages,
    #[error("the fumen is cut short on page {0}")]
    CutShort(usize),
    #[error("page {0} of the fumen is damaged")]
    Damaged(usize),
    #[error("page {0} of the fumen has blocks outside its field of 10 by {FUMEN_ROWS}")]
    OffTheField(usize),
}
