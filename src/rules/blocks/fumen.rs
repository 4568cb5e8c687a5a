//! Fumens: the text in which stackers share a board, or pages of them.

mod limits;
mod link;
mod pieces;
mod quiz;
mod unpack;

use fumen::CellColor;

use super::{
    Kind, Piece, Row, Tile,
    position::{MOST_QUEUED, Position},
    stack::Stack,
};
pub(crate) use limits::{FUMEN_ROWS, FumenError, MOST_BYTES, MOST_PAGES};
use pieces::{PIECE_TYPES, ROTATIONS, is_on_field, piece_of};
use quiz::Quiz;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Page {
    /// From the bottom up to the highest cell. Rows may be full.
    pub rows: Vec<Row>,
    /// The piece that is placed on this page.
    pub piece: Option<Piece>,
    /// The piece is only shown on its way, and does not lock.
    pub is_passing: bool,
    /// It may be a quiz, which names the hold and the queue: `#Q=[S](T)IOJ`.
    pub comment: String,
}

impl Page {
    /// A stack, with a piece that is about to lock on it.
    pub fn new(stack: &Stack, piece: Option<Piece>) -> Self {
        Self { rows: stack.rows().to_vec(), piece, ..Self::default() }
    }

    /// A position, with its hold and queue as a quiz.
    pub fn of(position: &Position, piece: Option<Piece>) -> Self {
        let quiz = Quiz { hold: position.hold, queue: position.queue.clone() };
        Self { comment: quiz.comment(), ..Self::new(&position.stack, piece) }
    }

    /// Its comment, unless that is a quiz.
    pub fn note(&self) -> &str {
        if Quiz::parse(&self.comment).is_some() { "" } else { &self.comment }
    }

    fn locked_kind(&self) -> Option<Kind> {
        self.piece.filter(|_| !self.is_passing).map(|piece| piece.kind)
    }

    /// The comment that the next page has, unless it gives its own.
    fn next_comment(&self) -> String {
        match (Quiz::parse(&self.comment), self.locked_kind()) {
            (Some(quiz), Some(kind)) => quiz.after(kind).comment(),
            _ => self.comment.clone(),
        }
    }
}

/// Reads the first fumen in `text`, which may be a link or have words around it. There is at least one page.
pub(crate) fn read(text: &str) -> Result<Vec<Page>, FumenError> {
    find(text, MOST_BYTES).map(|(_, pages)| pages)
}

/// The same, with the fumen's own text, which may have at most `most_bytes`.
pub(crate) fn find(text: &str, most_bytes: usize) -> Result<(String, Vec<Page>), FumenError> {
    if text.len() > MOST_BYTES {
        return Err(FumenError::TooLong(most_bytes));
    }
    let digits = link::digits(text)?;
    let unpack = |digits: &[u8]| match link::text_of(digits) {
        text if text.len() > most_bytes => Err(FumenError::TooLong(most_bytes)),
        text => Ok((text, unpack::pages(digits)?)),
    };
    // What follows a space is either more of a fumen that was wrapped, or other words.
    let (text, unpacked) =
        unpack(&digits.all).or_else(|error| unpack(&digits.all[..digits.in_first_word]).map_err(|_| error))?;
    let mut pages: Vec<Page> = Vec::new();
    for page in unpacked {
        let mut rows: Vec<Row> = page.field.iter().map(|row| row.map(tile_of)).collect();
        while rows.pop_if(|row| *row == Row::default()).is_some() {}
        let comment = page.comment.or_else(|| pages.last().map(Page::next_comment)).unwrap_or_default();
        pages.push(Page { rows, piece: page.piece.and_then(piece_of), is_passing: !page.lock, comment });
    }
    Ok((text, pages))
}

/// The text of a fumen, from `v115@` on. With no pages, it is of one empty page.
pub(crate) fn write(pages: &[Page]) -> Result<String, FumenError> {
    if pages.len() > MOST_PAGES {
        return Err(FumenError::TooManyPages);
    }
    let (mut written, mut inherited) = (fumen::Fumen::default(), String::new());
    for (number, page) in (1..).zip(pages) {
        if page.rows.len() > FUMEN_ROWS || !page.piece.is_none_or(is_on_field) {
            return Err(FumenError::OffTheField(number));
        }
        written.pages.push(fumen::Page {
            field: std::array::from_fn(|y| page.rows.get(y).copied().unwrap_or_default().map(colour_of)),
            piece: page.piece.map(|Piece { kind, facing, x, y }| fumen::Piece {
                kind: PIECE_TYPES[kind as usize],
                rotation: ROTATIONS[facing as usize],
                x: x as u32,
                y: y as u32,
            }),
            lock: !page.is_passing,
            comment: (page.comment != inherited).then(|| page.comment.clone()),
            ..fumen::Page::default()
        });
        inherited = page.next_comment();
    }
    if pages.is_empty() {
        written.add_page();
    }
    Ok(written.encode())
}

/// The position on the first of `pages`. Its queue is that page's quiz, or else the pieces that the pages place.
pub(crate) fn position(pages: &[Page]) -> Position {
    let Some(page) = pages.first() else { return Position::default() };
    let placed = || Quiz { hold: None, queue: pages.iter().filter_map(Page::locked_kind).take(MOST_QUEUED).collect() };
    let Quiz { hold, mut queue } = Quiz::parse(&page.comment).unwrap_or_else(placed);
    queue.truncate(MOST_QUEUED);
    Position { stack: Stack::from_rows(&page.rows), hold, queue, ..Position::default() }
}

fn tile_of(colour: CellColor) -> Option<Tile> {
    let kind = Kind::ALL.into_iter().find(|&kind| colour_of(Some(Tile::Of(kind))) == colour);
    (colour != CellColor::Empty).then(|| kind.map_or(Tile::Garbage, Tile::Of))
}

fn colour_of(cell: Option<Tile>) -> CellColor {
    match cell {
        None => CellColor::Empty,
        Some(Tile::Garbage) => CellColor::Grey,
        Some(Tile::Of(kind)) => PIECE_TYPES[kind as usize].into(),
    }
}
