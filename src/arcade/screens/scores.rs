//! The top tens.

use super::{
    BACK_HINT, Go, Screen,
    dialog::{self, Dialog, Item},
    is_back,
    replay::ReplayScreen,
};
use crate::{
    arcade::{
        catalogue::GameRef,
        machine::Machine,
        records::{Entry, TABLE_SIZE},
    },
    games::{Info, Mode, Ranking, Role},
    input::{Signal, menu},
    raster::{Canvas, Point, Rect, palette::*},
    ui::{
        Choice, Hint, List, Row,
        theme::{self, BODY, CAPTION, Icon},
    },
};

const WINDOW: Rect = Rect::new(140, 34, 360, 292);
const ROWS: Rect = Rect::new(WINDOW.x + 14, WINDOW.y + 22, WINDOW.w - 28, List::height_of(2 + TABLE_SIZE));

/// What choosing a score does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Watch,
    /// The operator's.
    Remove,
}

pub struct Scores {
    games: Vec<GameRef>,
    game: usize,
    mode: usize,
    purpose: Purpose,
    list: List,
}

fn ranked_modes(info: &Info) -> Vec<&'static Mode> {
    info.modes.iter().filter(|mode| mode.ranking != Ranking::Unranked && mode.role != Role::Tutorial).collect()
}

impl Scores {
    /// Opens on `first` if it is one of `games`.
    pub fn new(games: Vec<GameRef>, first: Option<&Info>, purpose: Purpose) -> Self {
        let game = games.iter().position(|game| Some(game.info().id) == first.map(|first| first.id)).unwrap_or(0);
        Self { games, game, mode: 0, purpose, list: List::new(ROWS) }
    }

    fn table<'a>(&self, machine: &'a Machine) -> (&'static Info, &'static Mode, &'a [Entry]) {
        let info = self.games[self.game].info();
        let mode = ranked_modes(info)[self.mode];
        (info, mode, machine.library.records(info).table(mode))
    }

    fn rows(&self, machine: &Machine) -> Vec<Row> {
        let (info, mode, table) = self.table(machine);
        [Row::adjustable("Game", info.title), Row::adjustable("Mode", mode.title)]
            .into_iter()
            .chain(table.iter().map(|_| Row::button("")))
            .collect()
    }

    fn choose(&self, index: usize, machine: &mut Machine) -> Go {
        let (info, mode, table) = self.table(machine);
        let entry = table[index].clone();
        if self.purpose == Purpose::Remove {
            let question = format!("{} by {} will be gone for good.", entry.figure(mode.ranking), entry.initials);
            return Go::open(Dialog::confirm("Remove this score?", &question, "Remove", move |machine| {
                machine.library.edit_records(info, move |records| records.remove(mode, entry.round));
                Go::Stay
            }));
        }
        let is_untried = !machine.library.progress(info).days_tried.contains(&entry.date);
        if machine.day_of(mode) == Some(entry.date) && is_untried {
            machine.feedback.beep("refuse");
            machine.notices.advise("That would give today's away. Play it first.");
            return Go::Stay;
        }
        let replay =
            entry.replay.ok_or_else(|| "none was kept".to_owned()).and_then(|name| machine.library.read_replay(&name));
        ReplayScreen::open(replay, machine)
    }
}

impl Screen for Scores {
    fn name(&self) -> &'static str {
        "scores"
    }

    fn handle(&mut self, signal: &Signal, machine: &mut Machine) -> Go {
        if is_back(signal, machine) {
            return Go::Close;
        }
        match self.list.handle(signal, &self.rows(machine), &mut machine.feedback) {
            Some(Choice::Adjusted(0, step)) => {
                (self.game, self.mode) = (dialog::cycle(self.game, step, self.games.len()), 0)
            }
            Some(Choice::Adjusted(_, step)) => {
                self.mode = dialog::cycle(self.mode, step, ranked_modes(self.games[self.game].info()).len())
            }
            Some(Choice::Picked(row)) => return self.choose(row - 2, machine),
            None => {}
        }
        Go::Stay
    }

    fn draw(&self, machine: &Machine, canvas: &mut Canvas) {
        let (info, mode, table) = self.table(machine);
        theme::titled_dialog(
            canvas,
            WINDOW,
            if self.purpose == Purpose::Watch { "Top ten" } else { "Remove a score" },
            info.accent,
        );
        let area = Rect { y: ROWS.y + List::height_of(2), h: List::height_of(TABLE_SIZE), ..ROWS };
        theme::well(canvas, area);
        self.list.draw(canvas, &self.rows(machine), info.accent);
        draw_table(canvas, area, mode, table, self.list.focus().checked_sub(2));
        if table.iter().any(|entry| entry.outcome.assisted) {
            theme::icon(canvas, Icon::Bulb, Point::new(area.x + 14, area.bottom() + 11), GOLD);
            canvas.text("Assisted, by hints or relaxed rules", Point::new(area.x + 25, area.bottom() + 8), CAPTION);
        }
    }

    fn hints(&self, _: &Machine) -> Vec<Hint> {
        let choose =
            Hint::new(&[menu::CONFIRM], if self.purpose == Purpose::Watch { "Watch replay" } else { "Remove" });
        let action = if self.list.focus() < 2 { Hint::new(&[menu::LEFT, menu::RIGHT], "Change") } else { choose };
        vec![Hint::new(&[menu::UP, menu::DOWN], "Move"), action, BACK_HINT]
    }
}

/// Draws as many places as `area` has room for, filled or not.
pub fn draw_table(canvas: &mut Canvas, area: Rect, mode: &Mode, table: &[Entry], focus: Option<usize>) {
    let pitch = List::height_of(1);
    for rank in 0..(area.h / pitch) as usize {
        let line = Rect::new(area.x + 9, area.y + List::height_of(rank) - 1, area.w - 18, pitch);
        let medal = [GOLD, WHITE, ORANGE].get(rank).filter(|_| focus != Some(rank));
        let style = if rank < table.len() {
            BODY.color(*medal.unwrap_or(if focus == Some(rank) { &WHITE } else { &CLOUD })).shadow(VOID)
        } else {
            BODY.color(IRIS)
        };
        canvas.label(&(rank + 1).to_string(), Rect { w: 13, ..line }, style.right());
        let Some(entry) = table.get(rank) else {
            canvas.label("· · ·", line.offset(26, 0), style);
            continue;
        };
        canvas.label(&style.shorten(&entry.initials, 34), line.offset(26, 0), style);
        canvas.label(
            &entry.date.to_string(),
            line.offset(70, 1),
            CAPTION.color(if focus == Some(rank) { WHITE } else { MIST }),
        );
        if entry.outcome.assisted {
            theme::icon(canvas, Icon::Bulb, Point::new(line.x + 138, line.center().y - 1), GOLD);
        }
        canvas.label(&entry.figure(mode.ranking), line, style.right());
    }
}

/// One of a game's tables that has scores, for attract mode; `turn` picks which.
pub fn draw_alone(info: &Info, turn: usize, machine: &Machine, canvas: &mut Canvas) {
    let (records, modes) = (machine.library.records(info), ranked_modes(info));
    let played: Vec<_> = modes.iter().filter(|mode| !records.table(mode).is_empty()).collect();
    let mode = if played.is_empty() { modes[0] } else { played[turn % played.len()] };
    let window = Rect { y: 60, h: List::height_of(TABLE_SIZE) + 36, ..WINDOW };
    theme::titled_dialog(canvas, window, &format!("{} · {}", info.title, mode.title), info.accent);
    let area = Rect { y: window.y + 22, h: List::height_of(TABLE_SIZE), ..ROWS };
    theme::well(canvas, area);
    draw_table(canvas, area, mode, records.table(mode), None);
    if played.is_empty() {
        canvas.label("No scores yet. Be the first!", area, BODY.color(GOLD).centered());
    }
}

pub fn item(info: &'static Info) -> Item {
    Item::button("Top ten", move |machine| Go::open(Scores::new(machine.offered_games(), Some(info), Purpose::Watch)))
        .help("The best of each mode, with their replays.")
}
