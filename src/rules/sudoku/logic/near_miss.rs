//! Why a technique does not decide a candidate: the nearest that it comes, and what spoils that.

use super::{Board, Technique, subsets::combinations};
use crate::rules::sudoku::{Cell, Cells, Digit, Digits, Unit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NearMiss {
    /// Even the fullest of the cell's units has these other blanks.
    OtherBlanks(Unit, Cells),
    /// Even in this unit of the cell, the digit has these other places.
    OtherPlaces(Unit, Cells),
    OtherDigits(Digits),
    /// Within one unit, the digit also lies in these cells, off the unit that crosses it.
    Strays {
        within: Unit,
        crossing: Unit,
        cells: Cells,
    },
    /// As many cells as a naked set needs, which have too many digits.
    TooManyDigits(Cells, Digits),
    /// As many digits as a hidden set needs, which have too many places in a unit.
    TooManyPlaces(Unit, Digits, Cells),
    /// As many lines as a fish needs, in which the digit lies in too many that cross them.
    TooManyLines {
        lines: Vec<Unit>,
        crossing: Vec<Unit>,
    },
    /// Of the digit's places that see the cell, only these end a strong link.
    LinkEnds(Cells),
    /// Of the same, only these have two candidates.
    Pincers(Cells),
}

impl Board {
    /// None if nothing like the technique is near.
    pub fn near_miss(&self, technique: Technique, cell: Cell, digit: Digit) -> Option<NearMiss> {
        use Technique::*;
        let fewest = |cells: Cells| {
            let others = cell.units().map(|unit| (unit, (cells & unit.cells()) - Cells::of(cell)));
            others.into_iter().min_by_key(|(_, others)| others.size())
        };
        let seen = self.places(digit) & cell.peers();
        let ends_link = |end: &Cell| end.units().iter().any(|&unit| self.places_in(digit, unit).size() == 2);
        match technique {
            LastDigit => fewest(self.blanks()).map(|(unit, cells)| NearMiss::OtherBlanks(unit, cells)),
            HiddenSingle => fewest(self.places(digit)).map(|(unit, cells)| NearMiss::OtherPlaces(unit, cells)),
            NakedSingle => Some(NearMiss::OtherDigits(self.digits(cell) - Digits::of(digit))),
            Pointing | Claiming => self.strays(technique == Pointing, cell, digit),
            NakedPair => self.loose_cells(2, cell, digit),
            NakedTriple => self.loose_cells(3, cell, digit),
            NakedQuad => self.loose_cells(4, cell, digit),
            HiddenPair => self.loose_digits(2, cell, digit),
            HiddenTriple => self.loose_digits(3, cell, digit),
            HiddenQuad => self.loose_digits(4, cell, digit),
            XWing | FinnedXWing => self.loose_lines(2, cell, digit),
            Swordfish | FinnedSwordfish => self.loose_lines(3, cell, digit),
            Jellyfish | FinnedJellyfish => self.loose_lines(4, cell, digit),
            Skyscraper | Kite | TurbotFish | EmptyRectangle | ThreeLinks | XChain => {
                Some(NearMiss::LinkEnds(seen.filter(ends_link).collect()))
            }
            XyWing | XyzWing | WxyzWing | WideWing | WWing | XyChain => Some(NearMiss::Pincers(seen & self.pairs())),
            _ => None,
        }
    }

    fn strays(&self, is_within_box: bool, cell: Cell, digit: Digit) -> Option<NearMiss> {
        let withins = Unit::all().filter(|unit| unit.is_box() == is_within_box && !unit.cells().has(cell));
        let crossed = withins.flat_map(|within| cell.units().map(|crossing| (within, crossing)));
        let crossed = crossed.filter(|&(within, crossing)| {
            crossing.is_box() != is_within_box && !(self.places_in(digit, within) & crossing.cells()).is_none()
        });
        let strays =
            crossed.map(|(within, crossing)| (within, crossing, self.places_in(digit, within) - crossing.cells()));
        let (within, crossing, cells) = strays.min_by_key(|(.., cells)| cells.size())?;
        Some(NearMiss::Strays { within, crossing, cells })
    }

    fn loose_cells(&self, size: usize, cell: Cell, digit: Digit) -> Option<NearMiss> {
        let others = |unit: Unit| (self.blanks() & unit.cells()) - Cells::of(cell);
        let sets = cell.units().into_iter().flat_map(|unit| choices(others(unit), size));
        let sets = sets.map(Cells::from_iter).map(|cells| (cells, self.digits_among(cells)));
        let (cells, digits) = sets.filter(|(_, digits)| digits.has(digit)).min_by_key(|(_, digits)| digits.size())?;
        Some(NearMiss::TooManyDigits(cells, digits))
    }

    fn loose_digits(&self, size: usize, cell: Cell, digit: Digit) -> Option<NearMiss> {
        let sets = cell.units().into_iter().flat_map(|unit| {
            choices(self.digits_among(unit.cells()) - Digits::of(digit), size).into_iter().map(move |digits| {
                let cells = digits.iter().flat_map(|&digit| self.places_in(digit, unit)).collect::<Cells>();
                (unit, Digits::from_iter(digits), cells)
            })
        });
        let (unit, digits, cells) =
            sets.filter(|(.., cells)| cells.has(cell)).min_by_key(|(.., cells)| cells.size())?;
        Some(NearMiss::TooManyPlaces(unit, digits, cells))
    }

    fn loose_lines(&self, size: usize, cell: Cell, digit: Digit) -> Option<NearMiss> {
        let [_, row, column] = cell.units();
        let like = |line: Unit| Unit::all().filter(move |unit| unit.kind() == line.kind());
        let nets = [(row, column), (column, row)].into_iter().flat_map(|(own, across)| {
            let lines = like(own).filter(|&line| line != own && !self.places_in(digit, line).is_none());
            choices(lines, size).into_iter().filter_map(move |lines| {
                let places = lines.iter().flat_map(|&line| self.places_in(digit, line)).collect::<Cells>();
                let crossing = Vec::from_iter(like(across).filter(|line| !(line.cells() & places).is_none()));
                crossing.contains(&across).then_some((lines, crossing))
            })
        });
        let (lines, crossing) = nets.min_by_key(|(_, crossing)| crossing.len())?;
        Some(NearMiss::TooManyLines { lines, crossing })
    }
}

/// Every way to choose `size` of `things`.
fn choices<T: Copy>(things: impl Iterator<Item = T>, size: usize) -> Vec<Vec<T>> {
    /// With the same two options for each, no choice is passed over.
    const OPTIONS: u16 = 0b11;
    let mut all = Vec::new();
    combinations(things.map(|thing| (thing, OPTIONS)), size, 2, |chosen, _| {
        all.push(chosen.to_vec());
        None::<()>
    });
    all
}
