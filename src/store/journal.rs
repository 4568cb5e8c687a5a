//! A file of JSON lines that only ever grows, kept beside a document that would otherwise grow without end.
//!
//! Nothing in it is overwritten, so a kill, a full disk or a second running copy can only add lines that nobody wants.

use std::{
    fs::{self, File},
    io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

use serde::{Serialize, de::DeserializeOwned};

use super::{disk::Disk, document::Document};
use crate::text::files as text;

/// No more than this is read. It is room for two running copies' longest games.
const MAX_SIZE: u64 = 32 << 20;
/// How far from the end the last line is looked for.
const LAST_LINE_REACH: u64 = 16 << 10;

pub struct Journal {
    disk: Arc<Disk>,
    /// The document's name, under the data folder.
    document: PathBuf,
    path: PathBuf,
}

impl Journal {
    pub(super) fn beside(disk: Arc<Disk>, document: &Path) -> Self {
        let path = disk.folders.data.join(document).with_extension("journal");
        Self { disk, document: document.into(), path }
    }

    /// Each line that is a `T`. A journal that cannot be read has none.
    pub fn entries<T: DeserializeOwned>(&self) -> impl Iterator<Item = T> {
        self.open().into_iter().flat_map(entries_of)
    }

    /// The last of them, if it can be found without reading the rest.
    pub fn last_entry<T: DeserializeOwned>(&self) -> Option<T> {
        let mut file = self.open()?;
        file.seek(SeekFrom::Start(file.metadata().ok()?.len().saturating_sub(LAST_LINE_REACH))).ok()?;
        entries_of(file).last()
    }

    fn open(&self) -> Option<File> {
        // Opening a pipe could wait for ever.
        self.path.is_file().then(|| File::open(&self.path).ok())?
    }

    /// Adds a line for each entry, and waits until they are on the disk. If that fails, it adds none.
    pub fn append(&self, entries: &[impl Serialize]) -> io::Result<()> {
        if entries.is_empty() {
            return Ok(());
        }
        self.path.parent().map(fs::create_dir_all).transpose()?;
        let mut file = File::options().read(true).write(true).create(true).truncate(false).open(&self.path)?;
        let length = file.seek(SeekFrom::End(0))?;
        write_lines(&file, entries).inspect_err(|_| drop(file.set_len(length)))
    }

    /// A journal that cannot be removed does no harm, so that is no failure.
    pub fn remove(&self) {
        let _ = fs::remove_file(&self.path);
    }

    /// Tells the player that lines which the document counts on are gone.
    pub fn report_loss(&self) {
        self.disk.notices.tell(text::JournalLost { file: self.disk.folders.name_of(&self.path) }.text());
    }

    /// False if the document must be left alone, as a newer release's must. Its journal must then be too.
    pub fn may_change<T: Document>(&self) -> bool {
        self.disk.read::<T>(&self.document, |_| Ok(())).is_ok()
    }

    pub fn write_document(&self, document: &impl Document) -> io::Result<()> {
        self.disk.write(&self.document, document)
    }
}

fn entries_of<T: DeserializeOwned>(file: File) -> impl Iterator<Item = T> {
    let lines = BufReader::new(file.take(MAX_SIZE)).split(b'\n').map_while(Result::ok);
    lines.filter_map(|line| serde_json::from_slice(&line).ok())
}

fn write_lines(file: &File, entries: &[impl Serialize]) -> io::Result<()> {
    let mut lines = BufWriter::new(file);
    for entry in entries {
        // The break comes first, so that a line which a kill cut short does not spoil the next.
        lines.write_all(b"\n")?;
        serde_json::to_writer(&mut lines, entry)?;
    }
    lines.flush()?;
    file.sync_data()
}
