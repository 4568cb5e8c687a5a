//! Recording an arcade run. Its rounds are not recorded one by one.

use jiff::civil::Date;

use super::lifecycle::Rounds;
use crate::{
    arcade::{
        data::{End, Entry, NO_INITIALS, PlayerData, RoundResult},
        game_list::GameRef,
    },
    games::RUN,
    rules::{Ending, Outcome},
};

impl Rounds {
    /// Drops the run's last round, enters the run in its table, and gives the id that it has there.
    pub fn finish_run(
        &mut self,
        game: GameRef,
        score: u64,
        ticks: u32,
        practice: bool,
        data: &mut PlayerData,
        today: Date,
    ) -> u64 {
        self.discard();
        let (info, host) = (game.info(), data.person());
        let round = self.header(info, &RUN, None, data).id;
        let outcome = Outcome { ending: Ending::Lost, score, ticks, assisted: false };
        let (player, initials) = (host.id(), NO_INITIALS.into());
        let result = RoundResult {
            mode: &RUN,
            category: RUN.category(),
            host,
            outcomes: vec![(host, outcome)],
            day: None,
            end: End::PlayedOut { bucket: None },
            entry: Entry { round, player, initials, date: today, outcome, practice, purist: false, replay: None },
        };
        // The next run starts from the first level.
        let forgets = data.memory(game).is_personal();
        data.edit_records(info, move |records| {
            result.apply(records);
            if forgets {
                records.progress_mut(host).memory.take();
            }
        });
        round
    }
}
