//! The fast solver: it counts solutions by trial, and explains nothing.
//!
//! A band is three rows, 27 cells, so the places left for one digit in one band
//! fit a word: bit `9 * row + column`. The digit needs one cell in each row and
//! each box of the band, and two table look-ups remove every place that no such
//! arrangement uses. That one move covers hidden singles, pointing and claiming.

const BAND: u32 = (1 << 27) - 1;
const ROW: u32 = 0o777;
const BOX: u32 = 0o007_007_007;
/// Multiplying a row by this copies it to all three.
const EVERY_ROW: u32 = 0o001_001_001;
const OTHER_BANDS: [[usize; 2]; 3] = [[1, 2], [0, 2], [0, 1]];
/// In choosing where to branch, what a linked neighbour counts for beside an open one.
const LINK_WEIGHT: u32 = 3;

/// Fills a table of `$length` entries from a function of the index.
macro_rules! table {
    ($entry:ident; $length:literal) => {{
        let mut table = [0; $length];
        let mut index = 0;
        while index < $length {
            table[index] = $entry(index as u32);
            index += 1;
        }
        table
    }};
}

static BOXES_OF_ROW: [u32; 512] = table!(boxes_of_row; 512);
static USABLE: [u32; 512] = table!(usable; 512);
static LONE_ROWS: [u32; 512] = table!(lone_rows; 512);
static LONE_COLUMNS: [u32; 512] = table!(lone_columns; 512);
static NEIGHBOURS: [u32; 27] = table!(neighbours; 27);

/// Which of its three boxes a row has places in.
const fn boxes_of_row(row: u32) -> u32 {
    (row & 0o7 != 0) as u32 | ((row & 0o70 != 0) as u32) << 1 | ((row & 0o700 != 0) as u32) << 2
}

/// A triad is the three cells that a row shares with a box. Of the `triads`
/// that have places, the cells of those that some whole arrangement uses.
const fn usable(triads: u32) -> u32 {
    let (mut cells, mut choice) = (0, 0);
    while choice < 6 {
        let first = choice / 2;
        let second = (first + 1 + choice % 2) % 3;
        let [a, b, c] = [first, 3 + second, 6 + (3 - first - second)];
        if (triads >> a) & (triads >> b) & (triads >> c) & 1 == 1 {
            cells |= 7 << (3 * a) | 7 << (3 * b) | 7 << (3 * c);
        }
        choice += 1;
    }
    cells
}

/// The usable cells of those rows that have only one usable triad.
const fn lone_rows(triads: u32) -> u32 {
    let (mut cells, mut row) = (0, 0);
    while row < 3 {
        let own = usable(triads) & ROW << (9 * row);
        cells |= if own.count_ones() == 3 { own } else { 0 };
        row += 1;
    }
    cells
}

/// The cells of those boxes whose places are all in one of `columns`.
const fn lone_columns(columns: u32) -> u32 {
    let (mut lone, mut stack) = (0, 0);
    while stack < 3 {
        let own = columns & 7 << (3 * stack);
        lone |= if own.count_ones() == 1 { own } else { 0 };
        stack += 1;
    }
    lone * EVERY_ROW
}

/// The other cells of a band that share a row or a box with this one.
const fn neighbours(place: u32) -> u32 {
    (ROW << (place / 9 * 9) | BOX << (place % 9 / 3 * 3)) & !(1 << place)
}

/// The digit in each cell, row by row; 0 is a blank.
pub type RawGrid = [u8; 81];

#[derive(Clone, Copy)]
struct Position {
    /// By band, then by digit.
    places: [[u32; 9]; 3],
    /// By band: the cells whose digit is not yet settled.
    open: [u32; 3],
    /// Bit `9 * band + digit`: the words that changed since they were last narrowed.
    stale: u32,
}

/// A position that has no solution.
struct Stuck;

impl Position {
    fn new(givens: &RawGrid) -> Self {
        let mut position = Self { places: [[0; 9]; 3], open: [0; 3], stale: BAND };
        for (band, cells) in givens.chunks_exact(27).enumerate() {
            let mut given = [0; 10];
            for (place, &digit) in cells.iter().enumerate() {
                given[usize::from(digit)] |= 1 << place;
            }
            position.open[band] = given[0];
            for (places, &own) in position.places[band].iter_mut().zip(&given[1..]) {
                // Two givens in one row or box remove each other, and the search fails at once.
                *places = bits(own).fold(given[0] | own, |places, place| places & !NEIGHBOURS[place as usize]);
            }
        }
        position
    }

    /// Narrows one digit in one band, and passes on what follows.
    #[inline]
    fn narrow(&mut self, band: usize, digit: usize) -> Result<(), Stuck> {
        let places = self.places[band][digit];
        let boxes = |row: u32| BOXES_OF_ROW[(places >> (9 * row) & ROW) as usize];
        let triads = ((boxes(0) | boxes(1) << 3 | boxes(2) << 6) & ROW) as usize;
        let places = places & USABLE[triads];
        if places == 0 {
            return Err(Stuck);
        }
        let claimed = LONE_COLUMNS[((places | places >> 9 | places >> 18) & ROW) as usize];
        for other in OTHER_BANDS[band] {
            self.stale |= u32::from(self.places[other][digit] & claimed != 0) << (9 * other + digit);
            self.places[other][digit] &= !claimed;
        }
        let settled = places & claimed & LONE_ROWS[triads] & self.open[band];
        // Often nothing is settled, but a branch on that would be mispredicted.
        self.open[band] &= !settled;
        let mut touched = 0;
        for (rival, places) in self.places[band].iter_mut().enumerate() {
            touched |= if *places & settled == 0 { 0 } else { 1 << rival };
            *places &= !settled;
        }
        self.stale |= touched << (9 * band);
        self.places[band][digit] = places;
        self.stale &= !(1 << (9 * band + digit));
        Ok(())
    }

    /// Draws every quick conclusion, and gives the cells that have two digits left.
    fn propagate(&mut self) -> Result<[u32; 3], Stuck> {
        loop {
            while self.stale != 0 {
                for word in bits(self.stale) {
                    self.narrow(word as usize / 9, word as usize % 9)?;
                }
            }
            let mut pairs = [0; 3];
            for (band, pairs) in pairs.iter_mut().enumerate() {
                let (mut once, mut twice, mut thrice) = (0, 0, 0);
                for places in self.places[band] {
                    thrice |= twice & places;
                    twice |= once & places;
                    once |= places;
                }
                if once != BAND {
                    return Err(Stuck);
                }
                *pairs = twice & !thrice;
                for place in bits(self.open[band] & !twice) {
                    let digit = self.digits_at(band, place).trailing_zeros();
                    if digit >= 9 {
                        return Err(Stuck);
                    }
                    self.place(band, place, digit as usize);
                }
            }
            if self.stale == 0 {
                return Ok(pairs);
            }
        }
    }

    fn digits_at(&self, band: usize, place: u32) -> u32 {
        (0..9).fold(0, |digits, digit| digits | (self.places[band][digit] >> place & 1) << digit)
    }

    fn place(&mut self, band: usize, place: u32, digit: usize) {
        self.places[band][digit] &= !NEIGHBOURS[place as usize];
        self.stale |= 1 << (9 * band + digit);
    }

    fn forbid(&mut self, band: usize, place: u32, digit: usize) {
        self.places[band][digit] &= !(1 << place);
        self.stale |= 1 << (9 * band + digit);
    }

    /// The band, place and digit to try: in the cell of two digits that decides most. That is judged by its open
    /// neighbours, and above all by those of two digits that share one with it. None if the grid is full.
    fn branch<const LINK: u32>(&self, pairs: [u32; 3]) -> Option<(usize, u32, usize)> {
        if pairs == [0; 3] {
            return self.scarcest();
        }
        let mut best = 0;
        for (band, &own) in pairs.iter().enumerate() {
            for place in bits(own) {
                let digits = self.digits_at(band, place);
                let [low, high] = [digits.trailing_zeros(), digits.ilog2()].map(|digit| digit as usize);
                let linked = [0, 1, 2].map(|other| (self.places[other][low] | self.places[other][high]) & pairs[other]);
                let weight = count_seen(self.open, band, place) + LINK * count_seen(linked, band, place);
                best = best.max(weight << 8 | (band as u32) << 5 | place);
            }
        }
        let (band, place) = ((best >> 5 & 3) as usize, best & 31);
        Some((band, place, self.digits_at(band, place).trailing_zeros() as usize))
    }

    /// A place of the digit that has fewest in some row or box. On sparse grids
    /// this meets a contradiction far sooner than trying cells does.
    fn scarcest(&self) -> Option<(usize, u32, usize)> {
        let words = (0..3).filter(|&band| self.open[band] != 0).flat_map(|band| (0..9).map(move |digit| (band, digit)));
        let choices = words.flat_map(|(band, digit)| {
            let places = self.places[band][digit] & self.open[band];
            [BOX, BOX << 3, BOX << 6, ROW, ROW << 9, ROW << 18].map(|unit| (band, places & unit, digit))
        });
        let (band, places, digit) =
            choices.filter(|choice| choice.1 != 0).min_by_key(|choice| choice.1.count_ones())?;
        Some((band, places.trailing_zeros(), digit))
    }

    /// Calls `found` with each solution, until it answers that it has had enough or the `guesses` run out.
    fn search<const LINK: u32>(mut self, guesses: &mut u64, found: &mut impl FnMut(&Self) -> bool) -> bool {
        while let Ok(pairs) = self.propagate() {
            let Some((band, place, digit)) = self.branch::<LINK>(pairs) else { return found(&self) };
            let mut trial = self;
            trial.place(band, place, digit);
            *guesses -= 1;
            if *guesses == 0 || trial.search::<LINK>(guesses, found) {
                return true;
            }
            self.forbid(band, place, digit);
        }
        false
    }

    fn digits(&self) -> RawGrid {
        let mut digits = [0; 81];
        for (cells, band) in digits.chunks_exact_mut(27).zip(self.places) {
            for (digit, places) in (1..).zip(band) {
                bits(places).for_each(|place| cells[place as usize] = digit);
            }
        }
        digits
    }
}

/// How many of `cells` share a row, a box or a column with one cell.
#[inline]
fn count_seen(cells: [u32; 3], band: usize, place: u32) -> u32 {
    let [first, second] = OTHER_BANDS[band].map(|other| cells[other] >> (place % 9) & EVERY_ROW);
    // The remainder adds up the three rows.
    (cells[band] & NEIGHBOURS[place as usize]).count_ones() + (first + second) % ROW
}

fn bits(mut word: u32) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros());
        word &= word.wrapping_sub(1);
        lowest
    })
}

/// The first solution found, and how many there are: 0, 1, or 2 for several.
pub fn solve(givens: &RawGrid) -> (Option<RawGrid>, usize) {
    solve_within(givens, u64::MAX).unwrap_or_default()
}

/// The same, unless that takes as many as `guesses`.
pub fn solve_within(givens: &RawGrid, mut guesses: u64) -> Option<(Option<RawGrid>, usize)> {
    let (mut first, mut count) = (None, 0);
    Position::new(givens).search::<LINK_WEIGHT>(&mut guesses, &mut |solved| {
        first.get_or_insert_with(|| solved.digits());
        count += 1;
        count == 2
    });
    (guesses > 0).then_some((first, count))
}

/// The first solution found by a search that weighs only open neighbours. If there are several, it may be another.
pub fn solve_ignoring_links(givens: &RawGrid) -> Option<RawGrid> {
    let mut first = None;
    Position::new(givens).search::<0>(&mut { u64::MAX }, &mut |solved| {
        first = Some(solved.digits());
        true
    });
    first
}

/// Whether some solution has a digit other than `digit` in the blank `cell`.
pub fn can_avoid(givens: &RawGrid, cell: usize, digit: u8) -> bool {
    let mut position = Position::new(givens);
    position.forbid(cell / 27, cell as u32 % 27, usize::from(digit - 1));
    position.search::<LINK_WEIGHT>(&mut { u64::MAX }, &mut |_| true)
}
