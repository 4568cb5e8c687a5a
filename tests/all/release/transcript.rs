//! Runs the recorded commands again. In a transcript, each command runs in an empty folder of its own, and the first
//! character of a line says what the line is:
//!
//! | | |
//! |---|---|
//! | `$` | The arguments. `FIXTURES` stands for `tests/fixtures`. |
//! | `+` | A file's name, and a line to put in that file first. |
//! | `<` | Standard input, in which `;` also ends a line. |
//! | `>` | The next line of standard output. JSON may have gained fields, and `…` stands for any text. |
//! | `~` | In place of `>`, words that standard output holds. |
//! | `=` | In place of `>`, the number of lines and the CRC-32 of a long output. |
//! | `!` | The next line of standard error, which may go on. Without one, standard error is empty. |
//! | `?` | The exit code. |
//! | `#` | A comment. |

use std::{fs, io::Write, path::Path, process::Command};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{PROGRAM, Ran, finish, project};

/// Recorded presses that are meant to have changed, and those that must now get the same answers.
const REWORDED: [(&str, &str); 4] = [
    // A solo game hears only its first pad.
    (
        "pad 0 south; pad 1 right down; pad 1 right up; pad 1 south",
        "pad 0 south; pad 0 right down; pad 0 right up; pad 0 south",
    ),
    // Quit is no longer at the end of the lobby's row, and a menu's order is not promised.
    ("key ArrowDown; key ArrowLeft; key Enter; state", "key Escape; key ArrowDown; key Enter; state"),
    // The dictionary has grown. The released lists are its first edition, which the second holds whole.
    ("$ words list --length", "$ words list --edition 1 --length"),
    // In a new round a wildcard has a price, and only three are taken. A save of the same deal keeps the released rules.
    (
        "< play moon campaign; key ArrowLeft; key Enter; state",
        concat!(
            "+ saves/moon-campaign.json ",
            include_str!("../../fixtures/moon-four-wildcards.json"),
            "< resume moon; key Enter; wait 200; key ArrowLeft; key Enter; state"
        ),
    ),
];

/// One command and what it answered.
struct Case<'a>(&'a str);

impl Case<'_> {
    fn lines(&self, kind: char) -> Vec<&str> {
        self.0.lines().filter_map(|line| line.strip_prefix(kind)).map(|line| line.get(1..).unwrap_or("")).collect()
    }

    fn run(&self, folder: &Path) -> Ran {
        for line in self.lines('+') {
            let (name, text) = line.split_once(' ').unwrap();
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            writeln!(fs::File::options().create(true).append(true).open(path).unwrap(), "{text}").unwrap();
        }
        let fixtures = project().join("tests/fixtures").display().to_string();
        let args: Vec<_> =
            self.lines('$')[0].split_whitespace().map(|arg| arg.replace("FIXTURES", &fixtures)).collect();
        finish(Command::new(PROGRAM).current_dir(folder).args(args), self.lines('<').join("\n").replace(';', "\n"))
    }

    fn check(&self, ran: &Ran) -> Result<(), String> {
        let (code, complaints) = (self.lines('?')[0], self.lines('!'));
        if ran.code.to_string() != code {
            return Err(format!("the exit code is {}, not {code}: {}", ran.code, ran.stderr));
        }
        let lines_to_compare = if complaints.is_empty() { usize::MAX } else { complaints.len() };
        compare_lines(&complaints, ran.stderr.lines().take(lines_to_compare).collect())?;
        self.check_output(&ran.stdout)
    }

    fn check_output(&self, output: &str) -> Result<(), String> {
        if let [digest] = self.lines('=')[..] {
            return compare_line(
                digest,
                &format!("{} {:08x}", output.lines().count(), crc32fast::hash(output.as_bytes())),
            );
        }
        if let [words] = self.lines('~')[..] {
            let found: Vec<&str> = output.split(|letter: char| !letter.is_alphanumeric() && letter != '-').collect();
            let missing = words.split(' ').find(|word| !found.contains(word));
            return missing.map_or(Ok(()), |word| Err(format!("`{word}` is missing from {output}")));
        }
        compare_lines(&self.lines('>'), output.lines().collect())
    }
}

fn compare_lines(released: &[&str], now: Vec<&str>) -> Result<(), String> {
    if released.len() != now.len() {
        return Err(format!("there are {} lines, not {}: {now:?}", now.len(), released.len()));
    }
    released.iter().zip(now).try_for_each(|(released, now)| compare_line(released, now))
}

fn compare_line(released: &str, now: &str) -> Result<(), String> {
    match (serde_json::from_str::<Value>(released), serde_json::from_str(now)) {
        (Ok(released), Ok(now)) if released.is_object() => compare_json(&released, &now, ""),
        _ if fits(released, now) => Ok(()),
        _ => Err(format!("`{released}` has become `{now}`")),
    }
}

/// Whether `text` is `pattern`, with anything in place of each `…`.
fn fits(pattern: &str, text: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('…') else { return pattern == text };
    text.strip_prefix(start)
        .is_some_and(|text| (0..=text.len()).filter_map(|skip| text.get(skip..)).any(|end| fits(rest, end)))
}

/// Every released field must be there, with its released value.
pub fn compare_json(released: &Value, now: &Value, path: &str) -> Result<(), String> {
    match (released, now) {
        (Value::Object(released), Value::Object(now)) => released.iter().try_for_each(|(name, value)| {
            let path = format!("{path}.{name}");
            compare_json(value, now.get(name).ok_or_else(|| format!("{path} is gone"))?, &path)
        }),
        (Value::Array(released), Value::Array(now)) if released.len() == now.len() => (0..released.len())
            .try_for_each(|index| compare_json(&released[index], &now[index], &format!("{path}[{index}]"))),
        _ if released == now => Ok(()),
        _ => Err(format!("{path} was {released}, and is {now}")),
    }
}

/// Runs every command of a transcript, and reports all that differ.
fn replay(name: &str) {
    let text = fs::read_to_string(project().join("tests/fixtures/release-3fad4e0").join(name)).unwrap();
    let text = REWORDED.iter().fold(text.replace("\r\n", "\n"), |text, (recorded, now)| text.replace(recorded, now));
    let failures: Vec<String> = text
        .split("\n\n")
        .map(Case)
        .filter_map(|case| {
            let reason = case.check(&case.run(TempDir::new().unwrap().path())).err()?;
            let line = text[..text.find(case.0).unwrap()].lines().count() + 1;
            Some(format!("{name}:{line}: pentacade {}: {reason}", case.lines('$')[0]))
        })
        .collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn help_lists_every_released_subcommand_flag_and_value() {
    replay("help.txt");
}

#[test]
fn the_consoles_subcommands_answer_as_released() {
    replay("console-commands.txt");
}

#[test]
fn the_games_subcommands_answer_as_released() {
    replay("game-commands.txt");
}

#[test]
#[ignore = "the strongest bots think for seconds"]
fn the_slow_subcommands_answer_as_released() {
    replay("slow.txt");
}

#[test]
fn state_has_every_released_field() {
    replay("state.txt");
}

#[test]
fn each_choice_in_the_settings_means_what_it_did() {
    replay("choices.txt");
}

#[test]
fn blocks_deals_as_released() {
    replay("deals-blocks.txt");
}

#[test]
fn words_deals_as_released() {
    replay("deals-words.txt");
}

#[test]
fn sudoku_deals_as_released() {
    replay("deals-sudoku.txt");
}

#[test]
fn half_moon_deals_as_released() {
    replay("deals-moon.txt");
}

#[test]
fn odd_shade_deals_as_released() {
    replay("deals-shades.txt");
}

#[test]
fn json_may_gain_a_field_but_not_lose_or_change_one() {
    let compare = |now| compare_json(&json!({"hold": null, "queue": [{"x": 1}]}), &now, "");
    assert_eq!(compare(json!({"hold": null, "queue": [{"x": 1, "y": 2}], "new": 3})), Ok(()));
    assert_eq!(compare(json!({"queue": [{"x": 1}]})), Err(".hold is gone".into()));
    assert_eq!(compare(json!({"hold": null, "queue": [{"x": 2}]})), Err(".queue[0].x was 1, and is 2".into()));
    assert!(compare(json!({"hold": null, "queue": [{"x": 1}, {"x": 1}]})).is_err());
}

#[test]
fn a_case_fails_on_each_kind_of_difference() {
    let ran = Ran { code: 1, stdout: "took 5 ms\n".into(), stderr: "bad\nmore\n".into() };
    let passes = |case: &str| Case(case).check(&ran).is_ok();
    assert!(passes("> took … ms\n! bad\n? 1") && passes("~ ms took\n! b…\n? 1"));
    for case in [
        "> took … ms\n! bad\n? 0",
        "> took … ms\n! worse\n? 1",
        "> took … ms\n? 1",
        "> took … s\n! bad\n? 1",
        "> took\n! bad\n? 1",
        "! bad\n? 1",
        "~ too\n! bad\n? 1",
        "= 1 00000000\n! bad\n? 1",
    ] {
        assert!(!passes(case), "{case}");
    }
}
