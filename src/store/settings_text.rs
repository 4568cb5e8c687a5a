//! The text of the settings file, which people edit: a mistake costs only its
//! own line, and a change touches only its own value.

use std::fmt;

use toml_edit::{Document, DocumentMut, Item, Table, Value};

use super::document::Fault;
use crate::{
    lines::Lines,
    settings::{Choice, Kind, Setting, Settings, Stored, decimal},
    text::files as text,
};

/// Turns the text of one version into that of the next. It keeps comments, and so that
/// problems are reported on the right lines, it adds and removes none.
pub(super) type Migration = fn(&mut DocumentMut);

/// The steps from version 1 to this release's. Adding one raises the version; none is ever changed.
const MIGRATIONS: &[Migration] = &[];
const VERSION: i64 = 1 + MIGRATIONS.len() as i64;
/// Each mistake costs another parse, so a file with more is not a settings file.
const MAX_MISTAKES: usize = 100;
const MAX_BYTES: usize = 256 * 1024;
/// How the last line of a file that we have added to starts. With it, deleting the last setting looks unlike a cut.
pub const END_MARK: &str = "# End of settings";
/// The first line of a file that we made. Like the end mark, it is the same in every language, since files are known by it.
pub const HEADER: &str = "# Pentacade's settings. Edit them while it is not running; comments are kept.\n";

/// The settings in `bytes`, and a message for each line that could not be used.
pub fn parse(bytes: &[u8], known: &[Setting]) -> Result<(Settings, Vec<String>), Fault> {
    parse_over(bytes, known, &Settings::default())
}

/// The same, but what `bytes` do not give is as in `base`.
pub fn parse_over(bytes: &[u8], known: &[Setting], base: &Settings) -> Result<(Settings, Vec<String>), Fault> {
    let (document, mut problems) = open(bytes, MIGRATIONS)?;
    let mut settings = base.clone();
    for (table_name, table) in document.iter().filter(|(name, _)| *name != "version") {
        let Some(table) = table.as_table_like() else {
            problems.push((line_at(document.raw(), table), text::SettingOutsideTable { key: table_name }.text()));
            continue;
        };
        for (key, item) in table.iter() {
            let id = format!("{table_name}.{key}");
            let problem = match known.iter().find(|setting| setting.id.eq_ignore_ascii_case(&id)) {
                None => Some(text::UnknownSetting { id }.text()),
                Some(setting) => read_value(setting, item)
                    .map(|value| settings.store(setting, &value))
                    .is_none()
                    .then(|| bad_value(setting, &id, base)),
            };
            problems.extend(problem.map(|problem| (line_at(document.raw(), item), problem)));
        }
    }
    problems.sort();
    Ok((
        settings,
        problems.into_iter().map(|(line, problem)| text::OnLine { line: line.to_string(), problem }.text()).collect(),
    ))
}

/// A line's number, and what is wrong with it.
type Problem = (usize, String);

/// Parses a file of any version up to the one that `migrations` lead to, and brings it up to that.
pub(super) fn open(bytes: &[u8], migrations: &[Migration]) -> Result<(Document<String>, Vec<Problem>), Fault> {
    let (document, problems) = repair(bytes)?;
    let version = version_of(&document);
    let steps =
        usize::try_from(version - 1).ok().and_then(|done| migrations.get(done..)).ok_or(Fault::Newer(version))?;
    if steps.is_empty() {
        return Ok((document, problems));
    }
    let mut migrated = document.into_mut();
    steps.iter().for_each(|step| step(&mut migrated));
    migrated["version"] = toml_edit::value(1 + migrations.len() as i64);
    Ok((repair(migrated.to_string().as_bytes())?.0, problems))
}

fn version_of(document: &Document<String>) -> u64 {
    document.get("version").and_then(Item::as_integer).unwrap_or(1).max(1).unsigned_abs()
}

/// The version of a file, if it is older than this release's.
pub fn outdated_version(bytes: &[u8]) -> Option<u64> {
    Some(version_of(&repair(bytes).ok()?.0)).filter(|&version| version < VERSION.unsigned_abs())
}

/// Parses `bytes`, turning each line that is not TOML into a comment.
fn repair(bytes: &[u8]) -> Result<(Document<String>, Vec<Problem>), Fault> {
    let damaged = |reason: &str| Fault::Damaged(reason.into());
    if bytes.len() > MAX_BYTES {
        return Err(damaged(&text::SettingsTooLarge { kilobytes: MAX_BYTES / 1024 }.text()));
    }
    let lines: Result<Vec<String>, _> = Lines::new(bytes).map(|line| Ok(line?.text + "\n")).collect();
    let mut lines = lines.map_err(|error: crate::lines::LineError| damaged(&error.to_string()))?;
    if lines.iter().any(|line| line.chars().any(|character| character.is_control() && !"\t\n".contains(character))) {
        return Err(damaged(&text::NOT_TEXT));
    }
    lines.iter_mut().for_each(make_spaces_plain);
    lines.iter_mut().for_each(drop_leading_zeros);
    let mut problems = Vec::new();
    while problems.len() <= MAX_MISTAKES {
        let text = lines.concat();
        let error = match Document::parse(text.clone()) {
            Ok(document) => return Ok((document, problems)),
            Err(error) => error,
        };
        // An unclosed bracket or quote is noticed late, so blame the last line that is wrong by itself.
        let noticed = line_of(&text, error.span().map_or(0, |span| span.start)).min(lines.len());
        let wrong_alone = lines[..noticed].iter().rposition(|line| Document::parse(line.as_str()).is_err());
        let blamed = wrong_alone.unwrap_or(noticed.saturating_sub(1));
        let line = lines.get_mut(blamed).ok_or_else(|| damaged(error.message()))?;
        problems.push((blamed + 1, text::LineIgnored { line: line.trim(), reason: error.message() }.text()));
        line.insert_str(0, "# ");
    }
    Err(damaged(&text::TooManyMistakes { mistakes: MAX_MISTAKES }.text()))
}

/// A line that is pasted from a web page may have no-break spaces, which look the same and are not TOML.
fn make_spaces_plain(line: &mut String) {
    let comment = line.find('#').unwrap_or(line.len());
    line.replace_range(..comment, &line[..comment].replace('\u{a0}', " "));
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

fn read_value(setting: &Setting, item: &Item) -> Option<Stored> {
    let number = match setting.kind {
        Kind::Text => {
            // That character stands for a byte of another encoding, which would be shown as a box.
            let text = item.as_str().filter(|text| !text.contains(char::REPLACEMENT_CHARACTER))?;
            return Some(Stored::Text(text.into()));
        }
        Kind::Toggle { .. } => item.as_bool().map(i32::from),
        Kind::Number { min, max, .. } => {
            let number = item.as_integer().or_else(|| item.as_str()?.trim().parse().ok())?;
            i32::try_from(number).ok().filter(|value| (min..=max).contains(value))
        }
        Kind::Tenths { min, max, .. } => {
            let quoted = || item.as_str()?.trim().replace(',', ".").parse().ok();
            let number: f64 = item.as_float().or(item.as_integer().map(|whole| whole as f64)).or_else(quoted)?;
            let tenths = (number * 10.0).round() as i32;
            Some(tenths).filter(|tenths| (min..=max).contains(tenths) && f64::from(*tenths) / 10.0 == number)
        }
        Kind::Choice(choices) => {
            let chosen = item.as_str().map(str::to_owned).or_else(|| Some(item.as_integer()?.to_string()))?;
            choices.iter().position(|choice| choice.id.eq_ignore_ascii_case(chosen.trim())).map(|index| index as i32)
        }
    };
    number.map(Stored::Number)
}

fn to_toml(setting: &Setting, value: Stored) -> Value {
    let value = match value {
        Stored::Text(text) => return text.into(),
        Stored::Number(number) => number,
    };
    match setting.kind {
        Kind::Text => "".into(),
        Kind::Toggle { .. } => (value != 0).into(),
        Kind::Number { .. } => i64::from(value).into(),
        // Earlier releases read only whole numbers.
        Kind::Tenths { .. } if value % 10 == 0 => i64::from(value / 10).into(),
        Kind::Tenths { .. } => (f64::from(value) / 10.0).into(),
        Kind::Choice(choices) => choices[value as usize].id.into(),
    }
}

/// It never quotes a value of `base`, which may be the PIN.
fn bad_value(setting: &Setting, id: &str, base: &Settings) -> String {
    let default = Some(Settings::default().stored(setting)).filter(|default| *default == base.stored(setting));
    let default = default.map_or(text::LAST_GOOD_VALUE.into(), |default| to_toml(setting, default).to_string());
    match setting.kind {
        Kind::Text => text::BadText { id, default }.text(),
        Kind::Toggle { .. } => text::BadSwitch { id, default }.text(),
        Kind::Number { min, max, .. } => {
            text::BadNumber { id, min: min.to_string(), max: max.to_string(), default }.text()
        }
        Kind::Tenths { min, max, .. } => text::BadTenths { id, min: decimal(min), max: decimal(max), default }.text(),
        Kind::Choice(choices) => text::BadChoice { id, choices: quoted(choices), default }.text(),
    }
}

/// The comment over a setting in the file.
fn explanation(setting: &Setting) -> String {
    let help = setting.help;
    match setting.kind {
        Kind::Text => text::ExplainText { help }.text(),
        Kind::Toggle { .. } => text::ExplainSwitch { help }.text(),
        Kind::Number { min, max, .. } => {
            text::ExplainNumber { help, min: min.to_string(), max: max.to_string() }.text()
        }
        Kind::Tenths { min, max, .. } => text::ExplainTenths { help, min: decimal(min), max: decimal(max) }.text(),
        Kind::Choice(choices) => text::ExplainChoice { help, choices: quoted(choices) }.text(),
    }
}

fn quoted(choices: &[Choice]) -> String {
    choices.iter().map(|choice| format!("{:?}", choice.id)).collect::<Vec<_>>().join(", ")
}

/// The file, open for changes. Lines that are not TOML have become comments.
pub struct SettingsText(DocumentMut);

impl Default for SettingsText {
    fn default() -> Self {
        Self(format!("{HEADER}version = {VERSION}\n").parse().expect("the header is TOML"))
    }
}

impl SettingsText {
    pub fn with_defaults(known: &[Setting]) -> Self {
        let mut text = Self::default();
        known.iter().for_each(|setting| text.set(setting, setting.default));
        text
    }

    pub fn read(bytes: &[u8]) -> Result<Self, Fault> {
        open(bytes, MIGRATIONS).map(|(document, _)| Self(document.into_mut()))
    }

    pub fn set(&mut self, setting: &Setting, value: impl Into<Stored>) {
        let (table, key) = setting.id.split_once('.').expect("a setting's id is table.key");
        if !self.0.contains_key("version") {
            self.0["version"] = toml_edit::value(VERSION);
        }
        if !self.0.get(table).is_some_and(Item::is_table_like) {
            self.0[table] = Item::Table(Table::new());
        }
        let mut value = to_toml(setting, value.into());
        let is_new = self.0[table].get(key).is_none();
        if let Some(old) = self.0[table].get(key).and_then(Item::as_value) {
            *value.decor_mut() = old.decor().clone();
        }
        self.0[table][key] = Item::Value(value);
        if is_new && let Some(mut key) = self.0[table].as_table_mut().and_then(|table| table.key_mut(key)) {
            key.leaf_decor_mut().set_prefix(format!("# {}\n", explanation(setting)));
            self.mark_end();
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.to_string().into_bytes()
    }

    fn mark_end(&mut self) {
        let trailing = self.0.trailing().as_str().unwrap_or_default();
        if !trailing.contains(END_MARK) {
            self.0.set_trailing(format!("{trailing}\n{END_MARK}. {}\n", text::SETTINGS_END));
        }
    }
}

impl fmt::Display for SettingsText {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
