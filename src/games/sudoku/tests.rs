use serde_json::Value;

use super::{
    SudokuGame,
    deal::{OWN_PUZZLES, own_game},
    help,
    info::INFO,
    layout::lesson as layout,
    result,
    view::{
        lesson::{Lesson, TITLE},
        slide::{Slide, Stage},
    },
    wording::{self, Shown},
};
use crate::{
    games::{Audience, Context, Deal, Driver, HELP_PICTURE, Mode, Motion, Picture, Session, erased},
    input::{Bindings, Device},
    raster::Frame,
    rules::{
        Ending, Rules, TICKS_PER_SECOND,
        sudoku::{
            Action, Grade, Grid, Leniency, Sudoku,
            coach::{Advice, Coach},
            logic::{
                Effort,
                tests::{SPECIMENS, linked_twice},
            },
            reader,
        },
    },
    settings::Settings,
    ui::Feedback,
};

/// Lets the bot play a mode to its end, and calls `watch` after each tick.
fn watch_bot(mode: &'static Mode, mut watch: impl FnMut(&dyn Session, Context)) {
    let (settings, bindings, mut feedback) = (&Settings::default(), &Bindings::default(), Feedback::new(1));
    let context = Context::new(settings, bindings, Device::Pad, Audience::Spectator);
    let dealing = erased::<SudokuGame>().deal(&Deal::new(mode, 1, settings), &Value::Null);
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

/// The next hint at each of its stages, and then at each link if it is a chain.
fn next_lessons(game: &Sudoku) -> Vec<Lesson> {
    let advice = Coach::new(game).work(game, Effort::MAX).unwrap();
    let mut stages = vec![Stage::Where];
    while let Some(next) = advice.step().map(|step| stages[stages.len() - 1].next(step)) {
        if stages.contains(&next) {
            break;
        }
        stages.push(next);
    }
    stages.into_iter().map(|stage| Lesson::new(advice.clone(), stage, game, true)).collect()
}

#[test]
fn the_bot_wins_every_mode() {
    INFO.modes.iter().for_each(|mode| watch_bot(mode, |_, _| {}));
}

#[test]
fn a_picture_that_is_called_still_has_not_changed() {
    let (mut frame, mut last, mut still_ticks) = (Frame::default(), Frame::default(), 0);
    watch_bot(INFO.demo, |session, context| {
        session.draw(Picture::Stage, context, &mut frame.canvas());
        if session.status(context).motion == Motion::Still && session.rules().position().0 > 1 {
            assert!(frame.pixels() == last.pixels());
            still_ticks += 1;
        }
        std::mem::swap(&mut frame, &mut last);
    });
    assert!(still_ticks > 100);
}

#[test]
fn a_file_is_played_only_if_it_has_one_solution() {
    let import = |text: &str| {
        let dealer = (OWN_PUZZLES.read)(text.as_bytes(), &Settings::default())?;
        Ok(std::iter::repeat_with(dealer).flatten().next().unwrap())
    };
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
fn an_extreme_puzzle_from_a_file_is_rated_over_several_ticks() {
    let dealer = (OWN_PUZZLES.read)(SPECIMENS[8].1.as_bytes(), &Settings::default()).unwrap();
    let (ticks, game) =
        (0..).zip(std::iter::repeat_with(dealer)).find_map(|(ticks, game)| Some((ticks, game?))).unwrap();
    assert!(ticks > 5 && game.rating().and_then(|rating| rating.grade()) == Some(Grade::Extreme));
}

#[test]
fn a_puzzle_that_is_pasted_or_typed_is_refused_in_a_whole_sentence() {
    let cases = [
        (String::new(), "No puzzle was found: one is a line of 81 cells, or nine rows of nine."),
        ("\n".repeat(1200) + "12.45.7.", "Line 1201: a row needs 9 cells, and this has 8."),
        ("12.45.7.z".to_owned(), "Line 1: 'z' is neither a digit nor a blank."),
        ("12.45.7.9\n".repeat(2), "Line 1: a grid needs 9 rows, and the one that starts here has 2."),
        ("z".repeat(70_000), "Line 1 is longer than 64 KB."),
    ];
    for (pasted, sentence) in cases {
        let error = reader::first_position(pasted.as_bytes()).unwrap_err();
        assert_eq!(wording::read_error(&error, Shown::Alone), sentence);
    }
    let clash = format!("{:.<81}", "11").parse::<Grid>().unwrap().solve().unwrap_err();
    assert_eq!(wording::flaw(clash, Shown::Alone), "The puzzle has no solution: row A has 1 twice, in A1 and A2.");
}

#[test]
fn hints_alone_solve_a_puzzle_and_every_lesson_fits_its_card() {
    let grades = [Grade::Hard, Grade::Expert, Grade::Master];
    let dealt =
        grades.into_iter().flat_map(|grade| (0..12).map(move |seed| Sudoku::generate(grade, seed, Leniency::Strict)));
    let hardest = SPECIMENS.map(|(_, puzzle)| own_game(puzzle.parse().unwrap(), Leniency::Strict).unwrap());
    for mut game in dealt.chain(hardest) {
        while game.outcome().is_none() {
            let lessons = next_lessons(&game);
            assert!(matches!(lessons[0].advice, Advice::Step(..)), "{} needed a guess", game.givens());
            for Lesson { card, slide, .. } in &lessons {
                let fits = card.h <= layout::TALLEST_CARD.h && TITLE.width(&slide.title) <= layout::BODY.w;
                assert!(fits, "{}", slide.words);
            }
            game.apply(&lessons[0].advice.action(&game).unwrap()).unwrap();
        }
        assert_eq!(game.mistakes(), []);
    }
}

#[test]
fn sets_that_are_linked_twice_are_told_as_two() {
    let (step, board) = linked_twice();
    let words = |stage| Slide::of_step(stage, &step, &board, &Grid::EMPTY).words;
    assert!(words(Stage::Drawing).contains("One is A1 and A2, and the other B1."), "{}", words(Stage::Drawing));
    assert!(words(Stage::Link(3)).starts_with("That is the set that we began with, so it has the 3"));
}

#[test]
fn the_shared_result_can_be_pasted_back_in_as_its_puzzle() {
    let mut game = Sudoku::generate(Grade::Easy, 1, Leniency::Relaxed);
    for cell in game.givens().blanks() {
        game.apply(&Action::Reveal(cell)).unwrap();
    }
    let shared = result::summary::of(&game, &INFO.modes[0]).share_text.unwrap();
    assert_eq!(shared, format!("Pentacade Sudoku, Easy, rated 1.2: solved in 0:00\n{}", game.givens()));
    assert_eq!(reader::first_position(shared.as_bytes()).unwrap().givens, *game.givens());
}

#[test]
fn every_help_page_draws_its_picture() {
    for page in help::PAGES {
        let mut frame = Frame::default();
        (page.picture)(&mut frame.canvas().within(HELP_PICTURE));
        assert!(frame.pixels() != Frame::default().pixels(), "{}", page.title);
    }
}
