//! The thread that does all writing.

use std::{
    collections::VecDeque,
    io,
    path::PathBuf,
    sync::{Arc, mpsc},
    thread::{self, JoinHandle},
};

use super::disk::Disk;
use crate::text::files as text;

/// How much failed work is kept for when the disk takes writes again.
const MAX_FAILED: usize = 256;

type Work = Box<dyn Fn(&Disk) -> io::Result<()> + Send>;

pub struct Job {
    /// Later work with the same key makes this needless.
    pub key: Option<PathBuf>,
    /// It deletes something, so it waits while any earlier work has failed: a save may go only once its score is safe.
    pub deletes: bool,
    pub work: Work,
}

enum Message {
    Do(Job),
    /// Answered, by being dropped, when all before it has been tried.
    Flush(mpsc::Sender<()>),
}

pub struct Writer {
    sender: Option<mpsc::Sender<Message>>,
    thread: Option<JoinHandle<()>>,
}

impl Writer {
    pub fn start(disk: Arc<Disk>) -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender: Some(sender), thread: Some(thread::spawn(move || serve(&disk, &receiver))) }
    }

    pub fn push(&self, job: Job) {
        self.send(Message::Do(job));
    }

    pub fn flush(&self) {
        let (done, wait) = mpsc::channel();
        self.send(Message::Flush(done));
        let _ = wait.recv();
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

fn serve(disk: &Disk, receiver: &mpsc::Receiver<Message>) {
    let mut jobs: VecDeque<Job> = VecDeque::new();
    while let Ok(first) = receiver.recv() {
        let mut waiting = Vec::new();
        for message in std::iter::once(first).chain(receiver.try_iter()) {
            match message {
                Message::Do(job) => {
                    jobs.retain(|earlier| job.key.is_none() || earlier.key != job.key);
                    jobs.push_back(job);
                }
                Message::Flush(done) => waiting.push(done),
            }
        }
        let _lock = disk.lock();
        // What fails is tried again with the next message.
        let mut has_failed = false;
        jobs.retain(|job| {
            if job.deletes && has_failed {
                return true;
            }
            let Err(error) = (job.work)(disk) else { return false };
            let (folder, reason) = (disk.folders.data.display().to_string(), error.to_string());
            disk.notify("writing", text::SavingFailed { folder, reason }.text());
            has_failed = true;
            true
        });
        jobs.drain(..jobs.len().saturating_sub(MAX_FAILED));
    }
}
