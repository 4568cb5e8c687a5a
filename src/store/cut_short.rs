//! Telling a settings file that was cut short from one that a person shortened.
//!
//! What is left after a cut is often still TOML, so the evidence is the last good copy: a cut leaves exactly its
//! beginning, and an edit hardly ever does.

use toml_edit::Document;

use super::settings_text::{END_MARK, HEADER};
use crate::lines::Lines;

/// Its files have no end mark, and fewer settings than ours.
const FIRST_RELEASES_LAST_KEY: &str = "offer_shades";

/// Whether `file` is the beginning of `whole`, and lacks more than a person deletes with one last line.
pub fn is_cut_short(file: &[u8], whole: &[u8]) -> bool {
    let (file, whole) = (to_text(file), to_text(whole));
    if file.ends_with('\n') && outline(&file).ends_with(END_MARK) {
        return false;
    }
    if let Some(lost) = whole.strip_prefix(&file) {
        return stops_within_line(&file, lost) || outline(lost).lines().count() > 1;
    }
    // A file of ours may have had its values or comments changed before the cut. A person's own has no set order.
    let are_ours = [&file, &whole].iter().all(|text| text.starts_with(HEADER));
    let whole = outline(&whole);
    // Lines that were turned into comments are not lost.
    let has_ending = whole.lines().last().is_some_and(|last| file.contains(last));
    are_ours && !has_ending && whole.strip_prefix(&outline(&file)).is_some_and(|lost| lost.trim().lines().count() > 1)
}

/// The same for a file that has no copy, judged by the `defaults` that a new one would hold.
pub fn ends_early(file: &[u8], defaults: &[u8]) -> bool {
    let (text, defaults_outline) = (to_text(file), outline(&to_text(defaults)));
    let mut endings = defaults_outline.lines().rev().take(2).chain([FIRST_RELEASES_LAST_KEY]);
    is_cut_short(file, defaults) || (text.starts_with(HEADER) && !endings.any(|ending| text.contains(ending)))
}

pub fn is_blank(file: &[u8]) -> bool {
    to_text(file).trim().is_empty()
}

/// Whether it has lines that are not comments, and none of them is TOML.
pub fn is_garbage(file: &[u8]) -> bool {
    let text = to_text(file);
    let mut lines = text.lines().filter(|line| !is_comment(line)).peekable();
    lines.peek().is_some() && lines.all(|line| !line.contains('=') && Document::parse(line).is_err())
}

fn stops_within_line(file: &str, lost: &str) -> bool {
    let last_line = file.rsplit('\n').next().unwrap_or_default();
    let is_at_line_end = last_line.is_empty() || lost.lines().next().is_none_or(|rest| rest.trim().is_empty());
    // Where the editor leaves the last line unended, `price = 10` changed to `price = 1` is no cut.
    let is_edit_of_unended_line = !lost.contains('\n') && Document::parse(last_line).is_ok();
    !is_at_line_end && !is_edit_of_unended_line
}

/// Its tables, its keys and its end mark, one to a line.
fn outline(text: &str) -> String {
    let parts = text.lines().map(str::trim).filter_map(|line| match line {
        _ if line.starts_with(END_MARK) => Some(END_MARK),
        _ if is_comment(line) => None,
        _ => line.split('=').next().map(str::trim),
    });
    parts.collect::<Vec<_>>().join("\n")
}

fn is_comment(line: &str) -> bool {
    line.trim_start().chars().next().is_none_or(|first| first == '#')
}

/// With LF between lines, and without the half character or the filling that a cut can leave at the end.
fn to_text(bytes: &[u8]) -> String {
    let text: String = Lines::new(bytes).map_while(Result::ok).map(|line| line.text + "\n").collect();
    let unended = text.strip_suffix('\n').unwrap_or_default();
    // In UTF-16 a zero follows the line break, which without it is half a character.
    let is_ended = matches!(bytes, [.., b'\n' | b'\r'] | [.., b'\n' | b'\r', 0])
        && !unended.ends_with(char::REPLACEMENT_CHARACTER);
    if is_ended { text } else { unended.trim_end_matches([' ', char::REPLACEMENT_CHARACTER]).into() }
}
