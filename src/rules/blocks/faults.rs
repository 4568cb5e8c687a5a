//! Which placements a player takes too many presses to reach.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Kind, Piece, Spin,
    board::Board,
    reach::{Placement, Reach},
};
use crate::rules::Invalid;

/// In the drill a fault adds this to a placement's weight, and a clean first try takes one away.
const FAULT_WEIGHT: u8 = 3;
const HEAVIEST: u8 = 12;
/// A game with faults takes away this part of every weight, so that old habits fade.
const FADING_PART: u8 = 4;
/// Above the 162 placements that there are.
const MOST_PLACEMENTS: usize = 200;

/// How much trouble each placement has given lately, by a name such as `T3e`: its kind, column and facing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Faults(BTreeMap<String, u8>);

impl Faults {
    fn name(piece: Piece) -> String {
        format!("{}{}{}", piece.kind.letter(), piece.x, ['n', 'e', 's', 'w'][piece.facing as usize])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn weight(&self, piece: Piece) -> u8 {
        self.0.get(&Self::name(piece)).map_or(0, |&weight| weight.min(HEAVIEST))
    }

    pub(super) fn set(&mut self, piece: Piece, weight: u8) {
        let name = Self::name(piece);
        if self.0.len() < MOST_PLACEMENTS || self.0.contains_key(&name) {
            self.0.insert(name, weight.min(HEAVIEST));
        }
    }

    /// An attempt in the drill.
    pub(super) fn note(&mut self, piece: Piece, is_clean: bool) {
        let weight = self.weight(piece);
        self.set(piece, if is_clean { weight.saturating_sub(1) } else { weight + FAULT_WEIGHT });
    }

    /// A fault in a game counts against the placement that covers the same cells on an empty field.
    pub(super) fn count(&mut self, piece: Piece) {
        let on_the_floor = piece.moved(0, -piece.bottom());
        if let Some(same) = placements_of(piece.kind).into_iter().find(|it| it.piece.covers(on_the_floor)) {
            self.set(same.piece, self.weight(same.piece) + 1);
        }
    }

    /// Takes each weight that `later` has.
    pub fn update(&mut self, later: &Self) {
        self.0.extend(later.0.clone());
        self.0.retain(|_, weight| *weight > 0);
    }

    /// Adds the faults that were counted in a game.
    pub fn learn_from(&mut self, game: &Self) {
        if game.is_empty() {
            return;
        }
        for Placement { piece, .. } in placements() {
            let weight = self.weight(piece);
            self.set(piece, weight - weight / FADING_PART + game.weight(piece));
        }
        self.0.retain(|_, weight| *weight > 0);
    }

    pub(super) fn validate(&self) -> Result<(), Invalid> {
        Invalid::unless(self.0.len() <= MOST_PLACEMENTS, "too many faults are counted")
    }
}

/// Every placement on an empty field.
pub(super) fn placements() -> Vec<Placement> {
    Kind::ALL.into_iter().flat_map(placements_of).collect()
}

fn placements_of(kind: Kind) -> Vec<Placement> {
    let mut all = Vec::new();
    Reach::new(&Board::default(), Piece::spawned(kind))
        .for_each(|found| all.push(Placement { spin: Spin::None, ..found }));
    all
}
