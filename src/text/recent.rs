//! The sentences formatted lately. A screen asks for the same few on every
//! frame, and copying one is far cheaper than running Fluent again.

use std::{cell::RefCell, hash::BuildHasher};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{language::Language, value::Value};

/// Far more than one screen shows. Past it, all are forgotten.
const CAPACITY: usize = 512;

/// A message, by its language, its file and its place there.
type Key = (Language, u8, u16);

struct Sentence {
    key: Key,
    values: Vec<Value<'static>>,
    text: String,
}

thread_local! {
    static BY_HASH: RefCell<FxHashMap<u64, Sentence>> = RefCell::default();
}

/// What `format` gave when it was last asked for this message with these values, or gives now.
pub fn recall(key: Key, values: &[(&str, Value)], format: impl FnOnce() -> String) -> String {
    let values = || values.iter().map(|(_, value)| value);
    let hash = values().fold(FxBuildHasher.hash_one(key), |hash, value| FxBuildHasher.hash_one((hash, value)));
    BY_HASH.with_borrow_mut(|sentences| {
        if let Some(known) = sentences.get(&hash).filter(|known| known.key == key && values().eq(&known.values)) {
            return known.text.clone();
        }
        if sentences.len() >= CAPACITY {
            sentences.clear();
        }
        let text = format();
        sentences.insert(hash, Sentence { key, values: values().map(Value::to_static).collect(), text: text.clone() });
        text
    })
}
