//! The lobby's screen: what has the focus, and where choosing it leads.

use super::{
    cabinet::{GameCabinet, draw_continue_tag},
    targets::{Button, Target, Targets, cabinet_places},
};
use crate::{
    arcade::{
        data::Person,
        game_list::{GameRef, PENTATHLON},
        navigation::{Layer, PlatformRequest, Reply, Screen},
        screens::{
            coin_op::CoinMenu,
            credits::Credits,
            dialog::Dialog,
            game_menu::GameMenu,
            jukebox::{Jukebox, on_table},
            medal_case::MedalCase,
            name_tag::one_of_several,
            players::{Chooser, Nameplate, PLAYERS},
            records::{Page, RecordsScreen},
            room::draw_room,
            settings,
            shared::{MOVE_HINT, SELECT_HINT, draw_credit_line},
            stand,
            today::{
                self,
                easel::{Easel, TODAY},
            },
            trimmings::{Furnishings, Trophies},
        },
        world::World,
    },
    input::{Command, Pointer, Signal, menu},
    raster::{Backdrop, Canvas, Point, Rect, ease, palette::*},
    text::{console as text, faces, music, records},
    ui::{
        Feedback, Hint, Picker,
        theme::{self, BODY, HEADING, Icon, Look},
    },
};

const CAPTION_Y: i32 = 287;

/// Where each cabinet stands and how it glows, and what has the focus.
type Looks = (Vec<(Point, u32)>, usize);

pub struct Lobby {
    cabinets: Vec<GameCabinet>,
    picker: Picker,
    /// The cabinet that last had the focus. A long row stays there while the buttons have it.
    slid_to: usize,
    /// Who was playing when it was last on top.
    visitor: Person,
    nameplate: Nameplate,
    easel: Easel,
    furnishings: Furnishings,
    stand_trophies: Trophies,
    backdrop: Backdrop<Looks>,
    age: u32,
}

impl Lobby {
    pub fn new(world: &World) -> Self {
        let mut lobby = Self {
            cabinets: world.offered_cabinets().iter().map(|&game| GameCabinet::new(game, world)).collect(),
            picker: Picker::default(),
            slid_to: usual_cabinet(world).unwrap_or(0),
            visitor: world.data.person(),
            nameplate: Nameplate::new(world),
            easel: Easel::new(world),
            furnishings: Furnishings::of(world),
            stand_trophies: Trophies::on_stand(world),
            backdrop: Backdrop::default(),
            age: 0,
        };
        lobby.picker.focus = lobby.usual_target(world).unwrap_or(0);
        lobby
    }

    fn targets(&self, world: &World) -> Targets {
        Targets::new(cabinet_places(self.cabinets.len(), self.slid_to), !self.easel.is_empty(), world)
    }

    /// The cabinet or the stand that the player chose last.
    fn usual_target(&self, world: &World) -> Option<usize> {
        let was_pentathlon = world.data.last_chosen_game()?.id == PENTATHLON.info().id;
        if was_pentathlon { self.targets(world).index_of(Target::Stand) } else { usual_cabinet(world) }
    }

    /// Names what has the focus, and points at it.
    fn draw_caption(&self, (target, place): (Target, Rect), world: &World, canvas: &mut Canvas) {
        let (place, title, tagline, accent) = match target {
            Target::Cabinet(index) => {
                let info = self.cabinets[index].game.info();
                (place, info.title, &*info.tagline, info.accent)
            }
            Target::Button(_) => return,
            Target::Easel => (place.offset(0, -1), records::TODAY, self.easel.tagline(), GOLDS),
            Target::Stand => (place, PENTATHLON.info().title, &*PENTATHLON.info().tagline, GOLDS),
            Target::Jukebox => {
                on_table::draw_notes(self.age, world, canvas);
                (place.offset(0, -3), music::JUKEBOX, &*music::JUKEBOX_TAGLINE, GOLDS)
            }
        };
        let bob = if world.is_calm() { 0 } else { ease::mix(0, 3, ease::pulse(self.age, 50)) };
        theme::icon(canvas, Icon::Down, Point::new(place.center().x, place.y - 3 + bob), VOID);
        theme::icon(canvas, Icon::Down, Point::new(place.center().x, place.y - 4 + bob), WHITE);
        canvas.text(&title, Point::new(320, CAPTION_Y), HEADING.color(accent.light).centered().outline(VOID));
        canvas.text(tagline, Point::new(320, CAPTION_Y + 15), BODY.centered().outline(VOID));
    }

    /// The nameplate hangs above the cabinets, so from them Up leads to the players.
    fn is_under_nameplate(&self, world: &World) -> bool {
        self.picker.focus < self.cabinets.len() && one_of_several(world).is_some()
    }

    fn asks_for_players(&self, signal: &Signal, world: &World) -> bool {
        match (signal, signal.stepped()) {
            (&Signal::Pointer(Pointer::Down(point)), _) => Nameplate::is_at(point, world),
            (_, Some(menu::UP)) => self.is_under_nameplate(world),
            _ => signal.pressed() == Some(PLAYERS) && !world.data.players().is_empty(),
        }
    }

    /// All that stands still. It is copied, except while a cabinet is lighting up or going dark.
    fn draw_backdrop(&self, targets: &Targets, world: &World, canvas: &mut Canvas) {
        let paint = |canvas: &mut Canvas| {
            draw_room(world, canvas);
            // The buttons are in front of the furniture.
            let mut all = Vec::from_iter(targets.all().enumerate());
            all.sort_by_key(|(_, (target, _))| matches!(target, Target::Button(_)));
            for (index, target) in all {
                self.draw_target(target, index == self.picker.focus, world, canvas);
            }
        };
        let cabinets = self.cabinets.iter().zip(targets.all());
        match cabinets.map(|(cabinet, (_, place))| cabinet.settled_look(place, world)).collect() {
            Some(looks) => self.backdrop.draw((looks, self.picker.focus), canvas, paint),
            None => paint(canvas),
        }
    }

    fn draw_target(&self, (target, place): (Target, Rect), has_focus: bool, world: &World, canvas: &mut Canvas) {
        match target {
            Target::Cabinet(index) => self.cabinets[index].draw_body(place, world, canvas),
            Target::Button(button) => {
                theme::button(canvas, place, &button.label(), Look::focused_if(has_focus), VIOLETS);
            }
            Target::Easel => self.easel.draw(has_focus, canvas),
            Target::Stand => {
                stand::draw(has_focus, canvas);
                self.stand_trophies.draw(&mut canvas.shifted(place.x, place.y));
                draw_continue_tag(PENTATHLON.info(), stand::TAG, world, canvas);
            }
            Target::Jukebox => on_table::draw(has_focus, canvas),
        }
    }
}

/// The cabinet of the game that the player chose last.
fn usual_cabinet(world: &World) -> Option<usize> {
    let usual = world.data.last_chosen_game()?;
    world.offered_cabinets().iter().position(|game| game.info().id == usual.id)
}

fn open_menu(game: GameRef, world: &World) -> Reply {
    if world.pricing().takes_coins() {
        Reply::open(CoinMenu::new(game, world))
    } else {
        Reply::open(GameMenu::new(game, world))
    }
}

fn quit() -> Reply {
    Reply::Platform(PlatformRequest::Quit)
}

fn ask_before_quitting(world: &World) -> Reply {
    let message = if world.data.is_saving_failing() { text::LEAVE_UNSAVED } else { text::LEAVE_MESSAGE };
    Dialog::confirm(text::LEAVE_TITLE, message, text::QUIT, |_| quit())
}

impl Screen for Lobby {
    fn name(&self) -> &'static str {
        "lobby"
    }

    fn layer(&self) -> Layer {
        Layer::Full
    }

    fn has_blinds(&self) -> bool {
        true
    }

    fn commands(&self, _: &World) -> Vec<Command> {
        [menu::ALL, &[PLAYERS, TODAY]].concat()
    }

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        if self.asks_for_players(signal, world) {
            return Reply::Beep("page").then(Chooser::open(world));
        }
        if signal.pressed() == Some(menu::BACK) && world.policy().may_quit {
            return ask_before_quitting(world);
        }
        if signal.pressed() == Some(TODAY) && !self.easel.is_empty() {
            return Reply::Beep("confirm").then(today::open(world));
        }
        let starts = (signal.pressed() == Some(menu::PAUSE)).then_some(self.picker.focus);
        let targets = self.targets(world);
        let chosen = starts.or(self.picker.handle(signal, &targets.places_for(signal), feedback));
        let Some((target, _)) = chosen.and_then(|chosen| targets.get(chosen)) else { return Reply::Nothing };
        feedback.beep("confirm");
        match target {
            // Wherever the last visitor left the focus, Start leads to a game.
            Target::Button(_) | Target::Jukebox if starts.is_some() && world.cabinet.is_some() => {
                open_menu(self.cabinets[self.slid_to].game, world)
            }
            Target::Cabinet(index) => open_menu(self.cabinets[index].game, world),
            Target::Easel if starts.is_some() => today::play_next(world),
            Target::Easel => today::open(world),
            Target::Stand => open_menu(PENTATHLON, world),
            Target::Jukebox => Reply::open(Jukebox::new(world)),
            Target::Button(Button::Scores) => Reply::open(RecordsScreen::new(Page::TopTen, world)),
            Target::Button(Button::Statistics) => Reply::open(RecordsScreen::new(Page::Statistics, world)),
            Target::Button(Button::Medals) => {
                Reply::open(MedalCase::new(self.cabinets[self.slid_to].game.info(), world))
            }
            Target::Button(Button::Credits) => Reply::open(Credits::new()),
            Target::Button(Button::Settings) => settings::of_console(),
            Target::Button(Button::Quit) if world.data.is_saving_failing() => ask_before_quitting(world),
            Target::Button(Button::Quit) => quit(),
        }
    }

    fn tick(&mut self, world: &World, feedback: &mut Feedback) -> Reply {
        self.age = self.age.wrapping_add(1);
        self.nameplate.tick(world);
        if self.easel.catch_up(world) {
            self.backdrop = Backdrop::default();
        }
        if self.picker.focus < self.cabinets.len() {
            self.slid_to = self.picker.focus;
        }
        for (index, cabinet) in self.cabinets.iter_mut().enumerate() {
            cabinet.tick(index == self.picker.focus, world, feedback);
        }
        Reply::Nothing
    }

    fn hidden(&mut self) {
        self.backdrop = Backdrop::default();
        self.cabinets.iter_mut().for_each(GameCabinet::drop_pictures);
    }

    /// Somebody else may be playing, and the operator may have changed what is offered.
    fn uncovered(&mut self, world: &World) -> Reply {
        self.easel = Easel::new(world);
        if std::mem::replace(&mut self.visitor, world.data.person()) != self.visitor {
            self.picker.focus = self.usual_target(world).unwrap_or(self.picker.focus);
        }
        if !world
            .offered_cabinets()
            .iter()
            .map(|game| game.info().id)
            .eq(self.cabinets.iter().map(|cabinet| cabinet.game.info().id))
        {
            *self = Self::new(world);
        }
        (self.furnishings, self.backdrop) = (Furnishings::of(world), Backdrop::default());
        self.stand_trophies = Trophies::on_stand(world);
        self.cabinets.iter_mut().for_each(|cabinet| cabinet.restock_trophies(world));
        Reply::Nothing
    }

    fn draw_in_bar(&self, world: &World, canvas: &mut Canvas) {
        draw_credit_line(world, canvas);
    }

    fn is_still(&self, _: &World) -> bool {
        false
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let targets = self.targets(world);
        self.draw_backdrop(&targets, world, canvas);
        self.furnishings.draw_wall(self.age, world, canvas);
        self.nameplate.draw(world, canvas);
        for (cabinet, (_, place)) in self.cabinets.iter().zip(targets.all()) {
            cabinet.draw_demo(place, world, canvas);
        }
        self.furnishings.draw_front(self.age, world, canvas);
        if let Some(focused) = targets.get(self.picker.focus) {
            self.draw_caption(focused, world, canvas);
        }
    }

    fn hints(&self, world: &World) -> Vec<Hint> {
        let players = if self.is_under_nameplate(world) {
            Hint::new(&[menu::UP], faces::SWITCH_PLAYER)
        } else {
            Hint::new(&[PLAYERS], faces::PLAYERS)
        };
        [MOVE_HINT, SELECT_HINT]
            .into_iter()
            .chain((!world.data.players().is_empty()).then_some(players))
            .chain((!self.easel.is_empty()).then_some(Hint::new(&[TODAY], records::TODAY)))
            .chain(world.policy().may_quit.then_some(Hint::new(&[menu::BACK], text::QUIT)))
            .collect()
    }
}
