//! `pentacade words`

mod reading;
mod review;

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{BufWriter, Read, Write, stderr, stdout},
    path::{Path, PathBuf},
};

use super::{Failure, Options, io};
use crate::{
    lines::Lines,
    rules::words::{
        Difficulty, Mark, Word,
        lexicon::{Edition, Lexicon},
        mark,
        solver::{Position, Solver},
        thought::Thought,
    },
};
use reading::{bad_word, read_word};

/// The progress bar moves on after about this many answers are sorted.
const WORK_PER_STEP: usize = 10_000_000;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Mark a guess: G for an exact letter, Y for a present one, - for an absent one
    Mark {
        /// Any letters, in either case
        guess: String,
        /// As many letters as the guess
        answer: String,
    },
    /// Print the answers of one length, one a line
    List {
        /// From 3 to 8 letters
        #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(3..=8))]
        length: u8,
        /// Print every accepted guess instead
        #[arg(long)]
        guesses: bool,
        /// 1 for the first lists, whose answers the daily and seeds under 1000000000 deal
        #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=2))]
        edition: u8,
    },
    /// Print the coach's review of a round, as a line of JSON for each guess
    Review(review::Args),
    /// Play the coach's solver against every answer, and print each game's guesses
    Solve {
        /// The answers, one a line, or - for standard input
        #[arg(long, value_name = "FILE")]
        answers: PathBuf,
        /// The words that may be guessed besides the answers, one a line
        #[arg(long, value_name = "FILE")]
        guesses: PathBuf,
        /// How many guesses to play out at each turn; fewer is faster
        #[arg(long, value_name = "N", default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..))]
        breadth: u8,
    },
}

pub fn run(command: Command, _options: &Options) -> Result<(), Failure> {
    let mut out = BufWriter::new(stdout().lock());
    match command {
        Command::Mark { guess, answer } => writeln!(out, "{}", marks(&guess, &answer)?)?,
        Command::List { length, guesses, edition } => {
            let (lexicon, edition) = (Lexicon::of(length.into()), Edition::ALL[usize::from(edition) - 1]);
            if guesses {
                lexicon.guesses_in(edition).iter().try_for_each(|guess| writeln!(out, "{guess}"))?;
            } else {
                lexicon.answers_in(edition).iter().try_for_each(|answer| writeln!(out, "{answer}"))?;
            }
        }
        Command::Review(args) => review::print(&args, &mut out)?,
        Command::Solve { answers, guesses, breadth } => solve(&answers, &guesses, breadth.into(), &mut out)?,
    }
    Ok(out.flush()?)
}

fn marks(guess: &str, answer: &str) -> Result<String, Failure> {
    let letters = |text: &str| match text.chars().find(|character| !character.is_alphabetic()) {
        Some(other) => Err(Failure::Data(format!("`{text}` holds {other:?}, which is not a letter"))),
        None if text.is_empty() => Err(Failure::Data("a word needs at least one letter".into())),
        None => Ok(text.chars().map(|letter| letter.to_uppercase().to_string()).collect::<Vec<_>>()),
    };
    let (guessed, hidden) = (letters(guess)?, letters(answer)?);
    if guessed.len() != hidden.len() {
        let (one, other) = (guessed.len(), hidden.len());
        return Err(Failure::Data(format!(
            "the lengths differ: `{guess}` has {one} letters and `{answer}` has {other}"
        )));
    }
    let symbol = |mark| match mark {
        Mark::Exact => 'G',
        Mark::Present => 'Y',
        Mark::Absent => '-',
    };
    Ok(mark(&guessed, &hidden).into_iter().map(symbol).collect())
}

fn solve(answers: &Path, guesses: &Path, breadth: usize, out: &mut impl Write) -> Result<(), Failure> {
    if answers == Path::new("-") && guesses == answers {
        return Err(Failure::Usage("only one of --answers and --guesses can be standard input".into()));
    }
    let answers = read_list(answers, None)?;
    let guesses = read_list(guesses, Some(answers[0].len()))?;
    // Sorted, so that the order of a file changes no guess.
    let sorted = |words: &[Word]| Vec::from_iter(BTreeSet::from_iter(words.iter().copied()));
    let games = play_all(Position::new(sorted(&answers), &sorted(&guesses), Difficulty::Normal), breadth);
    for answer in &answers {
        writeln!(out, "{}", games[answer].iter().map(Word::to_string).collect::<Vec<_>>().join(" "))?;
    }
    out.flush()?;
    let (total, worst) = (games.values().map(Vec::len).sum::<usize>(), games.values().map(Vec::len).max().unwrap_or(0));
    let mean = total as f64 / games.len() as f64;
    Ok(writeln!(stderr(), "mean {mean:.4} guesses over {} answers, at most {worst}", games.len())?)
}

/// Each answer's guesses. Games that have seen the same marks share their thinking.
fn play_all(start: Position, breadth: usize) -> BTreeMap<Word, Vec<Word>> {
    let progress = io::progress(Some(start.answers().len() as u64), "answers");
    let mut games = BTreeMap::new();
    let mut open = vec![(start, Vec::new())];
    while let Some((position, mut line)) = open.pop() {
        let known = position.clone();
        let mut thought = Thought::new(async move { Solver::new(breadth, WORK_PER_STEP).plan(&known).await.guess });
        let guess = loop {
            match thought.step() {
                Some(guess) => break guess,
                None => progress.tick(),
            }
        };
        line.push(guess);
        open.extend(position.groups(guess).into_iter().map(|group| (position.narrowed(guess, group), line.clone())));
        if position.answers().contains(&guess) {
            games.insert(guess, line);
            progress.inc(1);
        }
    }
    games
}

fn read_list(path: &Path, length: Option<usize>) -> Result<Vec<Word>, Failure> {
    parse_list(io::open(path)?, length).map_err(|reason| Failure::in_file(path, reason))
}

/// The words of a list in order, each once. All must have `length` letters, or as many as the first.
pub(crate) fn parse_list(source: impl Read, mut length: Option<usize>) -> Result<Vec<Word>, String> {
    let (mut words, mut seen) = (Vec::new(), BTreeSet::new());
    for line in Lines::new(source) {
        let line = line.map_err(|error| error.to_string())?;
        // Files that were joined together can have a byte order mark on any line.
        let text = line.text.trim_matches(|character: char| character.is_whitespace() || character == '\u{feff}');
        if text.is_empty() {
            continue;
        }
        let word =
            read_word(text, length).map_err(|reason| format!("line {}: {}", line.number, bad_word(text, &reason)))?;
        length = Some(word.len());
        words.extend(seen.insert(word).then_some(word));
    }
    if words.is_empty() { Err("there are no words".into()) } else { Ok(words) }
}
