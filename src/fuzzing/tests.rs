//! The fuzzers' readers take their own seeds, so that a fuzzer that fails has found something.

use std::{fs, path::Path};

use super::{READERS, data_folder, rounds};
use crate::store;

fn in_project(path: &str) -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

#[test]
fn each_folder_of_seeds_is_a_readers_and_is_read() {
    for folder in fs::read_dir(in_project("fuzz/seeds")).unwrap().map(Result::unwrap) {
        let (_, read) = READERS.iter().find(|(name, _)| folder.file_name() == **name).expect("it names a reader");
        fs::read_dir(folder.path()).unwrap().for_each(|seed| read(&fs::read(seed.unwrap().path()).unwrap()));
    }
}

#[test]
fn the_script_fuzzes_every_reader() {
    let script = fs::read_to_string(in_project("scripts/fuzz")).unwrap();
    let listed = script.split_once("all=(").and_then(|(_, rest)| rest.split_once(')')).unwrap().0;
    let mut names = Vec::from_iter(listed.split_whitespace().filter_map(|name| name.split('/').next()));
    names.dedup();
    assert_eq!(names, READERS.map(|(name, _)| name));
}

fn sample(name: &str) -> String {
    fs::read_to_string(in_project("tests/fixtures/version-4").join(name)).unwrap()
}

#[test]
fn the_sample_files_can_be_toured_and_reviewed() {
    let desktop =
        ["scores/words.json", "dailies/words.json", "saves/words-classic.json", "saves/words-classic.journal"];
    for names in [&desktop[..], &["cabinet.json"]] {
        let files = String::from_iter(names.iter().map(|name| format!("==> {name} <==\n{}\n", sample(name))));
        data_folder::open(files.as_bytes());
    }
    rounds::review(sample("replays/000001-blocks-marathon-28d2.json").as_bytes());
}

#[test]
fn a_planted_file_passes_its_checksum_and_stays_in_its_folder() {
    let (outer, name) = (tempfile::tempdir().unwrap(), "replays/000001-blocks-marathon-28d2.json");
    let (folder, forged) = (outer.path().join("data"), sample(name).replacen("marathon", "endless", 1));
    let mode_in = |bytes: &[u8]| store::decode::<crate::arcade::Replay>(bytes).ok().map(|replay| replay.header.mode);
    assert_eq!(mode_in(forged.as_bytes()), None);
    store::plant(&folder, name, &forged).unwrap();
    assert_eq!(mode_in(&fs::read(folder.join(name)).unwrap()).as_deref(), Some("endless"));
    assert_eq!(store::plant(&folder, "../outside.txt", ""), None);
}
