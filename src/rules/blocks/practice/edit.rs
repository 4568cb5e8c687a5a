//! Changes to the stack, the hold and the queue.

use serde::{Deserialize, Serialize};

use super::refusal::PracticeRefusal;
use crate::rules::blocks::{
    COLUMNS, Kind, Row, Tile, VISIBLE_ROWS, bag::Bag, player::Field, position::Position, stack::Stack,
};

/// How many of the pieces to come can be changed. The first is the one in play.
pub(crate) const QUEUE_SLOTS: usize = 14;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Edit {
    /// Fills or empties the cell at a column and a row.
    Paint(i8, i8, #[serde(with = "as_letter")] Option<Tile>),
    /// The same, as more of the last one's stroke. They are taken back together.
    Drag(i8, i8, #[serde(with = "as_letter")] Option<Tile>),
    Hold(Option<Kind>),
    /// Changes a piece of the queue, or takes it out.
    Queue(u8, Option<Kind>),
    Clear,
    /// Swaps left and right, in the stack and in the pieces.
    Mirror,
    Load(Position),
}

impl Edit {
    /// Changes a field whose queue fills every slot. Bags from `seed` follow a position that is loaded.
    pub(super) fn change(&self, field: &mut Field, seed: u64) -> Result<(), PracticeRefusal> {
        match *self {
            Self::Paint(x, y, tile) | Self::Drag(x, y, tile) => field.stack = painted(&field.stack, x, y, tile)?,
            Self::Hold(kind) => field.hold = kind,
            Self::Queue(slot, _) if usize::from(slot) >= QUEUE_SLOTS => return Err(PracticeRefusal::OutOfRange),
            Self::Queue(slot, Some(kind)) => field.bag.queue[usize::from(slot)] = kind,
            Self::Queue(slot, None) => _ = field.bag.queue.remove(slot.into()),
            Self::Clear => field.stack = Stack::default(),
            Self::Mirror => {
                field.stack = Stack::from_rows(&Vec::from_iter(field.stack.rows().iter().map(mirrored_row)));
                field.bag.queue.iter_mut().chain(&mut field.hold).for_each(|kind| *kind = mirrored(*kind));
            }
            Self::Load(Position { ref stack, hold, ref queue, chain }) => {
                (field.stack, field.hold, field.chain) = (stack.clone(), hold, chain);
                field.bag = Bag::led_by(queue, seed);
            }
        }
        Ok(())
    }
}

fn painted(stack: &Stack, x: i8, y: i8, tile: Option<Tile>) -> Result<Stack, PracticeRefusal> {
    if !(0..COLUMNS as i8).contains(&x) || !(0..VISIBLE_ROWS).contains(&y) {
        return Err(PracticeRefusal::OutOfRange);
    }
    let mut rows = stack.rows().to_vec();
    rows.resize(rows.len().max(y as usize + 1), Row::default());
    let row = &mut rows[y as usize];
    row[x as usize] = tile;
    if row.contains(&None) { Ok(Stack::from_rows(&rows)) } else { Err(PracticeRefusal::FullRow) }
}

fn mirrored(kind: Kind) -> Kind {
    [Kind::I, Kind::O, Kind::T, Kind::L, Kind::J, Kind::Z, Kind::S][kind as usize]
}

fn mirrored_row(row: &Row) -> Row {
    std::array::from_fn(|x| match row[COLUMNS - 1 - x] {
        Some(Tile::Of(kind)) => Some(Tile::Of(mirrored(kind))),
        other => other,
    })
}

/// A cell is stored as it is in a stack.
mod as_letter {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::rules::blocks::{
        Tile,
        stack::{cell_of, letter_of},
    };

    pub fn serialize<S: Serializer>(cell: &Option<Tile>, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_char(letter_of(cell))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Tile>, D::Error> {
        cell_of(char::deserialize(deserializer)?).ok_or_else(|| D::Error::custom("a cell is not one of `.#IOTJLSZ`"))
    }
}
