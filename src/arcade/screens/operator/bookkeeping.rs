//! The cabinet's accounts on one page.

use crate::{
    arcade::{
        game_list::GAMES,
        navigation::{CabinetRequest, Reply, Screen},
        screens::shared::{BACK_HINT, SELECT_HINT, is_back},
        world::World,
    },
    input::Signal,
    raster::{Canvas, Rect, palette::*},
    rules::TICKS_PER_SECOND,
    text::cabinet as text,
    ui::{
        Feedback, Hint, Picker, format, row_of,
        theme::{self, BODY, CAPTION, Look},
    },
};

const WINDOW: Rect = Rect::new(80, 50, 480, 252);
const FIGURES: Rect = Rect::new(WINDOW.x + 16, WINDOW.y + 24, WINDOW.w - 32, 42);
const TABLE: Rect = Rect::new(FIGURES.x, FIGURES.bottom() + 10, FIGURES.w, 126);
const EXPORT: Rect = Rect::new(260, TABLE.bottom() + 11, 120, 24);

pub struct Bookkeeping;

impl Screen for Bookkeeping {
    fn name(&self) -> &'static str {
        "operator"
    }

    fn handle(&mut self, signal: &Signal, _world: &World, feedback: &mut Feedback) -> Reply {
        if Picker::default().handle(signal, &[EXPORT], feedback).is_some() {
            feedback.beep("confirm");
            return Reply::Cabinet(CabinetRequest::Export);
        }
        if is_back(signal, feedback) { Reply::Close } else { Reply::Nothing }
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let Some(accounts) = world.cabinet.as_ref().map(|cabinet| cabinet.accounts()) else { return };
        let minutes = accounts.uptime_ticks / u64::from(60 * TICKS_PER_SECOND);
        let count = |count: u32| format::thousands(count.into());
        let figures = [
            (text::FIGURE_COINS, count(accounts.coins)),
            (text::FIGURE_SERVICE_CREDITS, count(accounts.service_credits)),
            (text::FIGURE_CREDITS_PLAYED, count(accounts.credits_spent)),
            (text::FIGURE_CREDITS_LEFT, count(accounts.credits)),
            (
                text::FIGURE_UPTIME,
                text::Uptime { hours: (minutes / 60).to_string(), minutes: format!("{:02}", minutes % 60) }.text(),
            ),
        ];
        theme::titled_dialog(canvas, WINDOW, &text::BOOKKEEPING, BLUES);
        for (place, (caption, figure)) in row_of(figures.len(), FIGURES, FIGURES.w, 4).into_iter().zip(figures) {
            theme::panel(canvas, place, SLATES);
            theme::stat(canvas, place, &caption, &figure, SKY);
        }
        theme::well(canvas, TABLE);
        let pitch = (TABLE.h - 10) / (1 + GAMES.len() as i32);
        let line = |row: i32| Rect::new(TABLE.x + 14, TABLE.y + 5 + pitch * row, TABLE.w - 28, pitch);
        let plays = GAMES.iter().map(|game| (game.info().title, accounts.plays_of(game.info().id)));
        let rows =
            plays.map(|(title, plays)| (BODY, [title.into(), count(plays.count), format::clock(plays.mean_ticks())]));
        for (row, (style, [game, plays, time])) in (0..).zip(
            [(CAPTION, [text::COLUMN_GAME, text::COLUMN_PLAYS, text::COLUMN_MEAN_TIME].map(String::from))]
                .into_iter()
                .chain(rows),
        ) {
            canvas.label(&game, line(row), style);
            canvas.label(&plays, line(row).offset(-130, 0), style.right());
            canvas.label(&time, line(row), style.right());
        }
        theme::button(canvas, EXPORT, &text::EXPORT, Look::Focused, BLUES);
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        vec![SELECT_HINT, BACK_HINT]
    }
}
