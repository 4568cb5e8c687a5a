//! A day as a script's `state` gives it.

use jiff::civil::Date;
use serde_json::{Value, json};

use super::{
    day::{Daily, Day},
    rivals::{Rival, Who},
    share,
};

pub fn of(day: &Day, today: Date) -> Value {
    json!({
        "date": day.date,
        "streak": day.streak.map(|streak| streak.now),
        "dailies": Vec::from_iter(day.dailies.iter().map(daily)),
        "extra": day.extra.as_ref().map(daily),
        "share": share::text(day, today),
    })
}

fn daily(daily: &Daily) -> Value {
    json!({
        "game": daily.listing.info().id,
        "stamp": daily.stamp,
        "outcome": daily.outcome,
        "offer": daily.offer,
        "others": Vec::from_iter(daily.rivals.iter().map(rival)),
    })
}

fn rival(rival: &Rival) -> Value {
    let (Who::Player { name, .. } | Who::Guest(name)) = &rival.who;
    json!({ "player": name, "stamp": rival.stamp, "outcome": rival.outcome })
}
