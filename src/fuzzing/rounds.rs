//! The readers that give a round, which is then played and drawn.

use serde_json::Value;

use crate::{
    arcade::{
        Replay, SaveFile,
        game_list::{self, GAMES},
    },
    games::{Audience, Context, Deal, Driver, Picture, RESULT_PAGE, Session, deal_at_once, review::REVIEW_PICTURE},
    input::{Bindings, Device, Edge, Input, Signal},
    raster::Frame,
    settings::Settings,
    store::{self, Document},
    ui::Feedback,
};

/// The games and modes that take pasted text.
const TAKE_PASTES: [(&str, &str); 2] = [("blocks", "practice"), ("sudoku", "custom")];
const REVIEW_TICKS: usize = 60;
const MOVES_SHOWN: usize = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Play,
    Watch,
}

/// A Sudoku file: all its puzzles, and then a game of the first.
pub fn puzzle(bytes: &[u8]) {
    assert!(crate::rules::sudoku::reader::Puzzles::new(bytes).count() > 0, "a file gives a puzzle or an error");
    for game in GAMES.iter() {
        if let Some(Ok(dealing)) = game.import(bytes, &Settings::default(), &Value::Null) {
            exercise(deal_at_once(dealing), Purpose::Play);
        }
    }
}

/// The clipboard: a queue, a fumen with its pages and quizzes, or a Sudoku.
pub fn paste(bytes: &[u8]) {
    let (settings, bindings) = (&Settings::default(), &Bindings::default());
    let context = Context::new(settings, bindings, Device::Keyboard, Audience::Player);
    let signals = vec![Signal::Pasted(String::from_utf8_lossy(bytes).into())];
    let input = Input { signals, held: Vec::new() }.alone();
    for (game, mode) in TAKE_PASTES {
        let (game, mode) = game_list::look_up(game, Some(mode)).expect("the game has that mode");
        let mut session = deal_at_once(game.deal(&Deal::new(mode, 0, settings), &Value::Null));
        session.tick(Driver::People(&input), context, &mut Feedback::new(0));
        exercise(session, Purpose::Play);
    }
}

/// A save: a whole file, or its `data` as a forger would checksum it.
pub fn save(bytes: &[u8]) {
    let Some(file) = document::<SaveFile>(bytes) else {
        return;
    };
    let save = file.into_save(None);
    let Ok((game, mode)) = save.header.look_up() else { return };
    if let Ok(session) = game.restore(mode, &save.state, save.recording.as_ref(), &Value::Null) {
        exercise(session, Purpose::Play);
    }
}

/// A replay, likewise.
pub fn replay(bytes: &[u8]) {
    let Some(replay) = document::<Replay>(bytes) else {
        return;
    };
    let Ok((game, mode)) = replay.header.look_up() else { return };
    let _ = game.verify(mode, replay.header.seed, &replay.recording);
    if let Ok(mut session) = game.load(mode, &replay.recording) {
        session.seek(session.rules().position().1.saturating_sub(60));
        exercise(session, Purpose::Watch);
    }
}

/// The first ticks of a replay's review, and all that it then shows.
pub fn review(bytes: &[u8]) {
    let Some(replay) = document::<Replay>(bytes) else { return };
    let Ok((game, mode)) = replay.header.look_up() else { return };
    let Some(Ok(mut review)) = game.review(mode, &replay.recording, 0) else { return };
    for _ in 0..REVIEW_TICKS {
        match review.think() {
            Ok(false) => {}
            Ok(true) => break,
            Err(_) => return,
        }
    }
    review.figures();
    let mut frame = Frame::default();
    for index in 0..review.judgements().len().min(MOVES_SHOWN) {
        review.account(index);
        review.report(index);
        review.draw(index, 0, &Settings::default(), &mut frame.canvas().within(REVIEW_PICTURE));
    }
}

fn document<T: Document>(bytes: &[u8]) -> Option<T> {
    store::decode(bytes).ok().or_else(|| serde_json::from_slice(bytes).ok())
}

/// Plays on from a state that was accepted, and draws everything that can show it.
fn exercise(mut session: Box<dyn Session>, purpose: Purpose) {
    let (settings, bindings) = (&Settings::default(), &Bindings::default());
    let context = Context::new(settings, bindings, Device::Pad, Audience::Player);
    let (mut feedback, mut frame) = (Feedback::new(0), Frame::default());
    session.draw(Picture::Stage, context, &mut frame.canvas());
    if purpose == Purpose::Play {
        session.tick(Driver::Resumption, context, &mut feedback);
    }
    for tick in 0..90 {
        let commands = session.status(context).commands;
        let command = commands[tick * 5 % commands.len()];
        let signals =
            [Edge::Pressed, Edge::Released].map(|edge| Signal::Command { command, edge, device: Device::Pad }).into();
        let input = Input { signals, held: Vec::new() }.alone();
        let driver = match tick {
            _ if purpose == Purpose::Watch => Driver::Recording,
            ..45 => Driver::People(&input),
            _ => Driver::Bot,
        };
        session.tick(driver, context, &mut feedback);
    }
    session.draw(Picture::Stage, context, &mut frame.canvas());
    session.draw(Picture::Miniature, context, &mut frame.canvas());
    let _ = session.category();
    if session.rules().outcome().is_some() {
        session.remembering(settings)(&mut Value::Null);
        session.summary(0, settings);
        session.draw(Picture::Result, context, &mut frame.canvas());
        for page in 0..session.result_pages(context).len() {
            session.draw(Picture::ResultPage(page), context, &mut frame.canvas().within(RESULT_PAGE));
        }
    }
}
