use serde::{Deserialize, Serialize};
use serde_json::{Value, json, value::RawValue};

use crate::store::{Document, Fault, Migration, decode, encode, settings_text};

/// Version 1 counted `metres`, version 2 called them `length`, and version 3 counts centimetres.
#[derive(Serialize, Deserialize)]
struct Rope {
    length: u64,
    /// Saves and replays hold raw JSON like this, which a migration must carry over.
    knots: Box<RawValue>,
}

impl Document for Rope {
    const FORMAT: &'static str = "rope";
    const MIGRATIONS: &[Migration] = &[
        |data| data["length"] = data["metres"].take(),
        |data| data["length"] = json!(data["length"].as_u64().map(|metres| metres * 100)),
    ];
}

fn read(version: u64, data: Value) -> Result<Rope, Fault> {
    let crc32 = crc32fast::hash(data.to_string().as_bytes());
    decode(json!({"format": "rope", "version": version, "crc32": crc32, "data": data}).to_string().as_bytes())
}

#[test]
fn a_file_takes_only_the_steps_after_its_own_version_and_is_written_as_the_latest() {
    for (version, key, number) in [(1, "metres", 2), (2, "length", 2), (3, "length", 200)] {
        let rope = read(version, json!({key: number, "knots": [1, {"a": 2}]})).unwrap();
        assert_eq!((rope.length, rope.knots.get()), (200, r#"[1,{"a":2}]"#));
        assert_eq!(serde_json::from_slice::<Value>(&encode(&rope).unwrap()).unwrap()["version"], 3);
    }
    assert!(matches!(read(4, json!({})), Err(Fault::Newer(4))));
    assert!(matches!(read(1, json!({"metres": "two"})), Err(Fault::Damaged(_))));
}

#[test]
fn migrated_settings_keep_their_comments_and_are_migrated_once() {
    let double: settings_text::Migration =
        |file| file["sound"]["music"] = toml_edit::value(2 * file["sound"]["music"].as_integer().unwrap());
    let migrate = |text: &str| settings_text::open(text.as_bytes(), &[double]).map(|(file, _)| file.raw().to_owned());
    let migrated = migrate("# mine\nversion = 1\n[sound]\n# quiet\nmusic = 3\n").unwrap();
    assert_eq!(migrated, "# mine\nversion = 2\n[sound]\n# quiet\nmusic = 6\n");
    assert_eq!(migrate(&migrated).unwrap(), migrated);
    assert!(matches!(migrate("version = 3"), Err(Fault::Newer(3))));
}
