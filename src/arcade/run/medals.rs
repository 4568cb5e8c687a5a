//! Awarding medals as a round is played, and announcing them.

use super::state::Arcade;
use crate::{
    arcade::{
        game_list::GAMES,
        medals::award,
        navigation::{Layer, Reply},
        screens::MedalCase,
        world::World,
    },
    games::{Medal, Motion},
};

impl Arcade {
    pub(super) fn award_medals(&mut self) {
        let World { rounds, data, today, .. } = &mut self.world;
        for earned in rounds.current_mut().map(|round| award(round, data, *today)).unwrap_or_default() {
            self.toasts.add(earned, &self.world);
        }
    }

    /// Says whether the picture changed.
    pub(super) fn tick_toasts(&mut self) -> bool {
        let is_in_suspense = !self.toasts.is_empty()
            && self.stack.top().layer() == Layer::Round
            && self.world.round_status().is_some_and(|status| status.motion == Motion::Busy);
        self.toasts.tick(is_in_suspense, &mut self.feedback)
    }

    /// For the benchmark: gives whoever is playing every medal, in the lobby.
    pub fn grant_every_medal(&mut self) {
        for game in GAMES.iter().map(|game| game.info()) {
            let feat = |medal: &Medal| medal.measure.of(Some(medal.aim.figure()));
            let (table, feats) = (game.medals.table, Vec::from_iter(game.medals.table.iter().filter_map(feat)));
            self.world.data.edit_progress(game, move |progress| progress.medals.note(&feats, table, None));
        }
        // The lobby counts them when it is uncovered.
        self.open_medal_case();
        self.obey(Reply::Home);
    }

    pub fn open_medal_case(&mut self) {
        self.obey(Reply::open(MedalCase::new(GAMES[0].info(), &self.world)));
    }
}
