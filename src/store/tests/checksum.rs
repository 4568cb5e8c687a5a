//! JSON that another program has written again.

use std::{collections::BTreeMap, fs, path::Path};

use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};

use crate::store::{Document, Fault, checksum::canonical, decode, encode};

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Sample {
    zebra: u64,
    name: String,
    by_number: BTreeMap<u32, i64>,
}

impl Document for Sample {
    const FORMAT: &'static str = "sample";
}

fn sample() -> Sample {
    Sample { zebra: u64::MAX, name: "Zoë/\"🦊\"\n".into(), by_number: [(2, -1), (10, 0)].into() }
}

/// With sorted keys, indentation, and escapes as Python and PHP write them.
fn written_again(json: &[u8]) -> String {
    let sorted = format!("{:#}", serde_json::from_slice::<Value>(json).unwrap());
    sorted.replace('ë', "\\u00eb").replace('🦊', "\\ud83e\\udd8a").replace('/', "\\/")
}

fn canonical_text(json: &str) -> serde_json::Result<String> {
    Ok(canonical(serde_json::from_str(json)?)?.get().into())
}

#[test]
fn a_file_that_was_sorted_and_escaped_reads_the_same() {
    assert_eq!(decode::<Sample>(written_again(&encode(&sample()).unwrap()).as_bytes()).unwrap(), sample());
}

#[test]
fn a_changed_figure_fails_in_any_order() {
    let again = written_again(&encode(&sample()).unwrap());
    let changes =
        [("615", "614"), ("18446744073709551615", "18446744073709552000"), ("\"2\"", "\"3\""), ("00eb", "00ea")];
    for (from, to) in changes {
        let changed = decode::<Sample>(again.replace(from, to).as_bytes());
        assert!(matches!(changed, Err(Fault::Damaged(reason)) if reason.contains("checksum")), "{to}");
    }
}

#[test]
fn what_is_written_passes_the_first_releases_check_of_the_text_as_it_stands() {
    let file = encode(&sample()).unwrap();
    let envelope: BTreeMap<String, &RawValue> = serde_json::from_slice(&file).unwrap();
    assert_eq!(crc32fast::hash(envelope["data"].get().as_bytes()).to_string(), envelope["crc32"].get());
}

#[test]
fn every_file_of_the_first_release_is_in_the_canonical_order() {
    let folders =
        ["version-1", "version-1/saves", "version-1/scores", "version-1/replays", "version-1-statistics/scores"];
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures");
    let files = folders.iter().flat_map(|folder| fs::read_dir(fixtures.join(folder)).unwrap());
    let mut checked = 0;
    for path in files.map(|entry| entry.unwrap().path()).filter(|path| path.extension() == Some("json".as_ref())) {
        let file = fs::read(&path).unwrap();
        let data = serde_json::from_slice::<BTreeMap<String, &RawValue>>(&file).unwrap()["data"].get();
        assert_eq!(canonical_text(&written_again(data.as_bytes())).unwrap(), data, "{}", path.display());
        checked += 1;
    }
    assert_eq!(checked, 25);
}

#[test]
fn keys_that_are_all_numbers_go_by_their_value() {
    assert_eq!(
        canonical_text(r#"{"10":0, "2":{"b":0,"10":0,"2":0}}"#).unwrap(),
        r#"{"2":{"10":0,"2":0,"b":0},"10":0}"#
    );
}

#[test]
fn deep_nesting_is_refused() {
    let nested = "[".repeat(100_000) + &"]".repeat(100_000);
    assert!(canonical_text(&nested).unwrap_err().to_string().contains("nested more than 32 deep"));
}
