//! What subcommands share: failures, input files and progress bars.

use std::{
    fmt::Display,
    io::{self, Read, Write},
    path::Path,
};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::store::{read_bounded, user_files};

#[derive(Debug)]
pub enum Failure {
    /// Exit 1.
    Data(String),
    /// Exit 2.
    Usage(String),
    /// Whoever read our output has gone, which is no error.
    ClosedPipe,
}

impl Failure {
    /// Something is wrong in, or with, the file at `path`.
    pub fn in_file(path: &Path, reason: impl Display) -> Self {
        Self::Data(if is_stdin(path) {
            format!("standard input: {reason}")
        } else {
            format!("{}: {reason}", path.display())
        })
    }
}

/// Lets `?` follow a write to stdout.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe { Self::ClosedPipe } else { Self::Data(error.to_string()) }
    }
}

pub fn is_stdin(path: &Path) -> bool {
    path == Path::new("-")
}

/// Opens a file, or standard input for `-`.
pub fn open(path: &Path) -> Result<Box<dyn Read>, Failure> {
    if is_stdin(path) {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(user_files::open(path).map_err(|error| Failure::in_file(path, error))?))
}

/// All of a file that is small enough to be one of ours.
pub fn read_whole(path: &Path) -> Result<Vec<u8>, Failure> {
    read_bounded(open(path)?).map_err(|fault| Failure::in_file(path, fault))
}

/// Prints a line on stderr. Unlike `eprintln!`, it does not panic if that is closed.
pub fn warn(message: impl Display) {
    let _ = writeln!(io::stderr(), "pentacade: {message}");
}

/// A bar on stderr if that is a terminal, or a counter if the total is not known.
pub fn progress(total: Option<u64>, things: &'static str) -> ProgressBar {
    let (bar, template) = match total {
        Some(total) => (ProgressBar::new(total), "{wide_bar} {pos}/{len} {msg}, {eta} left"),
        None => (ProgressBar::no_length(), "{spinner} {pos} {msg}, {per_sec}"),
    };
    let style = ProgressStyle::with_template(template).expect("the template is valid");
    bar.with_style(style).with_message(things).with_finish(ProgressFinish::AndClear)
}
