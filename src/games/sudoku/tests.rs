use serde_json::Value;

use super::*;
use crate::{
    games::erased,
    games::{Context, Driver, HELP_PICTURE, Session},
    input::{Bindings, Device},
    raster::Frame,
};

/// Lets the bot play a mode to its end, and calls `watch` after each tick.
fn watch_bot(mode: &'static Mode, mut watch: impl FnMut(&dyn Session, Context)) {
    let (settings, bindings, mut feedback) = (&Settings::default(), &Bindings::default(), Feedback::new(1));
    let audience = Audience::Spectator;
    let context = Context {
        settings,
        bindings,
        device: Device::Pad,
        audience,
        best: None,
        tally: None,
        has_clipboard: true,
        can_restart: true,
    };
    let dealing = erased::<Desk>().deal(&Deal { mode, seed: 1, settings }, &Value::Null);
    let mut session = std::iter::repeat_with(dealing).flatten().next().unwrap();
    for _ in 0..300 * TICKS_PER_SECOND {
        session.tick(Driver::Bot, context, &mut feedback);
        watch(&*session, context);
        if let Some(outcome) = session.rules().outcome() {
            return assert_eq!(outcome.ending, Ending::Won);
        }
    }
    panic!("the bot did not finish {}", mode.id);
}

#[test]
fn the_bot_wins_every_mode() {
    Desk::INFO.modes.iter().for_each(|mode| watch_bot(mode, |_, _| {}));
}

#[test]
fn a_picture_that_is_called_still_has_not_changed() {
    let (mut frame, mut last, mut still_ticks) = (Frame::default(), Frame::default(), 0);
    watch_bot(Desk::INFO.demo, |session, context| {
        session.draw(crate::games::Picture::Stage, context, &mut frame.canvas());
        if (session.status(context).motion == crate::games::Motion::Still) && session.rules().position().0 > 1 {
            assert!(frame.pixels() == last.pixels());
            still_ticks += 1;
        }
        std::mem::swap(&mut frame, &mut last);
    });
    assert!(still_ticks > 100);
}

#[test]
fn a_file_is_played_only_if_it_has_one_solution() {
    let import = |text: &str| (Desk::OWN_PUZZLES.unwrap().read)(text.as_bytes(), &Settings::default());
    let dealt = Sudoku::generate(Grade::Expert, 1, Leniency::Strict);
    let (puzzle, solution) = (dealt.givens().to_string(), dealt.solution().unwrap().to_string());
    assert_eq!(import(&puzzle), Ok(dealt));
    let cases = [
        (format!("{:.<81}", "12"), "the puzzle has more than one solution"),
        (format!("{:.<81}", "12345678.........9"), "the puzzle has no solution"),
        (format!("{:.<81}", "1........1"), "the puzzle has no solution: column 1 has 1 twice, in A1 and B1"),
        (solution, "the puzzle is already solved"),
        (puzzle[1..].to_owned(), "line 1: a puzzle needs 81 cells, and this has 80"),
    ];
    for (text, message) in cases {
        assert_eq!(import(&text), Err(message.to_owned()));
    }
}

#[test]
fn every_help_page_draws_its_picture() {
    for page in help::PAGES {
        let mut frame = Frame::default();
        (page.picture)(&mut frame.canvas().within(HELP_PICTURE));
        assert!(frame.pixels() != Frame::default().pixels(), "{}", page.title);
    }
}
