//! Links, JSON, pencil marks and games in progress.

use std::io::{self, Read};

use serde_json::{Value, json};

use super::{PUZZLE, read, rows};
use crate::rules::sudoku::{
    Cell, Digit, Digits, Grid,
    reader::{Puzzles, first_position},
};

fn puzzle() -> Grid {
    PUZZLE.parse().unwrap()
}

fn other() -> String {
    PUZZLE.chars().rev().collect()
}

fn nested(blank: Value) -> Vec<Vec<Value>> {
    let cell = |cell: char| cell.to_digit(10).map_or(blank.clone(), Value::from);
    rows(".", "").iter().map(|row| row.chars().map(cell).collect()).collect()
}

#[test]
fn links_and_json_read_however_they_are_laid_out() {
    let (zeros, solution) = (PUZZLE.replace('.', "0"), puzzle().solve().unwrap().to_string());
    let mut texts = vec![
        format!("https://example.org/sudoku.htm?bd={zeros}&mode=1"),
        format!("See www.example.org/play/{PUZZLE}#top"),
        format!("<a href=\"https://example.org/?to=play%3Fp%3D{zeros}\">Monday</a>"),
        format!("https://example.org/?bd={zeros}\n{}", rows(".", "").join("\n")),
        format!("From https://example.org/today\n{PUZZLE}"),
        format!("<opensudoku>\n<name>Mine</name>\n<game data=\"{zeros}\"/></opensudoku>"),
        format!("board = [[{}]]", rows("0", ", ").join("], [")),
        format!("int grid[9][9] = {{{{{}}}}};", rows("0", ",").join("},\n{")),
        format!("{PUZZLE},{}", ["0", "1", "1"].repeat(27).join(",")),
        format!("{{{{{}}},}}", rows("0", ",").join("},\n{")),
    ];
    let mut values = vec![json!(rows("0", "")), json!({"a": solution, "b": PUZZLE, "about": "x".repeat(70_000)})];
    for grid in [json!(0), json!(null), json!(""), json!(".")].map(nested) {
        let moves = Vec::from_iter(0..81);
        values.extend([json!(grid), json!(grid.concat()), json!({"data": [{"board": grid, "moves": moves}]})]);
    }
    texts.extend(
        values.iter().flat_map(|value| [format!("\u{feff}\n{value}"), format!("```json\n// Monday\n{value:#}\n```")]),
    );
    for text in texts {
        assert_eq!(read(&text), Ok(vec![PUZZLE.to_owned()]), "\n{text:.300}");
    }
}

#[test]
fn no_puzzle_is_dropped_and_their_order_is_kept() {
    let other = other();
    for text in [
        format!("{PUZZLE} {other}"),
        format!("{PUZZLE},4.2,{other}"),
        format!("{} {other}", rows(".", "").join(" ")),
        format!("{};{other}", rows("0", ",").join(",")),
        format!("{PUZZLE} {}", String::from_iter(other.chars().flat_map(|cell| [cell, ' ']))),
        format!("[\"{PUZZLE}\", \"{other}\"]"),
        format!("{{\"z\": \"{PUZZLE}\", \"a\": \"{other}\"}}"),
        format!("{{\"a\": \"{PUZZLE}\", \"a\": \"{other}\"}}"),
        format!("{{\"a\": \"{PUZZLE}\"}}\n{{\"a\": \"{other}\"}}"),
        format!("https://example.org/?a={PUZZLE}&b={other}"),
    ] {
        assert_eq!(read(&text), Ok(vec![PUZZLE.to_owned(), other.clone()]), "{text}");
    }
    assert_eq!(read(&json!(vec![PUZZLE; 2000]).to_string()).unwrap().len(), 2000);
}

/// A position in which A1 is filled in, and one wrong candidate has been taken out of A2.
struct Begun {
    entries: Grid,
    removed: Digit,
}

const FILLED: Cell = Cell::at(0, 0);
const NARROWED: Cell = Cell::at(0, 1);

impl Begun {
    fn new() -> Self {
        let (mut entries, solution) = (puzzle(), puzzle().solve().unwrap());
        entries.set(FILLED, solution.get(FILLED));
        Self {
            entries,
            removed: entries.candidates(NARROWED).find(|&digit| Some(digit) != solution.get(NARROWED)).unwrap(),
        }
    }

    fn left(&self, cell: Cell) -> Digits {
        self.entries.candidates(cell) - (cell == NARROWED).then_some(self.removed).into_iter().collect()
    }

    fn pencil_marks(&self, sign: &str, wall: &str) -> String {
        let cell = |cell: Cell| match self.entries.get(cell) {
            Some(digit) if cell == FILLED => format!("{sign}{digit}"),
            digit => u32::from(digit.map_or(self.left(cell), Digits::of)).to_string(),
        };
        let cells = Vec::from_iter(Cell::all().map(cell));
        cells.chunks(9).map(|row| format!("{wall}{}{wall}\n", row.join("  "))).collect()
    }
}

#[test]
fn progress_and_removals_are_kept_and_count_as_one_puzzle() {
    let begun = Begun::new();
    let border = format!(".{0}.{0}.{0}-----.\n", "-".repeat(24));
    for text in [
        begun.pencil_marks("u", ""),
        format!("{PUZZLE}\n\n{border}{}{border}", begun.pencil_marks("", "|")),
        format!("{}\n{}", rows(".", " ").join("\n"), begun.pencil_marks("*", "|")),
        format!(":0000:x:+{}:{}12:::", begun.entries, begun.removed),
    ] {
        assert_eq!(read(&text), Ok(vec![PUZZLE.to_owned()]), "{text}");
        assert_eq!(read(&format!("{text}\n{text}")).unwrap().len(), 2, "{text}");
        let position = first_position(text.as_bytes()).unwrap();
        assert_eq!((position.givens, position.entries.get(FILLED)), (puzzle(), begun.entries.get(FILLED)), "{text}");
        assert!(position.notes.contains(&(NARROWED, begun.left(NARROWED))), "{text}");
        let removed = Vec::from_iter(position.removed.into_iter().filter(|(_, digits)| !digits.is_none()));
        assert_eq!(removed, [(NARROWED, Digits::of(begun.removed))], "{text}");
    }
    let alone = first_position(begun.pencil_marks("", "|").as_bytes()).unwrap();
    assert!(alone.givens.keeps(&begun.entries) && alone.notes.contains(&(NARROWED, begun.left(NARROWED))));
    let state = first_position(format!("[Puzzle]\n{PUZZLE}\n[State]\n{}", begun.entries).as_bytes()).unwrap();
    assert_eq!((state.givens, state.entries), (puzzle(), begun.entries));
}

#[test]
fn each_version_of_an_opensudoku_game_keeps_its_notes_and_takes_none_for_removals() {
    let begun = Begun::new();
    for (version, none, noted) in
        [(1, "-", "1,5,"), (2, "0|", "17|"), (3, "0", "17"), (4, "0|0", "1|16"), (5, "0|0|2", "17|0|2")]
    {
        let cell = |cell: Cell| {
            let value = begun.entries.get(cell).map_or(0, |digit| digit.index() + 1);
            let may_change = u8::from(puzzle().get(cell).is_none());
            format!("{value}|{}|{may_change}|", if cell == NARROWED { noted } else { none })
        };
        let game =
            format!("<game data=\"version: {version}&#10;{}\" note=\"\"/>", Cell::all().map(cell).collect::<String>());
        let file = format!("<?xml version='1.0'?><opensudoku version=\"2\"><folder>{game}{game}</folder></opensudoku>");
        assert_eq!(read(&file), Ok(vec![PUZZLE.to_owned(); 2]));
        let position = first_position(file.as_bytes()).unwrap();
        assert_eq!((position.entries, position.removed), (begun.entries, vec![]));
        assert_eq!(position.notes, [(NARROWED, Digits::try_from(15).unwrap())]);
    }
}

#[test]
fn what_is_refused_gets_its_true_cause() {
    let changed = |change: fn(&mut Vec<Vec<Value>>)| {
        let mut grid = nested(json!(null));
        change(&mut grid);
        format!("{:#}", json!(grid))
    };
    let mistyped = rows(".", " ").join("\n").replacen("1 6", "16 6", 1);
    for (text, cause) in [
        (changed(|grid| drop(grid.pop())), "line 1: a grid needs 9 rows"),
        (changed(|grid| drop(grid[1].pop())), "line 13: a row needs 9 cells, and this has 8"),
        (changed(|grid| grid[0][0] = json!(10)), "line 3: 10 is neither a digit nor a blank"),
        (json!(nested(json!(0)).concat()[1..]).to_string(), "line 1: a puzzle needs 81 cells, and this has 80"),
        (format!("[\"{PUZZLE}\", \"123"), "line 1: the JSON is cut short"),
        (changed(|_| {}).replacen(',', ";", 1), "line 3: the JSON is damaged"),
        ("[".repeat(100) + &"]".repeat(100), "line 1: the JSON is nested more than 32 deep"),
        (format!("[{}0]", " ".repeat(9 << 20)), "line 1: JSON or XML of over 8 MB"),
        ("https://example.org/s/Fj3kQ".into(), "line 1: the link does not spell out"),
        (format!("https://example.org/?bd={}", &PUZZLE[1..]), "line 1: a puzzle needs 81 cells, and this has 80"),
        (format!(":0000:x:{PUZZLE}:412 40:::"), "line 1: \"40\" is not a digit, a row and a column"),
        ("<opensudoku><game data=\"123\"/></opensudoku>".into(), "line 1: a puzzle needs 81 cells, and this has 3"),
        ("<opensudoku><folder></opensudoku>".into(), "line 1: the XML is damaged"),
        (mistyped, "line 3: a row needs 9 cells, and this has 10"),
        (Begun::new().pencil_marks("", "").split_once('\n').unwrap().1.into(), "line 1: a grid needs 9 rows"),
        (format!(":0000:x:{PUZZLE}::: :0000:x:{}:::", other()), "line 1: a HoDoKu position shares its line"),
        (format!("{} {}", other(), PUZZLE.replace('7', "+7")), "line 1: a HoDoKu position shares its line"),
        ("PK\u{3}\u{4}\0\0".into(), "line 1: this is not a text file"),
    ] {
        assert!(read(&text).is_err_and(|error| error.starts_with(cause)), "{cause}: {:?}", read(&text));
    }
}

#[test]
fn endless_junk_is_given_up_on() {
    let head = format!("{PUZZLE}\n");
    let items = Vec::from_iter(Puzzles::new(head.as_bytes().chain(io::repeat(b'\n'))));
    assert!(items.len() == 2 && items[1].as_ref().unwrap_err().to_string().contains("there has been no puzzle for"));
}
