//! Every mode in turn, with any options and any line-up that it takes.

use crate::{
    arcade::{
        game_list::{GAMES, GameRef},
        run::Arcade,
    },
    games::Mode,
    rules::{Entrant, Handicap, Lineup, Rng, Strength},
};

pub fn all_modes() -> impl Iterator<Item = (GameRef, &'static Mode)> {
    GAMES.iter().flat_map(|&game| game.info().modes.iter().map(move |mode| (game, mode)))
}

/// Random input alone would seldom reach the last modes of a menu.
#[derive(Default)]
pub struct Rota {
    waiting: Vec<(GameRef, &'static Mode)>,
}

impl Rota {
    /// No mode comes up again until every other has.
    pub fn next(&mut self, rng: &mut Rng) -> (GameRef, &'static Mode) {
        if self.waiting.is_empty() {
            self.waiting.extend(all_modes());
        }
        self.waiting.swap_remove(rng.below(self.waiting.len()))
    }
}

pub fn choose_any_options(arcade: &mut Arcade, mode: &Mode, rng: &mut Rng) {
    for option in mode.options {
        let (least, most) = option.kind.bounds();
        arcade.set(option, rng.between(least, most));
    }
}

/// As few people as `mode` allows, among any bots, with any handicaps.
pub fn any_lineup(mode: &Mode, rng: &mut Rng) -> Lineup {
    let seats = rng.between(mode.players as i32, mode.most_seats() as i32) as usize;
    let entrant = |seat| Entrant {
        bot: rng.pick(&Strength::ALL).copied().filter(|_| seat > 0 && mode.seating.has_bots),
        handicap: mode.seating.handicaps.and(rng.pick(&Handicap::ALL).copied()).unwrap_or_default(),
        ..Entrant::PERSON
    };
    Lineup::of(&Vec::from_iter((0..seats).map(entrant)))
}
