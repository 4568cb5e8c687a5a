//! A recording's actions as JSON, in pieces that never change once they are full. Copies of a list share its
//! pieces, and each is stored once, so a save costs no more late in a round than early.

use std::{
    fmt,
    sync::{Arc, LazyLock},
};

use serde::{
    Deserialize, Deserializer, Serialize, Serializer,
    de::{DeserializeOwned, SeqAccess, Visitor},
    ser::Error,
};
use serde_json::value::{RawValue, to_raw_value};

/// How many actions make a piece. Every save holds those after the last piece again.
const PIECE: usize = 128;

/// A place between two pieces: how many actions come before it, and their checksum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Mark(u32, u32);

impl Mark {
    /// The place after `count` more actions, which `json` holds, however it is spaced.
    fn after(self, count: usize, json: &RawValue) -> Self {
        let mut hasher = crc32fast::Hasher::new_with_initial(self.1);
        json.get().split_ascii_whitespace().for_each(|part| hasher.update(part.as_bytes()));
        Self(self.0.saturating_add(count as u32), hasher.finalize())
    }
}

/// The actions between two marks.
#[derive(Debug, Serialize, Deserialize)]
pub struct Piece {
    pub from: Mark,
    actions: Box<RawValue>,
    pub to: Mark,
}

impl Piece {
    fn new(from: Mark, actions: &[Box<RawValue>]) -> Self {
        // A piece is stored as one line, even if its actions come from a file that was laid out for reading.
        let line = serde_json::to_string(actions).expect("it is JSON already").replace(['\n', '\r'], "");
        let json = RawValue::from_string(line).expect("JSON has line breaks only between its tokens");
        Self { from, to: from.after(actions.len(), &json), actions: json }
    }

    /// Whether a piece that was read from a file is as it was written.
    pub fn is_sound(&self) -> bool {
        let count = self.actions().count();
        count > 0 && self.from.0 < self.to.0 && self.from.after(count, &self.actions) == self.to
    }

    fn actions(&self) -> impl Iterator<Item = &RawValue> {
        serde_json::from_str::<Vec<&RawValue>>(self.actions.get()).unwrap_or_default().into_iter()
    }
}

/// Fetches the pieces up to some mark, in order. None if they are lost.
pub type Fetch = Box<dyn FnOnce() -> Option<Vec<Piece>> + Send>;

/// The pieces from before a round was resumed. Play can go on without them, so they are fetched by the first
/// thread to need them.
#[derive(Debug)]
struct Earlier {
    end: Mark,
    pieces: LazyLock<Option<Vec<Piece>>, Fetch>,
}

/// It is stored as one JSON array.
#[derive(Clone, Debug, Default)]
pub struct ActionList {
    earlier: Option<Arc<Earlier>>,
    pieces: Arc<Vec<Arc<Piece>>>,
    /// Those after the last piece.
    latest: Vec<Box<RawValue>>,
}

impl ActionList {
    pub fn len(&self) -> usize {
        (self.last_mark().0 as usize).saturating_add(self.latest.len())
    }

    pub fn push(&mut self, action: &impl Serialize) {
        self.push_json(to_raw_value(action).expect("actions are plain data"));
    }

    /// Takes back the action that has just been pushed.
    pub fn pop(&mut self) {
        self.latest.pop();
    }

    fn push_json(&mut self, action: Box<RawValue>) {
        if self.latest.len() == PIECE {
            let piece = Piece::new(self.last_mark(), &self.latest);
            Arc::make_mut(&mut self.pieces).push(Arc::new(piece));
            self.latest.clear();
        }
        self.latest.push(action);
    }

    /// Where the last piece ends.
    pub fn last_mark(&self) -> Mark {
        let earlier = self.earlier.as_ref().map(|earlier| earlier.end);
        self.pieces.last().map(|piece| piece.to).or(earlier).unwrap_or_default()
    }

    /// None if the earlier ones are lost. It may have to wait for them.
    pub fn pieces(&self) -> Option<impl DoubleEndedIterator<Item = &Piece> + Clone> {
        let earlier = self.earlier.as_ref().map_or(Some(&[][..]), |earlier| earlier.pieces.as_deref())?;
        Some(earlier.iter().chain(self.pieces.iter().map(|piece| &**piece)))
    }

    /// Only the actions after the last piece.
    pub fn latest(&self) -> Self {
        Self { latest: self.latest.clone(), ..Self::default() }
    }

    /// These actions, after the pieces up to `end`.
    pub fn after(&self, end: Mark, fetch: Fetch) -> Self {
        let mut list =
            Self { earlier: Some(Arc::new(Earlier { end, pieces: LazyLock::new(fetch) })), ..Self::default() };
        self.each().into_iter().flatten().for_each(|action| list.push_json(action.to_owned()));
        list
    }

    pub fn parse<A: DeserializeOwned>(&self) -> serde_json::Result<Vec<A>> {
        let actions = self.each().ok_or_else(lost::<serde_json::Error>)?;
        actions.map(|action| serde_json::from_str(action.get())).collect()
    }

    fn each(&self) -> Option<impl Iterator<Item = &RawValue>> {
        Some(self.pieces()?.flat_map(Piece::actions).chain(self.latest.iter().map(|action| &**action)))
    }
}

fn lost<E: Error>() -> E {
    E::custom(crate::text::files::ACTIONS_LOST.as_str())
}

impl Serialize for ActionList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.each().ok_or_else(lost::<S::Error>)?)
    }
}

impl<'de> Deserialize<'de> for ActionList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self::default())
    }
}

/// A list fills itself as the array is read, so that a long one is never held twice.
impl<'de> Visitor<'de> for ActionList {
    type Value = Self;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("actions")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut actions: A) -> Result<Self, A::Error> {
        while let Some(action) = actions.next_element()? {
            self.push_json(action);
        }
        Ok(self)
    }
}
