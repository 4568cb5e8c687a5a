//! The lobby: a row of cabinets, each playing its own demo.

use super::{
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
        easel::{self, Easel, TODAY},
    },
    trimmings::{Furnishings, Trophies},
};
use crate::{
    arcade::{
        data::Person,
        game_list::{GameRef, PENTATHLON, has_cabinet},
        navigation::{Layer, PlatformRequest, Reply, Screen},
        round::Demo,
        world::World,
    },
    games::{Info, MINIATURE, Picture},
    input::{Command, Pointer, Signal, menu},
    raster::{Backdrop, Canvas, Image, Point, Ramp, Rect, Sheet, ease, palette::*, sheet},
    text::{Message, console as text, faces, medals, music, records},
    ui::{
        Feedback, Hint, Picker, STAGE, row_of,
        theme::{self, BODY, CAPTION, HEADING, Icon, Look},
    },
};

/// Painted in reds, which each game's accent replaces.
static CABINET: Sheet = sheet!("console/cabinet.png");

pub(super) const CABINETS: Rect = Rect::new(10, 82, 620, 190);
pub(super) const CABINET_WIDTH: i32 = 112;
const CABINET_GAP: i32 = 12;
/// Within a cabinet.
const MARQUEE: Point = Point::new(8, 6);
const SCREEN: Rect = MINIATURE.offset(12, 45);
const CONTINUE_TAG: Rect = Rect::around(Point::new(CABINET_WIDTH / 2, 158), 66, 13);
const CAPTION_Y: i32 = 287;
const BUTTONS: Rect = Rect::new(88, 319, 464, 20);
/// Ticks that a cabinet takes to light up.
const WARM_UP: u32 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Button {
    Scores,
    Statistics,
    Settings,
    Credits,
    Medals,
    Quit,
}

struct GameCabinet {
    game: GameRef,
    lit: Image,
    dark: Image,
    demo: Demo,
    trophies: Trophies,
    /// From 0, dark, to [`WARM_UP`], lit.
    glow: u32,
}

impl GameCabinet {
    fn brightness(&self) -> f32 {
        ease::smooth(ease::progress(self.glow, WARM_UP))
    }

    /// It steps forward from its `place` as it lights up.
    fn corner(&self, place: Rect, world: &World) -> Point {
        place.origin().offset(0, if world.is_calm() { 0 } else { ease::mix(0, 4, self.brightness()) })
    }
}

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
        let cabinet = |&game: &GameRef| {
            let accent = game.info().accent;
            let dimmed = Ramp::new(NIGHT, accent.deep, accent.dark, accent.base);
            GameCabinet {
                game,
                lit: CABINET.recolored(REDS, accent),
                dark: CABINET.recolored(REDS, dimmed),
                demo: Demo::new(game),
                trophies: Trophies::of(game.info(), world),
                glow: 0,
            }
        };
        let mut lobby = Self {
            cabinets: world.offered_cabinets().iter().map(cabinet).collect(),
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

    fn buttons(world: &World) -> Vec<(Button, Message)> {
        let always = [
            (Button::Scores, text::TOP_TEN),
            (Button::Statistics, text::STATISTICS),
            (Button::Settings, text::SETTINGS),
            (Button::Credits, text::CREDITS),
            // After the others, which scripts reach by counting presses.
            (Button::Medals, medals::MEDALS),
        ];
        let offered = always.into_iter().filter(|&(button, _)| button != Button::Medals || world.data.keeps_medals());
        offered.chain(world.policy().may_quit.then_some((Button::Quit, text::QUIT))).collect()
    }

    /// The cabinets, then the buttons, the easel and the Pentathlon's stand, and last the jukebox.
    fn targets(&self, world: &World) -> Vec<Rect> {
        let buttons = row_of(Self::buttons(world).len(), BUTTONS, 84, 8);
        let easel = Vec::from_iter(self.easel_target(world).map(|_| easel::PLACE));
        let stand = Vec::from_iter(world.offered_games().iter().find(|game| !has_cabinet(game)).map(|_| stand::PLACE));
        [cabinet_places(self.cabinets.len(), self.slid_to), buttons, easel, stand, vec![on_table::PLACE]].concat()
    }

    /// Which of the targets the easel is.
    fn easel_target(&self, world: &World) -> Option<usize> {
        (!self.easel.is_empty()).then(|| self.cabinets.len() + Self::buttons(world).len())
    }

    /// Which of the targets the Pentathlon's stand is, if it is offered.
    fn stand_target(&self, world: &World) -> Option<usize> {
        self.targets(world).iter().position(|&target| target == stand::PLACE)
    }

    /// The cabinet or the stand that the player chose last.
    fn usual_target(&self, world: &World) -> Option<usize> {
        let was_pentathlon = world.data.last_chosen_game()?.id == PENTATHLON.info().id;
        if was_pentathlon { self.stand_target(world) } else { usual_cabinet(world) }
    }

    /// To a stick the jukebox is one of the row of buttons, or Down would lead to it from every cabinet.
    fn targets_for(&self, signal: &Signal, world: &World) -> Vec<Rect> {
        let mut targets = self.targets(world);
        if let Some(jukebox) = targets.last_mut().filter(|_| !matches!(signal, Signal::Pointer(_))) {
            (jukebox.y, jukebox.h) = (BUTTONS.y, BUTTONS.h);
        }
        // So is the easel, but from off the stage: scripts rely on Down from the first cabinet being the first button.
        if let Some(easel) = self.easel_target(world).filter(|_| !matches!(signal, Signal::Pointer(_))) {
            targets[easel] = BUTTONS.offset(-STAGE.w, 0);
        }
        if let Some(stand) = self.stand_target(world).filter(|_| !matches!(signal, Signal::Pointer(_))) {
            targets[stand] = stand::IN_ROW;
        }
        targets
    }

    /// Names what has the focus, and points at it.
    fn draw_caption(
        &self,
        place: Rect,
        (title, tagline): (Message, &str),
        accent: Ramp,
        world: &World,
        canvas: &mut Canvas,
    ) {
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
    fn draw_backdrop(&self, places: &[Rect], world: &World, canvas: &mut Canvas) {
        let (cabinets, focus) = (|| self.cabinets.iter().zip(places), self.picker.focus);
        let paint = |canvas: &mut Canvas| {
            draw_room(canvas);
            cabinets().for_each(|(cabinet, &place)| Self::draw_cabinet(cabinet, place, world, canvas));
            self.easel.draw(Some(focus) == self.easel_target(world), canvas);
            if let Some(stand) = self.stand_target(world) {
                stand::draw(stand == focus, canvas);
                self.stand_trophies.draw(&mut canvas.shifted(stand::PLACE.x, stand::PLACE.y));
                draw_continue_tag(PENTATHLON.info(), stand::TAG, world, canvas);
            }
            on_table::draw(focus == places.len() - 1, canvas);
            for (index, (_, label)) in (self.cabinets.len()..).zip(Self::buttons(world)) {
                theme::button(canvas, places[index], &label, Look::focused_if(index == focus), VIOLETS);
            }
        };
        if self.cabinets.iter().all(|cabinet| matches!(cabinet.glow, 0 | WARM_UP)) {
            let looks = cabinets().map(|(cabinet, &place)| (cabinet.corner(place, world), cabinet.glow));
            self.backdrop.draw((looks.collect(), focus), canvas, paint);
        } else {
            paint(canvas);
        }
    }

    fn draw_cabinet(cabinet: &GameCabinet, place: Rect, world: &World, canvas: &mut Canvas) {
        let (info, lit, at) = (cabinet.game.info(), cabinet.brightness(), cabinet.corner(place, world));
        for (radius, rows) in [(74, 11_i32), (66, 8)].into_iter().filter(|_| cabinet.glow > 0) {
            for dy in -rows..=rows {
                let reach = radius * (64 * (rows * rows + rows - dy * dy) / (rows * rows)).isqrt() / 8;
                let row = Rect::around(Point::new(place.center().x, place.bottom() - 1 + dy), 2 * reach, 1);
                canvas.blend(row, info.accent.base, ease::mix(0, 44, lit) as u8);
            }
        }
        canvas.sprite(if cabinet.glow > WARM_UP / 2 { &cabinet.lit } else { &cabinet.dark }.whole(), at);
        let mut canvas = canvas.shifted(at.x, at.y);
        canvas.sprite(info.marquee.whole(), MARQUEE);
        let shade = ease::mix(70, 0, lit) as u8;
        if shade > 0 {
            canvas.blend(Rect::new(MARQUEE.x, MARQUEE.y, 96, 26), VOID, shade);
        }
        cabinet.trophies.draw(&mut canvas);
        draw_continue_tag(info, CONTINUE_TAG, world, &mut canvas);
    }

    /// What changes while a cabinet stands still.
    fn draw_demo(cabinet: &GameCabinet, place: Rect, world: &World, canvas: &mut Canvas) {
        let (info, at) = (cabinet.game.info(), cabinet.corner(place, world));
        let mut canvas = canvas.shifted(at.x, at.y);
        match cabinet.demo.session() {
            Some(session) => session.draw(Picture::Miniature, world.spectator(), &mut canvas.within(SCREEN)),
            None => {
                canvas.sprite(info.backdrop.part(Rect::around(STAGE.center(), SCREEN.w, SCREEN.h)), SCREEN.origin())
            }
        }
    }
}

/// Marks a game that has a save.
fn draw_continue_tag(info: &Info, tag: Rect, world: &World, canvas: &mut Canvas) {
    if !world.data.saves.on_offer(info, world.today).is_empty() {
        canvas.fill_rounded(tag.inset(-1), VOID);
        canvas.fill_rounded(tag, GOLD);
        theme::icon(canvas, Icon::Right, Point::new(tag.x + 8, tag.center().y), COCOA);
        canvas.label(&text::CONTINUE_TAG, tag.offset(5, 0), CAPTION.color(COCOA).centered());
    }
}

/// A row too long for the room slides along as the focus does.
pub(super) fn cabinet_places(count: usize, focus: usize) -> Vec<Rect> {
    let last = count.max(1) as i32 - 1;
    let overflow = (last * (CABINET_WIDTH + CABINET_GAP) + CABINET_WIDTH - CABINETS.w).max(0);
    let slid = overflow * last.min(focus as i32) / last.max(1);
    row_of(count, Rect { x: CABINETS.x - slid, w: CABINETS.w + overflow, ..CABINETS }, CABINET_WIDTH, CABINET_GAP)
}

/// The cabinet of the game that the player chose last.
fn usual_cabinet(world: &World) -> Option<usize> {
    let usual = world.data.last_chosen_game()?;
    world.offered_cabinets().iter().position(|game| game.info().id == usual.id)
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
        let Some(chosen) = starts.or(self.picker.handle(signal, &self.targets_for(signal, world), feedback)) else {
            return Reply::Nothing;
        };
        feedback.beep("confirm");
        if let Some(cabinet) = self.cabinets.get(chosen) {
            return Reply::open(GameMenu::new(cabinet.game, world));
        }
        if Some(chosen) == self.easel_target(world) {
            return if starts.is_some() { today::play_next(world) } else { today::open(world) };
        }
        if Some(chosen) == self.stand_target(world) {
            return Reply::open(GameMenu::new(PENTATHLON, world));
        }
        let Some(&(button, _)) = Self::buttons(world).get(chosen - self.cabinets.len()) else {
            return Reply::open(Jukebox::new(world));
        };
        match button {
            Button::Scores => Reply::open(RecordsScreen::new(Page::TopTen, world)),
            Button::Statistics => Reply::open(RecordsScreen::new(Page::Statistics, world)),
            Button::Medals => Reply::open(MedalCase::new(self.cabinets[self.slid_to].game.info(), world)),
            Button::Credits => Reply::open(Credits::new()),
            Button::Settings => settings::of_console(),
            Button::Quit if world.data.is_saving_failing() => ask_before_quitting(world),
            Button::Quit => quit(),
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
            cabinet.glow = if index == self.picker.focus {
                (cabinet.glow + 1).min(WARM_UP)
            } else {
                cabinet.glow.saturating_sub(1)
            };
            feedback.in_silence(|feedback| cabinet.demo.tick(world.spectator(), feedback));
        }
        Reply::Nothing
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
        self.cabinets.iter_mut().for_each(|cabinet| cabinet.trophies = Trophies::of(cabinet.game.info(), world));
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
        for (cabinet, &place) in self.cabinets.iter().zip(&targets) {
            Self::draw_demo(cabinet, place, world, canvas);
        }
        self.furnishings.draw_front(self.age, world, canvas);
        let focus = self.picker.focus;
        if let Some(info) = self.cabinets.get(focus).map(|cabinet| cabinet.game.info()) {
            self.draw_caption(targets[focus], (info.title, &info.tagline), info.accent, world, canvas);
        } else if self.easel_target(world) == Some(focus) {
            self.draw_caption(easel::PLACE.offset(0, -1), (records::TODAY, self.easel.tagline()), GOLDS, world, canvas);
        } else if self.stand_target(world) == Some(focus) {
            let info = PENTATHLON.info();
            self.draw_caption(stand::PLACE, (info.title, &info.tagline), GOLDS, world, canvas);
        } else if focus == targets.len() - 1 {
            on_table::draw_notes(self.age, world, canvas);
            let words = (music::JUKEBOX, &*music::JUKEBOX_TAGLINE);
            self.draw_caption(on_table::PLACE.offset(0, -3), words, GOLDS, world, canvas);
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
