//! Makes puzzles that need one technique.

use super::{
    Cells, Digit, Grade, Grid, Rating, Unit,
    digger::{Digger, with_pair},
    logic::{Board, Effort, Sieve, Technique},
};

/// The rarest technique takes some 50,000 tries a puzzle, but within a harder grade it might take for ever.
const MOST_TRIES: u32 = 1_000_000;

/// The cells that are dug first, because some techniques are hardly ever needed unless those are blank.
#[derive(Clone, Copy)]
enum Gap {
    None,
    /// A hidden quad is the other side of a smaller naked set unless its unit is empty.
    Unit,
    /// Large patterns of one digit need most of its places.
    Digit,
}

/// The highest rating that is wanted of a technique's steps, and what helps it to turn up.
const fn habitat(technique: Technique) -> (u8, Gap) {
    use Technique::*;
    match technique {
        LastDigit => (12, Gap::None),
        HiddenSingle => (15, Gap::None),
        NakedSingle => (23, Gap::None),
        Pointing | Claiming => (28, Gap::None),
        NakedPair | HiddenPair | XWing => (34, Gap::None),
        NakedTriple | HiddenTriple => (39, Gap::Unit),
        Swordfish => (38, Gap::Digit),
        Skyscraper | Kite | TurbotFish | EmptyRectangle | FinnedXWing | XyWing | XyzWing => (44, Gap::None),
        UniqueRectangle | UniqueLoop => (50, Gap::None),
        NakedQuad | HiddenQuad => (54, Gap::Unit),
        Jellyfish => (52, Gap::Digit),
        ThreeLinks | WxyzWing | Bug | WWing => (61, Gap::None),
        WideWing => (66, Gap::None),
        XChain => (68, Gap::Digit),
        XyChain | AlternatingChain => (75, Gap::None),
        FinnedSwordfish | FinnedJellyfish => (77, Gap::Digit),
        Nishio => (81, Gap::Digit),
        AlsXz | AlsXyWing | CellChain | UnitChain => (86, Gap::None),
        DynamicChain => (92, Gap::None),
    }
}

/// False once too much is filled in for the rarest techniques ever to be needed.
fn has_room(technique: Technique, board: &Board) -> bool {
    let lines_open_to =
        |digit| Unit::all().filter(move |&unit| unit.is_row() && !board.places_in(digit, unit).is_none());
    match technique {
        Technique::HiddenQuad => Unit::all().any(|unit| unit.cells().is_within(board.blanks())),
        Technique::Jellyfish | Technique::FinnedJellyfish => {
            Digit::all().any(|digit| lines_open_to(digit).count() >= 8)
        }
        _ => true,
    }
}

/// The givens and the solution of a puzzle in which `technique` has a good chance of turning up.
pub(super) fn dig_for(technique: Technique, digger: &mut Digger) -> Option<(Grid, Grid)> {
    let solution = digger.full_grid();
    let gap = match habitat(technique).1 {
        Gap::None => Cells::NONE,
        Gap::Unit => Unit::all().nth(digger.below(27))?.cells(),
        Gap::Digit => solution.cells_with(Digit::all().nth(digger.below(9))),
    };
    Some((digger.dig(&solution, None, gap)?, solution))
}

/// How a puzzle fares when it is solved by the simplest step each time.
enum Trial {
    Suits,
    /// It needs the technique, but something harder too, which the digit of one of these cells may spare.
    TooHard(Cells),
    Useless,
}

/// A supply of puzzles, each with one solution, that need a technique.
pub(crate) struct Seeker {
    technique: Technique,
    /// If it is above the technique's own. Otherwise the technique is the puzzle's hardest.
    grade: Option<Grade>,
    digger: Digger,
}

impl Seeker {
    /// The grade of the puzzles whose hardest step is `technique`.
    pub fn grade_of(technique: Technique) -> Grade {
        Rating(habitat(technique).0).grade().unwrap_or(Grade::Extreme)
    }

    /// None if puzzles of `grade` are too easy to need the technique.
    pub fn new(technique: Technique, grade: Option<Grade>, seed: u64) -> Option<Self> {
        let grade = grade.filter(|&grade| grade != Self::grade_of(technique));
        let is_possible = grade.is_none_or(|grade| grade as usize > Self::grade_of(technique) as usize);
        is_possible.then(|| Self { technique, grade, digger: Digger::new(seed, technique.id()) })
    }

    /// None if it has given up.
    pub fn next_puzzle(&mut self) -> Option<Grid> {
        (0..MOST_TRIES).find_map(|_| self.attempt())
    }

    fn attempt(&mut self) -> Option<Grid> {
        let (mut givens, solution) = dig_for(self.technique, &mut self.digger)?;
        let is_extreme = self.grade.unwrap_or(Self::grade_of(self.technique)) == Grade::Extreme;
        if is_extreme && !Sieve::new(&givens).work(&solution, &mut { Effort::MAX })? {
            return None;
        }
        let mut spares = match self.trial(&givens) {
            Trial::Suits => return Some(givens),
            Trial::TooHard(spares) => spares,
            Trial::Useless => return None,
        };
        while let Some(cell) = spares.next() {
            let eased = with_pair(&givens, &solution, cell);
            match self.trial(&eased) {
                Trial::Suits => return Some(eased),
                Trial::TooHard(left) => (givens, spares) = (eased, spares & left),
                Trial::Useless => {}
            }
        }
        None
    }

    fn trial(&self, puzzle: &Grid) -> Trial {
        let ceiling = self.grade.map_or(Rating(habitat(self.technique).0), Grade::ceiling);
        let (mut board, mut is_used, mut hardest) = (Board::new(puzzle), false, (Rating::LOWEST, self.technique));
        while let Some(step) = board.next_step(ceiling, &mut 0) {
            board.apply(&step.effect);
            is_used |= step.technique == self.technique;
            if !is_used && !has_room(self.technique, &board) {
                return Trial::Useless;
            }
            if step.rating > hardest.0 {
                hardest = (step.rating, step.technique);
            }
        }
        let is_hard_enough = self.grade.map_or(hardest.1 == self.technique, |grade| hardest.0.grade() == Some(grade));
        match board.blanks() {
            left if is_used && !left.is_none() => Trial::TooHard(left),
            _ if is_used && is_hard_enough => Trial::Suits,
            _ => Trial::Useless,
        }
    }
}
