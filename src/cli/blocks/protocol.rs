//! The Tetris Bot Protocol: one JSON message a line, on standard input and output.

use std::{
    io::{Write, stdin, stdout},
    path::Path,
};

use serde::Deserialize;
use serde_json::Value;
use tbp::{BotMessage, FrontendMessage, bot_msg};

use crate::{
    cli::{Failure, io},
    lines::Lines,
    rules::blocks::bot::protocol::{Told, read_kind, read_move, write_move},
};

const KNOWN_MESSAGES: [&str; 7] = ["rules", "start", "suggest", "play", "new_piece", "stop", "quit"];

pub fn serve() -> Result<(), Failure> {
    let version = env!("CARGO_PKG_VERSION").to_owned();
    send(bot_msg::Info::new("Pentacade".into(), version, "The Pentacade authors".into(), Vec::new()).into())?;
    let mut game = None;
    for line in Lines::new(stdin()) {
        let line = line.map_err(|error| Failure::in_file(Path::new("-"), error))?;
        let message = parse(&line.text);
        let awaits_suggestion = matches!(message, Ok(Some(FrontendMessage::Suggest(_))));
        let answer = match message {
            Ok(Some(FrontendMessage::Quit(_))) => break,
            Ok(Some(message)) => answer(message, &mut game),
            Ok(None) => Ok(None),
            Err(reason) => Err(reason),
        };
        match answer {
            Ok(reply) => reply.map_or(Ok(()), send)?,
            Err(reason) => {
                io::warn(format_args!("line {}: {reason}", line.number));
                // Left unanswered, the front end would wait for ever.
                if awaits_suggestion {
                    send(bot_msg::Suggestion::new(Vec::new()).into())?;
                }
            }
        }
    }
    Ok(())
}

fn send(message: BotMessage) -> Result<(), Failure> {
    Ok(writeln!(stdout(), "{}", serde_json::json!(message))?)
}

/// Gives nothing for a blank line or a message of an unknown type.
fn parse(line: &str) -> Result<Option<FrontendMessage>, String> {
    if line.trim().is_empty() {
        return Ok(None);
    }
    let mut json: Value = serde_json::from_str(line).map_err(|error| format!("not JSON: {error}"))?;
    let name = json["type"].as_str().ok_or("the message has no `type`")?.to_owned();
    if !KNOWN_MESSAGES.contains(&name.as_str()) {
        return Ok(None);
    }
    // The bot guesses at no piece beyond the queue, so it can play under a randomizer that it has not heard of.
    json.as_object_mut().map(|fields| fields.remove("randomizer"));
    FrontendMessage::deserialize(json).map(Some).map_err(|error| format!("bad `{name}` message: {error}"))
}

fn answer(message: FrontendMessage, game: &mut Option<Told>) -> Result<Option<BotMessage>, String> {
    const NOT_STARTED: &str = "no game has been started";
    match message {
        FrontendMessage::Rules(_) => return Ok(Some(bot_msg::Ready::new().into())),
        FrontendMessage::Suggest(_) => {
            let best = game.as_ref().ok_or(NOT_STARTED)?.suggest();
            return Ok(Some(bot_msg::Suggestion::new(best.map(write_move).into_iter().collect()).into()));
        }
        FrontendMessage::Start(start) => {
            // A start that is refused must not leave the last game to be played on.
            *game = None;
            *game = Some(Told::new(start)?);
        }
        FrontendMessage::Play(play) => game.as_mut().ok_or(NOT_STARTED)?.play(read_move(play.mv)?)?,
        FrontendMessage::NewPiece(new) => game.as_mut().ok_or(NOT_STARTED)?.queue.push_back(read_kind(new.piece)?),
        FrontendMessage::Stop(_) => *game = None,
        _ => {}
    }
    Ok(None)
}
