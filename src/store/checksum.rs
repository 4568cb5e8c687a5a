//! A checksum of JSON that survives being laid out, sorted or escaped another way.

use std::collections::BTreeMap;

use serde::de::Error;
use serde_json::value::RawValue;

use crate::text::files as text;

/// How deeply arrays and objects may nest. Ours reach about ten.
const MAX_DEPTH: usize = 32;

/// An object that has exactly the keys of one of these rows has them in the row's order. This is how the first release
/// wrote its files, whose checksums count on it. It is part of the format: no row is ever added, changed or removed.
const KEY_ORDERS: &[&str] = &[
    // Saves and replays.
    "ticket order state tape",
    "ticket date outcome tape",
    "id game mode seed day ranked",
    "start actions ticks",
    "ending score ticks assisted",
    "state increment",
    // Scores, the profile and the cabinet's accounts.
    "tables tallies last_finished owner guest",
    "round initials date outcome replay",
    "played won streak best_streak total_ticks best_score best_ticks best_ticks_assisted histogram recent",
    "played won streak best_streak total_ticks best_score best_ticks histogram recent",
    "days_tried days_finished welcomed memory",
    "keys buttons panels layouts",
    "credits loose_coins coins credits_bought service_credits credits_spent uptime_ticks plays",
    // Blocks.
    "terms phase ticks round_ticks players splits buried history assisted seed",
    "goal level half_turn",
    "field falling entry_delay soft_drop topped_out garbage wins figures",
    "stack bag hold chain score lines",
    "clears back_to_back",
    "piece spin swapped rested presses sag resets lowest_row",
    "kind facing x y",
    "rows hole wait",
    "pieces keys attack faults quads spins best_combo pace",
    // Words.
    "answer difficulty guesses typed meaning_shown place_shown ticks",
    // Sudoku.
    "givens solution rating entries notes leniency mistakes hints_used hint_open ticks undo redo",
    "solution rating",
    // Half Moon.
    "terms board position hands deck log ticks",
    "opponent opener wildcards seed",
    "name stars edges",
    "cards points turn spent",
    "phase owner",
    "slot node",
    "node phase kept",
    "wildcard removed",
    // Odd Shade.
    "variant vision current cleared stages rng",
    "ticks misses",
];

/// The CRC-32 of `json` without its white space.
pub fn checksum(json: &RawValue) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    json.get().split_ascii_whitespace().for_each(|piece| hasher.update(piece.as_bytes()));
    hasher.finalize()
}

/// The one way that `json` is written, whatever the order of its keys and the escapes in its strings.
pub fn canonical(json: &RawValue) -> serde_json::Result<Box<RawValue>> {
    let mut text = String::with_capacity(json.get().len());
    append(&mut text, json, 0)?;
    RawValue::from_string(text)
}

/// It parses one level at a time, because a `Value` of a long replay would take a hundred times the memory.
fn append(out: &mut String, json: &RawValue, depth: usize) -> serde_json::Result<()> {
    if depth > MAX_DEPTH {
        return Err(Error::custom(text::TooDeep { levels: MAX_DEPTH }.text()));
    }
    let json = json.get();
    match json.as_bytes().first() {
        Some(b'[') => {
            out.push('[');
            for (index, item) in serde_json::from_str::<Vec<&RawValue>>(json)?.into_iter().enumerate() {
                out.extend((index > 0).then_some(','));
                append(out, item, depth + 1)?;
            }
            out.push(']');
        }
        Some(b'{') => {
            out.push('{');
            for (index, (key, value)) in in_order(serde_json::from_str(json)?).into_iter().enumerate() {
                out.extend((index > 0).then_some(','));
                out.extend([&serde_json::to_string(&key)?, ":"]);
                append(out, value, depth + 1)?;
            }
            out.push('}');
        }
        Some(b'"') => out.push_str(&serde_json::to_string(&serde_json::from_str::<String>(json)?)?),
        _ => out.push_str(json),
    }
    Ok(())
}

/// As a row of [`KEY_ORDERS`] has them, or by number if all keys are numbers, or else by their bytes.
fn in_order(object: BTreeMap<String, &RawValue>) -> Vec<(String, &RawValue)> {
    let is_its_row =
        |row: &&&str| row.split(' ').all(|key| object.contains_key(key)) && row.split(' ').count() == object.len();
    let row = (object.len() > 1).then(|| KEY_ORDERS.iter().find(is_its_row)).flatten();
    let mut members: Vec<_> = object.into_iter().collect();
    if let Some(row) = row {
        members.sort_by_key(|(key, _)| row.split(' ').position(|listed| listed == key));
    } else if members.iter().all(|(key, _)| key.parse::<u32>().is_ok()) {
        members.sort_by_key(|(key, _)| key.parse::<u32>().ok());
    }
    members
}
