//! A game's title screen: its saves, its modes and its top scores.

use super::{
    dialog::{self, Dialog, Item},
    help::Help,
    name_tag, scores, settings,
    shared::{draw_credit_line, is_back},
    starting::{start, start_or_ask},
};
use crate::{
    arcade::{
        game_list::GameRef,
        navigation::{Edit, Layer, Reply, RoundRequest, Screen},
        world::World,
    },
    games::{Info, Mode, Ranking, Role},
    input::Signal,
    raster::{Canvas, Point, Rect},
    text::console as text,
    ui::{
        Feedback, Hint, List, Row, STAGE,
        theme::{self, BODY, HEADING},
    },
};

const MAX_ROWS: usize = 14;
const LOGO: Point = Point::new(430, 62);
const CARD: Rect = Rect::new(280, 114, 300, 204);

pub struct GameMenu {
    game: GameRef,
    list: List,
}

impl GameMenu {
    pub fn new(game: GameRef) -> Self {
        Self { game, list: List::new(Rect::default()) }
    }

    /// Each row, with the mode that it is about.
    fn entries(&self, world: &World) -> (Vec<Item>, Vec<Option<&'static Mode>>) {
        let (game, info) = (self.game, self.game.info());
        let mut entries = Vec::new();
        for save in world.data.saves.on_offer(info, world.today) {
            let (slot, mode) = (save.header.slot(), info.mode(&save.header.mode));
            let title =
                save.header.day.map_or(mode.map(|mode| mode.title.into()).unwrap_or_default(), |day| day.to_string());
            let item = Item::new(Row::noted(text::CONTINUE, title), move |_, _| {
                Reply::Round(RoundRequest::Resume(slot.clone()))
            });
            entries.push((item.help(text::CONTINUE_HELP), mode));
        }
        for mode in info.modes.iter().filter(|mode| mode.role != Role::Tutorial && world.pricing().offers(mode)) {
            let row = Row::noted(mode.title, note_on(world, info, mode));
            entries.push((Item::new(row, move |world, _| choose(world, game, mode)).help(mode.blurb), Some(mode)));
        }
        entries.push((scores::item(info), None));
        entries.push((
            Item::button(text::HELP, move |world| Reply::open(Help::new(game, world))).help(text::HELP_HELP),
            None,
        ));
        entries.push((Item::button(text::SETTINGS, move |_| settings::of_game(game)).help(text::SETTINGS_HELP), None));
        entries.into_iter().unzip()
    }

    fn placed(&self, rows: usize) -> (Rect, List) {
        let height = List::height_of(rows.min(MAX_ROWS));
        let area = Rect::new(58, (STAGE.h - height) / 2, 190, height);
        (area.inset(-13), self.list.at(area))
    }

    fn draw_card(&self, item: &Item, mode: Option<&Mode>, world: &World, canvas: &mut Canvas) {
        let info = self.game.info();
        let ranked = mode.filter(|mode| mode.ranking != Ranking::Unranked);
        let text_height = BODY.wrap(&item.help, CARD.w - 28).len() as i32 * BODY.line_height();
        let card = Rect { h: if ranked.is_some() { CARD.h } else { 44 + text_height }, ..CARD };
        theme::panel(canvas, card, info.accent);
        let inside = card.inset(14);
        canvas.text(
            mode.map_or(item.row.label.as_str(), |mode| mode.title.as_str()),
            inside.origin(),
            HEADING.color(info.accent.light),
        );
        canvas.paragraph(&item.help, inside.offset(0, 19), BODY);
        let Some(mode) = ranked else { return };
        let height = List::height_of(5);
        let well = Rect::new(inside.x - 2, inside.bottom() + 2 - height, inside.w + 4, height);
        theme::well(canvas, well);
        scores::draw_table(canvas, well, mode, world.data.records(info).table(mode), world, None);
    }
}

fn note_on(world: &World, info: &Info, mode: &Mode) -> String {
    if mode.players > 1 {
        return text::PlayerCount { players: mode.players }.text();
    } else if mode.role != Role::Daily {
        return String::new();
    }
    let progress = world.data.progress(info);
    match world.data.daily_streak(world.today).now {
        _ if progress.days_tried.contains(&world.today) => text::DAILY_PLAYED.into(),
        0 => text::DAILY_NEW.into(),
        streak => text::DailyStreakNote { days: streak }.text(),
    }
}

/// On a first visit, offers the tutorial before going on to `mode`.
fn choose(world: &World, game: GameRef, mode: &'static Mode) -> Reply {
    let info = game.info();
    let Some(tutorial) = info.mode_with(Role::Tutorial).filter(|_| !world.data.progress(info).welcomed) else {
        return set_up(world, game, mode);
    };
    let items = move |_: &World| {
        vec![
            Item::button(text::TEACH_ME, move |_| Reply::Close.then(start(game, tutorial))),
            Item::button(text::I_KNOW_THE_RULES, move |world| Reply::Close.then(set_up(world, game, mode))),
        ]
    };
    let welcome = Dialog::new("welcome", text::Welcome { game: info.title }.text(), info.accent, items);
    Reply::Edit(Edit::TutorialOffered(info)).then(Reply::open(welcome.message(tutorial.blurb).width(280)))
}

/// Offers the mode's options, if it has any, and then starts it.
fn set_up(world: &World, game: GameRef, mode: &'static Mode) -> Reply {
    if mode.options.is_empty() {
        return start_or_ask(world, game, mode);
    }
    Reply::open(Dialog::new("options", mode.title, game.info().accent, move |world| {
        let start = Item::button(text::START, move |world| Reply::Close.then(start_or_ask(world, game, mode)));
        let options = mode.options.iter().map(|option| Item::start_option(world, game, option));
        [start.help(mode.blurb)].into_iter().chain(options).collect()
    }))
}

impl Screen for GameMenu {
    fn name(&self) -> &'static str {
        "menu"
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
        let (items, _) = self.entries(world);
        self.list = self.placed(items.len()).1;
        dialog::operate(&mut self.list, &items, signal, world, feedback)
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let info = self.game.info();
        self.draw_covered(world, canvas);
        canvas.sprite_centered(info.logo.whole(), LOGO);
        let (items, modes) = self.entries(world);
        let (window, list) = self.placed(items.len());
        theme::dialog(canvas, window, info.accent);
        name_tag::draw_on(canvas, world, window, window.x);
        list.draw(canvas, &dialog::rows(&items), info.accent);
        let focus = list.focus().min(items.len() - 1);
        self.draw_card(&items[focus], modes[focus], world, canvas);
    }

    fn draw_in_bar(&self, world: &World, canvas: &mut Canvas) {
        draw_credit_line(world, canvas);
    }

    fn draw_covered(&self, _: &World, canvas: &mut Canvas) {
        canvas.sprite(self.game.info().backdrop.whole(), Point::default());
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        dialog::hints_for(None)
    }
}
