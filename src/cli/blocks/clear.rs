//! `pentacade blocks clear`

use std::io::{Write, stdout};

use crate::{
    cli::io::Failure,
    rules::blocks::{
        Kind,
        fumen::{self, FumenError, Page},
        solver::perfect_clear,
    },
};

pub fn run(field: &str, queue: &[Kind]) -> Result<(), Failure> {
    let answer = solve(field, queue).map_err(|error| Failure::Data(error.to_string()))?;
    Ok(writeln!(stdout(), "{}", answer.as_deref().unwrap_or("none"))?)
}

fn solve(field: &str, queue: &[Kind]) -> Result<Option<String>, FumenError> {
    let mut stack = fumen::position(&fumen::read(field)?).stack;
    let Some(placements) = perfect_clear(stack.board(), queue) else { return Ok(None) };
    let mut pages = Vec::new();
    for placement in placements {
        pages.push(Page::new(&stack, Some(placement.piece)));
        stack.place(placement.piece);
    }
    fumen::write(&pages).map(Some)
}
