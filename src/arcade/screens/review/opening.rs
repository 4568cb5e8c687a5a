//! Opening a review, after asking whose it is to be if several people played.

use std::rc::Rc;

use super::screen::{ReviewScreen, Subject, refuse};
use crate::{
    arcade::{
        data::{Person, PlayerId, Replay},
        navigation::Reply,
        screens::dialog::{Dialog, Item},
        world::World,
    },
    games::seat_name,
    rules::Lineup,
    text::{console, review as text},
};

/// The present round, as far as it has gone.
pub fn review_round(world: &World) -> Reply {
    let Some(round) = world.round() else { return Reply::Nothing };
    let Some(mut replay) = round.replay(world.today) else { return refuse(console::TOO_LONG_TO_RECORD.into()) };
    replay.header.host = Some(world.data.person());
    open_review(replay, round.session.lineup(), world)
}

/// A `replay` that names no host is taken for the first player's.
pub fn open_review(replay: Replay, lineup: Lineup, world: &World) -> Reply {
    let (game, _) = match replay.header.look_up() {
        Ok(found) => found,
        Err(reason) => return refuse(reason),
    };
    let people = Vec::from_iter((0..lineup.len()).filter(|&seat| lineup[seat].bot.is_none()));
    if people.len() < 2 {
        return open_for(people.first().copied().unwrap_or_default(), &replay, None, world);
    }
    let replay = Rc::new(replay);
    let items = move |world: &World| {
        let item = |&seat: &usize| {
            let player = world.data.player(person_at(seat, &replay));
            let name = player.map_or(seat_name(&lineup, seat).as_str(), |player| player.name()).to_owned();
            let replay = Rc::clone(&replay);
            Item::button(name.clone(), move |world| Reply::Close.then(open_for(seat, &replay, Some(&name), world)))
        };
        people.iter().map(item).collect()
    };
    Reply::open(Dialog::new("whose-review", text::WHOSE_REVIEW, game.info().accent, items).width(220))
}

fn person_at(seat: usize, replay: &Replay) -> Person {
    match &replay.header.seats[..] {
        [] if seat == 0 => replay.header.host.unwrap_or(Person::Player(PlayerId::FIRST)),
        seats => seats.get(seat).copied().unwrap_or(Person::Guest),
    }
}

fn open_for(seat: usize, replay: &Replay, name: Option<&str>, world: &World) -> Reply {
    // Looking at someone else's game teaches nothing about one's own, and the next guest is someone else.
    let learner = Some(person_at(seat, replay)).filter(|&person| {
        world.data.player(person).is_some() && (person == world.data.person() || replay.header.seats.len() > 1)
    });
    let opened = replay.header.look_up().and_then(|(game, mode)| {
        let title = name.unwrap_or(mode.title.as_str()).to_owned();
        Ok(ReviewScreen::new(Subject { game, mode, title, learner }, replay.review(seat)?))
    });
    opened.map_or_else(refuse, Reply::open)
}
