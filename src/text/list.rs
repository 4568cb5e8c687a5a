//! Joins things into a list, as the language does.

use super::lists;

/// `3`, `3 and 4`, or `3, 4 and 8`.
pub fn all_of(items: impl IntoIterator<Item = impl ToString>) -> String {
    join(items, |items, last| lists::All { items, last }.text())
}

/// `3`, `3 or 4`, or `3, 4 or 8`.
pub fn any_of(items: impl IntoIterator<Item = impl ToString>) -> String {
    join(items, |items, last| lists::Any { items, last }.text())
}

fn join(items: impl IntoIterator<Item = impl ToString>, finish: fn(String, String) -> String) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    let last = items.pop().unwrap_or_default();
    match items.into_iter().reduce(|items, next| lists::Continued { items, next }.text()) {
        Some(earlier) => finish(earlier, last),
        None => last,
    }
}
