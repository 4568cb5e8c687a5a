//! The illustrated pages of How to play.

use std::iter::repeat;

use super::{
    controls::quick::{GROUPS, QuickKeys},
    cues::Effects,
    layout::{
        duel::small_row,
        help as layout,
        keyboard::WIDEST_TRAY,
        stage,
        tiles::{KEY, SMALL_PITCH, TILE, TILE_PITCH, span},
    },
    view::{
        caps::Caps,
        panels::{ON_PAPER, Panel},
        quick,
        revealed::{self, Known},
        tiles::{self, Face},
    },
};
use crate::{
    games::HelpPage,
    raster::{Canvas, Color, Point, Rect, palette::*},
    rules::{
        Rules,
        words::{Action, Round, Word, mark},
    },
    settings::Settings,
    text::{words as text, words_duel, words_play},
    ui::theme::BODY,
};

pub const PAGES: &[HelpPage] = &[
    HelpPage { title: text::HELP_MARKS_TITLE, text: text::HELP_MARKS, picture: draw_won_round },
    HelpPage { title: text::HELP_REPEATS_TITLE, text: text::HELP_REPEATS, picture: draw_repeated_letters },
    HelpPage { title: text::HELP_HARD_TITLE, text: text::HELP_HARD, picture: draw_hard_mode },
    HelpPage { title: text::HELP_POINTS_TITLE, text: text::HELP_POINTS, picture: draw_hints },
    HelpPage { title: words_play::HELP_TYPING_TITLE, text: words_play::HELP_TYPING, picture: draw_typing },
    HelpPage { title: words_play::HELP_QUAD_TITLE, text: words_play::HELP_QUAD, picture: draw_quad },
    HelpPage { title: words_play::HELP_EVASIVE_TITLE, text: words_play::HELP_EVASIVE, picture: draw_evasive },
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

fn draw_typing(canvas: &mut Canvas) {
    let row = [Some('p'), None, Some('i'), None, Some('t')];
    let tile = |letter: Option<char>| letter.map_or(Face::Empty, |_| Face::Plain).tile(letter);
    tiles::draw_row(canvas, row.len(), row.map(tile), layout::GAPS_ROW);
    for (place, _) in (0..).zip(row).filter(|(_, letter)| letter.is_none()) {
        let at = layout::GAPS_ROW.offset(place * TILE_PITCH - span(row.len()) / 2, 0);
        canvas.fill(stage::gap(Rect::new(at.x, at.y, TILE, TILE)), CLOUD);
    }
    draw_note(canvas, &words_play::HELP_GAPS, layout::GAPS_NOTE, CLOUD);

    let caps = Caps { known: Known::OneBoard(Default::default()), has_hint: true, settings: &Settings::default() };
    let (keys, tray) = (QuickKeys { open: Some(GROUPS[0]) }, Rect::around(WIDEST_TRAY.center(), 170, WIDEST_TRAY.h));
    let shift = layout::QUICK_KEYS_SHIFT;
    quick::draw(&keys, true, &caps, tray, CYANS, &mut canvas.shifted(shift.x, shift.y));
    draw_note(canvas, &words_play::HELP_QUICK_KEYS, layout::QUICK_KEYS_NOTE, CLOUD);
}

fn draw_quad(canvas: &mut Canvas) {
    let mut round = Round::quad(["print", "cloud", "trade", "motor"].map(word)).expect("the four words differ");
    for guess in ["cloud", "train"] {
        guess.chars().map(Action::Type).chain([Action::Submit]).for_each(|action| drop(round.apply(&action)));
    }
    let settings = &Settings::default();
    for (answer, corner) in round.answers().zip(layout::QUAD_BOARDS) {
        for (row, &guess) in round.guesses_at(answer).iter().enumerate() {
            tiles::draw_small_word(
                canvas,
                guess,
                &round.marks_against(answer, row),
                small_row(corner, row as i32),
                settings,
            );
        }
    }
    let caps = Caps { known: revealed::known(&round, &Effects::default()), has_hint: false, settings };
    for (index, letter) in (0..).zip("train".chars()) {
        caps.draw(
            canvas,
            Action::Type(letter),
            KEY.offset(layout::QUAD_KEYS.x + index * (KEY.w + 2), layout::QUAD_KEYS.y),
        );
    }
    draw_note(canvas, &words_play::HELP_QUAD_KEYS, layout::QUAD_NOTE, CLOUD);
}

fn draw_evasive(canvas: &mut Canvas) {
    let mut round =
        Round::evasive(Vec::from(["fight", "light", "might", "night", "right"].map(word))).expect("they are in order");
    draw_note(canvas, &words_play::HELP_EVASIVE_WORDS, layout::EVASIVE_NOTE, CLOUD);
    for (row, guess) in ["light", "frown", "might"].into_iter().enumerate() {
        guess.chars().map(Action::Type).chain([Action::Submit]).for_each(|action| drop(round.apply(&action)));
        let at = layout::EVASIVE_BOARD.offset(0, row as i32 * layout::EVASIVE_ROW_PITCH);
        tiles::draw_small_word(canvas, word(guess), &round.marks(row), at, &Settings::default());
        let left = if round.is_won() { 0 } else { round.words_left().map_or(0, <[_]>::len) };
        let style = BODY.color(if round.is_won() { LIME } else { CLOUD });
        canvas.text(
            &words_play::HelpWordsLeft { left }.text(),
            at.offset(guess.len() as i32 * SMALL_PITCH + 12, 3),
            style,
        );
    }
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
