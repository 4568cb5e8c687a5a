//! The screen itself: it turns signals into the cursor's steps, and puts the picture together.

use jiff::civil::Date;

use super::{
    card_view,
    cards::{self, Choice},
    cursor::{Action, Cursor, Focus},
    icons, launch, layout, panel_view,
};
use crate::{
    arcade::{
        game_list::GameRef,
        navigation::{Layer, Reply, Screen},
        screens::{
            dialog::Item,
            name_tag,
            shared::{BACK_HINT, CHANGE_HINT, MOVE_HINT, SELECT_HINT, draw_credit_line, is_back},
        },
        world::World,
    },
    games::{Info, MENU_CARD},
    input::{Pointer, Signal, menu},
    raster::{Canvas, Point, ease, palette::*},
    text::{menu as text, today},
    ui::{
        Feedback, Hint, STAGE,
        theme::{self, Icon},
    },
};

/// Ticks in which a chosen card rises, and in which a gleam crosses it.
const RISE: u32 = 6;
const GLINT: u32 = 20;

pub struct GameMenu {
    game: GameRef,
    cursor: Cursor,
    /// The mode that the player had last chosen when the cards were laid out.
    last_mode: Option<String>,
    /// The day on which they were.
    date: Date,
    /// The card that was chosen before this one, which is sinking.
    previous: Option<usize>,
    /// Ticks since the card was chosen.
    age: u32,
}

impl GameMenu {
    pub fn new(game: GameRef, world: &World) -> Self {
        let last_mode = world.data.progress(game.info()).recent_modes.first().cloned();
        let cursor = Cursor::new(
            cards::offered(game.info(), world),
            icons::Shortcut::offered(game, world),
            last_mode.as_deref(),
        );
        Self { game, cursor, last_mode, date: world.today, previous: None, age: 0 }
    }

    fn steer(&mut self, signal: &Signal) -> Option<Action> {
        match (signal, signal.stepped()) {
            (&Signal::Pointer(Pointer::Down(point)), _) => return self.cursor.click(point),
            (&Signal::Pointer(Pointer::Moved(point)), _) => self.cursor.hover(point),
            (&Signal::Pointer(Pointer::Wheel(notches)), _) => self.cursor.scroll(notches),
            (_, Some(way @ (menu::LEFT | menu::RIGHT))) => {
                return match self.cursor.step_across(if way == menu::LEFT { -1 } else { 1 })? {
                    Action::Adjust(option, step) if signal.pressed().is_none() => {
                        Some(Action::Adjust(option, step * option.stride()))
                    }
                    action => Some(action),
                };
            }
            (_, Some(menu::UP)) => self.cursor.step_up(),
            (_, Some(menu::DOWN)) => self.cursor.step_down(),
            _ => {
                return match (signal.pressed()?, self.cursor.confirm()) {
                    // Start starts, without opening the card first.
                    (menu::PAUSE, Action::OpenCard) => Some(Action::Start),
                    (menu::CONFIRM | menu::PAUSE, action) => Some(action),
                    _ => None,
                };
            }
        }
        None
    }

    fn act(&mut self, action: Action, world: &World) -> Reply {
        match action {
            Action::Adjust(option, step) => {
                Reply::Beep("adjust").then(Item::start_option(world, self.game, option).adjust(world, step))
            }
            Action::Follow(shortcut) => Reply::Beep("confirm").then(shortcut.open(
                self.game,
                self.cursor.choice().settled(self.game.info(), world),
                world,
            )),
            Action::OpenCard if launch::has_own_screen(self.cursor.card(), self.game) => {
                Reply::Beep("confirm").then(launch::open_own_screen(self.cursor.choice(), self.game, world))
            }
            Action::OpenCard => {
                self.cursor.focus = Focus::Inside(0);
                Reply::Beep("confirm").then(launch::open(self.cursor.choice(), self.game, world))
            }
            Action::Start => {
                let choice = self.cursor.choice();
                // Without credit it stays open, so that a coin and one press start the game.
                if world.pricing().refusal(choice.mode(), choice.mode().fewest_people(), world.credits()).is_none() {
                    self.cursor.focus = Focus::Card;
                }
                Reply::Beep("confirm").then(launch::play(choice, self.game, world))
            }
        }
    }

    /// From 0 for a card at rest to 1 for the chosen one.
    fn light_on(&self, card: usize, world: &World) -> f32 {
        let risen = if world.is_calm() { 1.0 } else { ease::ease_out(ease::progress(self.age, RISE)) };
        match card {
            _ if card == self.cursor.chosen => risen,
            _ if Some(card) == self.previous => 1.0 - risen,
            _ => 0.0,
        }
    }

    fn draw_cards(&self, world: &World, canvas: &mut Canvas) {
        let (info, cards) = (self.game.info(), &self.cursor.cards);
        let shade = if self.cursor.is_open() { card_view::SET_ASIDE } else { card_view::AT_REST };
        for (index, (card, place)) in cards.iter().zip(layout::cards(cards.len())).enumerate() {
            let lit = self.light_on(index, world);
            let mut canvas = canvas.shifted(place.x, place.y - ease::mix(0, layout::LIFT, lit));
            card_view::draw(&mut canvas, card, info, world, lit, shade);
            if index != self.cursor.chosen {
                continue;
            }
            if self.age < GLINT && !world.is_calm() {
                card_view::draw_glint(&mut canvas, ease::smooth(ease::progress(self.age, GLINT)));
            }
            if self.cursor.focus == Focus::Card {
                theme::focus(&mut canvas, MENU_CARD.inset(-3), info.accent);
            }
            let to_panel = Point::new(MENU_CARD.center().x, MENU_CARD.bottom() + 9);
            theme::icon(&mut canvas, Icon::Down, to_panel.offset(0, 1), VOID);
            theme::icon(&mut canvas, Icon::Down, to_panel, WHITE);
        }
    }
}

impl Screen for GameMenu {
    fn name(&self) -> &'static str {
        if self.cursor.is_open() { "options" } else { "menu" }
    }

    fn uses_start(&self) -> bool {
        !self.cursor.is_open()
    }

    fn layer(&self) -> Layer {
        Layer::Full
    }

    fn has_blinds(&self) -> bool {
        true
    }

    fn game(&self, _: &World) -> Option<&'static Info> {
        Some(self.game.info())
    }

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        if is_back(signal, feedback) {
            let was_inside = matches!(std::mem::replace(&mut self.cursor.focus, Focus::Card), Focus::Inside(_));
            return if was_inside { Reply::Nothing } else { Reply::Close };
        }
        // On a cabinet Start starts, with no question about a tutorial in the way.
        if let (Some(menu::PAUSE), Choice::New(_), Some(_)) = (signal.pressed(), self.cursor.choice(), &world.cabinet) {
            self.cursor.focus = Focus::Card;
            return Reply::Beep("confirm").then(launch::play_unasked(self.cursor.choice(), self.game, world));
        }
        let (card, place) = (self.cursor.chosen, self.cursor.place());
        let action = self.steer(signal);
        if self.cursor.chosen != card {
            (self.previous, self.age) = (Some(card), 0);
        }
        if let Some(action) = action {
            return self.act(action, world);
        }
        if self.cursor.place() != place {
            feedback.beep(if self.cursor.chosen == card { "move" } else { "page" });
        }
        Reply::Nothing
    }

    fn tick(&mut self, world: &World, _: &mut Feedback) -> Reply {
        self.age = self.age.saturating_add(1);
        // At midnight a finished daily gives way to a new one.
        if std::mem::replace(&mut self.date, world.today) == world.today {
            Reply::Nothing
        } else {
            self.uncovered(world)
        }
    }

    fn is_still(&self, _: &World) -> bool {
        self.age > GLINT
    }

    /// A round may have left a save or used one up, and an operator may have changed what is offered.
    fn uncovered(&mut self, world: &World) -> Reply {
        let fresh = Self::new(self.game, world);
        let [before, now] =
            [&*self, &fresh].map(|menu| menu.cursor.cards.iter().map(|card| (&card.choices, &card.headways)));
        if fresh.last_mode != self.last_mode || !before.eq(now) {
            *self = fresh;
        }
        Reply::Nothing
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let info = self.game.info();
        theme::scenery(canvas, info.backdrop, STAGE);
        canvas.sprite_centered(info.logo.whole(), layout::LOGO);
        panel_view::draw(canvas, &self.cursor, self.game, world);
        self.draw_cards(world, canvas);
        let icon = if let Focus::Icon(index) = self.cursor.focus { Some(index) } else { None };
        // An icon's name hangs where the player's does.
        if icon.is_none() {
            name_tag::draw_on(canvas, world, layout::NAME_TAG, layout::NAME_TAG.x);
        }
        icons::draw(canvas, self.cursor.shortcuts, icon, self.game);
    }

    fn draw_in_bar(&self, world: &World, canvas: &mut Canvas) {
        draw_credit_line(world, canvas);
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        let confirm = match self.cursor.confirm() {
            Action::OpenCard => Hint::new(&[menu::CONFIRM], text::HINT_OPEN),
            Action::Start if matches!(self.cursor.choice(), Choice::Finished(..)) => {
                Hint::new(&[menu::CONFIRM], today::SEE_RESULT)
            }
            Action::Start => Hint::new(&[menu::CONFIRM], text::HINT_PLAY),
            Action::Adjust(..) | Action::Follow(_) => SELECT_HINT,
        };
        if !self.cursor.is_open() {
            return vec![MOVE_HINT, confirm, BACK_HINT];
        }
        let modes =
            (self.cursor.card().choices.len() > 1).then_some(Hint::new(&[menu::UP, menu::DOWN], text::HINT_MODE));
        let across =
            self.cursor.option().map_or(Hint::new(&[menu::LEFT, menu::RIGHT], text::HINT_CARD), |_| CHANGE_HINT);
        modes.into_iter().chain([across, confirm, BACK_HINT]).collect()
    }
}
