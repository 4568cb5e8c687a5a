//! The locked cells, each with the piece that it came from.

use serde::{Deserialize, Serialize};

use super::{COLUMNS, Kind, Piece, ROWS, board::Board};

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tile {
    /// Part of a piece.
    Of(Kind),
    /// Part of a row that rose from below.
    Garbage,
}

/// The cells of a row, from the left.
pub type Row = [Option<Tile>; COLUMNS];

/// Stored as a string a row, top row first: `"TTT..###.#"`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Vec<String>", into = "Vec<String>")]
pub(crate) struct Stack {
    /// From the bottom up to the highest cell.
    rows: Vec<Row>,
    /// The same cells, for moving pieces.
    board: Board,
}

impl Stack {
    fn of(rows: Vec<Row>) -> Self {
        let column = |x: usize| rows.iter().rev().fold(0, |bits, row| bits << 1 | u64::from(row[x].is_some()));
        Self { board: Board(std::array::from_fn(column)), rows }
    }

    /// From the bottom up. Full rows are cleared, and any above the field's ceiling are left out.
    pub fn from_rows(rows: &[Row]) -> Self {
        let mut rows: Vec<Row> = rows.iter().copied().filter(|row| !is_full(row)).take(ROWS as usize).collect();
        while rows.pop_if(|row| *row == Row::default()).is_some() {}
        Self::of(rows)
    }

    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn garbage_rows(&self) -> usize {
        self.rows.iter().filter(|row| row.contains(&Some(Tile::Garbage))).count()
    }

    /// Adds a piece that fits, and takes out the rows that it fills. Returns them from the bottom up.
    pub fn place(&mut self, piece: Piece) -> Vec<(i8, Row)> {
        self.board.place(piece);
        for (x, y) in piece.cells() {
            self.rows.resize(self.rows.len().max(y as usize + 1), Row::default());
            self.rows[y as usize][x as usize] = Some(Tile::Of(piece.kind));
        }
        let full = (0..).zip(self.rows.iter().copied()).filter(|(_, row)| is_full(row)).collect();
        self.rows.retain(|row| !is_full(row));
        full
    }

    /// Pushes a row of garbage in from below, unless that would push a cell off the top.
    pub fn raise(&mut self, hole: usize) -> bool {
        let has_room = self.rows.len() < ROWS as usize;
        if has_room {
            self.rows.insert(0, std::array::from_fn(|x| (x != hole).then_some(Tile::Garbage)));
            *self = Self::of(std::mem::take(&mut self.rows));
        }
        has_room
    }

    /// Reads rows as they are stored.
    pub fn parse(lines: &[impl AsRef<str>]) -> Result<Self, String> {
        if lines.len() > ROWS as usize {
            return Err(format!("the stack has over {ROWS} rows"));
        }
        lines.iter().rev().map(|line| parse_row(line.as_ref())).collect::<Result<_, _>>().map(Self::of)
    }
}

fn is_full(row: &Row) -> bool {
    row.iter().all(Option::is_some)
}

pub(super) fn cell_of(letter: char) -> Option<Option<Tile>> {
    match letter {
        '.' => Some(None),
        '#' => Some(Some(Tile::Garbage)),
        _ => Kind::from_letter(letter).map(|kind| Some(Tile::Of(kind))),
    }
}

pub(super) fn letter_of(cell: &Option<Tile>) -> char {
    match cell {
        None => '.',
        Some(Tile::Garbage) => '#',
        Some(Tile::Of(kind)) => kind.letter(),
    }
}

fn parse_row(line: &str) -> Result<Row, String> {
    let cells: Option<Vec<_>> = line.chars().take(COLUMNS + 1).map(cell_of).collect();
    let row = cells.and_then(|cells| Row::try_from(cells).ok()).filter(|row| !is_full(row));
    row.ok_or_else(|| "a row of the stack is not ten of `.#IOTJLSZ` with a gap among them".to_owned())
}

impl TryFrom<Vec<String>> for Stack {
    type Error = String;

    fn try_from(lines: Vec<String>) -> Result<Self, String> {
        Self::parse(&lines)
    }
}

impl From<Stack> for Vec<String> {
    fn from(stack: Stack) -> Self {
        stack.rows.iter().rev().map(|row| row.iter().map(letter_of).collect()).collect()
    }
}
