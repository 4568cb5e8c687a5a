//! Changes to files that a kill or a power cut leaves either done or not begun.

use std::{
    fs::{self, File, Metadata},
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;

use crate::text::files as text;

/// The longest chain of symbolic links that is followed, as on Linux.
const MAX_LINKS: usize = 40;
/// A temporary file is named `.TARGET.` and then this many random characters.
const RANDOM_CHARACTERS: usize = 6;

/// Replaces a file, which keeps its permissions. A symbolic link stays, and the file that it leads to is replaced.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    write_like(path, bytes, fs::metadata(path).ok().as_ref())
}

/// Replaces a file with one that has the permissions of `model`: temporary file, fsync, rename, fsync of the folder.
pub fn write_like(path: &Path, bytes: &[u8], model: Option<&Metadata>) -> io::Result<()> {
    refuse_special(path)?;
    let path = follow_links(path)?;
    let folder = create_parent(&path)?;
    let mut file = open_like(&path, model)?;
    file.write_all(bytes)?;
    file.commit().or_else(|error| {
        // A commit that fails leaves its temporary file, and each retry would add one.
        remove_temporaries(folder, |target| path.ends_with(target));
        // Some file systems cannot sync a folder. The change is made by then, and must not be made twice.
        if fs::read(&path).is_ok_and(|stored| stored == bytes) { Ok(()) } else { Err(error) }
    })
}

/// `AtomicWriteFile` fails where it cannot copy permissions, as on FAT, so they are copied here if they can be.
#[cfg(unix)]
fn open_like(path: &Path, model: Option<&Metadata>) -> io::Result<AtomicWriteFile> {
    use std::os::unix::fs::{MetadataExt, fchown};

    use atomic_write_file::unix::OpenOptionsExt;

    let file = AtomicWriteFile::options().preserve_mode(false).preserve_owner(false).open(path)?;
    if let Some(model) = model {
        let _ = file.set_permissions(model.permissions());
        let _ = fchown(file.as_file(), Some(model.uid()), Some(model.gid()));
    }
    Ok(file)
}

#[cfg(not(unix))]
fn open_like(path: &Path, _: Option<&Metadata>) -> io::Result<AtomicWriteFile> {
    AtomicWriteFile::open(path)
}

/// Opens an ordinary file to read it.
pub fn open(path: &Path) -> io::Result<File> {
    refuse_special(path)?;
    File::open(path)
}

/// A folder, a pipe or a device, such as `/dev/null` at the end of a link, is never read or replaced.
fn refuse_special(path: &Path) -> io::Result<()> {
    match fs::metadata(path) {
        Ok(found) if !found.is_file() => Err(io::Error::other(text::NOT_A_FILE.as_str())),
        _ => Ok(()),
    }
}

/// Where `path` leads, which need not exist.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..=MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other(text::ENDLESS_LINKS.as_str()))
}

/// Renames a file or a folder to the first of `names` that is free. It needs no room on the disk.
pub fn rename_to_free(from: &Path, names: impl IntoIterator<Item = PathBuf>) -> io::Result<PathBuf> {
    let to = names.into_iter().find(|name| name.symlink_metadata().is_err()).ok_or(ErrorKind::AlreadyExists)?;
    let folder = create_parent(&to)?;
    fs::rename(from, &to)?;
    // Not every system can sync a folder.
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(to)
}

/// Renames a file, or the one that its link leads to, to `NAME.LABEL-1` or the next number that is free.
pub fn set_aside(path: &Path, label: &str) -> io::Result<PathBuf> {
    refuse_special(path)?;
    let path = follow_links(path)?;
    rename_to_free(&path, (1..).map(|number| with_suffix(&path, &format!(".{label}-{number}"))))
}

/// Writes `bytes` under the first of `names` that is free, unless an earlier one holds them already.
pub fn write_to_free(
    names: impl IntoIterator<Item = PathBuf>,
    bytes: &[u8],
    model: Option<&Metadata>,
) -> io::Result<PathBuf> {
    for name in names {
        if name.symlink_metadata().is_err() {
            return write_like(&name, bytes, model).map(|()| name);
        }
        if fs::read(&name).is_ok_and(|kept| kept == bytes) {
            return Ok(name);
        }
    }
    Err(ErrorKind::AlreadyExists.into())
}

/// Of a symbolic link, only the link goes.
pub fn remove_if_present(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
}

pub fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// Removes the half-written files in `folder` that were to take a name that `is_ours`.
pub fn remove_temporaries(folder: &Path, is_ours: impl Fn(&str) -> bool) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        let parts = name.to_str().and_then(|name| name.strip_prefix('.')?.rsplit_once('.'));
        if parts.is_some_and(|(target, random)| random.len() == RANDOM_CHARACTERS && is_ours(target)) {
            // One that stays does no harm.
            let _ = fs::remove_file(entry.path());
        }
    }
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// `NAME`, `NAME-2`, `NAME-3` and so on.
pub fn numbered(name: &Path) -> impl Iterator<Item = PathBuf> {
    std::iter::once(name.to_owned()).chain((2..).map(move |number| with_suffix(name, &format!("-{number}"))))
}

fn create_parent(path: &Path) -> io::Result<&Path> {
    let folder = path.parent().ok_or(ErrorKind::InvalidInput)?;
    fs::create_dir_all(folder).map(|()| folder)
}
