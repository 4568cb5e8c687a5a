//! Each reader that we wrote, as a function of bytes that must never panic or
//! hang. `cargo fuzz` and the tests both call these.

use serde_json::Value;

use crate::{
    arcade::{Replay, SaveFile, game_list::GAMES, options},
    games::{Audience, Context, Driver, Picture, RESULT_PAGE, Session},
    input::{Bindings, Device, Edge, Input, Signal},
    raster::Frame,
    settings::Settings,
    store,
    synth::{Bank, Cue, Mixer, Performance, Tune},
    ui::Feedback,
};

/// A Sudoku file: all its puzzles, and then a game of the first.
pub fn puzzle(bytes: &[u8]) {
    assert!(crate::rules::sudoku::reader::Puzzles::new(bytes).count() > 0, "a file gives a puzzle or an error");
    for game in GAMES.iter() {
        if let Some(Ok(dealing)) = game.import(bytes, &Settings::default(), &Value::Null) {
            std::iter::repeat_with(dealing).flatten().take(1).for_each(|session| exercise(session, false));
        }
    }
}

/// A fumen, which must then be one that can be written.
pub fn fumen(bytes: &[u8]) {
    use crate::rules::blocks::fumen;
    if let Ok((text, pages)) = fumen::find(&String::from_utf8_lossy(bytes), fumen::MOST_BYTES) {
        assert_eq!(fumen::read(&text).as_ref(), Ok(&pages));
        assert!(fumen::write(&pages).is_ok());
    }
}

/// A list for `words solve`.
pub fn word_list(bytes: &[u8]) {
    let _ = crate::cli::words::parse_list(bytes, None);
}

/// A script, which is read but not run.
pub fn script(bytes: &[u8]) {
    crate::lines::Lines::new(bytes).flatten().for_each(|line| drop(crate::headless::parse_step(&line.text)));
}

/// Effects or a tune, and the first moments of the tune's sound.
pub fn sound(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let _ = Bank::parse(&text);
    if let Some(tune) = Tune::parse(&text).ok().filter(|_| bytes.len() < 300) {
        let (mut mixer, mut out) = (Mixer::new(8000), [[0.0; 2]; 2000]);
        mixer.cue(Cue::Music(Some(Performance::of(Box::leak(Box::new(tune))))));
        mixer.render(&mut out);
        assert!(out.as_flattened().iter().all(|sample| sample.abs() < 1.0), "the sound clips or is not a number");
    }
}

/// The settings file.
pub fn settings(bytes: &[u8]) {
    let _ = store::parse_settings(bytes, &options::all());
}

/// A save: a whole file, or its `data` as a forger would checksum it.
pub fn save(bytes: &[u8]) {
    let Some(file) = store::decode::<SaveFile>(bytes).ok().or_else(|| serde_json::from_slice(bytes).ok()) else {
        return;
    };
    let save = file.into_save(None);
    let Ok((game, mode)) = save.header.look_up() else { return };
    if let Ok(session) = game.restore(mode, &save.state, save.recording.as_ref(), &Value::Null) {
        exercise(session, false);
    }
}

/// A replay, likewise.
pub fn replay(bytes: &[u8]) {
    let Some(replay) = store::decode::<Replay>(bytes).ok().or_else(|| serde_json::from_slice(bytes).ok()) else {
        return;
    };
    let Ok((game, mode)) = replay.header.look_up() else { return };
    let _ = game.verify(mode, replay.header.seed, &replay.recording);
    if let Ok(mut session) = game.load(mode, &replay.recording) {
        session.seek(session.rules().position().1.saturating_sub(60));
        exercise(session, true);
    }
}

/// Plays on from a state that was accepted, and draws everything that can show it.
fn exercise(mut session: Box<dyn Session>, is_replay: bool) {
    let (settings, bindings) = (&Settings::default(), &Bindings::default());
    let context = Context::new(settings, bindings, Device::Pad, Audience::Player);
    let (mut feedback, mut frame) = (Feedback::new(0), Frame::default());
    session.draw(Picture::Stage, context, &mut frame.canvas());
    if !is_replay {
        session.tick(Driver::Resumption, context, &mut feedback);
    }
    for tick in 0..90 {
        let commands = session.status(context).commands;
        let command = commands[tick * 5 % commands.len()];
        let signals =
            [Edge::Pressed, Edge::Released].map(|edge| Signal::Command { command, edge, device: Device::Pad }).into();
        let input = Input { signals, held: Vec::new() }.alone();
        let driver = match tick {
            _ if is_replay => Driver::Recording,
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
