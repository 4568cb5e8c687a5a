//! Learning what a long file is about from its opening alone.

use std::path::Path;

use serde::{Deserialize, de::DeserializeOwned};

use super::{
    document::{Document, Fault, decode, version},
    user_files,
};

/// The most that is read of one file, in bytes.
const OPENING: usize = 16 * 1024;

/// The fields of a document that are written before its bulk.
pub trait Preface: DeserializeOwned + From<Self::Whole> {
    type Whole: Document;
    /// The key of the first field that is not wanted.
    const BULK: &'static str;
}

#[derive(Deserialize)]
struct Kind {
    format: String,
    version: u64,
}

#[derive(Deserialize)]
struct Envelope<P> {
    data: P,
}

/// A short file is checked whole. A long one's checksum is not, and it gives None if its opening says nothing,
/// as when another program has put its fields in another order.
pub fn glance<P: Preface>(path: &Path) -> Result<Option<P>, Fault> {
    let bytes = user_files::read_start(path, OPENING)?;
    if bytes.len() < OPENING {
        return decode::<P::Whole>(&bytes).map(|whole| Some(whole.into()));
    }
    let text = String::from_utf8_lossy(&bytes);
    match fields_before::<Kind>(&text, "data", 1).filter(|kind| kind.format == P::Whole::FORMAT) {
        Some(kind) if kind.version > version::<P::Whole>() => Err(Fault::Newer(kind.version)),
        Some(_) => Ok(fields_before::<Envelope<P>>(&text, P::BULK, 2).map(|envelope| envelope.data)),
        None => Ok(None),
    }
}

/// Reads `json` as if it ended before `key`, which lies within `depth` objects.
fn fields_before<T: DeserializeOwned>(json: &str, key: &str, depth: usize) -> Option<T> {
    let (opening, _) = json.split_once(&format!("\"{key}\""))?;
    serde_json::from_str(&(opening.trim_end().trim_end_matches(',').to_owned() + &"}".repeat(depth))).ok()
}
