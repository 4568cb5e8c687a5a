//! `pentacade sudoku`

use std::{
    io::{BufWriter, IsTerminal, Write, stdout},
    path::{Path, PathBuf},
    time::Instant,
};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;

use super::{Failure, Options, cores::on_all_cores, io};
use crate::{
    games::sudoku::DEALING_BUDGET,
    rules::sudoku::{
        Flaw, Generator, Grade, Grid,
        logic::Grader,
        reader::{Found, Puzzles, ReadError},
    },
};

/// The most puzzles that are in memory at once.
const BATCH: usize = 4096;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print each puzzle's solution, or `none`, or `multiple`
    Solve {
        /// Puzzles as lines or as grids; - is standard input
        file: PathBuf,
    },
    /// Print each puzzle's rating, grade and hardest technique
    Grade {
        /// Puzzles as lines or as grids; - is standard input
        file: PathBuf,
    },
    /// Print new puzzles, each with one solution
    Generate(Order),
    /// Time the dealing of puzzles as the game does it, a little each tick
    #[command(hide = true)]
    TimeDeals(Order),
}

#[derive(clap::Args)]
pub struct Order {
    /// How hard they are
    #[arg(long, default_value = "easy", value_parser = grade_parser())]
    grade: Grade,
    /// How many to make
    #[arg(long, default_value_t = 1, value_name = "N")]
    count: u64,
}

fn grade_parser() -> impl TypedValueParser<Value = Grade> {
    PossibleValuesParser::new(Grade::ALL.map(Grade::id)).try_map(|id| Grade::from_id(&id).ok_or("no such grade"))
}

pub fn run(command: Command, options: &Options) -> Result<(), Failure> {
    match command {
        // A puzzle with no solution or many has its answer; one whose givens clash was mistyped.
        Command::Solve { file } => {
            answer_each(&file, |flaw| matches!(flaw, Flaw::Clash { .. }), |_, solution| solution.to_string())
        }
        Command::Grade { file } => answer_each(&file, |_| true, |puzzle, _| grade(puzzle)),
        Command::Generate(order) => generate(&order, options.seed()),
        Command::TimeDeals(order) => time_deals(&order, options.seed()),
    }
}

/// Standard output with a progress bar beside it.
struct Report {
    out: BufWriter<std::io::Stdout>,
    progress: ProgressBar,
    is_watched: bool,
}

impl Report {
    fn new(total: Option<u64>) -> Self {
        let is_watched = stdout().is_terminal();
        // Lines that scroll by on a terminal are their own sign of progress, and a bar would tangle with them.
        let progress = if is_watched { ProgressBar::hidden() } else { io::progress(total, "puzzles") };
        Self { out: BufWriter::new(stdout()), progress, is_watched }
    }

    fn line(&mut self, text: &str) -> std::io::Result<()> {
        self.progress.inc(1);
        writeln!(self.out, "{text}")?;
        if self.is_watched { self.out.flush() } else { Ok(()) }
    }
}

/// Prints a line for each puzzle: `answer` of it and its solution, or else `none` or `multiple`.
fn answer_each(file: &Path, is_error: fn(&Flaw) -> bool, answer: fn(&Grid, &Grid) -> String) -> Result<(), Failure> {
    let (mut report, mut puzzles, mut failure) = (Report::new(None), Puzzles::new(io::open(file)?), None);
    // Someone who types puzzles in wants each answer before the next.
    let batch_size = if report.is_watched && io::is_stdin(file) { 1 } else { BATCH };
    let next_batch = || Some(Vec::from_iter(puzzles.by_ref().take(batch_size))).filter(|batch| !batch.is_empty());
    let answer_one = |found: &Result<Found, ReadError>| {
        let Found { line, grid } = found.as_ref().map_err(ReadError::to_string)?;
        Ok((*line, grid.solve().map(|solution| answer(grid, &solution))))
    };
    for answered in std::iter::from_fn(next_batch).flat_map(|batch| on_all_cores(&batch, answer_one)) {
        let problem = match answered {
            Ok((_, Ok(text))) => report.line(&text).map(|()| None)?,
            Ok((line, Err(flaw))) => {
                report.line(if flaw == Flaw::ManySolutions { "multiple" } else { "none" })?;
                is_error(&flaw).then(|| format!("line {line}: {flaw}"))
            }
            Err(unreadable) => Some(unreadable),
        };
        // Every problem is told once: the last one by our caller.
        if let Some(Failure::Data(earlier)) =
            problem.and_then(|problem| failure.replace(Failure::in_file(file, problem)))
        {
            report.progress.suspend(|| io::warn(earlier));
        }
    }
    report.out.flush()?;
    failure.map_or(Ok(()), Err)
}

fn grade(puzzle: &Grid) -> String {
    let verdict = Grader::new(puzzle).finish();
    let technique = verdict.technique.map_or("unknown", |technique| technique.name());
    format!("{} {} {}", verdict.rating, verdict.rating.grade_id(), technique.to_lowercase().replace(' ', "-"))
}

fn generate(order: &Order, seed: u64) -> Result<(), Failure> {
    let mut report = Report::new(Some(order.count));
    let mut generator = Generator::new(order.grade, seed);
    for _ in 0..order.count {
        report.line(&generator.finish().givens.to_string())?;
    }
    Ok(report.out.flush()?)
}

fn time_deals(order: &Order, seed: u64) -> Result<(), Failure> {
    let (mut ticks, mut micros) = (Vec::new(), Vec::new());
    for index in 0..order.count {
        let (mut generator, before) = (Generator::new(order.grade, seed.wrapping_add(index)), micros.len());
        let mut is_dealt = false;
        while !is_dealt {
            let start = Instant::now();
            is_dealt = generator.work(DEALING_BUDGET).is_some();
            micros.push(start.elapsed().as_micros() as usize);
        }
        ticks.push(micros.len() - before);
    }
    let spread = |mut values: Vec<usize>| {
        values.sort_unstable();
        let at = |percent: usize| values.get(values.len().saturating_sub(1) * percent / 100).copied().unwrap_or(0);
        format!("median {}, p99 {}, most {}", at(50), at(99), at(100))
    };
    Ok(writeln!(stdout(), "{}: ticks a deal: {}; µs a tick: {}", order.grade.id(), spread(ticks), spread(micros))?)
}
