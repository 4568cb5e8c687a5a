//! Runs the program that `--bot` names, for the window or for a script. It speaks the Tetris Bot Protocol.
//!
//! The console gives [`Order`]s, and gets [`News`] back as a tick's input. All waiting is done here.

mod command;
mod pipes;
#[cfg(test)]
mod tests;

use std::{
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use serde_json::{Value, json};

use crate::input::program::{Breakdown, News, Order};
pub use command::split;
pub use pipes::Said;
#[cfg(any(test, fuzzing))]
pub use pipes::read as read_message;
use pipes::{Failure, Pipes};

/// A script's ticks take no time, so a program that has not found a move yet is given this before it is asked again.
const MORE_THOUGHT: Duration = Duration::from_millis(20);

/// How long a program may take.
#[derive(Clone, Copy)]
pub struct Patience {
    /// To say who it is, and again to say that it is ready.
    pub to_start: Duration,
    pub to_move: Duration,
}

impl Patience {
    pub const USUAL: Self = Self { to_start: Duration::from_secs(10), to_move: Duration::from_secs(5) };
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    Info,
    Ready,
    Suggestion,
}

struct Run {
    pipes: Pipes,
    /// Known once it has been greeted.
    name: Option<String>,
    is_thinking: bool,
    /// What it owes, and by when.
    awaited: Option<(Answer, Instant)>,
}

pub struct BotProcess {
    words: Vec<String>,
    patience: Patience,
    /// None after a failure, until the next match starts it again.
    run: Option<Run>,
    news: Option<News>,
    /// Each waits for an earlier run to end.
    closing: Vec<JoinHandle<()>>,
}

impl BotProcess {
    /// Starts the program at once, so that a mistake in the command is found before any match.
    pub fn start(words: Vec<String>, patience: Patience) -> Result<Self, String> {
        Ok(Self { run: Some(Run::new(&words)?), words, patience, news: None, closing: Vec::new() })
    }

    pub fn obey(&mut self, order: Order) {
        let patience = self.patience;
        let done = match (order, &mut self.run) {
            (Order::Greet, _) => self.greet(),
            (Order::Dismiss(_), _) => return self.close(),
            (_, None) => Ok(()),
            (Order::Start(message), Some(run)) => run.start(message),
            (Order::Tell(message), Some(run)) => run.pipes.send(message),
            (Order::Suggest, Some(run)) => run.ask(json!({"type": "suggest"}), Answer::Suggestion, patience.to_move),
            (Order::Stop, Some(run)) => run.stop(),
        };
        self.note(done.map(|()| None));
    }

    /// What has come of the orders so far, without waiting.
    #[cfg_attr(not(feature = "platform"), allow(dead_code))]
    pub fn poll(&mut self) -> Option<News> {
        let is_greeted = |run: &&mut Run| run.name.is_some() || run.awaited.is_some();
        if let Some(run) = self.run.as_mut().filter(is_greeted).filter(|_| self.news.is_none()) {
            let heard = run.hear(Duration::ZERO, self.patience);
            self.note(heard);
        }
        self.news.take()
    }

    /// The same, after waiting for any answer that is owed. A script's match is then the same on any machine.
    pub fn wait(&mut self) -> Option<News> {
        while let Some(run) = &mut self.run
            && let Some((_, deadline)) = run.awaited
        {
            let heard = run.hear(deadline.saturating_duration_since(Instant::now()), self.patience);
            self.note(heard);
        }
        if self.news == Some(News::Moves(Vec::new())) {
            thread::sleep(MORE_THOUGHT);
        }
        self.news.take()
    }

    /// A program that still owes a move, or that has gone since its last match, is started afresh.
    fn greet(&mut self) -> Result<(), Failure> {
        self.news = None;
        let is_spoilt = |run: &Run| match run.awaited {
            Some((answer, _)) => answer == Answer::Suggestion,
            None => run.name.is_some() && run.pipes.from.try_recv().is_ok(),
        };
        if self.run.as_ref().is_some_and(is_spoilt) {
            self.close();
        }
        let run = match self.run.take() {
            Some(run) => run,
            None => Run::new(&self.words).map_err(|cause| (Breakdown::Died, cause))?,
        };
        let run = self.run.insert(run);
        match (run.awaited, &run.name) {
            (Some(_), _) => {}
            (None, Some(name)) => self.news = Some(News::Ready(name.clone())),
            (None, None) => run.awaited = Some((Answer::Info, Instant::now() + self.patience.to_start)),
        }
        run.stop()
    }

    fn note(&mut self, heard: Result<Option<News>, Failure>) {
        match heard {
            Ok(None) => {}
            Ok(news) => self.news = news,
            Err((breakdown, cause)) => {
                self.close();
                self.news = Some(News::Failed(breakdown, cause));
            }
        }
    }

    fn close(&mut self) {
        self.closing.retain(|thread| !thread.is_finished());
        self.closing.extend(self.run.take().map(|run| run.pipes.close()));
    }
}

impl Drop for BotProcess {
    fn drop(&mut self) {
        self.close();
        self.closing.drain(..).for_each(|thread| drop(thread.join()));
    }
}

impl Run {
    fn new(words: &[String]) -> Result<Self, String> {
        Ok(Self { pipes: Pipes::open(words)?, name: None, is_thinking: false, awaited: None })
    }

    fn ask(&mut self, question: Value, answer: Answer, within: Duration) -> Result<(), Failure> {
        self.awaited = Some((answer, Instant::now() + within));
        self.pipes.send(question)
    }

    fn start(&mut self, message: Value) -> Result<(), Failure> {
        self.stop()?;
        self.is_thinking = true;
        self.pipes.send(message)
    }

    fn stop(&mut self) -> Result<(), Failure> {
        if std::mem::take(&mut self.is_thinking) { self.pipes.send(json!({"type": "stop"})) } else { Ok(()) }
    }

    /// Takes one message, if it comes within `wait`.
    fn hear(&mut self, wait: Duration, patience: Patience) -> Result<Option<News>, Failure> {
        let Ok(said) = self.pipes.from.recv_timeout(wait) else {
            let (owed, allowed) = match self.awaited.filter(|&(_, deadline)| Instant::now() >= deadline) {
                None => return Ok(None),
                Some((Answer::Info, _)) => ("info", patience.to_start),
                Some((Answer::Ready, _)) => ("ready", patience.to_start),
                Some((Answer::Suggestion, _)) => ("suggestion", patience.to_move),
            };
            return Err((Breakdown::Hung, format!("it sent no `{owed}` within {} s", allowed.as_secs_f32())));
        };
        match (said?, self.awaited.take().map(|(answer, _)| answer)) {
            (Said::Info(name), Some(Answer::Info)) => {
                self.name = Some(name);
                let rules = json!({"type": "rules", "randomizer": "seven_bag"});
                self.ask(rules, Answer::Ready, patience.to_start).map(|()| None)
            }
            (Said::Ready, Some(Answer::Ready)) => Ok(self.name.clone().map(News::Ready)),
            (Said::Suggestion(moves), Some(Answer::Suggestion)) => Ok(Some(News::Moves(moves))),
            _ => Err((Breakdown::Garbled, "it sent a message out of turn".into())),
        }
    }
}
