//! Where two states differ, by the names of their stored fields.

use serde_json::Value;

/// A field, by a path such as `players[0].field.score`, with what it holds and what it should.
#[derive(Debug, thiserror::Error)]
pub enum Difference {
    #[error("`{path}` is {found}, not {expected}")]
    Value { path: String, found: Value, expected: Value },
    #[error("`{path}` has a length of {found}, not {expected}")]
    Length { path: String, found: usize, expected: usize },
}

/// The innermost fields that differ.
pub fn differences(found: &Value, expected: &Value) -> Vec<Difference> {
    differences_under("", found, expected)
}

fn differences_under(path: &str, found: &Value, expected: &Value) -> Vec<Difference> {
    match (found, expected) {
        _ if found == expected => Vec::new(),
        (Value::Object(found), Value::Object(expected)) if found.keys().eq(expected.keys()) => {
            let dot = if path.is_empty() { "" } else { "." };
            let under = |name: &String| differences_under(&format!("{path}{dot}{name}"), &found[name], &expected[name]);
            found.keys().flat_map(under).collect()
        }
        (Value::Array(found), Value::Array(expected)) if found.len() == expected.len() => {
            let under = |at: usize| differences_under(&format!("{path}[{at}]"), &found[at], &expected[at]);
            (0..found.len()).flat_map(under).collect()
        }
        (Value::Array(found), Value::Array(expected)) => {
            vec![Difference::Length { path: path.into(), found: found.len(), expected: expected.len() }]
        }
        _ => vec![Difference::Value { path: path.into(), found: found.clone(), expected: expected.clone() }],
    }
}
