//! A recording's actions as JSON, in pieces that saves share, so that the
//! game's thread pays no more for a save late in a round than for an early one.

use std::sync::Arc;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned, ser::Error};
use serde_json::value::RawValue;

/// How many actions make a piece. Writing one takes about a tenth of a millisecond.
const PIECE: usize = 1024;

/// A JSON array. Each piece holds some of its items, without brackets.
#[derive(Clone, Debug, Default)]
pub struct ActionList {
    pieces: Vec<Arc<str>>,
}

impl ActionList {
    pub fn is_empty(&self) -> bool {
        self.pieces.is_empty()
    }

    pub fn parse<A: DeserializeOwned>(&self) -> serde_json::Result<Vec<A>> {
        serde_json::from_str(&self.joined())
    }

    /// Takes in each whole piece of `actions` that it does not have yet. It must hold only whole pieces of them.
    pub fn catch_up(&mut self, actions: &[impl Serialize]) {
        self.pieces.extend(actions.chunks_exact(PIECE).skip(self.pieces.len()).map(piece_of));
    }

    /// All of `actions`, sharing the pieces that [`catch_up`](Self::catch_up) has made of them.
    pub fn completed(&self, actions: &[impl Serialize]) -> Self {
        let rest = actions.chunks(PIECE).skip(self.pieces.len()).map(piece_of);
        Self { pieces: self.pieces.iter().cloned().chain(rest).collect() }
    }

    fn joined(&self) -> String {
        format!("[{}]", self.pieces.join(","))
    }
}

fn piece_of(actions: &[impl Serialize]) -> Arc<str> {
    let array = serde_json::to_string(actions).expect("actions are plain data");
    array[1..array.len() - 1].into()
}

impl Serialize for ActionList {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RawValue::from_string(self.joined()).map_err(S::Error::custom)?.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for ActionList {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = Box::<RawValue>::deserialize(deserializer)?;
        let items = json.get().strip_prefix('[').and_then(|rest| rest.strip_suffix(']')).map(str::trim);
        let items = items.ok_or_else(|| serde::de::Error::missing_field("actions"))?;
        Ok(Self { pieces: Vec::from_iter((!items.is_empty()).then(|| items.into())) })
    }
}
