//! The text of the settings file, which people edit: a mistake costs only its
//! own line, and a change touches only its own value.

use std::fmt;

use toml_edit::{Document, DocumentMut, Item, Table, Value};

use super::Fault;
use crate::{
    lines::Lines,
    ui::{Kind, Setting, Settings},
};

const VERSION: i64 = 1;
const HEADER: &str = "# Pentacade's settings. Edit them while it is not running; comments are kept.\nversion = 1\n";
/// Each mistake costs another parse, so a file with more is not a settings file.
const MAX_MISTAKES: usize = 100;
const MAX_BYTES: usize = 256 * 1024;

/// The settings in `bytes`, and a message for each line that could not be used.
pub fn parse(bytes: &[u8], known: &[Setting]) -> Result<(Settings, Vec<String>), Fault> {
    let (document, mut problems) = repair(bytes)?;
    let mut settings = Settings::default();
    for (table_name, table) in document.iter().filter(|(name, _)| *name != "version") {
        let Some(table) = table.as_table_like() else {
            problems.push((line_at(document.raw(), table), format!("`{table_name}` belongs under a [table]")));
            continue;
        };
        for (key, item) in table.iter() {
            let id = format!("{table_name}.{key}");
            let problem = match known.iter().find(|setting| setting.id.eq_ignore_ascii_case(&id)) {
                None => Some(format!("there is no setting `{id}`")),
                Some(setting) => read_value(setting, item)
                    .map(|value| settings.set(setting, value))
                    .is_none()
                    .then(|| format!("`{id}` takes {}; using {}", allowed(setting), to_toml(setting, setting.default))),
            };
            problems.extend(problem.map(|problem| (line_at(document.raw(), item), problem)));
        }
    }
    problems.sort();
    Ok((settings, problems.into_iter().map(|(line, problem)| format!("line {line}: {problem}")).collect()))
}

/// A line's number, and what is wrong with it.
type Problem = (usize, String);

/// Parses `bytes`, turning each line that is not TOML into a comment.
fn repair(bytes: &[u8]) -> Result<(Document<String>, Vec<Problem>), Fault> {
    let damaged = |reason: &str| Fault::Damaged(reason.into());
    if bytes.len() > MAX_BYTES {
        return Err(damaged("it is larger than 256 KB"));
    }
    let lines: Result<Vec<String>, _> = Lines::new(bytes).map(|line| Ok(line?.text + "\n")).collect();
    let mut lines = lines.map_err(|error: crate::lines::LineError| damaged(&error.to_string()))?;
    if lines.iter().any(|line| line.chars().any(|character| character.is_control() && !"\t\n".contains(character))) {
        return Err(damaged("it is not text"));
    }
    lines.iter_mut().for_each(drop_leading_zeros);
    let mut problems = Vec::new();
    while problems.len() <= MAX_MISTAKES {
        let text = lines.concat();
        let error = match Document::parse(text.clone()) {
            Ok(document) => {
                return match document.get("version").and_then(Item::as_integer) {
                    Some(version) if version > VERSION => Err(Fault::Newer(version.unsigned_abs())),
                    _ => Ok((document, problems)),
                };
            }
            Err(error) => error,
        };
        // An unclosed bracket or quote is noticed late, so blame the last line that is wrong by itself.
        let noticed = line_of(&text, error.span().map_or(0, |span| span.start)).min(lines.len());
        let wrong_alone = lines[..noticed].iter().rposition(|line| Document::parse(line.as_str()).is_err());
        let blamed = wrong_alone.unwrap_or(noticed.saturating_sub(1));
        let line = lines.get_mut(blamed).ok_or_else(|| damaged(error.message()))?;
        problems.push((blamed + 1, format!("`{}` is ignored: {}", line.trim(), error.message())));
        line.insert_str(0, "# ");
    }
    Err(damaged("it has over 100 mistakes"))
}

/// TOML forbids `pin = 0123`, and ignoring that line would leave the menu unguarded.
fn drop_leading_zeros(line: &mut String) {
    let Some(equals) = line.find('=').filter(|_| !line.trim_start().starts_with('#')) else { return };
    let start = line.len() - line[equals + 1..].trim_start().len();
    let zeros =
        line.as_bytes()[start..].windows(2).take_while(|pair| pair[0] == b'0' && pair[1].is_ascii_digit()).count();
    line.replace_range(start..start + zeros, "");
}

fn line_at(text: &str, item: &Item) -> usize {
    line_of(text, item.span().map_or(0, |span| span.start))
}

fn line_of(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}

fn read_value(setting: &Setting, item: &Item) -> Option<i32> {
    match setting.kind {
        Kind::Toggle => item.as_bool().map(i32::from),
        Kind::Number { min, max, .. } => {
            let number = item.as_integer().or_else(|| item.as_str()?.trim().parse().ok())?;
            i32::try_from(number).ok().filter(|value| (min..=max).contains(value))
        }
        Kind::Choice(names) => {
            let chosen = item.as_str().map(str::to_owned).or_else(|| Some(item.as_integer()?.to_string()))?;
            names.iter().position(|name| name.eq_ignore_ascii_case(chosen.trim())).map(|index| index as i32)
        }
    }
}

fn to_toml(setting: &Setting, value: i32) -> Value {
    match setting.kind {
        Kind::Toggle => (value != 0).into(),
        Kind::Number { .. } => i64::from(value).into(),
        Kind::Choice(_) => setting.show(value).to_lowercase().into(),
    }
}

fn allowed(setting: &Setting) -> String {
    match setting.kind {
        Kind::Toggle => "true or false".into(),
        Kind::Number { min, max, .. } => format!("a whole number from {min} to {max}"),
        Kind::Choice(names) => format!("one of \"{}\"", names.join("\", \"").to_lowercase()),
    }
}

/// The file, open for changes. Lines that are not TOML have become comments.
pub struct SettingsText(DocumentMut);

impl Default for SettingsText {
    fn default() -> Self {
        Self(HEADER.parse().expect("the header is TOML"))
    }
}

impl SettingsText {
    pub fn read(bytes: &[u8]) -> Result<Self, Fault> {
        repair(bytes).map(|(document, _)| Self(document.into_mut()))
    }

    pub fn set(&mut self, setting: &Setting, value: i32) {
        let (table, key) = setting.id.split_once('.').expect("a setting's id is table.key");
        if !self.0.contains_key("version") {
            self.0["version"] = toml_edit::value(VERSION);
        }
        if !self.0.get(table).is_some_and(Item::is_table_like) {
            self.0[table] = Item::Table(Table::new());
        }
        let mut value = to_toml(setting, value);
        let is_new = self.0[table].get(key).is_none();
        if let Some(old) = self.0[table].get(key).and_then(Item::as_value) {
            *value.decor_mut() = old.decor().clone();
        }
        self.0[table][key] = Item::Value(value);
        if is_new && let Some(mut key) = self.0[table].as_table_mut().and_then(|table| table.key_mut(key)) {
            key.leaf_decor_mut().set_prefix(format!("# {} Takes {}.\n", setting.help, allowed(setting)));
        }
    }
}

impl fmt::Display for SettingsText {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const VOLUME: Setting =
        Setting { id: "sound.music", label: "", help: "Loud?", kind: Kind::range(0, 10), default: 7 };
    const ECHO: Setting = Setting { id: "sound.echo", kind: Kind::Toggle, default: 0, ..VOLUME };
    const ROOM: Setting = Setting { id: "sound.room", kind: Kind::Choice(&["Hall", "Cave"]), default: 0, ..VOLUME };

    #[test]
    fn each_kind_of_mistake_names_its_line_and_costs_nothing_else() {
        for mistake in [
            "music = 11",
            "music = loud",
            "music = \"3",
            "music = [3",
            "music = 2.5",
            "muzic = 3",
            "music",
            "echo = false",
        ] {
            let text = format!("\u{feff}[sound]\r\necho = true\r\n{mistake}\r\nroom = \"CAVE\"\r\n");
            let (settings, problems) = parse(text.as_bytes(), &[VOLUME, ECHO, ROOM]).unwrap();
            assert_eq!([VOLUME, ECHO, ROOM].map(|setting| settings.get(&setting)), [7, 1, 1], "{mistake}");
            assert!(matches!(&problems[..], [only] if only.starts_with("line 3: ")), "{mistake}: {problems:?}");
        }
    }

    #[test]
    fn a_number_may_have_leading_zeros_or_quotes() {
        for (spelling, value) in [("003", 3), ("00", 0), ("\"03\"", 3)] {
            let (settings, problems) = parse(format!("[sound]\nmusic = {spelling}").as_bytes(), &[VOLUME]).unwrap();
            assert_eq!((settings.get(&VOLUME), problems.len()), (value, 0), "{spelling}");
        }
    }

    #[test]
    fn a_choice_that_is_a_number_needs_no_quotes() {
        const TURN: Setting = Setting { id: "sound.turn", kind: Kind::Choice(&["0", "90"]), ..ROOM };
        let (settings, problems) = parse(b"[sound]\nturn = 90", &[TURN]).unwrap();
        assert_eq!((settings.get(&TURN), problems.len()), (1, 0));
    }

    #[test]
    fn a_change_keeps_comments_and_everything_else() {
        let before = "# mine\nversion = 1\n[sound]\n# for the neighbours\nmusic  = 3 # quiet\necho = 12\nfuture = 1\n";
        let mut text = SettingsText::read(before.as_bytes()).unwrap();
        text.set(&VOLUME, 5);
        assert_eq!(text.to_string(), before.replace("= 3", "= 5"));
    }

    #[test]
    fn a_newer_file_is_refused() {
        assert!(matches!(SettingsText::read(b"version = 2"), Err(Fault::Newer(2))));
    }
}
