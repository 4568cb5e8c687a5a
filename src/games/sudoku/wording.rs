//! Turns the rules' values and refusals into messages.

use crate::{
    lines::LineError,
    rules::sudoku::{
        Flaw, Grade, Rating, Refusal, Sudoku, Unit,
        logic::Technique,
        reader::{Problem, ReadError},
    },
    text::{Message, all_of, sudoku as text, sudoku_tools as tools},
};

/// Where the reason for a refusal will stand, which decides its capital and its full stop.
#[derive(Clone, Copy)]
pub enum Shown {
    Alone,
    AfterFileName,
}

impl Shown {
    /// The value of a message's `$shown`.
    fn selector(self) -> &'static str {
        match self {
            Self::Alone => "alone",
            Self::AfterFileName => "after-file-name",
        }
    }
}

/// Solvers compare the ratings of hard puzzles and steps. On an easy one the number is only jargon.
pub fn is_worth_a_number(rating: Rating) -> bool {
    !matches!(rating.grade(), Some(Grade::Easy | Grade::Medium))
}

/// The puzzle's rating, or a question mark if it is beyond the solver.
pub fn rating(game: &Sudoku) -> String {
    game.rating().filter(|rating| rating.grade().is_some()).map_or("?".to_owned(), |rating| rating.to_string())
}

pub fn unit(unit: Unit) -> String {
    text::Unit { kind: unit.kind(), label: unit.label().to_string() }.text()
}

pub fn labels(units: &[Unit]) -> String {
    all_of(units.iter().map(|unit| unit.label()))
}

/// Of these, only `AlreadySolved` can be the fault of a file.
pub fn refusal(refusal: Refusal, shown: Shown) -> String {
    let shown = shown.selector();
    match refusal {
        Refusal::Over => text::REFUSED_OVER.into(),
        Refusal::Given => text::REFUSED_GIVEN.into(),
        Refusal::Filled => text::REFUSED_FILLED.into(),
        Refusal::NothingToUndo => text::REFUSED_NOTHING_TO_UNDO.into(),
        Refusal::NothingToRedo => text::REFUSED_NOTHING_TO_REDO.into(),
        Refusal::NoHints => text::REFUSED_NO_HINTS.into(),
        Refusal::NotStarted => text::REFUSED_NOT_STARTED.into(),
        Refusal::Started => text::REFUSED_STARTED.into(),
        Refusal::NotTheSolution => text::REFUSED_NOT_THE_SOLUTION.into(),
        Refusal::TooManyLinks => tools::REFUSED_TOO_MANY_LINKS.into(),
        Refusal::NoChange => text::REFUSED_NO_CHANGE.into(),
        Refusal::AlreadySolved => text::PuzzleAlreadySolved { shown }.text(),
    }
}

pub fn flaw(flaw: Flaw, shown: Shown) -> String {
    let shown = shown.selector();
    match flaw {
        Flaw::Clash { unit: within, digit, first, second } => {
            let (digit, first, second) = (digit.to_string(), first.to_string(), second.to_string());
            text::PuzzleClash { shown, unit: unit(within), digit, first, second }.text()
        }
        Flaw::NoSolution => text::PuzzleNoSolution { shown }.text(),
        Flaw::ManySolutions => text::PuzzleManySolutions { shown }.text(),
    }
}

/// Numbers of lines and of cells go in as text, which has no thousands marked, as in a text editor.
pub fn read_error(error: &ReadError, shown: Shown) -> String {
    let shown = shown.selector();
    match error {
        ReadError::NoPuzzle => text::PuzzleNotFound { shown }.text(),
        ReadError::At(line, cause) => {
            text::PuzzleBadLine { shown, line: line.to_string(), problem: problem(cause) }.text()
        }
        ReadError::Unreadable(LineError::TooLong(line)) => {
            text::PuzzleLongLine { shown, line: line.to_string() }.text()
        }
        ReadError::Unreadable(LineError::Io(cause)) => cause.to_string(),
    }
}

fn problem(problem: &Problem) -> String {
    match *problem {
        Problem::PuzzleLength(cells) => text::ProblemPuzzleLength { cells: cells.to_string() }.text(),
        Problem::RowLength(cells) => text::ProblemRowLength { cells: cells.to_string() }.text(),
        Problem::Rows(rows) => text::ProblemRows { rows }.text(),
        // This form shows a character that cannot be seen by its code.
        Problem::Stray(character) => text::ProblemStray { character: format!("{character:?}") }.text(),
        Problem::EmptyRows => text::PROBLEM_EMPTY_ROWS.into(),
        Problem::StrayValue(ref value) => text::ProblemStray { character: value }.text(),
        Problem::PackedLink => tools::PROBLEM_PACKED_LINK.into(),
        Problem::Removal(ref removal) => tools::ProblemRemoval { removal: format!("{removal:?}") }.text(),
        Problem::Syntax(format, ref cause) => tools::ProblemSyntax { format, cause }.text(),
        Problem::CutShort => tools::PROBLEM_CUT_SHORT.into(),
        Problem::TooDeep => tools::PROBLEM_TOO_DEEP.into(),
        Problem::TooLarge => tools::PROBLEM_TOO_LARGE.into(),
        Problem::SharedLine => tools::PROBLEM_SHARED_LINE.into(),
        Problem::NotText => tools::PROBLEM_NOT_TEXT.into(),
        Problem::EndlessJunk => tools::PROBLEM_ENDLESS_JUNK.into(),
    }
}

pub const fn technique(technique: Technique) -> Message {
    match technique {
        Technique::LastDigit => text::TECHNIQUE_LAST_DIGIT,
        Technique::HiddenSingle => text::TECHNIQUE_HIDDEN_SINGLE,
        Technique::NakedSingle => text::TECHNIQUE_NAKED_SINGLE,
        Technique::Pointing => text::TECHNIQUE_POINTING,
        Technique::Claiming => text::TECHNIQUE_CLAIMING,
        Technique::NakedPair => text::TECHNIQUE_NAKED_PAIR,
        Technique::NakedTriple => text::TECHNIQUE_NAKED_TRIPLE,
        Technique::NakedQuad => text::TECHNIQUE_NAKED_QUAD,
        Technique::HiddenPair => text::TECHNIQUE_HIDDEN_PAIR,
        Technique::HiddenTriple => text::TECHNIQUE_HIDDEN_TRIPLE,
        Technique::HiddenQuad => text::TECHNIQUE_HIDDEN_QUAD,
        Technique::XWing => text::TECHNIQUE_X_WING,
        Technique::Swordfish => text::TECHNIQUE_SWORDFISH,
        Technique::Jellyfish => text::TECHNIQUE_JELLYFISH,
        Technique::Skyscraper => text::TECHNIQUE_SKYSCRAPER,
        Technique::Kite => text::TECHNIQUE_KITE,
        Technique::TurbotFish => text::TECHNIQUE_TURBOT_FISH,
        Technique::EmptyRectangle => text::TECHNIQUE_EMPTY_RECTANGLE,
        Technique::ThreeLinks => text::TECHNIQUE_THREE_LINKS,
        Technique::XyWing => text::TECHNIQUE_XY_WING,
        Technique::XyzWing => text::TECHNIQUE_XYZ_WING,
        Technique::WxyzWing => text::TECHNIQUE_WXYZ_WING,
        Technique::WideWing => text::TECHNIQUE_WIDE_WING,
        Technique::WWing => text::TECHNIQUE_W_WING,
        Technique::UniqueRectangle => text::TECHNIQUE_UNIQUE_RECTANGLE,
        Technique::UniqueLoop => text::TECHNIQUE_UNIQUE_LOOP,
        Technique::Bug => text::TECHNIQUE_BUG,
        Technique::XChain => text::TECHNIQUE_X_CHAIN,
        Technique::XyChain => text::TECHNIQUE_XY_CHAIN,
        Technique::AlternatingChain => text::TECHNIQUE_ALTERNATING_CHAIN,
        Technique::FinnedXWing => text::TECHNIQUE_FINNED_X_WING,
        Technique::FinnedSwordfish => text::TECHNIQUE_FINNED_SWORDFISH,
        Technique::FinnedJellyfish => text::TECHNIQUE_FINNED_JELLYFISH,
        Technique::AlsXz => text::TECHNIQUE_ALS_XZ,
        Technique::AlsXyWing => text::TECHNIQUE_ALS_XY_WING,
        Technique::Nishio => text::TECHNIQUE_NISHIO,
        Technique::CellChain => text::TECHNIQUE_CELL_CHAIN,
        Technique::UnitChain => text::TECHNIQUE_UNIT_CHAIN,
        Technique::DynamicChain => text::TECHNIQUE_DYNAMIC_CHAIN,
    }
}
