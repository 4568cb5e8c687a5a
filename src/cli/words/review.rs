//! `pentacade words review`

use std::io::Write;

use super::reading::{bad_word, read_word};
use crate::{
    cli::Failure,
    games::words::report,
    rules::{
        Rules,
        words::{
            Action, Difficulty, Round, Word,
            coach::Coach,
            is_word,
            lexicon::Lexicon,
            variant::{QUAD_BOARDS, VARIANT_LENGTH},
        },
    },
};

#[derive(clap::Args)]
pub struct Args {
    /// The hidden word; for quad, all four with commas between
    answer: String,
    /// The guesses, in order. The round need not be over.
    #[arg(required = true, value_name = "GUESS")]
    guesses: Vec<String>,
    /// The rules that it was played by
    #[arg(long, value_enum, default_value_t = Mode::Classic)]
    mode: Mode,
    /// The first letter was given, as it is in a round of three letters
    #[arg(long)]
    first_letter: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Mode {
    Classic,
    Hard,
    Quad,
    Evasive,
}

pub fn print(args: &Args, out: &mut impl Write) -> Result<(), Failure> {
    let round = play(args).map_err(Failure::Data)?;
    Ok(Coach::new(&round).finished().rows().iter().try_for_each(|row| writeln!(out, "{}", report(row)))?)
}

fn play(args: &Args) -> Result<Round, String> {
    let answers = args.answer.split(',').map(|text| known_word(text, None)).collect::<Result<Vec<Word>, String>>()?;
    let mut round = start(args, &answers)?;
    for (number, text) in (1..).zip(&args.guesses) {
        let refuse = |reason: String| format!("guess {number}: {reason}");
        let guess = known_word(text, Some(round.answer().len())).map_err(refuse)?;
        for action in guess.letters().map(Action::Type).chain([Action::Submit]) {
            round.apply(&action).map_err(|refusal| refuse(format!("`{guess}` is refused: {refusal}")))?;
        }
    }
    match round.words_left() {
        Some(left) if !left.contains(&answers[0]) => {
            Err(format!("these guesses do not leave `{}` in an evasive round, but `{}`", answers[0], left[0]))
        }
        _ => Ok(round),
    }
}

fn start(args: &Args, answers: &[Word]) -> Result<Round, String> {
    let round = match (args.mode, answers) {
        (Mode::Classic, &[answer]) => Round::new(answer, Difficulty::Normal),
        (Mode::Hard, &[answer]) => Round::new(answer, Difficulty::Hard),
        (Mode::Evasive, [_]) => Round::evasive(Lexicon::of(VARIANT_LENGTH).answers().to_vec()),
        (Mode::Quad, _) => Round::quad(
            answers.try_into().map_err(|_| format!("quad needs {QUAD_BOARDS} answers, with commas between"))?,
        ),
        _ => return Err("only --mode quad has more than one answer".into()),
    };
    let round = round.map(|round| if args.first_letter { round.giving_first_letter() } else { round });
    round.and_then(|round| round.validate().map(|()| round)).map_err(|invalid| invalid.to_string())
}

fn known_word(text: &str, length: Option<usize>) -> Result<Word, String> {
    let known = |word| if is_word(word) { Ok(word) } else { Err("it is not in the dictionary".into()) };
    read_word(text, length).and_then(known).map_err(|reason| bad_word(text, &reason))
}
