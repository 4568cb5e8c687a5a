//! Making or changing a player, a step at a time. Nothing is stored until the last.

use super::{card::draw_framed, gallery::Gallery};
use crate::{
    arcade::{
        data::{Identity, Name, Player, PlayerId},
        navigation::{PlayerRequest, Reply, Screen},
        screens::{
            dialog::{Dialog, Item},
            shared::{BACK_HINT, MOVE_HINT, SELECT_HINT},
        },
        world::World,
    },
    input::{Command, InputEvent, Signal, menu},
    raster::{Canvas, Point, Rect, palette::*},
    text::{faces as text, players},
    ui::{
        Entered, Feedback, Hint, Keypad, NameKeypad, STAGE, Typing, name,
        portrait::{Portrait, Size},
        row_of,
        theme::{self, BODY},
    },
};

/// Above the keys of a name: its portrait and field, then a line of advice.
const FIELD_HEIGHT: i32 = 34;
const NAME_HEAD: i32 = FIELD_HEIGHT + 27;
const ALL_STEPS: &[Step] = &[Step::Portrait, Step::Name, Step::Initials];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step {
    Portrait,
    Name,
    Initials,
}

pub struct Editor {
    /// None for a new player.
    before: Option<Player>,
    steps: &'static [Step],
    /// An index into `steps`.
    at: usize,
    gallery: Gallery,
    name_keypad: NameKeypad,
    initials_keypad: Keypad,
    typing: Typing,
    /// The last name that was accepted, and the initials that go with it.
    name: Option<Name>,
    initials: Option<String>,
    /// Why the name was not accepted.
    refusal: Option<String>,
}

impl Editor {
    pub fn add(world: &World) -> Reply {
        let is_free = |&portrait: &Portrait| world.data.players().iter().all(|other| other.portrait() != portrait);
        let portrait = Portrait::all().find(is_free).unwrap_or(Portrait::GUEST);
        Reply::open(Self::new(None, portrait, ALL_STEPS))
    }

    /// Every step, for a player who has gone by a number so far.
    pub fn introduce(player: &Player) -> Reply {
        Self::change(player, ALL_STEPS)
    }

    pub fn change(player: &Player, steps: &'static [Step]) -> Reply {
        Reply::open(Self::new(Some(player.clone()), player.portrait(), steps))
    }

    fn new(before: Option<Player>, portrait: Portrait, steps: &'static [Step]) -> Self {
        let initials = before.as_ref().and_then(|player| player.identity.initials.clone());
        Self {
            steps,
            at: 0,
            gallery: Gallery::on(portrait),
            name_keypad: match &before {
                Some(player) if player.is_named => NameKeypad::editing(player.name()),
                _ => NameKeypad::proposing(before.as_ref().map_or("", Player::name)),
            },
            initials_keypad: Keypad::initials().proposing(initials.as_deref()),
            typing: Typing::default(),
            name: before.as_ref().map(|player| player.identity.name.clone()),
            initials,
            refusal: None,
            before,
        }
    }

    fn step(&self) -> Step {
        self.steps[self.at]
    }

    fn id(&self) -> Option<PlayerId> {
        self.before.as_ref().map(|player| player.id)
    }

    fn others<'a>(&self, world: &'a World) -> Vec<&'a Player> {
        world.data.players().iter().filter(|player| Some(player.id) != self.id()).collect()
    }

    fn area(&self) -> Rect {
        let (width, height) = match self.step() {
            Step::Portrait => (Gallery::WIDTH, Gallery::HEIGHT),
            Step::Name => (NameKeypad::WIDTH, NAME_HEAD + NameKeypad::HEIGHT),
            Step::Initials => self.initials_keypad.size(),
        };
        Rect::around(STAGE.center().offset(0, 8), width, height)
    }

    fn name_keys(&self) -> Rect {
        Rect { h: NameKeypad::HEIGHT, ..self.area().offset(0, NAME_HEAD) }
    }

    /// Whether there is something for a pad's Back to erase.
    fn has_text(&self) -> bool {
        match self.step() {
            Step::Portrait => false,
            Step::Name => !self.name_keypad.typed().is_empty(),
            Step::Initials => self.initials_keypad.has_text(),
        }
    }

    fn free_name(&self, wanted: &str, world: &World) -> Result<Name, String> {
        let name = Name::new(wanted)?;
        match self.others(world).into_iter().find(|other| other.identity.name.is_same_as(&name)) {
            Some(holder) => Err(players::NameIsTaken { name: name::fit(holder.name(), 100, BODY) }.text()),
            None => Ok(name),
        }
    }

    /// Offers the portrait's name, so that nobody has to spell.
    fn accept_portrait(&mut self, world: &World) -> Reply {
        let plain = self.gallery.portrait().name();
        let numbered = (2..).map(|number: u32| format!("{} {number}", plain.as_str()));
        let free = [plain.into()].into_iter().chain(numbered).find(|name| self.free_name(name, world).is_ok());
        if let Some(name) = free.filter(|_| self.name_keypad.typed().is_empty()) {
            self.name_keypad = NameKeypad::proposing(&name);
        }
        self.go_on(world)
    }

    /// Initials follow the name, unless the player has picked their own.
    fn accept_name(&mut self, wanted: &str, world: &World) -> Reply {
        match self.free_name(wanted, world) {
            Ok(name) => {
                if self.initials.is_none() || self.initials == self.name.as_ref().and_then(Name::initials) {
                    self.initials = name.initials();
                }
                self.initials_keypad = Keypad::initials().proposing(self.initials.as_deref());
                self.name = Some(name);
                self.go_on(world)
            }
            Err(refusal) => {
                self.refusal = Some(refusal);
                Reply::Beep("refuse")
            }
        }
    }

    fn go_back(&mut self) -> Reply {
        let Some(earlier) = self.at.checked_sub(1) else { return Reply::Beep("back").then(Reply::Close) };
        (self.at, self.refusal) = (earlier, None);
        Reply::Beep("back")
    }

    fn go_on(&mut self, world: &World) -> Reply {
        if self.at + 1 < self.steps.len() {
            self.at += 1;
            return Reply::Beep("confirm");
        }
        let Some(name) = self.name.clone() else { return Reply::Close };
        let identity =
            Identity { name, initials: self.initials.clone(), portrait: Some(self.gallery.portrait().id().into()) };
        Reply::Close.then(match self.id() {
            Some(id) => Reply::Beep("confirm").then(Reply::Player(PlayerRequest::Change(id, identity))),
            None => Reply::Beep("record").then(Reply::Player(PlayerRequest::Add(identity))).then(offer_a_name(world)),
        })
    }

    fn draw_name_step(&self, canvas: &mut Canvas) {
        let area = self.area();
        let indent = Size::Large.side() + 8;
        draw_framed(canvas, self.gallery.portrait(), area.origin().offset(1, 1));
        self.name_keypad.draw_field(canvas, Rect::new(area.x + indent, area.y, area.w - indent, FIELD_HEIGHT), VIOLETS);
        let (advice, color) = match &self.refusal {
            Some(refusal) => (refusal.as_str(), GOLD),
            None if self.name_keypad.is_proposal() => (text::KEEP_OR_SPELL.as_str(), MIST),
            None => (text::SPELL_A_NAME.as_str(), MIST),
        };
        canvas.text(advice, Point::new(area.center().x, area.y + FIELD_HEIGHT + 9), BODY.color(color).centered());
        self.name_keypad.draw_keys(canvas, self.name_keys(), VIOLETS);
    }

    /// A dot for each step on the bottom edge of `window`, lit as far as this one.
    fn draw_progress(&self, canvas: &mut Canvas, window: Rect) {
        let edge = Rect { y: window.bottom() - 8, h: 11, ..window };
        for (index, dot) in row_of(self.steps.len(), edge, edge.h, 3).into_iter().enumerate() {
            canvas.disc(dot.center(), 5, VOID);
            canvas.disc(dot.center(), if index <= self.at { 4 } else { 2 }, if index <= self.at { PINK } else { IRIS });
        }
    }
}

/// Somebody who has played alone needs a name only once there is a second player.
fn offer_a_name(world: &World) -> Reply {
    let [first @ Player { is_named: false, .. }] = world.data.players() else { return Reply::Nothing };
    let (title, first) = (text::WhoIs { name: first.name() }.text(), first.clone());
    let items = move |_: &World| {
        let first = first.clone();
        vec![
            Item::button(text::NAME_THEM, move |_| Reply::Close.then(Editor::introduce(&first))),
            Item::button(text::LATER, |_| Reply::Close),
        ]
    };
    Reply::open(Dialog::new("introduce", title, VIOLETS, items).message(text::GAMES_SO_FAR).width(280))
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        match self.step() {
            Step::Portrait => "portrait",
            Step::Name => "name",
            Step::Initials => "initials",
        }
    }

    fn uses_start(&self) -> bool {
        true
    }

    fn commands(&self, _: &World) -> Vec<Command> {
        match self.step() {
            Step::Portrait => menu::ALL.to_vec(),
            Step::Name => NameKeypad::commands(),
            Step::Initials => Typing::commands(),
        }
    }

    /// The key that ends one step types nothing in the next, since only this sees it go down.
    fn observe(&mut self, event: &InputEvent, _: &World, _: &mut Feedback) -> Reply {
        if self.step() == Step::Portrait {
            self.typing = Typing::default();
        } else {
            self.typing.observe(event);
        }
        Reply::Nothing
    }

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        let Some(signal) = &self.typing.read(signal, self.has_text()) else { return Reply::Nothing };
        if signal.pressed() == Some(menu::BACK) {
            return self.go_back();
        }
        match self.step() {
            Step::Portrait => {
                if signal.pressed() == Some(menu::PAUSE) || self.gallery.handle(signal, self.area(), feedback) {
                    return self.accept_portrait(world);
                }
            }
            Step::Name => {
                let before = self.name_keypad.typed().to_owned();
                if let Some(wanted) = self.name_keypad.handle(signal, self.name_keys(), feedback) {
                    return self.accept_name(&wanted, world);
                }
                self.refusal.take_if(|_| self.name_keypad.typed() != before);
            }
            Step::Initials => {
                if let Some(Entered::Code(initials)) = self.initials_keypad.handle(signal, self.area(), feedback) {
                    self.initials = Some(initials).filter(|initials| !initials.is_empty());
                    return self.go_on(world);
                }
            }
        }
        Reply::Nothing
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let area = self.area();
        let window = Rect::new(area.x - 18, area.y - 26, area.w + 36, area.h + 44);
        let title = match self.step() {
            Step::Portrait => text::CHOOSE_A_PORTRAIT,
            Step::Name => text::CHOOSE_A_NAME,
            Step::Initials => text::INITIALS_FOR_TOP_TENS,
        };
        theme::titled_dialog(canvas, window, &title, VIOLETS);
        match self.step() {
            Step::Portrait => self.gallery.draw(canvas, area, &self.others(world)),
            Step::Name => self.draw_name_step(canvas),
            Step::Initials => {
                draw_framed(canvas, self.gallery.portrait(), area.origin().offset(1, 1));
                self.initials_keypad.draw(canvas, area, false, VIOLETS);
            }
        }
        if self.steps.len() > 1 {
            self.draw_progress(canvas, window);
        }
    }

    fn hints(&self, world: &World) -> Vec<Hint> {
        match self.step() {
            Step::Portrait => vec![MOVE_HINT, SELECT_HINT, BACK_HINT],
            Step::Name | Step::Initials => Typing::hints(world.devices.in_hand(), self.has_text()),
        }
    }
}
