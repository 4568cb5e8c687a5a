//! The top tens as `pentacade scores` lists them.

use jiff::civil::Date;
use serde::Serialize;

use super::{player::Name, roster::Roster, scoreboard::Scoreboard};
use crate::{arcade::game_list::GAMES, store::Store, text::players as text};

#[derive(Serialize)]
pub struct ScoreLine {
    game: &'static str,
    mode: &'static str,
    rank: usize,
    /// None for a guest.
    player: Option<Name>,
    initials: String,
    score: u64,
    /// Of a game that is ranked by them.
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<i64>,
    ticks: u32,
    date: Date,
    practice: bool,
}

/// Every line of every top ten, or `only` one player's.
pub fn top_tens(store: &Store, only: Option<&Name>) -> Result<Vec<ScoreLine>, String> {
    let (roster, scoreboard) = (Roster::open(store.clone(), None), Scoreboard::open(store.clone()));
    let unknown = |name: &Name| text::UnknownPlayer { name: name.as_str(), names: roster.names() }.text();
    let named = |name| Some(roster.ever_named(name)).filter(|ids| !ids.is_empty()).ok_or_else(|| unknown(name));
    let only = only.map(named).transpose()?;
    let is_wanted = |player: Option<_>| only.as_ref().is_none_or(|ids| player.is_some_and(|id| ids.contains(&id)));
    let mut lines = Vec::new();
    for (game, mode) in GAMES.iter().flat_map(|game| game.info().tabled_modes().map(|mode| (game.info().id, mode))) {
        let entries = (1..).zip(scoreboard.of(game).whole_table(mode));
        lines.extend(entries.filter(|(_, entry)| is_wanted(entry.player)).map(|(rank, entry)| {
            let player = entry.player.and_then(|id| roster.past_or_present(id));
            ScoreLine {
                game,
                mode: mode.id,
                rank,
                player: player.map(|player| player.identity.name.clone()),
                initials: entry.initials.clone(),
                score: mode.ranking.points(&entry.outcome),
                level: mode.ranking.bout(&entry.outcome).and_then(|bout| bout.level),
                margin: mode.ranking.bout(&entry.outcome).map(|bout| bout.margin),
                ticks: entry.outcome.ticks,
                date: entry.date,
                practice: entry.practice,
            }
        }));
    }
    Ok(lines)
}
