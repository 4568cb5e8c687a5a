//! The seats as a game sees them: people and their settings, and no device's identity.

use super::claims::{Claim, Seats};
use crate::{
    arcade::data::{Person, Player, PlayerData},
    games::{Context, Seat, strength_name},
    input::{MAX_SEATS, Source},
    rules::{Entrant, Lineup, shades::Vision},
    settings::shared::COLOUR_VISION,
    text::seats as text,
    ui::portrait::Portrait,
};

/// A solo round needs none: its one seat has the settings of whoever is playing.
pub fn seats_for_games<'a>(seats: &Seats, data: &'a PlayerData) -> [Option<Seat<'a>>; MAX_SEATS] {
    std::array::from_fn(|index| {
        let seat = seats.all().get(index).filter(|_| seats.is_match())?;
        Some(Seat {
            settings: data.settings_of(seat.person),
            bindings: data.bindings_of(seat.person),
            name: name_at(index, seats, data),
            portrait: Some(portrait_at(index, seats, data)),
            device: if let Claim::Taken(source) = seat.claim { Some(source.device()) } else { None },
            shares_keyboard: matches!(seat.claim.source(), Some(Source::Half(_))),
            series_wins: seats.series.wins_of(index),
        })
    })
}

/// Those who played a match, even if they have since been removed. All have the settings of whoever is `watching`.
pub fn seats_in_replay<'a>(
    seats: &Seats,
    data: &'a PlayerData,
    watching: &Context<'a>,
) -> [Option<Seat<'a>>; MAX_SEATS] {
    let find = |person: Person| data.past_or_present(person.id()?);
    std::array::from_fn(|index| {
        let seat = seats.all().get(index).filter(|_| seats.is_match())?;
        let portrait = find(seat.person).map_or_else(|| portrait_at(index, seats, data), |player| player.portrait());
        Some(Seat { name: name_among(index, seats, find), portrait: Some(portrait), ..watching.seat(index) })
    })
}

/// What a round is dealt for, if it is to have these seats.
pub fn lineup_for_games(seats: &Seats, data: &PlayerData) -> Lineup {
    let mut seats = seats.clone();
    seats.put_a_person_first();
    let entrants = seats.all().iter().filter(|seat| seat.claim != Claim::Empty).map(|seat| {
        let vision = Vision::ALL[data.settings_of(seat.person).get(&COLOUR_VISION) as usize];
        let entrant = seat.claim.bot().map_or(Entrant { vision, ..Entrant::PERSON }, Entrant::bot);
        Entrant { handicap: seat.handicap, ..entrant }
    });
    Lineup::of(&Vec::from_iter(entrants))
}

pub fn name_at<'a>(seat: usize, seats: &Seats, data: &'a PlayerData) -> Option<&'a str> {
    name_among(seat, seats, |person| data.player(person))
}

/// "Guest" is a name only while there is one of them.
fn name_among<'a>(seat: usize, seats: &Seats, find: impl Fn(Person) -> Option<&'a Player>) -> Option<&'a str> {
    if let Some(strength) = seats.all().get(seat)?.claim.bot() {
        return Some(strength_name(strength).as_str());
    }
    let guests = seats.all().iter().filter(|seat| seat.claim.is_a_persons() && find(seat.person).is_none()).count();
    // Where nobody has taken a name, the game's own names for its sides say more.
    let has_names = seats.all().iter().filter_map(|seat| find(seat.person)).any(|player| player.is_named);
    let name = find(seats.all()[seat].person).map(|player| player.name());
    name.or((guests == 1).then(|| text::GUEST.as_str())).filter(|_| has_names)
}

/// A side that has no seat is a bot's.
pub fn portrait_at(seat: usize, seats: &Seats, data: &PlayerData) -> Portrait {
    let Some(seat) = seats.all().get(seat).filter(|seat| seat.claim.bot().is_none()) else { return Portrait::bot() };
    portrait_of(seat.person, data)
}

pub fn portrait_of(person: Person, data: &PlayerData) -> Portrait {
    data.player(person).map_or(Portrait::GUEST, |player| player.portrait())
}
