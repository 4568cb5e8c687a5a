//! The pause menu.

use super::{
    dialog::{Dialog, Item},
    help::Help,
    review::review_round,
    settings,
    starting::{outlasts_restart, start_or_ask, with_stake},
};
use crate::{
    arcade::{
        game_list::GameRef,
        navigation::{CreditRequest, Landmark, Reply, RoundRequest},
        round::CurrentRound,
        world::World,
    },
    games::{Mode, Ranking, Role},
    input::menu,
    raster::palette::REDS,
    text::{coin_op, console as text, review, seats},
};

pub fn pause_menu(round: &CurrentRound) -> Reply {
    let (game, mode) = (round.game, round.session.mode());
    let items = move |world: &World| {
        let mut items = vec![
            Item::button(text::RESUME, |_| Reply::Close),
            Item::button(text::RESTART, move |world| ask_to_restart(world, game, mode)),
            Item::button(text::HELP, move |world| Reply::open(Help::new(game, world))),
            Item::button(text::SETTINGS, move |_| {
                Reply::Round(RoundRequest::LendSettings).then(settings::of_game(game))
            }),
        ];
        // A challenge is played once, by the two who agreed to it.
        if world.is_in_challenge() {
            items.remove(1);
        }
        items.extend(
            (world.seats.is_match() && !world.is_in_challenge())
                .then(|| Item::button(seats::CHANGE_SEATS, change_seats)),
        );
        let has_no_result = mode.role == Role::Unending && mode.ranking == Ranking::Unranked;
        items.extend((has_no_result && game.has_review(mode)).then(|| Item::button(review::REVIEW, review_round)));
        items.push(Item::button(text::QUIT, quit));
        // Last, so that the other rows keep their places; Up reaches it at one press.
        items.extend(world.rounds.take_back_on_offer().map(|offer| {
            let help = text::TakeBackHelp { score: offer.score() }.text();
            Item::button(text::TAKE_BACK, |_| Reply::Round(RoundRequest::TakeBack)).help(help)
        }));
        items
    };
    let title = if round.header.ranked { text::PAUSED } else { text::PAUSED_PRACTICE };
    let dialog = Dialog::new("paused", title, game.info().accent, items).known_as(Landmark::PauseMenu);
    Reply::open(dialog.width(180).toggled_by(menu::PAUSE))
}

/// The round then finds its seats empty, and opens the join screen.
fn change_seats(world: &World) -> Reply {
    let mut seats = world.seats.clone();
    seats.reopen();
    if world.round().is_some_and(|round| !round.has_begun()) {
        seats.start_lining_up();
    }
    Reply::Round(RoundRequest::Seat(seats)).then(Reply::Close)
}

/// It asks first if the round would not be saved.
fn quit(world: &World) -> Reply {
    if world.data.keeps_saves() {
        return Reply::LeaveRound;
    }
    let message = if world.is_in_challenge() { coin_op::FORFEIT_MESSAGE } else { text::END_GAME_MESSAGE };
    Dialog::confirm(text::END_GAME_TITLE, warning(message.into(), world), text::END_GAME, |_| {
        Reply::Credit(CreditRequest::End)
    })
}

fn ask_to_restart(world: &World, game: GameRef, mode: &'static Mode) -> Reply {
    let credits = world.pricing().price_for(mode, world.seats.count_people());
    let message = match world.round() {
        Some(round) if outlasts_restart(round, world) => text::RESTART_DEALS_TODAYS.into(),
        _ => warning(text::RestartMessage { credits }.text(), world),
    };
    if mode.restart_keeps_deal && world.round().is_some_and(|round| !round.session.is_retake()) {
        let items = move |_: &World| {
            vec![
                Item::button(text::CANCEL, |_| Reply::Close),
                Item::button(text::SAME_PUZZLE, |_| Reply::Close.then(Reply::Round(RoundRequest::SameDeal)))
                    .help(text::SAME_PUZZLE_HELP),
                Item::button(text::NEW_PUZZLE, move |world| Reply::Close.then(start_or_ask(world, game, mode))),
            ]
        };
        return Reply::open(Dialog::new("confirm", text::RESTART_TITLE, REDS, items).message(message).width(280));
    }
    Dialog::confirm(text::RESTART_TITLE, message, text::RESTART, move |world| start_or_ask(world, game, mode))
}

fn warning(plain: String, world: &World) -> String {
    match world.round() {
        Some(round) => with_stake(plain, round.game, &round.header, world),
        None => plain,
    }
}
