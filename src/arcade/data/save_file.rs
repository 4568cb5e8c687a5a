//! A save on disk: a small file that is replaced, and for a long round a journal of its earlier actions.

use std::{
    collections::{HashMap, HashSet},
    io,
    path::Path,
};

use serde::{Deserialize, Serialize};
use serde_json::{Value, value::RawValue};

use super::round_files::{ROUND_MIGRATIONS, RoundHeader, Save};
use crate::{
    games::{Mark, Piece, Recording},
    store::{Document, Journal, Migration, Store},
};

#[derive(Clone, Serialize, Deserialize)]
pub struct SaveFile {
    ticket: RoundHeader,
    order: u64,
    state: Box<RawValue>,
    /// A recording that is all here.
    tape: Option<Recording>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    journal: Option<Journalled>,
}

/// A recording whose pieces are in the journal.
#[derive(Clone, Serialize, Deserialize)]
struct Journalled {
    /// Where they end.
    to: Mark,
    rest: Recording,
}

impl Document for SaveFile {
    const FORMAT: &'static str = "pentacade-save";
    const MIGRATIONS: &[Migration] = ROUND_MIGRATIONS;
}

impl SaveFile {
    fn of(save: &Save) -> Self {
        let (tape, journal) =
            match save.recording.as_ref().filter(|tape| tape.is_whole()).map(Recording::without_pieces) {
                Some((to, whole)) if to == Mark::default() => (Some(whole), None),
                Some((to, rest)) => (None, Some(Journalled { to, rest })),
                None => (None, None),
            };
        Self { ticket: save.header.clone(), order: save.order, state: save.state.clone(), tape, journal }
    }

    /// The `journal` is not read until its actions are needed, which is first on the writing thread.
    pub fn into_save(self, journal: Option<Journal>) -> Save {
        let journalled = self.journal.map(|Journalled { to, rest }| {
            rest.with_pieces(to, Box::new(move || journal.and_then(|journal| read_pieces(&journal, to))))
        });
        Save { header: self.ticket, order: self.order, state: self.state, recording: journalled.or(self.tape) }
    }

    /// A game or a mode that a later release added is no damage.
    fn check(&self) -> Result<(), String> {
        let save = self.clone().into_save(None);
        if save.header.look_up().is_ok() { save.open(&Value::Null).map(drop) } else { Ok(()) }
    }
}

/// The save in a file, if it is of a mode that this release has and its rules allow it.
pub fn read(store: &Store, name: &Path) -> Option<Save> {
    let file = store.read(name, SaveFile::check).filter(|file| file.ticket.look_up().is_ok())?;
    Some(file.into_save(store.journal(name)))
}

/// Only its order, which takes much less time.
pub fn read_order(store: &Store, name: &Path) -> Option<u64> {
    store.read::<SaveFile>(name, |_| Ok(())).map(|file| file.order)
}

pub fn put(store: &Store, name: &Path, save: Save) {
    store.put_with_journal(name, move |journal| write(&save, journal));
}

fn write(save: &Save, journal: &Journal) -> io::Result<()> {
    let file = SaveFile::of(save);
    if !journal.may_change::<SaveFile>() {
        return journal.write_document(&file);
    }
    match save.recording.as_ref().and_then(Recording::pieces).filter(|_| file.journal.is_some()) {
        Some(pieces) => {
            // The game matters more than its replay, so it is saved even if the journal has to be tried again.
            let appended = journal.append(&missing_from(journal, pieces));
            journal.write_document(&file).and(appended)
        }
        // Any journal is that of the round which this one replaces.
        None => journal.write_document(&file).map(|()| journal.remove()),
    }
}

/// Those of `pieces` that the journal does not hold, in order.
fn missing_from<'a>(journal: &Journal, pieces: impl DoubleEndedIterator<Item = &'a Piece> + Clone) -> Vec<&'a Piece> {
    // As a rule it ends with one of the last few, and then it has all before that one.
    let end = journal.last_entry().filter(Piece::is_sound).map(|piece| piece.to);
    if let Some(count) = pieces.clone().rev().position(|piece| Some(piece.to) == end) {
        let mut missing: Vec<&Piece> = pieces.rev().take(count).collect();
        missing.reverse();
        return missing;
    }
    // It is new, or a kill or another running copy has been at it.
    let held: HashSet<Mark> = journal.entries().filter(Piece::is_sound).map(|piece| piece.to).collect();
    pieces.filter(|piece| !held.contains(&piece.to)).collect()
}

/// Follows the marks back from `end`, past any pieces that are of no save or of another copy's.
fn read_pieces(journal: &Journal, end: Mark) -> Option<Vec<Piece>> {
    let mut by_end: HashMap<Mark, Piece> =
        journal.entries().filter(Piece::is_sound).map(|piece| (piece.to, piece)).collect();
    let (mut pieces, mut mark) = (Vec::new(), end);
    while mark != Mark::default() {
        let Some(piece) = by_end.remove(&mark) else {
            journal.report_loss();
            return None;
        };
        mark = piece.from;
        pieces.push(piece);
    }
    pieces.reverse();
    Some(pieces)
}
