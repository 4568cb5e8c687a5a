//! Recording how a round ended, by its rules or by being given up.

use jiff::civil::Date;

use super::current::CurrentRound;
use crate::{
    arcade::data::{End, Entry, FinishedDaily, NO_INITIALS, Person, PlayerData, RoundResult},
    games::{Figure, Ranking, Role},
    rules::{Ending, Outcome},
};

/// Records a round that has just ended. The score is safe before anyone is
/// asked for initials, and the save goes only after that.
pub fn finish(round: &mut CurrentRound, data: &mut PlayerData, today: Date) {
    let Some(outcome) = round.session.rules().outcome() else { return };
    let info = round.game.info();
    let summary = round.session.summary(round.header.seed.unwrap_or_default(), data.settings());
    let end = if summary.was_idle { End::GivenUp } else { End::PlayedOut { bucket: summary.bucket } };
    round.header.winner = summary.winner.filter(|_| round.header.seats.len() > 2);
    round.summary = Some(summary);
    if round.session.is_retake() {
        return;
    }
    data.refresh_records(info);
    let result = (round.session.mode().role != Role::Tutorial).then(|| {
        let mut result = result_of(round, round.recorded_outcome().unwrap_or(outcome), end, data, today);
        result.entry.replay = keep_replay(round, data, today);
        result
    });
    round.header.ranked &= !result.as_ref().is_some_and(|result| result.is_practice(data.records(info)));
    let learns = round.header.ranked || data.memory(round.game).learns_from_practice();
    let (person, remember) = (data.person(), learns.then(|| round.session.remembering(data.settings())));
    data.edit_records(info, move |records| {
        remember.iter().for_each(|remember| remember(&mut records.progress_mut(person).memory));
        result.iter().for_each(|result| result.apply(records));
    });
    if end != End::GivenUp {
        keep_daily(round, data, today);
    }
    data.saves.remove(&round.header.slot());
    data.replays.prune();
    round.daily_streak = data.daily_streak(today);
}

/// Keeps a ranked daily for its result to be opened again. A past day's does not push out today's.
fn keep_daily(round: &CurrentRound, data: &mut PlayerData, today: Date) {
    let (info, mode) = (round.game.info(), round.session.mode());
    let Some(day) = round.header.day.filter(|_| round.header.ranked) else { return };
    if day == today || !data.progress(info).tries(mode).days_finished.contains(&today) {
        data.saves.finished.keep(info, mode, FinishedDaily::new(&round.header, &*round.session, round.best));
    }
}

/// Counts a round that is being thrown away as lost, with the points that it has, or restarting
/// would dodge every loss and cost every score. Says whether it had got far enough to count.
pub fn give_up(round: &CurrentRound, data: &mut PlayerData, today: Date) -> bool {
    let (info, mode, rules) = (round.game.info(), round.session.mode(), round.session.rules());
    let is_recorded = data.progress(info).last_finished.get(mode.id) == Some(&round.header.id);
    if !round.can_be_saved() || is_recorded || !round.session.is_under_way() {
        return false;
    }
    // A game that was not played out has no margin.
    let score = if mode.ranking == Ranking::Margin { 0 } else { rules.score() };
    let outcome = Outcome { ending: Ending::Lost, score, ticks: rules.position().1, assisted: false };
    let mut result = result_of(round, outcome, End::GivenUp, data, today);
    // Others are not worth one of the hundred places among the latest replays.
    let is_public = result.host == Person::Guest && mode.ranking.measure(&outcome).is_some();
    if is_public || data.records(info).place_for(mode, &result.entry).is_some() {
        result.entry.replay = keep_replay(round, data, today);
    }
    data.edit_records(info, move |records| result.apply(records));
    true
}

/// Stores the round's replay as that of whoever is playing, and gives its file name.
fn keep_replay(round: &CurrentRound, data: &mut PlayerData, today: Date) -> Option<String> {
    let mut replay = round.replay(today)?;
    replay.header.host = Some(data.person());
    replay.header.purist = round.summary.as_ref().is_some_and(|summary| summary.is_purist);
    data.replays.put(replay)
}

fn result_of(round: &CurrentRound, outcome: Outcome, end: End, data: &PlayerData, today: Date) -> RoundResult {
    let (header, host) = (&round.header, data.person());
    RoundResult {
        mode: round.session.mode(),
        category: round.session.category(),
        host,
        outcomes: outcomes(round, outcome, end, data),
        day: header.day,
        end,
        entry: Entry {
            round: header.id,
            player: host.id(),
            initials: data.known_initials().unwrap_or(NO_INITIALS).into(),
            date: header.day.unwrap_or(today),
            outcome,
            practice: !header.ranked,
            purist: round.summary.as_ref().is_some_and(|summary| summary.is_purist),
            replay: None,
        },
    }
}

/// Whom a round counts for, given the `outcome` of its first seat. Guests have no statistics, but a cabinet has one set for all.
fn outcomes(round: &CurrentRound, outcome: Outcome, end: End, data: &PlayerData) -> Vec<(Person, Outcome)> {
    let (seats, host) = (&round.header.seats, data.person());
    if seats.is_empty() || host == Person::Guest {
        return vec![(host, outcome)];
    }
    let players = seats.iter().enumerate().filter(|&(_, &person)| data.player(person).is_some());
    let outcome_of = |seat| {
        let ending = ending_of(seat, round, end, outcome.ending)?;
        Some(Outcome { ending, score: round.session.score_of(seat), ..outcome })
    };
    players.filter_map(|(seat, &person)| Some((person, outcome_of(seat)?))).collect()
}

/// How a match ended for `seat`. Without a winner, those who share the top score have tied.
fn ending_of(seat: usize, round: &CurrentRound, end: End, ending: Ending) -> Option<Ending> {
    if end == End::GivenUp {
        // It counts for nobody if nobody is known to have left, and is won only by a sole rival.
        let is_quitter = round.header.left_by.filter(|&quitter| quitter < round.header.seats.len())? == seat;
        return if is_quitter { Some(Ending::Lost) } else { (round.header.seats.len() == 2).then_some(Ending::Won) };
    }
    let summary = round.summary.as_ref()?;
    Some(match (summary.winner, &summary.figure) {
        (Some(winner), _) if winner == seat => Ending::Won,
        (None, Figure::Match(sides)) if sides.get(seat)?.score == sides.iter().map(|side| side.score).max()? => {
            Ending::Tied
        }
        (Some(_), _) | (None, Figure::Match(_)) => Ending::Lost,
        (None, _) => ending,
    })
}
