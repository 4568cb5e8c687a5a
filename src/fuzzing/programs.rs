//! Both ends of the Tetris Bot Protocol, and the command that starts a bot.

use tbp::FrontendMessage;

use crate::{
    bot_process::{self, Said},
    lines::Lines,
    rules::blocks::{
        Blocks, Goal, ProgramName, Terms,
        bot::protocol::{Told, read_kind, read_move},
    },
};

/// The text of `--bot`, which is read but not run.
pub fn command(bytes: &[u8]) {
    let words = bot_process::split(&String::from_utf8_lossy(bytes));
    assert!(words != Ok(Vec::new()), "a command names a program");
}

/// What an outside program says to us, with its moves played in the game that seed 0 deals.
pub fn bot_messages(bytes: &[u8]) {
    let mut game = Told::of(&Blocks::new(Terms::new(Goal::Marathon), 0).players()[0]);
    for line in Lines::new(bytes).map_while(Result::ok) {
        match bot_process::read_message(&line.text) {
            Ok(Some(Said::Info(name))) => assert!(String::from(ProgramName::from(name)).is_ascii()),
            Ok(Some(Said::Suggestion(moves))) => _ = moves.iter().any(|chosen| game.play_if_legal(chosen).is_ok()),
            Ok(Some(Said::Ready) | None) | Err(_) => {}
        }
    }
}

/// What a front end says to our bot. Thinking is slow, so it is asked for a move only at the end.
pub fn front_end_messages(bytes: &[u8]) {
    let mut game = None;
    for line in Lines::new(bytes).map_while(Result::ok) {
        match (serde_json::from_str(&line.text), &mut game) {
            (Ok(FrontendMessage::Start(start)), game) => *game = Told::new(start).ok(),
            (Ok(FrontendMessage::Play(play)), Some(game)) => _ = read_move(play.mv).and_then(|mv| game.play(mv)),
            (Ok(FrontendMessage::NewPiece(new)), Some(game)) => game.queue.extend(read_kind(new.piece)),
            _ => {}
        }
    }
    if let Some(mut game) = game
        && let Some(best) = game.suggest()
    {
        assert_eq!(game.play(best), Ok(()), "the bot's own move is legal");
    }
}
