//! Keys, a stick and a pointer each reach everything alone.

use super::super::{icons::Shortcut, layout};
use crate::{
    arcade::{
        Arcade,
        game_list::{GAMES, GameRef},
        navigation::Reply,
        screens::{lobby::targets::cabinet_places, stand},
        tests::{results::words_on, support::open},
    },
    games::Mode,
    input::{Command, InputEvent, Pointer, Switch, menu},
    raster::Point,
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Hand {
    Keys,
    Stick,
    Pointer,
}

const HANDS: [Hand; 3] = [Hand::Keys, Hand::Stick, Hand::Pointer];

/// Somebody at a game's menu, who has been offered its tutorial before.
struct Visit {
    arcade: Arcade,
    game: GameRef,
    hand: Hand,
}

impl Visit {
    fn new(cabinet: usize, hand: Hand) -> Self {
        let mut visit = Self { arcade: open(1, None, false), game: GAMES[cabinet], hand };
        visit.arcade.world.data.edit_progress(visit.game.info(), |progress| progress.welcomed = true);
        let (path, place) = match cabinet_places(visit.arcade.world.offered_cabinets().len(), 0).get(cabinet) {
            Some(&place) => (vec![menu::RIGHT; cabinet], place),
            None => (vec![menu::LEFT, menu::DOWN], stand::PLACE),
        };
        visit.press_or_click(&[path, vec![menu::CONFIRM]].concat(), place.center());
        visit
    }

    fn press_or_click(&mut self, commands: &[Command], point: Point) {
        if self.hand == Hand::Pointer {
            self.arcade.tick(&[Pointer::Down(point), Pointer::Up(point)].map(InputEvent::Pointer));
            return;
        }
        for command in commands {
            for switch in [Switch::Down, Switch::Up] {
                self.arcade.tick(&[match self.hand {
                    Hand::Keys => InputEvent::Key { key: command.keys[0], switch, text: None },
                    _ => InputEvent::Pad { seat: 0, button: command.buttons[0], switch },
                }]);
            }
        }
    }

    fn icon(&self, index: usize) -> Point {
        layout::icons(Shortcut::offered(self.game, &self.arcade.world).len())[index].center()
    }

    /// Opens the card that holds `mode`, and turns to it.
    fn show(&mut self, mode: &Mode) {
        let info = self.game.info();
        let cards = info.menu.cards;
        let card = info.card_of(mode).unwrap();
        let path = [vec![menu::RIGHT; card], vec![menu::DOWN]].concat();
        self.press_or_click(&path, layout::cards(cards.len())[card].center());
        let modes = cards[card].modes;
        for (row, id) in modes.iter().enumerate().take_while(|&(_, &id)| !info.mode(id).unwrap().covers(mode.id)) {
            let (_, next) = layout::choices(modes.len(), row).find(|&(index, _)| index == row + 1).unwrap();
            self.press_or_click(&vec![menu::DOWN; info.mode(id).unwrap().options.len().max(1)], next.center());
        }
        let listed = info.modes.iter().find(|listed| listed.variants.contains(&mode.id));
        while listed.is_some_and(|listed| info.variant_of(listed, self.arcade.settings()) != mode) {
            let value = layout::value_of(layout::option(0));
            self.press_or_click(&[menu::RIGHT], value.center().offset(value.w / 4, 0));
        }
    }
}

fn every_way() -> impl Iterator<Item = (usize, Hand)> {
    (0..GAMES.len()).flat_map(|cabinet| HANDS.map(|hand| (cabinet, hand)))
}

#[test]
fn each_device_alone_starts_every_mode() {
    for (cabinet, hand) in every_way() {
        for mode in GAMES[cabinet].info().modes {
            let mut visit = Visit::new(cabinet, hand);
            visit.show(mode);
            visit.press_or_click(&[menu::CONFIRM], layout::PLAY.center());
            while visit.arcade.screen_name() == "dealing" {
                visit.arcade.tick(&[]);
            }
            assert_eq!(visit.arcade.session().map(|session| session.mode()), Some(mode), "{hand:?}");
        }
    }
}

#[test]
fn each_device_alone_changes_every_option() {
    for (cabinet, hand) in every_way() {
        let game = GAMES[cabinet];
        for mode in game.info().modes.iter().filter(|mode| !mode.options.is_empty()) {
            let mut visit = Visit::new(cabinet, hand);
            visit.show(mode);
            for (index, option) in mode.options.iter().enumerate() {
                let value = layout::value_of(layout::option(index));
                visit.press_or_click(&[menu::RIGHT, menu::DOWN], value.center().offset(value.w / 4, 0));
                let world = &visit.arcade.world;
                // A level that is still locked stays as it is.
                let offer = world.data.memory(game).offer(option, world.settings());
                let expected = option.stepped(option.default, 1).min(offer.map_or(i32::MAX, |offer| offer.highest));
                assert_eq!(world.settings().get(option), expected, "{} by {hand:?}", option.id);
            }
        }
    }
}

#[test]
fn each_device_alone_opens_every_icon() {
    for (cabinet, hand) in every_way() {
        for (index, screen) in ["scores", "help", "medals", "settings"].into_iter().enumerate() {
            let mut visit = Visit::new(cabinet, hand);
            let path = [vec![menu::UP], vec![menu::RIGHT; index], vec![menu::CONFIRM]].concat();
            visit.press_or_click(&path, visit.icon(index));
            assert_eq!(visit.arcade.screen_name(), screen, "{} by {hand:?}", visit.game.info().id);
        }
    }
}

#[test]
fn the_trophy_opens_the_scores_of_the_chosen_mode() {
    for (cabinet, id, screen) in [(0, "dig", "scores"), (0, "zen", "recent"), (2, "master", "scores")] {
        let (mut visit, mode) = (Visit::new(cabinet, Hand::Pointer), GAMES[cabinet].info().mode(id).unwrap());
        visit.show(mode);
        visit.press_or_click(&[], visit.icon(0));
        assert_eq!(visit.arcade.screen_name(), screen, "{id}");
        assert!(words_on(&mut visit.arcade).contains(&mode.title.into()), "{id}");
    }
}

#[test]
fn an_options_sentence_follows_its_value() {
    let mut visit = Visit::new(2, Hand::Keys);
    visit.show(&visit.game.info().modes[0]);
    for (value, sentence) in [("Off", "Three mistakes end"), ("On", "no limit")] {
        let words = words_on(&mut visit.arcade);
        assert!(words.contains(&value.into()) && words.join(" ").contains(sentence), "{words:?}");
        visit.press_or_click(&[menu::RIGHT], Point::default());
    }
}

#[test]
fn continue_says_how_far_its_game_has_got() {
    for (cabinet, counted, total) in [(0, "Lines cleared", 150), (4, "Stages cleared", 60)] {
        let mut visit = Visit::new(cabinet, Hand::Keys);
        visit.press_or_click(&[menu::DOWN, menu::CONFIRM], Point::default());
        visit.arcade.autopilot = true;
        let has_begun = |_: &u32| {
            visit.arcade.tick(&[]);
            visit.arcade.session().and_then(|session| session.headway()).is_some_and(|headway| headway.done > 0)
        };
        (0..2000).find(has_begun).unwrap();
        let done = visit.arcade.session().unwrap().headway().unwrap().done;
        let says = format!("{counted}: {done} of {total}");
        visit.arcade.obey(Reply::LeaveRound);
        assert!(words_on(&mut visit.arcade).contains(&says), "{:?}", words_on(&mut visit.arcade));
    }
}

#[test]
fn a_mouse_chooses_the_card_under_it_until_one_is_open() {
    let mut visit = Visit::new(0, Hand::Pointer);
    let cards = layout::cards(visit.game.info().menu.cards.len());
    let hover = |visit: &mut Visit, card: usize| {
        visit.arcade.tick(&[InputEvent::Pointer(Pointer::Moved(cards[card].center()))]);
    };
    hover(&mut visit, 1);
    // The wheel opens whichever card is chosen.
    visit.arcade.tick(&[InputEvent::Pointer(Pointer::Wheel(1))]);
    hover(&mut visit, 3);
    visit.press_or_click(&[], layout::PLAY.center());
    assert_eq!(visit.arcade.world.data.progress(visit.game.info()).recent_modes, ["ultra"]);
}
