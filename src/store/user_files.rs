//! Files that a person names, drops or asks for, wherever they are.

use std::{
    fs::{self, File},
    io::{self, BufWriter, Read},
    path::Path,
};

use super::document::{Fault, read_bounded};
use crate::text::files as text;

/// All of a small, ordinary file.
pub fn read(path: &Path) -> Result<Vec<u8>, Fault> {
    read_bounded(open_ordinary(path)?)
}

/// No more than the first `length` bytes of an ordinary file.
pub(super) fn read_start(path: &Path, length: usize) -> Result<Vec<u8>, Fault> {
    read_bounded(open_ordinary(path)?.take(length as u64))
}

fn open_ordinary(path: &Path) -> Result<File, Fault> {
    // Opening a pipe or a device could wait for ever.
    if !fs::metadata(path)?.is_file() {
        return Err(Fault::Damaged(text::NOT_A_FILE.into()));
    }
    Ok(open(path)?)
}

/// A file or a pipe, to be read as it arrives.
pub fn open(path: &Path) -> io::Result<File> {
    File::open(path)
}

/// An empty file for output, in place of any that is there.
pub fn create(path: &Path) -> io::Result<BufWriter<File>> {
    File::create(path).map(BufWriter::new)
}
