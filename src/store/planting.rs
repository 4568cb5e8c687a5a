//! Putting a forged file into a data folder, for the fuzzers.

use std::{
    fs,
    path::{Component, Path},
};

use super::document::with_true_checksum;

/// None if `name` leads out of `folder`, or a JSON file has no envelope.
pub fn plant(folder: &Path, name: &str, contents: &str) -> Option<()> {
    let is_inside = Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
    let path = is_inside.then(|| folder.join(name))?;
    let contents = if name.ends_with(".json") { with_true_checksum(contents)? } else { contents.into() };
    fs::create_dir_all(path.parent()?).and_then(|()| fs::write(&path, contents)).ok()
}
