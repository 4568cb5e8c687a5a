//! A small format, and a store to keep it in.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};
use serde_json::json;
use tempfile::TempDir;

use crate::store::{Document, Folders, Migration, Store, decode};

/// Version 1 called them `old`.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub marks: Vec<u32>,
}

impl Document for Marks {
    const FORMAT: &'static str = "marks";
    const MIGRATIONS: &[Migration] = &[|data| data["marks"] = data["old"].take()];
}

pub const MARKS: &str = "scores/marks.json";

pub fn version_1(marks: &[u32]) -> String {
    let data = json!({ "old": marks });
    let crc32 = crc32fast::hash(data.to_string().as_bytes());
    format!("{:#}\r\n", json!({"format": "marks", "version": 1, "crc32": crc32, "data": data}))
}

/// A data folder that goes when the test ends.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn open(&self) -> Store {
        Store::open(Folders::under(self.0.path()))
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    pub fn text(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn marks(&self, name: &str) -> Vec<u32> {
        decode::<Marks>(self.text(name).as_bytes()).unwrap().marks
    }

    /// What is in one of its folders, in order.
    pub fn names(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }
}

/// Adds a mark to a file, and waits until that has been tried.
pub fn mark(store: &Store, name: &str, mark: u32) {
    store.edit(name.into(), move |file: &mut Marks| file.marks.push(mark));
    store.flush();
}

pub fn read(store: &Store, name: &str) -> Option<Vec<u32>> {
    store.read::<Marks>(Path::new(name), |_| Ok(())).map(|file| file.marks)
}
