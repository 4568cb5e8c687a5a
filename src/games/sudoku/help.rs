//! The help pages. Their pictures are corners of real games.

use std::sync::LazyLock;

use super::{
    assets::Plate,
    cues::effects::Effects,
    deal::own_game,
    duel,
    info::modes,
    layout::{help as layout, paper::GRID},
    view::{
        diagram::Diagram,
        paper::{Aids, Paper},
        parts,
    },
};
use crate::{
    games::HelpPage,
    raster::{Canvas, Font, TextStyle, palette::*},
    rules::{
        Rules,
        sudoku::{Action, Cell, Cells, Colour, Grade, Leniency, Link, Marking, Sudoku, coach::Coach, logic::Effort},
    },
    text::{sudoku as text, sudoku_tools as tools},
    ui::theme::{self, Icon},
};

pub const PAGES: &[HelpPage] = &[
    HelpPage { title: text::HELP_RULES_TITLE, text: text::HELP_RULES, picture: draw_rules },
    HelpPage { title: text::HELP_NOTES_TITLE, text: text::HELP_NOTES, picture: draw_notes },
    HelpPage { title: text::HELP_HINTS_TITLE, text: text::HELP_HINTS, picture: draw_hints },
    HelpPage { title: text::HELP_GRADES_TITLE, text: text::HELP_GRADES, picture: draw_grades },
    HelpPage { title: tools::HELP_HANDS_TITLE, text: tools::HELP_HANDS, picture: draw_selection },
    HelpPage { title: tools::HELP_TOOLS_TITLE, text: tools::HELP_TOOLS, picture: draw_tools },
    duel::help::PAGE,
];

/// Its first step that is not a single lies in the four boxes that the pictures show.
const EXAMPLE: &str = ".4.3....2....14..6..1.5.....9372.1...1.....2...2.9186.....6.9..7..98....1....2.5.";

/// The example as it is dealt.
static DEALT: LazyLock<Sudoku> =
    LazyLock::new(|| own_game(EXAMPLE.parse().expect("it is a grid"), Leniency::Relaxed).expect("it is a puzzle"));

/// The example once singles have run out, and the lesson that it then needs.
static STUCK: LazyLock<(Sudoku, Diagram)> = LazyLock::new(|| {
    let mut game = DEALT.clone();
    loop {
        let advice = Coach::new(&game).work(&game, Effort::MAX).expect("the example is unfinished");
        match advice.action(&game) {
            Some(entry @ Action::Enter(..)) => game.apply(&entry).expect("advice is lawful"),
            _ => break (game.clone(), Diagram::new(&advice, &game)),
        };
    }
});

/// The top left four boxes, after `actions`.
fn draw_corner(
    game: &Sudoku,
    actions: &[Action],
    cursor: Option<Cell>,
    diagram: Option<&Diagram>,
    canvas: &mut Canvas,
) {
    let mut game = game.clone();
    for action in actions {
        game.apply(action).expect("the example allows it");
    }
    let mut canvas = canvas.within(layout::GRID_CORNER);
    let paper =
        Paper { game: &game, cursor, has_highlights: true, preview: None, diagram, effects: &Effects::default() };
    paper.draw(&mut canvas.shifted(-GRID.x, -GRID.y));
}

fn draw_rules(canvas: &mut Canvas) {
    let blanks: Vec<Cell> = DEALT.entries().blanks().filter(|cell| cell.row() < 6 && cell.column() < 6).collect();
    let (wrong, right) = (blanks[blanks.len() - 2], blanks.iter().copied().step_by(4));
    let slip = DEALT.solution().and_then(|solution| solution.get(Cell::at(wrong.row(), 8)));
    let actions: Vec<Action> = right.map(Action::Reveal).chain(slip.map(|digit| Action::Enter(wrong, digit))).collect();
    draw_corner(&DEALT, &actions, Some(blanks[4]), None, canvas);
}

fn draw_notes(canvas: &mut Canvas) {
    let cursor = Cell::all().skip(10).find(|&cell| DEALT.givens().get(cell).is_some());
    draw_corner(&DEALT, &[Action::FillNotes], cursor, None, canvas);
}

fn draw_hints(canvas: &mut Canvas) {
    draw_corner(&STUCK.0, &[], None, Some(&STUCK.1), canvas);
}

fn draw_selection(canvas: &mut Canvas) {
    let mut game = DEALT.clone();
    let selected = game.entries().blanks() & Cell::at(1, 1).units()[0].cells();
    let digit = game.entries().candidates(Cell::at(1, 1)).next().expect("it is a blank");
    let selected: Cells = selected.filter(|&cell| game.entries().candidates(cell).has(digit)).collect();
    game.apply(&Action::Mark(Marking::Notes(selected.collect(), digit))).expect("they are blanks");
    let (cursor, effects) = (selected.last(), &Effects::default());
    Paper { game: &game, cursor, has_highlights: false, preview: None, diagram: None, effects }
        .draw_with(&Aids { selected, ..Aids::NONE }, &mut canvas.within(layout::GRID_CORNER).shifted(-GRID.x, -GRID.y));
}

fn draw_tools(canvas: &mut Canvas) {
    let [a, b, c, d] = [(0, 4), (2, 3), (4, 3), (4, 0)].map(|(row, column)| {
        let cell = Cell::at(row, column);
        (cell, DEALT.entries().candidates(cell).last().expect("it is a blank"))
    });
    let markings = [
        Marking::Link(Link { from: a, to: b, is_strong: true }),
        Marking::Link(Link { from: b, to: c, is_strong: false }),
        Marking::Link(Link { from: c, to: d, is_strong: true }),
        Marking::Candidates(vec![a.0], a.1, Colour::Green),
        Marking::Corners(vec![Cell::at(5, 0), Cell::at(5, 1)], d.1),
        Marking::Cells(vec![Cell::at(0, 0), Cell::at(1, 0)], Colour::Blue),
        Marking::Cells(vec![Cell::at(1, 2)], Colour::Orange),
    ];
    let actions = Vec::from_iter([Action::FillNotes].into_iter().chain(markings.map(Action::Mark)));
    draw_corner(&DEALT, &actions, None, None, canvas);
}

fn draw_grades(canvas: &mut Canvas) {
    let techniques = [
        text::HELP_GRADE_EASY,
        text::HELP_GRADE_MEDIUM,
        text::HELP_GRADE_HARD,
        text::HELP_GRADE_EXPERT,
        text::HELP_GRADE_MASTER,
        text::HELP_GRADE_EXTREME,
    ];
    for ((rank, grade), techniques) in (0..).zip(Grade::ALL).zip(techniques) {
        let card = layout::grade_card(rank);
        parts::plate(canvas, Plate::Card, card);
        canvas.text(&modes::of(grade).title, layout::grade_title(card), TextStyle::new(Font::Bold, RUST));
        canvas.text(&techniques, layout::grade_techniques(card), TextStyle::new(Font::Small, COCOA));
        for star in 0..=rank {
            theme::icon(canvas, Icon::Star, layout::grade_star(card, star), ORANGE);
        }
    }
}
