//! A game's title screen: its saves, its modes and its top scores.

use std::path::Path;

use super::{
    DealingScreen, Go, Layer, PlayScreen, Screen,
    dialog::{self, Dialog, Item},
    help::Help,
    is_back, scores, settings,
};
use crate::{
    arcade::{catalogue::GameRef, machine::Machine, round::Ticket},
    games::{Info, Mode, Ranking, Role},
    input::Signal,
    raster::{Canvas, Point, Rect, palette::*},
    ui::{
        Hint, List, Row, STAGE, format,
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
    fn entries(&self, machine: &Machine) -> (Vec<Item>, Vec<Option<&'static Mode>>) {
        let (game, info) = (self.game, self.game.info());
        let mut entries = Vec::new();
        for save in machine.library.saves(info) {
            let (slot, mode) = (save.ticket.slot(), info.mode(&save.ticket.mode));
            let title = save.ticket.day.map_or(mode.map_or("", |mode| mode.title).to_owned(), |day| day.to_string());
            let item = Item::new(Row::noted("Continue", title), move |machine, _| resume(machine, &slot));
            entries.push((item.help("Go on exactly where you left off."), mode));
        }
        for mode in info.modes.iter().filter(|mode| mode.role != Role::Tutorial && machine.offers(mode)) {
            let row = Row::noted(mode.title, note_on(machine, info, mode));
            entries.push((Item::new(row, move |machine, _| choose(machine, game, mode)).help(mode.blurb), Some(mode)));
        }
        entries.push((scores::item(info), None));
        entries.push((
            Item::button("Help", move |machine| Go::open(Help::new(game, machine)))
                .help("The rules, in pictures, and the controls."),
            None,
        ));
        entries.push((
            Item::button("Settings", move |_| settings::of_game(game)).help("Make it feel and look your way."),
            None,
        ));
        entries.into_iter().unzip()
    }

    fn placed(&self, rows: usize) -> (Rect, List) {
        let height = List::height_of(rows.min(MAX_ROWS));
        let area = Rect::new(58, (STAGE.h - height) / 2, 190, height);
        (area.inset(-13), self.list.at(area))
    }

    fn draw_card(&self, item: &Item, mode: Option<&Mode>, machine: &Machine, canvas: &mut Canvas) {
        let info = self.game.info();
        let ranked = mode.filter(|mode| mode.ranking != Ranking::Unranked);
        let text_height = BODY.wrap(&item.help, CARD.w - 28).len() as i32 * BODY.line_height();
        let card = Rect { h: if ranked.is_some() { CARD.h } else { 44 + text_height }, ..CARD };
        theme::panel(canvas, card, info.accent);
        let inside = card.inset(14);
        canvas.text(mode.map_or(&item.row.label, |mode| mode.title), inside.origin(), HEADING.color(info.accent.light));
        canvas.paragraph(&item.help, inside.offset(0, 19), BODY);
        let Some(mode) = ranked else { return };
        let height = List::height_of(5);
        let well = Rect::new(inside.x - 2, inside.bottom() + 2 - height, inside.w + 4, height);
        theme::well(canvas, well);
        scores::draw_table(canvas, well, mode, machine.library.records(info).table(mode), None);
    }
}

fn note_on(machine: &Machine, info: &Info, mode: &Mode) -> String {
    let progress = machine.library.progress(info);
    match progress.daily_streak(machine.today) {
        _ if mode.players > 1 => format::count(mode.players.into(), "player"),
        _ if mode.role != Role::Daily => String::new(),
        _ if progress.days_tried.contains(&machine.today) => "Played".into(),
        0 => "New".into(),
        streak => format!("Streak {streak}"),
    }
}

/// Opens a save, paused.
pub fn resume(machine: &mut Machine, slot: &Path) -> Go {
    match machine.resume(slot).map(|()| machine.round.as_ref()) {
        Ok(Some(round)) => Go::open(PlayScreen::paused(round.game.info())),
        Ok(None) => Go::Stay,
        Err(reason) => {
            machine.report(format!("That game cannot be continued: {reason}"));
            Go::Stay
        }
    }
}

/// Offers the tutorial on a first visit, then the mode's options, then starts.
fn choose(machine: &mut Machine, game: GameRef, mode: &'static Mode) -> Go {
    let info = game.info();
    if let Some(tutorial) = info.mode_with(Role::Tutorial).filter(|_| !machine.library.progress(info).welcomed) {
        machine.library.edit_progress(info, |progress| progress.welcomed = true);
        let items = move |_: &Machine| {
            vec![
                Item::button("Teach me", move |machine| DealingScreen::start(machine, game, tutorial).after_closing()),
                Item::button("I know the rules", move |machine| choose(machine, game, mode).after_closing()),
            ]
        };
        return Go::open(
            Dialog::new("welcome", format!("New to {}?", info.title), info.accent, items)
                .message(tutorial.blurb)
                .width(280),
        );
    }
    if mode.options.is_empty() {
        return DealingScreen::start_or_ask(machine, game, mode);
    }
    Go::open(Dialog::new("options", mode.title, info.accent, move |machine| {
        let memory = &machine.library.progress(info).memory;
        let mut items = vec![
            Item::button("Start", move |machine| DealingScreen::start_or_ask(machine, game, mode).after_closing())
                .help(mode.blurb),
        ];
        items.extend(mode.options.iter().map(|option| Item::setting(machine, option, game.unlocked(option, memory))));
        items
    }))
}

/// The question to ask before a new game replaces a save, if it would.
pub fn ask_about_save(machine: &Machine, game: GameRef, mode: &'static Mode) -> Option<Go> {
    let slot = Ticket::save_name(game.info().id, mode.id, machine.day_of(mode));
    machine.library.save_in(&slot)?;
    let items = move |_: &Machine| {
        let slot = slot.clone();
        vec![
            Item::button("Continue that game", move |machine| resume(machine, &slot).after_closing()),
            Item::button("Start anew", move |machine| DealingScreen::start(machine, game, mode).after_closing()),
        ]
    };
    let message = format!("A game of {} is under way. A new one replaces it.", mode.title);
    Some(Go::open(Dialog::new("confirm", "Start anew?", REDS, items).message(message).width(280)))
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

    fn game(&self, _: &Machine) -> Option<&'static Info> {
        Some(self.game.info())
    }

    fn handle(&mut self, signal: &Signal, machine: &mut Machine) -> Go {
        if is_back(signal, machine) {
            return Go::Close;
        }
        let (items, _) = self.entries(machine);
        self.list = self.placed(items.len()).1;
        dialog::operate(&mut self.list, &items, signal, machine)
    }

    fn draw(&self, machine: &Machine, canvas: &mut Canvas) {
        let info = self.game.info();
        self.draw_covered(machine, canvas);
        canvas.sprite_centered(info.logo.whole(), LOGO);
        let (items, modes) = self.entries(machine);
        let (window, list) = self.placed(items.len());
        theme::dialog(canvas, window, info.accent);
        list.draw(canvas, &dialog::rows(&items), info.accent);
        let focus = list.focus().min(items.len() - 1);
        self.draw_card(&items[focus], modes[focus], machine, canvas);
    }

    fn draw_in_bar(&self, machine: &Machine, canvas: &mut Canvas) {
        super::lobby::draw_credits(machine, canvas);
    }

    fn draw_covered(&self, _: &Machine, canvas: &mut Canvas) {
        canvas.sprite(self.game.info().backdrop.whole(), Point::default());
    }

    fn hints(&self, _: &Machine) -> Vec<Hint> {
        dialog::hints_for(None)
    }
}
