//! Rows that are on their way to a player.

use serde::{Deserialize, Serialize};

use super::COLUMNS;
use crate::rules::{Handicap, Invalid, Rng};

/// Ticks in which an attack can only be cancelled, before it may rise.
pub(super) const WARNING: u32 = 30;
/// The most rows that rise after one piece.
const MOST_AT_ONCE: usize = 8;
/// More than this could not be survived anyway.
const MOST_INCOMING: u32 = 60;
/// Each level of a handicap stops one row in this many.
const SHARES: u32 = 4;

/// The rows of one attack, which share their hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Volley {
    rows: u8,
    hole: u8,
    /// Ticks until it may rise.
    wait: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Garbage {
    incoming: Vec<Volley>,
    last_hole: u8,
    rng: Rng,
    /// The part of a row that has got past a handicap, in quarters. Without it, single rows would all be stopped.
    #[serde(default, skip_serializing_if = "is_zero")]
    seepage: u32,
}

fn is_zero(&count: &u32) -> bool {
    count == 0
}

impl Garbage {
    pub(super) fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed, "blocks.garbage");
        Self { incoming: Vec::new(), last_hole: rng.below(COLUMNS) as u8, rng, seepage: 0 }
    }

    pub fn incoming(&self) -> u32 {
        self.incoming.iter().map(|volley| u32::from(volley.rows)).sum()
    }

    /// The incoming rows that would rise if a piece locked now and cleared nothing, but for the limit.
    pub fn ready(&self) -> u32 {
        self.incoming.iter().filter(|volley| volley.wait == 0).map(|volley| u32::from(volley.rows)).sum()
    }

    /// Any column but the last one given.
    pub(super) fn next_hole(&mut self) -> usize {
        let hole = (usize::from(self.last_hole) + 1 + self.rng.below(COLUMNS - 1)) % COLUMNS;
        self.last_hole = hole as u8;
        hole
    }

    /// How many of an attack's `rows` get past a `handicap`.
    pub(super) fn pass_shield(&mut self, rows: u32, handicap: Handicap) -> u32 {
        let shares = self.seepage + rows * (SHARES - handicap.level() as u32);
        self.seepage = shares % SHARES;
        shares / SHARES
    }

    pub(super) fn receive(&mut self, rows: u32, wait: u32) {
        let rows = rows.min(MOST_INCOMING - self.incoming()) as u8;
        if rows > 0 {
            let hole = self.next_hole() as u8;
            self.incoming.push(Volley { rows, hole, wait });
        }
    }

    /// Spends `attack` on the oldest rows first, and returns what is left of it.
    pub(super) fn cancel(&mut self, mut attack: u32) -> u32 {
        while attack > 0 && self.take_row().is_some() {
            attack -= 1;
        }
        attack
    }

    /// Takes the rows that rise now, and gives the hole of each.
    pub(super) fn take_ready(&mut self) -> Vec<usize> {
        (0..MOST_AT_ONCE.min(self.ready() as usize)).filter_map(|_| self.take_row()).collect()
    }

    fn take_row(&mut self) -> Option<usize> {
        let volley = self.incoming.first_mut()?;
        let hole = volley.hole.into();
        volley.rows -= 1;
        self.incoming.retain(|volley| volley.rows > 0);
        Some(hole)
    }

    pub(super) fn tick(&mut self) {
        for volley in &mut self.incoming {
            volley.wait = volley.wait.saturating_sub(1);
        }
    }

    pub(super) fn validate(&self) -> Result<(), Invalid> {
        let is_sound =
            |volley: &Volley| volley.rows > 0 && usize::from(volley.hole) < COLUMNS && volley.wait <= WARNING;
        let is_short = self.incoming.len() <= MOST_INCOMING as usize && self.incoming() <= MOST_INCOMING;
        Invalid::unless(self.seepage < SHARES, "over a row of garbage has seeped past a handicap")?;
        Invalid::unless(is_short, "over 60 rows of garbage are incoming")?;
        Invalid::unless(self.incoming.iter().all(is_sound), "incoming garbage has no rows, no hole or too long a wait")
    }
}
