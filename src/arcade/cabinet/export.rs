//! The accounts and the score tables as CSV.

use super::{accounts::Accounts, meters::Meters};
use crate::{
    arcade::{data::PlayerData, game_list::GAMES},
    rules::TICKS_PER_SECOND,
};

pub fn bookkeeping(meters: &Meters, credits_left: u32) -> String {
    let mut csv = String::from("item,game,value\r\n");
    let mut row = |item: &str, game: &str, value: u64| csv += &format!("{item},{game},{value}\r\n");
    row("coins", "", meters.coins.into());
    row("credits_bought", "", meters.credits_bought.into());
    row("service_credits", "", meters.service_credits.into());
    row("credits_spent", "", meters.credits_spent.into());
    row("credits_left", "", credits_left.into());
    row("uptime_seconds", "", meters.uptime_ticks / u64::from(TICKS_PER_SECOND));
    for id in GAMES.iter().map(|game| game.info().id) {
        row("plays", id, meters.plays_of(id).count.into());
        row("mean_seconds", id, (meters.plays_of(id).mean_ticks() / TICKS_PER_SECOND).into());
    }
    // After the rows that the first release wrote, which a spreadsheet may count on.
    row("bonus_credits", "", meters.bonus_credits.into());
    row("service_removed", "", meters.service_removed.into());
    row("continues", "", meters.continues.into());
    row("challenges", "", meters.challenges.into());
    csv
}

pub fn since_collection(accounts: &Accounts) -> String {
    let date = accounts.last_collection().map(|date| date.to_string()).unwrap_or_default();
    bookkeeping(&accounts.since_collection(), accounts.credits) + &format!("last_collection,,{date}\r\n")
}

pub fn days(accounts: &Accounts) -> String {
    let mut csv = String::from("date,coins,service_credits,credits_spent,plays,continues,challenges\r\n");
    for (date, day) in &accounts.days {
        csv += &format!("{date},{}\r\n", day.figures().map(|figure| figure.to_string()).join(","));
    }
    csv
}

pub fn scores(data: &PlayerData) -> String {
    let mut csv = String::from("game,mode,rank,initials,score,seconds,date,assisted\r\n");
    for info in GAMES.iter().map(|game| game.info()) {
        for mode in info.tabled_modes() {
            for (rank, entry) in (1..).zip(data.records(info).whole_table(mode)) {
                let (initials, outcome) = (as_text(&entry.initials), entry.outcome);
                let seconds = f64::from(outcome.ticks) / f64::from(TICKS_PER_SECOND);
                csv += &format!(
                    "{},{},{rank},{initials},{},{seconds:.2},{},{}\r\n",
                    info.id,
                    mode.id,
                    mode.ranking.points(&outcome),
                    entry.date,
                    outcome.assisted
                );
            }
        }
    }
    csv
}

/// Spreadsheets read `007` and `1E5` as numbers and `---` as a formula, quoted or
/// not. A formula that is only a string is the one form that they all leave as text.
fn as_text(initials: &str) -> String {
    let plain: String =
        initials.chars().filter(|character| character.is_ascii_alphanumeric() || *character == '-').collect();
    format!(r#""=""{plain}""""#)
}
