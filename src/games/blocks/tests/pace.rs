//! The bot at a set pace, and at the player's.

use serde_json::Value;

use crate::{
    games::{
        Audience, Context, Deal, Driver, Session,
        blocks::{
            BlocksGame,
            info::settings::{PACE, STRENGTH},
        },
        erased,
    },
    input::{Bindings, Device, Inputs},
    rules::{
        Rules,
        blocks::{
            Action, Blocks, Goal, Terms,
            bot::{Pilot, Style},
            rival::BotPace,
        },
    },
    settings::Settings,
    ui::Feedback,
};

/// The pieces of a player who takes so many ticks for each, in two stretches of 600 ticks, and of the bot beside them.
fn race(strength: u8, pace: BotPace, player_ticks: [u32; 2]) -> [u32; 2] {
    let mut game = Blocks::new(Terms::new(Goal::Cpu(strength)), 3);
    let mut pilots = [2, strength].map(|strength| Pilot::new(Style::of_strength(strength)));
    let placed = |game: &Blocks| [0, 1].map(|seat| game.players()[seat].figures.pieces);
    for tick in 0..1200 {
        let [by_player, by_bot] = placed(&game);
        pilots[0].keep_pace(player_ticks[tick / 600]);
        pilots[1].keep_pace(pace.ticks_for_piece(game.ticks(), by_player, by_bot).unwrap());
        for (seat, pilot) in pilots.iter_mut().enumerate() {
            for step in pilot.tick(&game, seat) {
                game.apply(&Action::by(seat, step)).unwrap();
            }
            game.spare_garbage(seat);
        }
        game.tick();
    }
    placed(&game)
}

#[test]
fn any_strength_keeps_any_pace_to_the_piece() {
    for (strength, tenths) in [(1, 80), (2, 37), (3, 1), (3, 70), (4, 13), (5, 4)] {
        assert_eq!(race(strength, BotPace::Tenths(tenths), [600; 2])[1], 2 * u32::from(tenths), "{strength} {tenths}");
    }
}

#[test]
fn a_matching_bot_stays_within_a_few_pieces_of_a_player_who_changes_pace() {
    for player_ticks in [[150, 150], [20, 20], [60, 20], [20, 60]] {
        let [by_player, by_bot] = race(2, BotPace::Matching, player_ticks);
        assert!(by_player.abs_diff(by_bot) <= 4, "{player_ticks:?}: {by_player} and {by_bot}");
    }
}

#[test]
fn sparring_takes_its_pace_from_the_menu_and_counts_under_no_strength() {
    let (mut settings, bindings, game) = (Settings::default(), Bindings::default(), erased::<BlocksGame>());
    settings.set(&PACE, 25);
    settings.set(&STRENGTH, 1);
    let context = Context::new(&settings, &bindings, Device::Keyboard, Audience::Player);
    let after_four_seconds = |mode| {
        let deal = Deal::new(game.info().mode(mode).unwrap(), 1, &settings);
        let mut session: Box<dyn Session> = game.deal(&deal, &Value::Null)().unwrap();
        for _ in 0..240 {
            session.tick(Driver::People(&Inputs::default()), context, &mut Feedback::new(1));
        }
        let state: Blocks = serde_json::from_str(session.rules().to_json().get()).unwrap();
        (state.players()[1].figures.pieces, session.category().id)
    };
    assert_eq!(["sparring", "cpu"].map(after_four_seconds), [(10, "sparring"), (3, "versus-casual")]);
}
