//! `pentacade sudoku`

use std::{
    io::{BufWriter, IsTerminal, Write, stdout},
    path::{Path, PathBuf},
    time::Instant,
};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;
use serde::Serialize;

use super::{Failure, Options, cores::on_all_cores, io};
use crate::{
    games::sudoku::{DEALING_BUDGET, account},
    rules::sudoku::{
        Flaw, Generator, Grade, Grid, Rating, Seeker,
        logic::{Board, Candidate, Effect, Grader, Technique},
        reader::{Found, Puzzles, ReadError},
    },
};

/// The most puzzles that are in memory at once.
const BATCH: usize = 4096;
/// The same, of puzzles with all their steps in words.
const EXPLAINED_BATCH: usize = 64;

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
    /// Print each step of each puzzle's solution, with its reason, as a JSON line
    Explain {
        /// Puzzles as lines or as grids; - is standard input
        file: PathBuf,
    },
    /// Print new puzzles, each with one solution
    Generate {
        #[command(flatten)]
        order: Order,
        /// Make puzzles that need this. It is their hardest step, unless --grade asks for harder
        #[arg(long, value_name = "NAME", value_parser = technique_parser())]
        technique: Option<Technique>,
    },
    /// Time the dealing of puzzles as the game does it, a little each tick
    #[command(hide = true)]
    TimeDeals(Order),
}

#[derive(clap::Args)]
pub struct Order {
    /// How hard they are; easy, if nothing else is asked for
    #[arg(long, value_parser = grade_parser())]
    grade: Option<Grade>,
    /// How many to make
    #[arg(long, default_value_t = 1, value_name = "N")]
    count: u64,
}

impl Order {
    fn grade(&self) -> Grade {
        self.grade.unwrap_or(Grade::Easy)
    }
}

fn technique_parser() -> impl TypedValueParser<Value = Technique> {
    let named = |id: String| Technique::ALL.iter().copied().find(|technique| technique.id() == id);
    PossibleValuesParser::new(Technique::ALL.iter().map(|technique| technique.id()))
        .try_map(move |id| named(id).ok_or("no such technique"))
}

fn grade_parser() -> impl TypedValueParser<Value = Grade> {
    PossibleValuesParser::new(Grade::ALL.map(Grade::id)).try_map(|id| Grade::from_id(&id).ok_or("no such grade"))
}

pub fn run(command: Command, options: &Options) -> Result<(), Failure> {
    match command {
        // A puzzle with no solution or many has its answer; one whose givens clash was mistyped.
        Command::Solve { file } => {
            line_for_each(&file, |flaw| matches!(flaw, Flaw::Clash { .. }), |_, solution| solution.to_string())
        }
        Command::Grade { file } => line_for_each(&file, |_| true, |puzzle, _| grade(puzzle)),
        Command::Explain { file } => explain_each(&file),
        Command::Generate { order, technique } => generate(&order, technique, options.seed()),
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
fn line_for_each(file: &Path, is_error: fn(&Flaw) -> bool, answer: fn(&Grid, &Grid) -> String) -> Result<(), Failure> {
    answer_each(file, BATCH, is_error, answer, |report, answer| {
        report.line(match &answer {
            Ok(text) => text,
            Err(Flaw::ManySolutions) => "multiple",
            Err(_) => "none",
        })
    })
}

/// Works out `answer` of each puzzle and its solution, and has `print` write that or the puzzle's flaw, in order.
fn answer_each<T: Send + Sync>(
    file: &Path,
    batch_size: usize,
    is_error: fn(&Flaw) -> bool,
    answer: fn(&Grid, &Grid) -> T,
    mut print: impl FnMut(&mut Report, Result<T, Flaw>) -> std::io::Result<()>,
) -> Result<(), Failure> {
    let (mut report, mut puzzles, mut failure) = (Report::new(None), Puzzles::new(io::open(file)?), None);
    // Someone who types puzzles in wants each answer before the next.
    let batch_size = if report.is_watched && io::is_stdin(file) { 1 } else { batch_size };
    let next_batch = || Some(Vec::from_iter(puzzles.by_ref().take(batch_size))).filter(|batch| !batch.is_empty());
    let answer_one = |found: &Result<Found, ReadError>| {
        let Found { line, grid, .. } = found.as_ref().map_err(ReadError::to_string)?;
        Ok((*line, grid.solve().map(|solution| answer(grid, &solution))))
    };
    for answered in std::iter::from_fn(next_batch).flat_map(|batch| on_all_cores(&batch, answer_one)) {
        let problem = match answered {
            Ok((line, answer)) => {
                let flaw = answer.as_ref().err().copied().filter(is_error);
                print(&mut report, answer)?;
                flaw.map(|flaw| format!("line {line}: {flaw}"))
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
    let technique = verdict.technique.map_or("unknown", Technique::id);
    format!("{} {} {technique}", verdict.rating, verdict.rating.grade_id())
}

#[derive(Serialize)]
struct StepLine {
    /// Counted from 1.
    puzzle: u64,
    technique: &'static str,
    rating: f64,
    place: Vec<Candidate>,
    remove: Vec<Candidate>,
    text: String,
}

fn explain_each(file: &Path) -> Result<(), Failure> {
    let mut puzzle = 0;
    let print = |report: &mut Report, answer: Result<(Vec<StepLine>, usize), Flaw>| {
        puzzle += 1;
        let Ok((steps, blanks_left)) = answer else { return Ok(()) };
        let lines = steps.into_iter().map(|step| serde_json::to_string(&StepLine { puzzle, ..step }));
        let lines = lines.collect::<Result<Vec<_>, _>>()?;
        if !lines.is_empty() {
            report.line(&lines.join("\n"))?;
        }
        if blanks_left > 0 {
            let warning = format!("puzzle {puzzle}: no known technique goes further, with {blanks_left} cells blank");
            report.progress.suspend(|| io::warn(warning));
        }
        Ok(())
    };
    answer_each(file, EXPLAINED_BATCH, |_| true, |puzzle, _| explain(*puzzle), print)
}

/// The steps, which do not yet have their puzzle's number, and how many blanks they leave.
fn explain(mut grid: Grid) -> (Vec<StepLine>, usize) {
    let (mut board, mut lines) = (Board::new(&grid), Vec::new());
    while let Some(step) = board.next_step(Rating::NO_CEILING, &mut 0) {
        let (place, remove) = match step.effect {
            Effect::Place(cell, digit) => (vec![(cell, digit)], Vec::new()),
            Effect::Remove(removed) => (Vec::new(), removed.iter().collect()),
        };
        let (text, rating) = (account(&step, &board, &grid), f64::from(step.rating.0) / 10.0);
        board.apply(&step.effect);
        place.iter().for_each(|&(cell, digit)| grid.set(cell, Some(digit)));
        lines.push(StepLine { puzzle: 0, technique: step.technique.id(), rating, place, remove, text });
    }
    (lines, board.blanks().size())
}

fn generate(order: &Order, technique: Option<Technique>, seed: u64) -> Result<(), Failure> {
    let mut next_puzzle: Box<dyn FnMut() -> Option<Grid>> = match technique {
        None => {
            let mut generator = Generator::new(order.grade(), seed);
            Box::new(move || Some(generator.finish().givens))
        }
        Some(technique) => {
            let mut seeker = Seeker::new(technique, order.grade, seed).ok_or_else(|| {
                let (name, least) = (technique.id(), Seeker::grade_of(technique).id());
                Failure::Usage(format!("a puzzle that needs {name} is at least {least}, never {}", order.grade().id()))
            })?;
            Box::new(move || seeker.next_puzzle())
        }
    };
    let mut report = Report::new(Some(order.count));
    for _ in 0..order.count {
        let too_rare = || Failure::Data("such puzzles are too rare to find: try without --grade".into());
        report.line(&next_puzzle().ok_or_else(too_rare)?.to_string())?;
    }
    Ok(report.out.flush()?)
}

fn time_deals(order: &Order, seed: u64) -> Result<(), Failure> {
    let (mut ticks, mut micros) = (Vec::new(), Vec::new());
    for index in 0..order.count {
        let (mut generator, before) = (Generator::new(order.grade(), seed.wrapping_add(index)), micros.len());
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
    Ok(writeln!(stdout(), "{}: ticks a deal: {}; µs a tick: {}", order.grade().id(), spread(ticks), spread(micros))?)
}
