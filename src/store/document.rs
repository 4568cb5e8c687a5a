//! The envelope around every JSON file: its format, version and checksum.

use std::{
    borrow::Cow,
    io::{self, Read},
};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, value::RawValue};

use super::checksum::{canonical, checksum};
use crate::text::files as text;

/// The largest file that is read, in bytes.
const MAX_SIZE: u64 = 16 * MEGABYTE;
const MEGABYTE: u64 = 1 << 20;

/// Turns the `data` of one version of a format into that of the next.
pub type Migration = fn(&mut Value);

/// Something that is stored as a file of its own.
pub trait Document: Serialize + DeserializeOwned + 'static {
    /// Such as `"pentacade-save"`.
    const FORMAT: &'static str;
    /// The steps from version 1 to this release's. Adding one raises the version; none is ever changed.
    const MIGRATIONS: &[Migration] = &[];
    /// Whether a second copy is kept to recover from.
    const BACKED_UP: bool = true;
}

pub(super) fn version<T: Document>() -> u64 {
    1 + T::MIGRATIONS.len() as u64
}

/// Why a file cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{0}")]
    Damaged(String),
    #[error("{}", text::NewerFormat { version: _0.to_string() }.text())]
    Newer(u64),
    #[error("{0}")]
    Unreadable(#[from] io::Error),
}

#[derive(Serialize)]
struct Envelope<'a> {
    format: &'a str,
    version: u64,
    crc32: u32,
    data: &'a RawValue,
}

/// An envelope of any version. A later one need keep only the first two fields.
#[derive(Deserialize)]
struct Opened<'a> {
    format: String,
    version: u64,
    #[serde(borrow)]
    crc32: Option<&'a RawValue>,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
}

pub fn encode<T: Document>(document: &T) -> io::Result<Vec<u8>> {
    let data = canonical(&serde_json::value::to_raw_value(document)?)?;
    let mut bytes = serde_json::to_vec(&Envelope {
        format: T::FORMAT,
        version: version::<T>(),
        crc32: checksum(&data),
        data: &data,
    })?;
    bytes.push(b'\n');
    Ok(bytes)
}

/// A file as a forger would leave it. No fuzzer would otherwise get past the checksum.
#[cfg(any(test, fuzzing))]
pub fn with_true_checksum(file: &str) -> Option<String> {
    let Opened { format, version, data, .. } = serde_json::from_str(file).ok()?;
    serde_json::to_string(&Envelope { format: &format, version, crc32: checksum(data?), data: data? }).ok()
}

fn to_text(bytes: &[u8]) -> Result<String, Fault> {
    let mut text = String::new();
    let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    decoder.read_to_string(&mut text).map_err(|_| Fault::Damaged(text::NOT_TEXT.into()))?;
    Ok(text)
}

/// The version of a file, if it is older than this release's.
pub fn outdated_version<T: Document>(bytes: &[u8]) -> Option<u64> {
    if T::MIGRATIONS.is_empty() {
        return None;
    }
    let stored = serde_json::from_str::<Opened>(&to_text(bytes).ok()?).ok()?.version;
    (stored < version::<T>()).then_some(stored)
}

pub fn decode<T: Document>(bytes: &[u8]) -> Result<T, Fault> {
    let text = to_text(bytes)?;
    let opened: Opened = serde_json::from_str(&text)
        .map_err(|error| Fault::Damaged(text::NotJson { format: T::FORMAT, reason: error.to_string() }.text()))?;
    if opened.format != T::FORMAT {
        return Err(Fault::Damaged(text::OtherFormat { format: T::FORMAT }.text()));
    }
    if opened.version > version::<T>() {
        return Err(Fault::Newer(opened.version));
    }
    let data = verified(&opened).ok_or_else(|| Fault::Damaged(text::BAD_CHECKSUM.into()))?;
    read_data(&data, opened.version).map_err(|error| Fault::Damaged(error.to_string()))
}

/// The `data` that the checksum is of: as it stands, or as it stood before another program wrote it again.
fn verified<'a>(opened: &Opened<'a>) -> Option<Cow<'a, RawValue>> {
    let (data, stated): (_, u32) = (opened.data?, opened.crc32?.get().parse().ok()?);
    if checksum(data) == stated {
        return Some(Cow::Borrowed(data));
    }
    canonical(data).ok().filter(|data| checksum(data) == stated).map(Cow::Owned)
}

/// Reads the `data` of a file of any `version` up to ours. The file itself is migrated when it is next written.
fn read_data<T: Document>(data: &RawValue, version: u64) -> serde_json::Result<T> {
    let steps = &T::MIGRATIONS[version.saturating_sub(1) as usize..];
    if steps.is_empty() {
        return serde_json::from_str(data.get());
    }
    let mut data: Value = serde_json::from_str(data.get())?;
    steps.iter().for_each(|step| step(&mut data));
    // Through text, so that each format's reader is compiled only once.
    serde_json::from_str(&data.to_string())
}

/// Reads all of `source`, unless it is too large to be one of our files.
pub fn read_bounded(source: impl Read) -> Result<Vec<u8>, Fault> {
    let mut bytes = Vec::new();
    source.take(MAX_SIZE + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > MAX_SIZE {
        Err(Fault::Damaged(text::TooLarge { megabytes: MAX_SIZE / MEGABYTE }.text()))
    } else {
        Ok(bytes)
    }
}
