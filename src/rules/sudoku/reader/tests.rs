mod other_programs;

use super::*;
use crate::rules::{Rng, sudoku::Grid};

/// It has a row with no given, which is easily taken for a border or an empty line.
const PUZZLE: &str = "..............3..7163.4.2..9.4.57.3..8.....9..5.93.7.8..8.7.6135..6..............";

/// The nine rows, with `blank` for a blank and `joint` between cells.
fn rows(blank: &str, joint: &str) -> Vec<String> {
    let cell = |&cell: &u8| if cell == b'.' { blank.to_owned() } else { char::from(cell).to_string() };
    PUZZLE.as_bytes().chunks(9).map(|row| row.iter().map(cell).collect::<Vec<_>>().join(joint)).collect()
}

fn boxed(blank: &str, border: &str) -> String {
    let rows = rows(blank, "").into_iter().map(|row| format!("|{}|{}|{}|\n", &row[..3], &row[3..6], &row[6..]));
    let bands: Vec<String> = rows.collect::<Vec<_>>().chunks(3).map(<[String]>::concat).collect();
    format!("{border}\n{}{border}\n", bands.join(&format!("{border}\n")))
}

/// `rows`, each after its own character of `labels` and `joint`.
fn labelled(labels: &str, joint: &str, rows: Vec<String>) -> String {
    labels.chars().zip(rows).map(|(label, row)| format!("{label}{joint}{row}\n")).collect()
}

fn read(text: &str) -> Result<Vec<String>, String> {
    Puzzles::new(text.as_bytes())
        .map(|found| found.map(|found| found.grid.to_string()).map_err(|error| error.to_string()))
        .collect()
}

#[test]
fn every_way_of_writing_a_puzzle_reads_the_same() {
    let solution = PUZZLE.parse::<Grid>().unwrap().solve().unwrap().to_string();
    let solved_rows: Vec<&str> = (0..9).map(|row| &solution[9 * row..][..9]).collect();
    let plain = rows(".", "").join("\n");
    let mut texts = vec![
        format!("{} {PUZZLE} 3.4", "1234567890".repeat(4)),
        format!("id,solution,puzzle\n7,{solution},\"{PUZZLE}\""),
        format!("{}\n{PUZZLE}\n{}", "-".repeat(81), "=".repeat(81)),
        rows("0", ",").join(","),
        rows(".", "").join(" "),
        format!("Grid 01\n2026-12-25\n42\n\n{plain}\n\nRated 2.6"),
        format!("{plain}\n\n{}", solved_rows.join("\n")),
        format!("[Puzzle]\n{plain}\n[State]\n{}", rows("1", "").join("\n")),
        format!("1 2 3 4 5 6 7 8 9\n{}", rows(".", " ").join("\n")),
        format!("0,1,2,3,4,5,6,7,8\n{}", rows("0", ",").join("\n")),
        format!(",0,1,2,3,4,5,6,7,8\n{}", labelled("012345678", ",", rows("0", ","))),
        format!(";1;2;3;4;5;6;7;8;9\n{}", labelled("123456789", ";", rows("", ";"))),
        format!("   1 2 3 4 5 6 7 8 9\n{}", labelled("ABCDEFGHJ", "  ", rows(".", " "))),
        labelled("abcdefghi", "\t", rows("", "\t")),
        labelled("123456789", "|", rows(".", "")).lines().map(|row| format!("r{row}|\n")).collect(),
        format!("20261225\n{plain}"),
        rows(" ", "").concat(),
        format!("Monday,,,,,,,,\n\n{}", rows("", ",").join("\n")),
        format!(";;;;;;;;\n{}", rows("0", ";").join("\n;;;;;;;;\n")),
        format!("[[{}]]", rows("0", ", ").join("],\n [")),
        rows(".", "").join("\r\n\r\n"),
        plain.replacen('\n', "\n\n", 2).replace('3', "３"),
        boxed(".", "---------"),
        boxed("-", "---+---+---"),
        boxed(" ", "+---+---+---+"),
        boxed("0", ".---.---.---."),
        boxed(".", "├───┼───┼───┤").replace('|', "│"),
    ];
    texts.extend(
        ["0", "x", "*", "_", "-", "?", "·"]
            .into_iter()
            .flat_map(|blank| [rows(blank, " ").join("\n"), rows(blank, "").concat()]),
    );
    texts.extend([",", ";", "\t"].map(|joint| rows("", joint).join("\n")));
    for text in texts {
        assert_eq!(read(&text), Ok(vec![PUZZLE.to_owned()]), "\n{text}");
        assert_eq!(read(&format!("{text}\n[Puzzle]\n{text}")), Ok(vec![PUZZLE.to_owned(); 2]), "\n{text}");
    }
}

#[test]
fn a_damaged_puzzle_is_named_by_its_line() {
    let rows = rows(".", "");
    let with_row = |text: &str| [&rows[..4], &[text.to_owned()], &rows[5..]].concat().join("\n");
    let cases = [
        (format!("{PUZZLE}\n{}", &PUZZLE[1..]), "line 2: a puzzle needs 81 cells, and this has 80"),
        (format!("{PUZZLE}1"), "line 1: a puzzle needs 81 cells, and this has 82"),
        (format!("k{}", &PUZZLE[1..]), "line 1: 'k' is neither a digit nor a blank"),
        ("12345".to_owned(), "line 1: a puzzle needs 81 cells, and this has 5"),
        (with_row("1.3..6.8"), "line 5: a row needs 9 cells, and this has 8"),
        (with_row("5 1 . 3 . . 6 . 8 ."), "line 5: a row needs 9 cells, and this has 10"),
        (with_row("A . 3 . . 6 . 8 ."), "line 5: 'A' is neither a digit nor a blank"),
        (with_row("1.3"), "line 5: a row needs 9 cells, and this has 3"),
        (with_row("1.3..6.8l"), "line 5: 'l' is neither a digit nor a blank"),
        (format!("Title\n{}", rows[1..].join("\n")), "line 2: a grid needs 9 rows, and the one that starts here has 8"),
        (format!("{}\n\n{}", rows[1..].join("\n"), rows.join("\n")), "line 1: a grid needs 9 rows"),
        (format!(",,,,,,,,\n{}", self::rows("", ",").join("\n") + "\n,,,,,,,,"), "line 10: it is unclear which empty"),
        (with_row("1,,n/a,,,,,,"), "line 5: 'n' is neither a digit nor a blank"),
        ("1".repeat(70_000), "line 1 is longer than 64 KB"),
        (String::new(), "no puzzle was found"),
    ];
    for (text, message) in cases {
        assert!(read(&text).is_err_and(|error| error.starts_with(message)), "{message}: {:?}", read(&text));
    }
}

#[test]
fn mangled_files_always_come_to_an_end() {
    let mut rng = Rng::new(1, "test");
    for _ in 0..3000 {
        let mut bytes = [boxed("-", "---------"), rows("", ",").join("\n")][rng.below(2)].repeat(2).into_bytes();
        for _ in 0..rng.below(6) {
            let place = rng.below(bytes.len());
            bytes[place] = *rng.pick(b"\n\n,|-.01[]#a \xff").unwrap();
        }
        assert!((1..=3).contains(&Puzzles::new(&bytes[..]).take(9).count()));
    }
}
