//! Sorts one set of answers by guess after guess, many times faster than marking each pair.
//!
//! The marks that one letter of a guess gets depend only on where the guess and the answer have that letter. So they
//! are worked out once for all the answers, as a column, and a guess's marks are the sum of its letters' columns.

use super::{Word, word::LONGEST};

/// How likely a word is to be the answer, against the others.
pub(super) type Weight = u32;
/// The least weight of a word that most people know, as every answer is.
pub(super) const FAMILIAR: Weight = 6;
/// The places of one letter in a word, a bit for each.
type Places = u8;
/// A row of marks, as a digit in base three for each place.
type Code = u16;

const LETTERS: usize = 26;
const DIGITS: [Code; LONGEST] = [1, 3, 9, 27, 81, 243, 729, 2187];
const CODES: usize = 3_usize.pow(LONGEST as u32);
const PLACINGS: usize = 1 << LONGEST;

/// Work is counted in answers sorted. A guess costs this much more, and a new column this much for each answer.
const WORK_PER_PROBE: usize = 16;
const WORK_PER_CELL: usize = 4;

/// A guess, taken apart into its different letters.
#[derive(Clone, Copy)]
pub(super) struct Probe {
    pub word: Word,
    pub weight: Weight,
    letters: [(u8, Places); LONGEST],
    count: u8,
}

impl Probe {
    pub fn new(word: Word, weight: Weight) -> Self {
        let (mut letters, mut count) = ([(0, 0); LONGEST], 0);
        for (place, letter) in word.bytes().iter().map(|byte| byte - b'a').enumerate() {
            let index = letters[..count].iter().position(|&(seen, _)| seen == letter).unwrap_or(count);
            letters[index] = (letter, letters[index].1 | 1 << place);
            count = count.max(index + 1);
        }
        Self { word, weight, letters, count: count as u8 }
    }
}

/// The answers that get one row of marks.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub weight: u64,
    /// The weight of its likeliest answer.
    pub likeliest: u64,
    pub is_win: bool,
}

/// All the parts of one split, added up.
#[derive(Default)]
pub(super) struct Spread {
    pub parts: usize,
    pub likeliest: u64,
    /// The weight of the guess itself, if it may be the answer.
    pub won: u64,
    /// The sum of the squares of their weights.
    pub confusion: u64,
}

pub(super) struct Splitter {
    weights: Vec<Weight>,
    /// For each letter in turn, its places in each answer.
    places: Vec<Places>,
    /// For each letter and its places in a guess, where its column starts, once that has been worked out.
    starts: Vec<Option<u32>>,
    started: Vec<usize>,
    columns: Vec<Code>,
    /// The last guess's marks against each answer, and the weight of the answers that get each row of marks.
    codes: Vec<Code>,
    tallies: Vec<Weight>,
    work: usize,
}

impl Default for Splitter {
    fn default() -> Self {
        let (weights, places, started, columns, codes, work) = Default::default();
        let (starts, tallies) = (vec![None; LETTERS * PLACINGS], vec![0; CODES]);
        Self { weights, places, starts, started, columns, codes, tallies, work }
    }
}

impl Splitter {
    /// The heaviest must come first, and no weight may be 0.
    pub fn load(&mut self, answers: &[Word], weights: &[Weight]) {
        weights.clone_into(&mut self.weights);
        self.started.drain(..).for_each(|key| self.starts[key] = None);
        self.columns.clear();
        self.places.clear();
        self.places.resize(LETTERS * answers.len(), 0);
        for (index, answer) in answers.iter().enumerate() {
            for (place, letter) in answer.bytes().iter().enumerate() {
                self.places[usize::from(letter - b'a') * answers.len() + index] |= 1 << place;
            }
        }
        self.work += answers.len() * LONGEST;
    }

    /// The work done since it was last asked.
    pub fn take_work(&mut self) -> usize {
        std::mem::take(&mut self.work)
    }

    pub fn spread(&mut self, probe: &Probe) -> Spread {
        let win = self.tally(probe);
        let mut spread = Spread { won: self.tallies[win].into(), ..Spread::default() };
        // Only a part's first answer finds its tally still there. This is the solver's inner loop, so it has no branch.
        for (&code, &weight) in self.codes.iter().zip(&self.weights) {
            let tally = u64::from(std::mem::take(&mut self.tallies[usize::from(code)]));
            spread.parts += usize::from(tally != 0);
            spread.likeliest += u64::from(tally != 0) * u64::from(weight);
            spread.confusion += tally * tally;
        }
        spread
    }

    pub fn for_each_part(&mut self, probe: &Probe, mut visit: impl FnMut(Part)) {
        let win = self.tally(probe);
        for (&code, &weight) in self.codes.iter().zip(&self.weights) {
            let tally = std::mem::take(&mut self.tallies[usize::from(code)]);
            if tally != 0 {
                visit(Part { weight: tally.into(), likeliest: weight.into(), is_win: usize::from(code) == win });
                self.work += WORK_PER_PROBE / 2;
            }
        }
    }

    /// Fills the codes and the tallies, and gives the code of a win.
    fn tally(&mut self, probe: &Probe) -> usize {
        let count = self.weights.len();
        self.codes.clear();
        self.codes.resize(count, 0);
        for &(letter, guessed) in &probe.letters[..usize::from(probe.count)] {
            let start = self.column(letter.into(), guessed);
            for (code, marks) in self.codes.iter_mut().zip(&self.columns[start..start + count]) {
                *code = code.wrapping_add(*marks);
            }
        }
        for (&code, &weight) in self.codes.iter().zip(&self.weights) {
            self.tallies[usize::from(code)] += weight;
        }
        self.work += count + WORK_PER_PROBE;
        3 * usize::from(DIGITS[probe.word.len() - 1]) - 1
    }

    fn column(&mut self, letter: usize, guessed: Places) -> usize {
        let (key, count) = (letter * PLACINGS + usize::from(guessed), self.weights.len());
        *self.starts[key].get_or_insert_with(|| {
            let start = self.columns.len();
            self.columns.extend(self.places[letter * count..][..count].iter().map(|&hidden| marks(guessed, hidden)));
            self.started.push(key);
            self.work += count * WORK_PER_CELL;
            start as u32
        }) as usize
    }
}

/// The marks of one letter, from its places in the guess and in the answer.
fn marks(guessed: Places, hidden: Places) -> Code {
    let (mut code, mut unmarked, mut unmatched) = (0, guessed, hidden & !guessed);
    while unmarked != 0 {
        let place = unmarked.trailing_zeros();
        let is_exact = hidden >> place & 1;
        let is_present = u8::from(unmatched != 0) & !is_exact;
        code += DIGITS[place as usize] * Code::from(2 * is_exact + is_present);
        unmatched &= unmatched.wrapping_sub(is_present);
        unmarked &= unmarked - 1;
    }
    code
}
