//! The illustrated pages of How to play.

use super::{
    tiles::{self, Face},
    view::{Frame, SLIP_TEXT},
};
use crate::settings::Settings;
use crate::{
    games::{HELP_PICTURE, HelpPage},
    raster::{Canvas, Color, Point, Rect, palette::*},
    rules::words::{Word, mark},
    ui::theme::BODY,
};

const MIDDLE: i32 = HELP_PICTURE.w / 2;

pub const PAGES: &[HelpPage] = &[
    HelpPage {
        title: crate::text::Message::todo("Find the word"),
        text: crate::text::Message::todo(
            "You have six tries, and each must be a real word. Every letter gets a mark.\n\n\
               A square tile is exact: the right letter in the right place.\n\n\
               A round tile is present: the word has that letter somewhere else.\n\n\
               A sunken tile is absent.\n\n\
               The answer is a common word, and never a plural or a name.",
        ),
        picture: |canvas| {
            for (row, guess) in (0..).zip(["cloud", "train", "print"]) {
                draw_guess(canvas, guess, "print", 40 + 38 * row);
            }
            draw_note(canvas, "Found in three", 166, LIME);
        },
    },
    HelpPage {
        title: crate::text::Message::todo("Repeated letters"),
        text: crate::text::Message::todo(
            "Exact letters are marked first. Each other letter of the answer then marks at most one tile, \
               from left to right.\n\n\
               So a second E that comes up absent means that the word has only one.\n\n\
               The keyboard always shows the best that you know of each letter.",
        ),
        picture: |canvas| {
            draw_note(canvas, "If the word is ABIDE", 22, CLOUD);
            draw_guess(canvas, "speed", "abide", 40);
            draw_note(canvas, "one E is marked", 80, GOLD);
            draw_note(canvas, "If the word is THOSE", 124, CLOUD);
            draw_guess(canvas, "geese", "those", 142);
            draw_note(canvas, "the exact E comes first", 182, LIME);
        },
    },
    HelpPage {
        title: crate::text::Message::todo("Hard mode"),
        text: crate::text::Message::todo(
            "Every guess must use what you have found.\n\n\
               An exact letter stays in its place. A present letter must appear again, and if two of a letter \
               were marked, you must use both.\n\n\
               A guess that is refused costs nothing.",
        ),
        picture: |canvas| {
            draw_guess(canvas, "train", "print", 24);
            tiles::draw_word(canvas, word("point"), [Face::Plain; 5], Point::new(MIDDLE, 76));
            draw_note(canvas, "Letter 2 must be R", 115, BLUSH);
            draw_guess(canvas, "print", "print", 146);
            draw_note(canvas, "R stays; T, I and N are used", 185, LIME);
        },
    },
    HelpPage {
        title: crate::text::Message::todo("Points, hints and the coach"),
        text: crate::text::Message::todo(
            "A win scores 1,000, and 1,000 more for each try you did not need. Speed adds up to 600.\n\n\
               The first hint gives the word's meaning, and the second shows one letter in its place. \
               Each halves your score.\n\n\
               After the round, choose Coach to see how many answers each guess left, what the coach would \
               have played, and whether it was skill or luck.",
        ),
        picture: |canvas| {
            draw_note(canvas, "First hint", 34, CLOUD);
            let slip = Rect::around(Point::new(MIDDLE, 64), 200, 23);
            Frame::Slip.draw(canvas, slip);
            canvas.label("To put words on paper with ink", slip.offset(0, -1), SLIP_TEXT);
            draw_note(canvas, "Second hint", 118, CLOUD);
            for place in 0..5 {
                canvas.sprite(Face::Empty.tile((place == 0).then_some('p')), Point::new(MIDDLE - 84 + 34 * place, 136));
            }
        },
    },
];

fn word(text: &str) -> Word {
    text.parse().expect("the help's examples are words")
}

fn draw_guess(canvas: &mut Canvas, guess: &str, answer: &str, y: i32) {
    let faces =
        mark(guess.as_bytes(), answer.as_bytes()).into_iter().map(|mark| Face::of(Some(mark), &Settings::default()));
    tiles::draw_word(canvas, word(guess), faces, Point::new(MIDDLE, y));
}

fn draw_note(canvas: &mut Canvas, note: &str, y: i32, color: Color) {
    canvas.text(note, Point::new(MIDDLE, y), BODY.color(color).centered());
}
