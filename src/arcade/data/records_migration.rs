//! From version 1 of the scores files to version 2.

use serde_json::Value;

/// Version 1 kept statistics under their English titles, such as "5 letters" and
/// "Versus Rookie". Each id is that title in lower case with hyphens, but for Sudoku's own puzzles.
pub fn key_statistics_by_id(records: &mut Value) {
    let Some(tallies) = records.get_mut("tallies").and_then(Value::as_object_mut) else { return };
    let id_of = |title: String| match title.to_lowercase().replace(' ', "-") {
        id if id == "your-own" => "custom".to_owned(),
        id => id,
    };
    *tallies = std::mem::take(tallies).into_iter().map(|(title, tally)| (id_of(title), tally)).collect();
}
