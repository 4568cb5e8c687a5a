//! Reads OpenSudoku's XML: its collections, and its exports of games in progress.

use quick_xml::{Reader, escape::unescape, events::Event};

use super::{
    cells::{grid, is_cell},
    error::{Problem, ReadError},
    found::{Found, LineCounter, Reading},
};
use crate::rules::sudoku::{Cell, Digit, Digits, Grid, Position};

pub fn begins(text: &str) -> bool {
    text.contains("<opensudoku")
}

pub fn read(text: &str) -> Reading {
    let (mut reader, mut lines, mut found) = (Reader::from_str(text), LineCounter::new(text), Vec::new());
    loop {
        let line = lines.line_at(reader.buffer_position() as usize);
        let game = match reader.read_event() {
            Ok(Event::Eof) => return (found, None),
            Ok(Event::Start(tag) | Event::Empty(tag)) if tag.name().as_ref() == b"game" => {
                match tag.try_get_attribute("data") {
                    Ok(data) => {
                        let data =
                            data.map(|data| String::from_utf8_lossy(&data.value).into_owned()).unwrap_or_default();
                        unescape(&data).map_err(damage).and_then(|data| position(data.trim()))
                    }
                    Err(error) => Err(damage(error)),
                }
            }
            Ok(_) => continue,
            Err(error) => Err(damage(error)),
        };
        match game {
            Ok(position) => found.push(Found::begun(line, position)),
            Err(problem) => return (found, Some(ReadError::At(line, problem))),
        }
    }
}

fn damage(cause: impl ToString) -> Problem {
    Problem::Syntax("XML", cause.to_string())
}

/// 81 digits; or a version, and then for each cell its digit, its notes, more in later versions, and whether it may change.
fn position(data: &str) -> Result<Position, Problem> {
    let Some(versioned) = data.strip_prefix("version:") else {
        return match (data.chars().find(|&cell| !is_cell(cell)), data.chars().count()) {
            (Some(stray), _) => Err(Problem::Stray(stray)),
            (None, 81) => Ok(Position::of_givens(grid(data.chars()))),
            (None, count) => Err(Problem::PuzzleLength(count)),
        };
    };
    let (version, cells) = versioned.trim_start().split_once(char::is_whitespace).unwrap_or_default();
    let width = match version {
        "1" | "2" | "3" => 3,
        "4" => 4,
        "5" => 5,
        _ => return Err(damage("only versions 1 to 5 of OpenSudoku's games are known")),
    };
    let fields = Vec::from_iter(cells.split('|').map(str::trim).filter(|field| !field.is_empty()));
    if fields.len() != 81 * width {
        return Err(Problem::PuzzleLength(fields.len().div_ceil(width) - usize::from(fields.len() / width == 80)));
    }
    let mut position = Position::of_givens(Grid::EMPTY);
    for (cell, fields) in Cell::all().zip(fields.chunks_exact(width)) {
        let value = fields[0].parse().ok().filter(|&value: &u8| value <= 9);
        let digit = Digit::new(value.ok_or_else(|| Problem::StrayValue(fields[0].chars().take(12).collect()))?);
        position.entries.set(cell, digit);
        position.givens.set(cell, digit.filter(|_| fields[width - 1] == "0"));
        let noted = fields[1..if width > 3 { 3 } else { 2 }].iter().flat_map(|field| notes(field)).collect::<Digits>();
        position.notes.extend((digit.is_none() && !noted.is_none()).then_some((cell, noted)));
    }
    Ok(position)
}

/// The first version lists digits, each with a comma after it. The others have a bit for each.
fn notes(field: &str) -> Digits {
    match field.parse::<u16>() {
        Ok(bits) => Digit::all().filter(|digit| bits >> digit.index() & 1 == 1).collect(),
        Err(_) => field.split(',').filter_map(|digit| Digit::new(digit.parse().ok()?)).collect(),
    }
}
