//! Why a guess was good or not, in terms that a player can act on.

use super::{
    advice::{Advice, GOOD, Turn},
    board::{Board, Sight},
};
use crate::rules::words::{Mark, Variant, Word, is_word, mark};

/// With no more words than this, it is worth trying to win at once.
const HANDFUL: usize = 8;
/// A letter is rare if fewer than one in so many of the words left have it.
const RARE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Merit(Merit),
    Fault(Fault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Merit {
    OnlyWord,
    /// It fits, and no word that does is much commoner.
    LikelyWord,
    /// Each word left would give it different marks.
    TellsAllApart,
    /// It fits, and tests so many letters for the first time.
    FitsAndTests(usize),
    Tests(usize),
    /// It has no new letter, but finds where the known ones go.
    PlacesLetters,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Repeated,
    /// It breaks a clue, with no try to spare.
    CannotWin,
    Overlooked(Oversight),
    /// A board had only this word left.
    PassedOver(Word),
    /// It fits, but is a plural or the like.
    Plural,
    /// It fits, but another word that does is likelier.
    Unlikely,
    /// It tries one of several words that differ in a single place.
    OneAtATime,
    /// It leaves out this known letter, when it was time to go for the win.
    LeftOut(char),
    Doubled(char),
    /// Few of the words left have this letter, or none.
    RareLetter(char),
    /// Nearly all its letters are vowels.
    Vowels,
    /// It only splits the words less well.
    Blunt,
}

/// A clue that a guess had no reason to go against.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Oversight {
    RuledOut(char),
    /// It was known to belong elsewhere. Places count from 0.
    NotThere {
        letter: char,
        place: usize,
    },
}

impl Oversight {
    /// With several boards, it must be one on all of them.
    pub(super) fn of(turn: &Turn) -> Option<Self> {
        let letters = || turn.guess().letters().enumerate();
        let is_nowhere = |letter| turn.boards.iter().all(|board| !has(board.answer, letter));
        let was_missed = |letter, place| {
            turn.earlier().iter().any(|earlier| earlier.letter(place) == Some(letter))
                && turn.boards.iter().all(|board| board.answer.letter(place) != Some(letter))
        };
        let ruled_out = letters().find(|&(_, letter)| was_tried(turn, letter) && is_nowhere(letter));
        let misplaced = letters().find(|&(place, letter)| was_missed(letter, place));
        ruled_out
            .map(|(_, letter)| Self::RuledOut(letter))
            .or(misplaced.map(|(place, letter)| Self::NotThere { letter, place }))
    }
}

impl Reason {
    pub(super) fn of(turn: &Turn, advice: Advice, sights: &[Sight], oversight: Option<Oversight>) -> Self {
        if advice.skill >= GOOD {
            Self::Merit(merit(turn, sights))
        } else {
            Self::Fault(fault(turn, advice.best, oversight))
        }
    }
}

fn merit(turn: &Turn, sights: &[Sight]) -> Merit {
    let guess = turn.guess();
    let could_win = turn.chance_of(guess) > 0 && !dodges(turn);
    let most = sights.iter().map(|sight| sight.words.len()).max();
    match new_letters(turn).count() {
        _ if turn.is_sure(guess) => Merit::OnlyWord,
        _ if could_win && (turn.must_win() || most <= Some(4)) => Merit::LikelyWord,
        _ if sights.iter().all(|sight| sight.played.len() == sight.words.len()) => Merit::TellsAllApart,
        0 => Merit::PlacesLetters,
        count if could_win && turn.has_clues() => Merit::FitsAndTests(count),
        count => Merit::Tests(count),
    }
}

fn fault(turn: &Turn, best: Word, oversight: Option<Oversight>) -> Fault {
    let guess = turn.guess();
    let words = || turn.boards.iter().flat_map(|board| board.position.answers());
    let is_time_to_win = turn.must_win() || (words().count() <= HANDFUL && turn.chance_of(best) > 0 && !dodges(turn));
    let is_rare = |&letter: &char| RARE * words().filter(|&&word| has(word, letter)).count() < words().count();
    let of_a_fitting_word = || match turn.chance_of(guess) {
        _ if !turn.has_clues() || !turn.fits(guess) => None,
        0 if is_plural(guess) => is_time_to_win.then_some(Fault::Plural),
        chance if is_time_to_win && chance < turn.chance_of(best) => Some(Fault::Unlikely),
        _ => (lookalikes(guess, words()) > 1 && words().count() <= 2 * HANDFUL).then_some(Fault::OneAtATime),
    };
    let left_out = || turn.boards.iter().find_map(|board| known_letters(turn, board).find(|&known| !has(guess, known)));
    (turn.earlier().contains(&guess).then_some(Fault::Repeated))
        .or_else(|| (turn.is_sure(best) && !turn.fits(guess)).then_some(Fault::PassedOver(best)))
        .or(oversight.map(Fault::Overlooked))
        .or_else(|| (turn.must_win() && !turn.fits(guess)).then_some(Fault::CannotWin))
        .or_else(of_a_fitting_word)
        .or_else(|| left_out().filter(|_| is_time_to_win && !turn.fits(guess)).map(Fault::LeftOut))
        .or_else(|| new_letters(turn).find(|&letter| count(guess, letter) > 1).map(Fault::Doubled))
        .or_else(|| new_letters(turn).find(is_rare).map(Fault::RareLetter))
        .unwrap_or(if is_mostly_vowels(guess) { Fault::Vowels } else { Fault::Blunt })
}

/// In an evasive round no guess can win while another word is left.
fn dodges(turn: &Turn) -> bool {
    matches!(turn.round.variant(), Variant::Evasive { .. })
}

fn count(word: Word, letter: char) -> usize {
    word.letters().filter(|&other| other == letter).count()
}

fn has(word: Word, letter: char) -> bool {
    count(word, letter) > 0
}

fn was_tried(turn: &Turn, letter: char) -> bool {
    turn.earlier().iter().any(|&earlier| has(earlier, letter))
}

/// Each once.
fn new_letters(turn: &Turn) -> impl Iterator<Item = char> {
    let is_known = |letter| was_tried(turn, letter) || turn.round.given_letter() == Some(letter);
    ('a'..='z').filter(move |&letter| has(turn.guess(), letter) && !is_known(letter))
}

fn known_letters(turn: &Turn, board: &Board) -> impl Iterator<Item = char> {
    board.answer.letters().filter(|&letter| was_tried(turn, letter))
}

fn is_mostly_vowels(word: Word) -> bool {
    4 * word.letters().filter(|&letter| "aeiou".contains(letter)).count() >= 3 * word.len()
}

fn is_plural(word: Word) -> bool {
    let is_stem = |stem: &str| !stem.ends_with('s') && stem.parse().is_ok_and(is_word);
    word.to_string().strip_suffix('s').is_some_and(is_stem)
}

/// How many of `words` differ from `guess` in just one place.
fn lookalikes<'a>(guess: Word, words: impl Iterator<Item = &'a Word>) -> usize {
    let differences =
        |word: &Word| mark(guess.bytes(), word.bytes()).into_iter().filter(|&mark| mark != Mark::Exact).count();
    words.filter(|word| differences(word) == 1).count()
}
