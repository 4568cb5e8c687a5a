//! The steps from each version of the scores files to the next.

use serde_json::{Map, Value, json};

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

/// Version 2 knew one person, its `owner`, and kept one set of statistics for them and a cabinet's guests.
/// Both go on from those statistics.
pub fn give_to_first_player(records: &mut Value) {
    let Some(records) = records.as_object_mut() else { return };
    let mut take = |key: &str| match records.remove(key) {
        Some(Value::Object(fields)) => fields,
        _ => Map::new(),
    };
    let [mut owner, mut guest, mut tables, tallies, last_finished] =
        ["owner", "guest", "tables", "tallies", "last_finished"].map(&mut take);
    for entry in tables.values_mut().filter_map(Value::as_array_mut).flatten().filter_map(Value::as_object_mut) {
        entry.insert("player".into(), 1.into());
    }
    let top_of = |(mode, table): (&String, &Value)| Some((mode.clone(), table.get(0)?.get("outcome")?.clone()));
    let rounds = tallies.values().filter_map(|tally| tally["played"].as_u64()).fold(0, u64::saturating_add);
    owner.insert("bests".into(), Value::Object(tables.iter().filter_map(top_of).collect()));
    owner.insert("last_finished".into(), last_finished.into());
    owner.insert("tallies".into(), tallies.clone().into());
    guest.insert("tallies".into(), tallies.into());
    records.insert("tables".into(), tables.into());
    records.insert("rounds".into(), rounds.into());
    records.insert("players".into(), json!({ "1": owner }));
    records.insert("guest".into(), guest.into());
}
