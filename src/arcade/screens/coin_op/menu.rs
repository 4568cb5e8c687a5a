//! A game's short menu: a few cards, no options, and a countdown that chooses.

use crate::{
    arcade::{
        game_list::GameRef,
        navigation::{Layer, Reply, Screen},
        screens::{
            game_menu::{layout, paragraph_amid},
            shared::{BACK_HINT, draw_credit_line, is_back},
            starting::start,
        },
        world::World,
    },
    games::{Info, MENU_CARD, Mode, RUN, Role},
    input::{Pointer, Signal, menu},
    raster::{Canvas, Point, Rect, palette::*},
    rules::TICKS_PER_SECOND,
    text::{coin_op as text, console},
    ui::{
        Feedback, Hint, Picker, STAGE,
        theme::{self, BODY, HEADING, Look},
    },
};

const PATIENCE: u32 = 20 * TICKS_PER_SECOND;
const HURRY: u32 = 5 * TICKS_PER_SECOND;
/// How many cards it makes up from the game's other modes, if none of its usual ones is offered.
const MOST_CARDS: usize = 4;
const BLURB: Rect = Rect { y: layout::CHOICES.y, h: layout::CHOICES.h, ..layout::BLURB };
const PLAY: Rect = Rect { y: layout::PLAY.bottom() - 28, h: 28, ..layout::PLAY };

pub struct CoinMenu {
    game: GameRef,
    modes: Vec<&'static Mode>,
    picker: Picker,
    /// No press winds it back, but a new credit does.
    left: u32,
    credits: u32,
}

fn offered(game: GameRef, world: &World) -> Vec<&'static Mode> {
    let info = game.info();
    let offering = world.offering(info);
    let is_offered = |mode: &&Mode| offering(mode);
    let usual = Vec::from_iter(game.arcade_form().menu.iter().filter_map(|id| info.mode(id)).filter(is_offered));
    let others = info.modes.iter().filter(|mode| mode.role != Role::Tutorial).filter(is_offered);
    if usual.is_empty() { others.take(MOST_CARDS).collect() } else { usual }
}

impl CoinMenu {
    pub fn new(game: GameRef, world: &World) -> Self {
        Self { game, modes: offered(game, world), picker: Picker::default(), left: PATIENCE, credits: world.credits() }
    }

    fn chosen(&self) -> Option<&'static Mode> {
        self.modes.get(self.picker.focus).copied()
    }

    /// What `mode` is known as here.
    fn billing(&self, mode: &'static Mode) -> &'static Mode {
        if self.game.arcade_form().stage(1) == Some(mode.id) { &RUN } else { mode }
    }

    fn can_afford(mode: &Mode, world: &World) -> bool {
        world.pricing().refusal(mode, mode.fewest_people(), world.credits()).is_none()
    }

    /// It closes first, or it would spend the player's next credit once this one is over.
    fn play(&self, mode: &'static Mode, world: &World) -> Reply {
        match world.pricing().refusal(self.billing(mode), mode.fewest_people(), world.credits()) {
            Some(reason) => Reply::refuse(reason),
            None => Reply::Beep("confirm").then(Reply::Close).then(start(self.game, mode)),
        }
    }

    fn draw_card(&self, mode: &'static Mode, is_chosen: bool, canvas: &mut Canvas) {
        let (info, inks) = (self.game.info(), self.game.info().menu.inks);
        let face = info.card_of(mode).map_or(1, |card| card as i32 + 1);
        canvas.sprite(info.menu.faces.cell(MENU_CARD.w, MENU_CARD.h, face, 0), Point::default());
        let title = HEADING.color(inks.heading).plain().centered();
        canvas.label(&title.shorten(&self.billing(mode).title, layout::TITLE.w), layout::TITLE, title);
        canvas.label(&mode.player_count(), layout::SUBTITLE, BODY.color(inks.body).centered());
        if is_chosen {
            theme::focus(canvas, MENU_CARD.inset(-3), info.accent);
        } else {
            canvas.blend(layout::PICTURE, VOID, 70);
        }
    }

    fn draw_panel(&self, mode: &'static Mode, world: &World, canvas: &mut Canvas) {
        let (info, billing) = (self.game.info(), self.billing(mode));
        let (heading, body) =
            (HEADING.color(info.menu.inks.heading).plain().centered(), BODY.color(info.menu.inks.body));
        canvas.sprite(info.menu.panel.whole(), layout::PANEL.origin());
        let (middle, will_start) = (layout::CHOICES.center(), self.automatic_choice(world).is_some());
        canvas.text(
            &if will_start { text::STARTS_IN } else { text::CLOSES_IN },
            middle.offset(0, -28),
            body.centered(),
        );
        canvas.text(&self.left.div_ceil(TICKS_PER_SECOND).to_string(), middle.offset(0, -10), heading.scale(3));
        let blurb = if billing.id == RUN.id { self.game.arcade_form().blurb } else { mode.blurb };
        paragraph_amid(canvas, &blurb, BLURB, body);

        let top = Point::new(layout::RECORD.center().x, layout::RECORD.y + 4);
        if let Some(best) = world.data.records(info).best(billing, world.data.person()) {
            canvas.text(&text::TO_BEAT, top, body.centered());
            canvas.text(&billing.ranking.figure(best), top.offset(0, 14), heading);
        }
        let price = text::Price { credits: world.pricing().price_of(mode) }.text();
        let price = if mode.players > 1 { text::PRICE_EACH.into() } else { price };
        canvas.text(&price, Point::new(top.x, PLAY.y - 17), body.centered());
        let label = if Self::can_afford(mode, world) { text::PLAY } else { text::INSERT_COIN };
        theme::button(canvas, PLAY, &label, Look::Focused, info.accent);
    }

    /// The chosen card, or else the first that the credits in hand will pay for.
    fn automatic_choice(&self, world: &World) -> Option<&'static Mode> {
        self.chosen().into_iter().chain(self.modes.iter().copied()).find(|mode| Self::can_afford(mode, world))
    }
}

impl Screen for CoinMenu {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn uses_start(&self) -> bool {
        true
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
            return Reply::Close;
        }
        let is_play = signal.pressed() == Some(menu::PAUSE)
            || matches!(signal, &Signal::Pointer(Pointer::Down(point)) if PLAY.contains(point));
        let is_chosen = is_play || self.picker.handle(signal, &layout::cards(self.modes.len()), feedback).is_some();
        self.chosen().filter(|_| is_chosen).map_or(Reply::Nothing, |mode| self.play(mode, world))
    }

    fn tick(&mut self, world: &World, feedback: &mut Feedback) -> Reply {
        if std::mem::replace(&mut self.credits, world.credits()) < self.credits {
            self.left = PATIENCE;
        }
        self.left = self.left.saturating_sub(1);
        match self.left {
            0 => return self.automatic_choice(world).map_or(Reply::Close, |mode| self.play(mode, world)),
            ..=HURRY if self.left.is_multiple_of(TICKS_PER_SECOND) => feedback.beep("count"),
            _ => {}
        }
        Reply::Nothing
    }

    /// The operator may have changed what is offered.
    fn uncovered(&mut self, world: &World) -> Reply {
        if offered(self.game, world) == self.modes && world.pricing().takes_coins() {
            Reply::Nothing
        } else {
            Reply::Close
        }
    }

    fn is_still(&self, _: &World) -> bool {
        false
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let info = self.game.info();
        theme::scenery(canvas, info.backdrop, STAGE);
        canvas.sprite_centered(info.logo.whole(), layout::LOGO);
        self.chosen().into_iter().for_each(|mode| self.draw_panel(mode, world, canvas));
        for (index, (mode, place)) in self.modes.iter().zip(layout::cards(self.modes.len())).enumerate() {
            let is_chosen = index == self.picker.focus;
            let lift = if is_chosen { layout::LIFT } else { 0 };
            self.draw_card(mode, is_chosen, &mut canvas.shifted(place.x, place.y - lift));
        }
    }

    fn draw_in_bar(&self, world: &World, canvas: &mut Canvas) {
        draw_credit_line(world, canvas);
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        vec![Hint::new(&[menu::LEFT, menu::RIGHT], console::MOVE), Hint::new(&[menu::CONFIRM], text::PLAY), BACK_HINT]
    }
}
