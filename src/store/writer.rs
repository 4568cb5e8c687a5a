//! The thread that does all writing.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicUsize, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use super::{
    backlog::{Backlog, Job},
    disk::Disk,
};
use crate::text::Language;

/// The pause before failed work is tried again is this many times as long as the try took, within the two bounds.
const PAUSE_PER_TRY: u32 = 50;
const SHORTEST_PAUSE: Duration = Duration::from_secs(1);
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

enum Message {
    /// With the language for the comments that it writes, and for word of its failure.
    Do(Job, Language),
    /// Answered, by being dropped, when all before it has been tried.
    Flush(mpsc::Sender<()>),
}

pub struct Writer {
    sender: Option<mpsc::Sender<Message>>,
    thread: Option<JoinHandle<()>>,
    load: Arc<Load>,
}

/// What the thread has yet to do.
#[derive(Default)]
struct Load {
    /// How many jobs are on their way to it, or waiting there.
    unfinished: AtomicUsize,
    /// Whether the disk has refused some of them.
    is_failing: AtomicBool,
}

impl Writer {
    pub fn start(disk: Arc<Disk>) -> Self {
        let (sender, receiver) = mpsc::channel();
        let load = Arc::new(Load::default());
        let shared = Arc::clone(&load);
        let thread = thread::spawn(move || serve(&disk, &receiver, &shared));
        Self { sender: Some(sender), thread: Some(thread), load }
    }

    pub fn push(&self, job: Job) {
        self.load.unfinished.fetch_add(1, Ordering::SeqCst);
        self.send(Message::Do(job, Language::spoken()));
    }

    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        self.send(Message::Flush(done));
        let _ = wait.recv();
    }

    /// Whether all that was pushed is on the disk.
    pub fn is_idle(&self) -> bool {
        self.load.unfinished.load(Ordering::SeqCst) == 0
    }

    pub fn is_failing(&self) -> bool {
        self.load.is_failing.load(Ordering::SeqCst)
    }

    fn send(&self, message: Message) {
        let _ = self.sender.as_ref().map(|sender| sender.send(message));
    }
}

impl Drop for Writer {
    /// Finishes what is queued.
    fn drop(&mut self) {
        self.flush();
        self.sender = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}

fn serve(disk: &Disk, receiver: &mpsc::Receiver<Message>, load: &Load) {
    let mut backlog = Backlog::default();
    let mut pause = Duration::MAX;
    loop {
        let first = match receiver.recv_timeout(pause) {
            Err(RecvTimeoutError::Disconnected) => return,
            received => received.ok(),
        };
        let (mut taken_on, mut flushes) = (backlog.len(), Vec::new());
        for message in first.into_iter().chain(receiver.try_iter()) {
            match message {
                Message::Do(job, language) => {
                    language.speak();
                    backlog.add(job);
                    taken_on += 1;
                }
                Message::Flush(done) => flushes.push(done),
            }
        }
        let took = work_off(&mut backlog, disk);
        load.unfinished.fetch_sub(taken_on - backlog.len(), Ordering::SeqCst);
        load.is_failing.store(backlog.len() > 0, Ordering::SeqCst);
        let must_retry = backlog.len() > 0 || disk.copies.are_owed();
        pause = if must_retry { (took * PAUSE_PER_TRY).clamp(SHORTEST_PAUSE, LONGEST_PAUSE) } else { Duration::MAX };
    }
}

/// Tries all that waits, under the lock. Gives the time that it took.
fn work_off(backlog: &mut Backlog, disk: &Disk) -> Duration {
    if backlog.len() == 0 && !disk.copies.are_owed() {
        return Duration::ZERO;
    }
    let _lock = disk.lock();
    let start = Instant::now();
    backlog.try_all(disk);
    disk.copies.make_owed();
    start.elapsed()
}
