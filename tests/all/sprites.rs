//! The painters in `scripts/art` are the source of the sprites, and the PNGs are their output.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::BufReader,
    path::{Path, PathBuf},
    process::Command,
};

use crate::support::{finish, project, skip};

/// Decoded, because two versions of Pillow can pack the same pixels into different bytes.
#[derive(PartialEq)]
struct Picture {
    width: u32,
    rgba: Vec<u8>,
}

impl Picture {
    fn read(path: &Path) -> Self {
        let mut decoder = png::Decoder::new(BufReader::new(File::open(path).unwrap()));
        decoder.set_transformations(png::Transformations::ALPHA);
        let mut reader = decoder.read_info().unwrap();
        let mut rgba = vec![0; reader.output_buffer_size().unwrap()];
        Self { width: reader.next_frame(&mut rgba).unwrap().width, rgba }
    }
}

/// Every PNG in or below `folder`.
fn pngs(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { pngs(&path) } else { vec![path] });
    files.filter(|path| path.extension().is_some_and(|extension| extension == "png")).collect()
}

fn sheets(folder: &Path) -> BTreeMap<PathBuf, Picture> {
    pngs(folder).iter().map(|path| (path.strip_prefix(folder).unwrap().to_owned(), Picture::read(path))).collect()
}

/// Whether the system's Python has what the painters import. Under `scripts/test` on Linux it must.
fn can_paint() -> bool {
    let import = Command::new("/usr/bin/python3").args(["-c", "import PIL, numpy"]).output();
    if import.is_ok_and(|import| import.status.success()) {
        return true;
    }
    let is_required = cfg!(target_os = "linux") && std::env::var_os("PENTACADE_REQUIRE_TOOLS").is_some();
    assert!(!is_required, "Pillow and NumPy are not installed");
    skip("Pillow and NumPy are not installed; scripts/test installs them");
    false
}

#[test]
fn the_painters_paint_every_sprite_pixel_for_pixel() {
    if !can_paint() {
        return;
    }
    let folder = tempfile::TempDir::new().unwrap();
    let ran = finish(Command::new(project().join("scripts/art/paint")).env("SPRITES", folder.path()), "");
    assert_eq!(ran.code, 0, "{}", ran.stderr);

    let (painted, stored) = (sheets(folder.path()), sheets(&project().join("sprites")));
    let unpainted = Vec::from_iter(stored.keys().filter(|name| !painted.contains_key(*name)));
    assert!(unpainted.is_empty(), "no painter in scripts/art paints {unpainted:?}");
    let stale = Vec::from_iter(painted.keys().filter(|name| stored.get(*name) != painted.get(*name)));
    assert!(stale.is_empty(), "{stale:?} in sprites/ differ from what scripts/art/paint paints; run it");
}
