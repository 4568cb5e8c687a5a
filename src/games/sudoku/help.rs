//! The help pages. Their pictures are corners of real games.

use std::sync::LazyLock;

use super::{
    art::{self, Plate},
    cues::Effects,
    diagram::Diagram,
    info, layout, own_game,
    sheet::Picture,
};
use crate::{
    games::{HELP_PICTURE, HelpPage},
    raster::{Canvas, Font, Rect, TextStyle, palette::*},
    rules::{
        Rules,
        sudoku::{Action, Cell, Grade, Leniency, Sudoku, coach::Coach, logic::Effort},
    },
    ui::theme::{self, Icon},
};

pub const PAGES: &[HelpPage] = &[
    HelpPage {
        title: crate::text::Message::todo("The rules"),
        text: crate::text::Message::todo(
            "Fill the grid so that every row, every column and every box of nine holds each digit from 1 to 9.\n\n\
               Printed digits are given, and stay. Yours are checked at once: a tick if right, a cross if wrong.\n\n\
               The third mistake ends the game, unless you play Relaxed. There is one solution, and you never \
               need to guess.\n\n\
               With a stick, confirm a cell to jump to the keypad, and confirm again on a digit.",
        ),
        picture: draw_rules,
    },
    HelpPage {
        title: crate::text::Message::todo("Notes"),
        text: crate::text::Message::todo(
            "Turn Notes on, and digits are pencilled in small. On a keyboard you can hold Shift instead.\n\n\
               Fill pencils in every digit that could still go in every blank. A right digit rubs itself out of the \
               notes in its row, column and box.\n\n\
               Undo goes back as far as you like, but returns no mistake or hint.",
        ),
        picture: draw_notes,
    },
    HelpPage {
        title: crate::text::Message::todo("Hints"),
        text: crate::text::Message::todo(
            "A hint finds a wrong digit, or else teaches the simplest next step. You have three.\n\n\
               Green and blue candidates make the pattern, and crossed-out red ones can go. On a solid link, one \
               end must be true. On a dashed link, both cannot be.\n\n\
               Reveal spends a hint on the selected cell instead.",
        ),
        picture: draw_hint,
    },
    HelpPage {
        title: crate::text::Message::todo("Grades"),
        text: crate::text::Message::todo(
            "A puzzle is graded by the hardest step that it needs, not by how few digits it has. Its rating is \
               shown beside its grade.\n\n\
               To play a puzzle from elsewhere, choose Your own, enter its givens and choose Play. It is refused \
               unless it has exactly one solution.",
        ),
        picture: draw_grades,
    },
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
    let window = Rect::around(HELP_PICTURE.center(), 208, 208);
    let mut canvas = canvas.within(window);
    let picture =
        Picture { game: &game, cursor, has_guides: true, preview: None, diagram, effects: &Effects::default() };
    picture.draw(&mut canvas.shifted(-layout::GRID.x, -layout::GRID.y));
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

fn draw_hint(canvas: &mut Canvas) {
    draw_corner(&STUCK.0, &[], None, Some(&STUCK.1), canvas);
}

fn draw_grades(canvas: &mut Canvas) {
    const NEEDS: [&str; 5] = [
        "To 1.5: hidden singles",
        "To 2.3: any singles",
        "To 3.9: pointing, pairs, fish",
        "To 6.1: wings and rectangles",
        "Above that: chains",
    ];
    for ((rank, grade), needs) in (0..).zip(Grade::ALL).zip(NEEDS) {
        let card = Rect::new(10, 8 + 41 * rank, HELP_PICTURE.w - 18, 40);
        art::plate(canvas, Plate::Card, card);
        canvas.text(&info::mode(grade).title, card.origin().offset(8, 9), TextStyle::new(Font::Bold, RUST));
        canvas.text(needs, card.origin().offset(8, 25), TextStyle::new(Font::Small, COCOA));
        for star in 0..=rank {
            theme::icon(canvas, Icon::Star, card.origin().offset(card.w - 15 - 13 * star, 14), ORANGE);
        }
    }
}
