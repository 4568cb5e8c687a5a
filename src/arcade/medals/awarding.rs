//! Turning a round's feats into its players' medals.

use jiff::civil::Date;

use crate::{
    arcade::{
        data::{Occasion, Person, PlayerData},
        game_list::GAMES,
        round::CurrentRound,
    },
    games::{Feat, Info, Medal, Role},
};

/// A medal that has just been earned.
pub struct Award {
    pub person: Person,
    pub medal: &'static Medal,
    /// How many they now have, in all the games.
    pub total: usize,
}

/// Stores what the round's latest feats have done for each player. Call it before the round's end is recorded.
pub fn award(round: &mut CurrentRound, data: &mut PlayerData, today: Date) -> Vec<Award> {
    let (feats, game, mut awards) = (round.session.take_feats(), round.game.info(), Vec::new());
    if feats.is_empty() || !is_fresh(round, data) {
        return awards;
    }
    let (table, occasion) = (game.medals.table, Occasion { date: today, round: round.header.id });
    for (seat, person) in people_of(round, data).into_iter().enumerate() {
        let book = &data.records(game).progress(person).medals;
        let is_news = |feat: &Feat| feat.seat == seat && table.iter().any(|medal| book.is_advanced_by(*feat, medal));
        let news = Vec::from_iter(feats.iter().copied().filter(is_news));
        if news.is_empty() || data.player(person).is_none() || round.header.bots.contains_key(&seat) {
            continue;
        }
        let (had, total) = (held_by(person, game, data), total_of(person, data));
        data.edit_records(game, move |records| records.progress_mut(person).medals.note(&news, table, Some(occasion)));
        let earned = held_by(person, game, data).into_iter().filter(|medal| !had.contains(medal));
        awards.extend(earned.zip(total + 1..).map(|(medal, total)| Award { person, medal, total }));
    }
    awards
}

/// Whether it is neither practice nor a tutorial.
fn is_fresh(round: &CurrentRound, data: &PlayerData) -> bool {
    let (header, mode) = (&round.header, round.session.mode());
    header.ranked
        && mode.role != Role::Tutorial
        && !data.progress(round.game.info()).has_seen(mode, header.id, header.day)
}

/// By seat. A solo mode's opponent is not among them.
fn people_of(round: &CurrentRound, data: &PlayerData) -> Vec<Person> {
    if round.header.seats.is_empty() { vec![data.person()] } else { round.header.seats.clone() }
}

/// Each person who has earned medals in this round, before any save of it too, and which.
pub fn earned_in(round: &CurrentRound, data: &PlayerData) -> Vec<(Person, Vec<&'static Medal>)> {
    let game = round.game.info();
    let earned_by = |person| {
        let book = &data.records(game).progress(person).medals;
        let is_of_this_round = |medal: &&Medal| book.occasion(medal).is_some_and(|when| when.round == round.header.id);
        (person, Vec::from_iter(game.medals.table.iter().filter(is_of_this_round)))
    };
    people_of(round, data).into_iter().map(earned_by).filter(|(_, medals)| !medals.is_empty()).collect()
}

pub fn held_by(person: Person, game: &Info, data: &PlayerData) -> Vec<&'static Medal> {
    let book = &data.records(game).progress(person).medals;
    game.medals.table.iter().filter(|medal| book.has(medal)).collect()
}

pub fn total_of(person: Person, data: &PlayerData) -> usize {
    GAMES.iter().map(|game| held_by(person, game.info(), data).len()).sum()
}
