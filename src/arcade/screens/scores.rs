//! The top tens.

use super::{
    dialog::Dialog,
    replay::ReplayScreen,
    shared::{BACK_HINT, CHANGE_HINT, UP_DOWN_HINT, cycle, is_back},
};
use crate::{
    arcade::{
        data::{Entry, Person, RoundHeader, TABLE_SIZE},
        game_list::GameRef,
        navigation::{Edit, Reply, Screen},
        round::seed_of,
        world::World,
    },
    games::{Info, Mode, Ranking, Role},
    input::{Signal, menu},
    raster::{Canvas, Point, Rect, palette::*},
    text::console as text,
    ui::{
        Feedback, Hint, List, Row, Selection,
        portrait::Size,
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

    fn table<'a>(&self, world: &'a World) -> (&'static Info, &'static Mode, &'a [Entry]) {
        let info = self.games[self.game].info();
        let mode = ranked_modes(info)[self.mode];
        (info, mode, world.data.records(info).table(mode))
    }

    fn rows(&self, world: &World) -> Vec<Row> {
        let (info, mode, table) = self.table(world);
        [Row::adjustable(text::GAME, info.title), Row::adjustable(text::MODE, mode.title)]
            .into_iter()
            .chain(table.iter().map(|_| Row::button("")))
            .collect()
    }

    fn choose(&self, index: usize, world: &World) -> Reply {
        let (info, mode, table) = self.table(world);
        let entry = &table[index];
        if self.purpose == Purpose::Remove {
            let question =
                text::RemoveScoreMessage { figure: entry.figure(mode.ranking), initials: &entry.initials }.text();
            let round = entry.round;
            let remove = move |_: &World| Reply::Edit(Edit::RemoveScore { game: info, mode, round });
            return Dialog::confirm(text::REMOVE_SCORE_TITLE, question, text::REMOVE, remove);
        }
        let replay = world.data.replays.read(entry.replay.as_deref());
        if replay.as_ref().is_ok_and(|replay| replay.header.seed == Some(seed_of(world.today)))
            && has_try_left(info, world)
        {
            return Reply::refuse(text::WOULD_SPOIL_DAILY);
        }
        ReplayScreen::open(replay)
    }
}

/// Whether the ranked try at today's daily is still to come, or waits in a save.
fn has_try_left(info: &Info, world: &World) -> bool {
    let (progress, today) = (world.data.progress(info), world.today);
    let slot = info.mode_with(Role::Daily).map(|daily| RoundHeader::save_name(info.id, daily.id, Some(today)));
    let is_under_way = slot.is_some_and(|slot| world.data.saves.in_slot(&slot).is_some_and(|save| save.header.ranked));
    progress.may_rank(today) && (is_under_way || !progress.days_tried.contains(&today))
}

impl Screen for Scores {
    fn name(&self) -> &'static str {
        "scores"
    }

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        if is_back(signal, feedback) {
            return Reply::Close;
        }
        match self.list.handle(signal, &self.rows(world), feedback) {
            Some(Selection::Adjusted(0, step)) => {
                (self.game, self.mode) = (cycle(self.game, step, self.games.len()), 0)
            }
            Some(Selection::Adjusted(_, step)) => {
                self.mode = cycle(self.mode, step, ranked_modes(self.games[self.game].info()).len())
            }
            Some(Selection::Picked(row)) => return self.choose(row - 2, world),
            None => {}
        }
        Reply::Nothing
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let (info, mode, table) = self.table(world);
        theme::titled_dialog(
            canvas,
            WINDOW,
            &if self.purpose == Purpose::Watch { text::TOP_TEN } else { text::REMOVE_A_SCORE },
            info.accent,
        );
        let area = Rect { y: ROWS.y + List::height_of(2), h: List::height_of(TABLE_SIZE), ..ROWS };
        theme::well(canvas, area);
        self.list.draw(canvas, &self.rows(world), info.accent);
        draw_table(canvas, area, mode, table, world, self.list.focus().checked_sub(2));
        if table.iter().any(|entry| entry.outcome.assisted) {
            theme::icon(canvas, Icon::Bulb, Point::new(area.x + 14, area.bottom() + 11), GOLD);
            canvas.text(&text::ASSISTED_LEGEND, Point::new(area.x + 25, area.bottom() + 8), CAPTION);
        }
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        let choose =
            Hint::new(&[menu::CONFIRM], if self.purpose == Purpose::Watch { text::WATCH_REPLAY } else { text::REMOVE });
        let action = if self.list.focus() < 2 { CHANGE_HINT } else { choose };
        vec![UP_DOWN_HINT, action, BACK_HINT]
    }
}

/// Draws as many places as `area` has room for, filled or not.
pub fn draw_table(canvas: &mut Canvas, area: Rect, mode: &Mode, table: &[Entry], world: &World, focus: Option<usize>) {
    let (pitch, has_faces) = (List::height_of(1), world.data.players().len() > 1);
    for rank in 0..(area.h / pitch) as usize {
        let line = Rect::new(area.x + 9, area.y + List::height_of(rank) - 1, area.w - 18, pitch);
        let medal = [GOLD, WHITE, ORANGE]
            .get(rank)
            .filter(|_| focus != Some(rank) && table.get(rank).is_some_and(|entry| !entry.practice));
        let style = if rank < table.len() {
            BODY.color(*medal.unwrap_or(if focus == Some(rank) { &WHITE } else { &CLOUD })).shadow(VOID)
        } else {
            BODY.color(MIST)
        };
        canvas.label(&(rank + 1).to_string(), Rect { w: 13, ..line }, style.right());
        let Some(entry) = table.get(rank) else {
            canvas.label("· · ·", line.offset(26, 0), style);
            continue;
        };
        let player = entry.player.and_then(|id| world.data.player(Person::Player(id)));
        if let Some(player) = player.filter(|_| has_faces) {
            player.portrait().draw(canvas, Point::new(line.x + 18, line.y + 2), Size::Small);
        }
        canvas.label(&style.shorten(&entry.initials, 34), line.offset(if has_faces { 34 } else { 26 }, 0), style);
        canvas.label(
            &entry.date.to_string(),
            line.offset(70, 1),
            CAPTION.color(if focus == Some(rank) { WHITE } else { MIST }),
        );
        if entry.outcome.assisted {
            theme::icon(canvas, Icon::Bulb, Point::new(line.x + 138, line.center().y - 1), GOLD);
        }
        if entry.practice {
            canvas.label(&text::PRACTICE_TAG, line.offset(148, 1), CAPTION.color(MIST));
        }
        canvas.label(&entry.figure(mode.ranking), line, style.right());
    }
}

/// One of a game's tables that has scores, for attract mode; `turn` picks which.
pub fn draw_alone(info: &Info, turn: usize, world: &World, canvas: &mut Canvas) {
    let (records, modes) = (world.data.records(info), ranked_modes(info));
    let played: Vec<_> = modes.iter().filter(|mode| !records.table(mode).is_empty()).collect();
    let mode = if played.is_empty() { modes[0] } else { played[turn % played.len()] };
    let window = Rect { y: 60, h: List::height_of(TABLE_SIZE) + 36, ..WINDOW };
    theme::titled_dialog(canvas, window, &format!("{} · {}", info.title, mode.title), info.accent);
    let area = Rect { y: window.y + 22, h: List::height_of(TABLE_SIZE), ..ROWS };
    theme::well(canvas, area);
    draw_table(canvas, area, mode, records.table(mode), world, None);
    if played.is_empty() {
        canvas.label(&text::NO_SCORES_YET, area, BODY.color(GOLD).centered());
    }
}
