//! Hard mode: what one marked guess demands of the next.

use super::{
    marks::{Mark, mark},
    refusal::Refusal,
    word::Word,
};

pub(super) struct Demands {
    /// Places, and the letters that must stay in them.
    in_place: Vec<(usize, char)>,
    /// Letters, and how many of each were revealed.
    reused: Vec<(char, usize)>,
}

impl Demands {
    pub fn of(guess: Word, answer: Word) -> Self {
        let marked: Vec<(char, Mark)> = guess.letters().zip(mark(guess.bytes(), answer.bytes())).collect();
        let revealed = || marked.iter().filter(|(_, mark)| *mark != Mark::Absent).map(|&(letter, _)| letter);
        let exact = marked.iter().enumerate().filter(|(_, (_, mark))| *mark == Mark::Exact);
        Self {
            in_place: exact.map(|(place, &(letter, _))| (place, letter)).collect(),
            reused: revealed().map(|letter| (letter, revealed().filter(|&other| other == letter).count())).collect(),
        }
    }

    pub fn check(&self, word: Word) -> Result<(), Refusal> {
        if let Some(&(place, letter)) =
            self.in_place.iter().find(|&&(place, letter)| word.letter(place) != Some(letter))
        {
            return Err(Refusal::MustStay { letter, place });
        }
        let uses = |letter| word.letters().filter(|&used| used == letter).count();
        match self.reused.iter().find(|&&(letter, count)| uses(letter) < count) {
            Some(&(letter, count)) => Err(Refusal::MustUse { letter, count }),
            None => Ok(()),
        }
    }
}
