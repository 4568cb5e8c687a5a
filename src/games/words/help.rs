//! The illustrated pages of How to play.

use std::iter::repeat;

use super::{
    layout::{duel::small_row, help as layout},
    view::{
        panels::{ON_PAPER, Panel},
        tiles::{self, Face},
    },
};
use crate::{
    games::HelpPage,
    raster::{Canvas, Color, Point, palette::*},
    rules::words::{Word, mark},
    settings::Settings,
    text::{words as text, words_duel},
    ui::theme::BODY,
};

pub const PAGES: &[HelpPage] = &[
    HelpPage { title: text::HELP_MARKS_TITLE, text: text::HELP_MARKS, picture: draw_won_round },
    HelpPage { title: text::HELP_REPEATS_TITLE, text: text::HELP_REPEATS, picture: draw_repeated_letters },
    HelpPage { title: text::HELP_HARD_TITLE, text: text::HELP_HARD, picture: draw_hard_mode },
    HelpPage { title: text::HELP_POINTS_TITLE, text: text::HELP_POINTS, picture: draw_hints },
    HelpPage { title: words_duel::HELP_TITLE, text: words_duel::HELP, picture: draw_duel },
];

fn draw_won_round(canvas: &mut Canvas) {
    for (guess, at) in ["cloud", "train", "print"].into_iter().zip(layout::WON_ROUND_GUESSES) {
        draw_guess(canvas, guess, "print", at);
    }
    draw_note(canvas, &text::HELP_FOUND_IN_THREE, layout::WON_ROUND_NOTE, LIME);
}

fn draw_repeated_letters(canvas: &mut Canvas) {
    let at = layout::ONE_MARKED_EXAMPLE;
    draw_note(canvas, &text::HELP_IF_ABIDE, at.answer, CLOUD);
    draw_guess(canvas, "speed", "abide", at.guess);
    draw_note(canvas, &text::HELP_ONE_MARKED, at.explanation, GOLD);

    let at = layout::EXACT_FIRST_EXAMPLE;
    draw_note(canvas, &text::HELP_IF_THOSE, at.answer, CLOUD);
    draw_guess(canvas, "geese", "those", at.guess);
    draw_note(canvas, &text::HELP_EXACT_FIRST, at.explanation, LIME);
}

fn draw_hard_mode(canvas: &mut Canvas) {
    draw_guess(canvas, "train", "print", layout::HARD_FIRST_GUESS);
    tiles::draw_word(canvas, word("point"), repeat(Face::Plain), layout::HARD_REFUSED_GUESS);
    draw_note(canvas, &text::HELP_HARD_REFUSED, layout::HARD_REFUSED_NOTE, BLUSH);
    draw_guess(canvas, "print", "print", layout::HARD_TAKEN_GUESS);
    draw_note(canvas, &text::HELP_HARD_TAKEN, layout::HARD_TAKEN_NOTE, LIME);
}

fn draw_hints(canvas: &mut Canvas) {
    draw_note(canvas, &text::HELP_FIRST_HINT, layout::FIRST_HINT_NOTE, CLOUD);
    Panel::Paper.draw(canvas, layout::FIRST_HINT_SLIP);
    canvas.label(&text::HELP_MEANING_OF_PRINT, layout::FIRST_HINT_SLIP.offset(0, -1), ON_PAPER);

    draw_note(canvas, &text::HELP_SECOND_HINT, layout::SECOND_HINT_NOTE, CLOUD);
    let row = [Some('p'), None, None, None, None].map(|letter| Face::Empty.tile(letter));
    tiles::draw_row(canvas, row.len(), row, layout::SECOND_HINT_ROW);
}

/// The second board finishes later, and wins with a try fewer.
fn draw_duel(canvas: &mut Canvas) {
    let boards = [
        (["slate", "crony", "brown", "frown"].as_slice(), words_duel::HELP_FIRST, CLOUD),
        (["cloud", "train", "print"].as_slice(), words_duel::HELP_STOLEN, LIME),
    ];
    for ((guesses, note, color), (corner, note_area)) in boards.into_iter().zip(layout::DUEL_BOARDS) {
        for (row, guess) in (0..).zip(guesses) {
            let marks = mark(guess.as_bytes(), guesses[guesses.len() - 1].as_bytes());
            tiles::draw_small_word(canvas, word(guess), &marks, small_row(corner, row), &Settings::default());
        }
        canvas.paragraph(&note, note_area, BODY.color(color).centered());
    }
}

fn word(letters: &str) -> Word {
    letters.parse().expect("the help's examples are words")
}

fn draw_guess(canvas: &mut Canvas, guess: &str, answer: &str, at: Point) {
    let marks = mark(guess.as_bytes(), answer.as_bytes());
    tiles::draw_word(canvas, word(guess), marks.into_iter().map(|mark| Face::of(Some(mark), &Settings::default())), at);
}

fn draw_note(canvas: &mut Canvas, note: &str, at: Point, color: Color) {
    canvas.text(note, at, BODY.color(color).centered());
}
