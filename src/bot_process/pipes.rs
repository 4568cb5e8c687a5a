//! One run of a program, with a thread on each of its pipes so that it can hold nothing up.

use std::{
    io::{Read, Write},
    process::{Child, Command, Stdio},
    sync::mpsc::{Receiver, SyncSender, TrySendError, sync_channel},
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use crate::{input::program::Breakdown, lines::Lines};

/// The messages that may wait in each direction.
const BACKLOG: usize = 64;
/// Moves past these in a suggestion are not looked at.
const MOST_MOVES: usize = 100;
/// How much of what a program said is quoted in a message.
const QUOTED: usize = 60;
/// How long it has to quit by itself.
const GRACE: Duration = Duration::from_millis(500);

pub type Failure = (Breakdown, String);

pub enum Said {
    /// With its name.
    Info(String),
    Ready,
    Suggestion(Vec<Value>),
}

pub struct Pipes {
    child: Child,
    to: SyncSender<Value>,
    /// A failure is the last thing on it.
    pub from: Receiver<Result<Said, Failure>>,
}

impl Pipes {
    /// Its standard error is ours.
    pub fn open(words: &[String]) -> Result<Self, String> {
        let (program, arguments) = words.split_first().ok_or("the command is empty")?;
        let spawned = Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.map_err(|error| format!("cannot start `{program}`: {error}"))?;
        let (mut stdin, stdout) = child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let ((to, unsent), (heard, from)) = (sync_channel::<Value>(BACKLOG), sync_channel(BACKLOG));
        thread::spawn(move || unsent.iter().try_for_each(|message| stdin.write_all(format!("{message}\n").as_bytes())));
        thread::spawn(move || heard.send(Err(listen(stdout, &heard))).is_ok());
        Ok(Self { child, to, from })
    }

    /// A program that has gone is noticed by its silence, since it may have had last words.
    pub fn send(&self, message: Value) -> Result<(), Failure> {
        match self.to.try_send(message) {
            Err(TrySendError::Full(_)) => Err((Breakdown::Hung, "it does not read its input".into())),
            Ok(()) | Err(TrySendError::Disconnected(_)) => Ok(()),
        }
    }

    /// Asks it to quit, and ends it if it does not.
    pub fn close(self) -> JoinHandle<()> {
        let _ = self.send(json!({"type": "quit"}));
        let (mut child, from, deadline) = (self.child, self.from, Instant::now() + GRACE);
        thread::spawn(move || {
            while matches!(child.try_wait(), Ok(None)) && Instant::now() < deadline {
                thread::sleep(Duration::from_millis(5));
            }
            let _ = child.kill().and_then(|()| child.wait());
            drop(from);
        })
    }
}

/// Passes on what the program says, until that goes wrong.
fn listen(output: impl Read, heard: &SyncSender<Result<Said, Failure>>) -> Failure {
    for line in Lines::new(output) {
        match line.map_err(|error| (Breakdown::Garbled, error.to_string())).and_then(|line| read(&line.text)) {
            Ok(None) => {}
            Ok(Some(said)) => {
                if heard.send(Ok(said)).is_err() {
                    break;
                }
            }
            Err(failure) => return failure,
        }
    }
    (Breakdown::Died, "it stopped running, or closed its output".into())
}

/// Gives nothing for a blank line or a message of an unknown type.
pub fn read(line: &str) -> Result<Option<Said>, Failure> {
    let garbled = |what| (Breakdown::Garbled, format!("{what}: {}", quoted(line)));
    if line.trim().is_empty() {
        return Ok(None);
    }
    let json: Value = serde_json::from_str(line).map_err(|_| garbled("this is not JSON"))?;
    Ok(Some(match json["type"].as_str().ok_or_else(|| garbled("this has no `type`"))? {
        "info" => Said::Info(json["name"].as_str().unwrap_or_default().into()),
        "ready" => Said::Ready,
        "suggestion" => {
            let moves = json["moves"].as_array().ok_or_else(|| garbled("this has no `moves`"))?;
            Said::Suggestion(moves.iter().take(MOST_MOVES).cloned().collect())
        }
        "error" => {
            return Err((Breakdown::Refused, format!("it gave the error {}", quoted(&json["reason"].to_string()))));
        }
        _ => return Ok(None),
    }))
}

fn quoted(text: &str) -> String {
    text.chars().filter(|character| !character.is_control()).take(QUOTED).collect()
}
