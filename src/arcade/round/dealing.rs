//! Starting to deal a round: its seed, its header, and whether it is ranked.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::{
    current::CurrentRound,
    lifecycle::Rounds,
    seeds::{day_of, seed_of},
};
use crate::{
    arcade::{
        data::{Person, PlayerData, RoundHeader, Series},
        game_list::GameRef,
        seats::CountIn,
    },
    games::{Deal, Dealing, Info, Mode, Role, Session, dealt},
    rules::Lineup,
};

/// A round that is being dealt, and is not in play yet.
pub struct NewRound {
    pub game: GameRef,
    pub header: RoundHeader,
    pub dealing: Dealing,
}

impl NewRound {
    fn of(game: GameRef, header: RoundHeader, deal: &Deal, data: &PlayerData) -> Self {
        Self { game, header, dealing: game.deal(deal, &data.progress(game.info()).memory) }
    }
}

impl Rounds {
    /// Starts dealing a new round.
    pub fn deal(
        &mut self,
        game: GameRef,
        mode: &'static Mode,
        lineup: Lineup,
        data: &mut PlayerData,
        today: Date,
    ) -> NewRound {
        let info = game.info();
        let same_mode = self.current().filter(|round| round.game.info().id == info.id && round.session.mode() == mode);
        if let Some(session) = same_mode.and_then(|round| round.session.retry()) {
            return self.retake(game, session, data);
        }
        // The seed of an earlier daily deals that one again, for practice.
        let past_daily = if mode.role == Role::Daily { self.seeds.take_past_daily(info, today) } else { None };
        if let Some(day) = day_of(mode, today).filter(|_| past_daily.is_none()) {
            return self.deal_daily(game, mode, day, lineup, data, today);
        }
        data.refresh_records(info);
        let deal = |seed| Deal { mode, seed, settings: data.settings(), lineup };
        let seed = match past_daily {
            Some(seed) => seed,
            None if mode.role == Role::Tutorial => self.seeds.next(),
            None => {
                self.seeds.take_fixed(info).unwrap_or_else(|| data.memory(game).choose_seed(&deal(self.seeds.next())))
            }
        };
        let ranked = mode.role == Role::Own || (past_daily.is_none() && !self.seeds.are_chosen());
        let header = self.header(info, mode, (mode.role != Role::Own).then_some(seed), data);
        NewRound::of(game, RoundHeader { ranked, ..header }, &deal(seed), data)
    }

    /// Starts dealing the daily of `day`. Only the first try at today's is ranked, but on a cabinet each has a deal of its own.
    pub fn deal_daily(
        &mut self,
        game: GameRef,
        mode: &'static Mode,
        day: Date,
        lineup: Lineup,
        data: &mut PlayerData,
        today: Date,
    ) -> NewRound {
        data.refresh_records(game.info());
        let (is_varied, progress) = (day == today && data.person() == Person::Guest, data.progress(game.info()));
        let seed = if is_varied { self.seeds.variation_of(day) } else { seed_of(day) };
        let ranked = is_varied || (day == today && !progress.tries(mode).days_tried.contains(&day));
        let header = RoundHeader { day: Some(day), ranked, ..self.header(game.info(), mode, Some(seed), data) };
        NewRound::of(game, header, &Deal { mode, seed, settings: data.settings(), lineup }, data)
    }

    /// Starts dealing the match being played again from its seed, if it has not begun and was dealt for another line-up,
    /// or its countdown must start over.
    pub fn deal_again(&self, lineup: Lineup, count_in: CountIn, data: &PlayerData) -> Option<NewRound> {
        let is_stale = |round: &CurrentRound| round.session.lineup() != lineup || count_in == CountIn::Stopped;
        let round = self.current().filter(|round| !round.has_begun() && is_stale(round))?;
        let deal = Deal { mode: round.session.mode(), seed: round.header.seed?, settings: data.settings(), lineup };
        Some(NewRound::of(round.game, round.header.clone(), &deal, data))
    }

    /// A `session` that has been played before, as a new round of practice.
    pub fn retake(&mut self, game: GameRef, session: Box<dyn Session>, data: &PlayerData) -> NewRound {
        let header = RoundHeader { ranked: false, ..self.header(game.info(), session.mode(), None, data) };
        NewRound { game, header, dealing: dealt(session) }
    }

    pub fn next_seed(&mut self) -> u64 {
        self.seeds.next()
    }

    /// Starts dealing the present round again from its seed, by the settings as they are now.
    pub fn deal_the_same(&mut self, data: &PlayerData) -> Option<NewRound> {
        let round = self.current()?;
        let (mode, lineup) = (round.session.mode(), round.session.lineup());
        let deal = Deal { mode, seed: round.header.seed?, settings: data.settings(), lineup };
        let dealing = round.game.deal(&deal, &data.progress(round.game.info()).memory);
        self.as_practice(dealing, data)
    }

    /// The present round with its reprieve taken. Its loss has been recorded, and stands.
    pub fn go_on(&mut self, data: &PlayerData) -> Option<NewRound> {
        self.as_practice(dealt(self.current()?.session.reprieved()?), data)
    }

    /// A new round that has the present one's deal, which the player has seen.
    fn as_practice(&mut self, dealing: Dealing, data: &PlayerData) -> Option<NewRound> {
        let round = self.current()?;
        let (game, mode, seed, day) = (round.game, round.session.mode(), round.header.seed, round.header.day);
        let header = RoundHeader { day, ranked: false, ..self.header(game.info(), mode, seed, data) };
        Some(NewRound { game, header, dealing })
    }

    /// The header of a new, ranked round that is no daily.
    pub fn header(&mut self, game: &Info, mode: &Mode, seed: Option<u64>, data: &PlayerData) -> RoundHeader {
        let id = self.seeds.round_id(data.records(game).rounds, data.person());
        let (game, mode) = (game.id.into(), mode.id.into());
        RoundHeader {
            id,
            game,
            mode,
            seed,
            day: None,
            ranked: true,
            host: None,
            seats: Vec::new(),
            bots: BTreeMap::new(),
            winner: None,
            purist: false,
            left_by: None,
            series: Series::default(),
        }
    }
}
