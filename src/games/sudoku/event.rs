//! Its event in the Pentathlon: a nearly full grid against the clock.
//! Each seat has the same puzzle in disguise, so each takes exactly the same steps.

use super::{
    deal::{DEALING_BUDGET, own_game},
    help,
    layout::status::EVENT_CLOCK,
};
use crate::{
    games::{Contender, Dealer, EventCard, Penalty, PentathlonEvent, PointsTable, event},
    rules::{
        Lineup, Rng, Rules, Strength, TICKS_PER_SECOND,
        sudoku::{Action, Cell, Digit, Disguise, Generator, Grade, Grid, Leniency, Sudoku},
    },
    text::sudoku as text,
};

const BLANKS: usize = 16;
const LIMIT_SECONDS: u32 = 120;
/// These are added to the clock, in seconds. A slip is a mistake or a hint.
const SLIP: i64 = 15;
const BLANK_LEFT: i64 = 8;

pub const EVENT: PentathlonEvent<Sudoku> = PentathlonEvent {
    card: EventCard {
        mode: event::mode(text::EVENT_RULE),
        goal: text::EVENT_GOAL,
        picture: help::PAGES[0].picture,
        limit: LIMIT_SECONDS * TICKS_PER_SECOND,
        measure: text::EVENT_MEASURE,
        show: event::show_seconds,
        unpenalised: text::EVENT_UNPENALISED,
        table: PointsTable([240, 145, 80, 40, 20]),
        clock: EVENT_CLOCK,
        advice: text::ADVICE_EVENT,
    },
    deal,
    result: |_, ticks| (ticks / TICKS_PER_SECOND).into(),
    penalties,
    remark: |game| text::EventRemark { solved: game.score(), blanks: game.givens().blanks().size() }.text(),
    contender: |strength| Box::new(SKILLS[strength as usize]),
};

fn deal(seed: u64, lineup: Lineup) -> Dealer<Vec<Sudoku>> {
    let (mut generator, mut rng) = (Generator::new(Grade::Easy, seed), Rng::new(seed, "sudoku.event"));
    let mut puzzle = None;
    event::seat_by_seat(lineup, move |_| {
        let Some(puzzle) = &puzzle else {
            puzzle = generator.work(DEALING_BUDGET).map(|easy| dig(easy.solution, &mut rng));
            return None;
        };
        Some(own_game(Disguise::new(&mut rng).grid(puzzle), Leniency::Relaxed).expect("every blank is forced"))
    })
}

/// Blanks only cells whose peers then leave them one digit, so the grid can be filled without notes.
fn dig(mut grid: Grid, rng: &mut Rng) -> Grid {
    let mut cells: Vec<Cell> = Cell::all().collect();
    rng.shuffle(&mut cells);
    for cell in cells {
        let mut dug = grid;
        dug.set(cell, None);
        if dug.blanks().size() <= BLANKS && dug.candidates(cell).only().is_some() {
            grid = dug;
        }
    }
    grid
}

fn penalties(game: &Sudoku, _: u32) -> Vec<Penalty> {
    let left = game.right_entries().blanks().size();
    vec![
        Penalty { count: game.mistakes().len(), each: SLIP, name: |count| text::EventMistakes { count }.text() },
        Penalty { count: game.hints_used() as usize, each: SLIP, name: |count| text::EventHints { count }.text() },
        Penalty { count: left, each: BLANK_LEFT, name: |count| text::EventSquaresLeft { count }.text() },
    ]
}

#[derive(Clone, Copy)]
struct Solver {
    ticks_a_cell: u32,
    /// It writes a wrong digit so many times in a hundred.
    slips: usize,
}

const SKILLS: [Solver; Strength::ALL.len()] = [
    Solver { ticks_a_cell: 440, slips: 8 },
    Solver { ticks_a_cell: 350, slips: 6 },
    Solver { ticks_a_cell: 270, slips: 4 },
    Solver { ticks_a_cell: 205, slips: 2 },
    Solver { ticks_a_cell: 145, slips: 1 },
];

impl Contender<Sudoku> for Solver {
    fn pause(&self, _: &Sudoku) -> u32 {
        self.ticks_a_cell
    }

    fn moves(&mut self, game: &Sudoku, rng: &mut Rng) -> Option<Vec<Action>> {
        let grid = game.right_entries();
        let forced = grid.blanks().find_map(|cell| Some((cell, grid.candidates(cell).only()?)));
        let entry = forced.map(|(cell, digit)| {
            let is_new_slip = |&other: &Digit| other != digit && game.entries().get(cell) != Some(other);
            let slip = Digit::all().find(is_new_slip).filter(|_| rng.chance(self.slips, 100));
            Action::Enter(cell, slip.unwrap_or(digit))
        });
        Some(Vec::from_iter(entry))
    }
}
