//! The writes that wait: which replace which, which wait for which, and which may be given up.

use std::{collections::BTreeSet, io, path::PathBuf};

use super::disk::Disk;
use crate::text::files as text;

/// How many [`Role::Spare`] jobs wait for a disk that takes no writes. Older ones are given up.
pub const MAX_SPARE: usize = 256;

type Work = Box<dyn Fn(&Disk) -> io::Result<()> + Send>;

pub struct Job {
    /// Later work with the same key makes this needless.
    pub key: Option<PathBuf>,
    pub role: Role,
    pub work: Work,
}

#[derive(PartialEq, Eq)]
pub enum Role {
    Write,
    /// It writes something large that nothing else depends on, such as a replay.
    Spare,
    /// It changes this file, so it waits for earlier changes of it: a score is entered before it is signed.
    Edit(PathBuf),
    /// It waits for all earlier work: a save may go only once its score is safe.
    Delete,
}

#[derive(Default)]
pub struct Backlog {
    jobs: Vec<Job>,
    /// Whether the last try left work undone, as the player has been told.
    is_failing: bool,
}

impl Backlog {
    pub fn len(&self) -> usize {
        self.jobs.len()
    }

    pub fn add(&mut self, job: Job) {
        if job.key.is_some() {
            self.jobs.retain(|earlier| earlier.key != job.key);
        }
        self.jobs.push(job);
    }

    /// Does each job that can be done, in order, and tells the player when saving stops or starts working.
    pub fn try_all(&mut self, disk: &Disk) {
        let (mut first_error, mut stuck_files) = (None, BTreeSet::new());
        self.jobs.retain(|job| {
            match &job.role {
                Role::Delete if first_error.is_some() => return true,
                Role::Edit(file) if stuck_files.contains(file) => return true,
                _ => {}
            }
            let Err(error) = (job.work)(disk) else { return false };
            first_error.get_or_insert(error);
            if let Role::Edit(file) = &job.role {
                stuck_files.insert(file.clone());
            }
            true
        });
        self.give_up_oldest_spares();

        let folder = disk.folders.data.display().to_string();
        match (std::mem::replace(&mut self.is_failing, first_error.is_some()), first_error) {
            (false, Some(error)) => disk.notices.tell(text::SavingFailed { folder, reason: error.to_string() }.text()),
            (true, None) => disk.notices.tell(text::SAVING_WORKS_AGAIN.into()),
            _ => {}
        }
    }

    fn give_up_oldest_spares(&mut self) {
        let is_spare = |job: &Job| job.role == Role::Spare;
        let excess = self.jobs.iter().filter(|job| is_spare(job)).count().saturating_sub(MAX_SPARE);
        self.jobs.extract_if(.., |job| is_spare(job)).take(excess).for_each(drop);
    }
}
