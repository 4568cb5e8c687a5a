//! The tables of the bookkeeping page.

use crate::{
    arcade::{
        cabinet::{Accounts, Day, Meters},
        game_list::GAMES,
    },
    raster::{Canvas, Rect, palette::*},
    rules::TICKS_PER_SECOND,
    text::{Message, cabinet, operator as text},
    ui::{
        format, name,
        theme::{self, BODY, LABEL},
    },
};

pub const DAYS_A_PAGE: usize = 10;
const PITCH: i32 = 19;

/// A line's name, and its figure.
type Meter = (Message, fn(&Meters) -> String);

const METERS: [Meter; 9] = [
    (text::COINS, |meters| count(meters.coins)),
    (text::CREDITS_BOUGHT, |meters| count(meters.credits_bought)),
    (text::BONUS_CREDITS, |meters| count(meters.bonus_credits)),
    (text::SERVICE_CREDITS, |meters| count(meters.service_credits)),
    (text::SERVICE_REMOVED, |meters| count(meters.service_removed)),
    (text::CREDITS_PLAYED, |meters| count(meters.credits_spent)),
    (text::CONTINUES, |meters| count(meters.continues)),
    (text::CHALLENGES, |meters| count(meters.challenges)),
    (text::UPTIME, uptime),
];

fn count(count: u32) -> String {
    format::thousands(count.into())
}

fn uptime(meters: &Meters) -> String {
    let minutes = meters.uptime_ticks / u64::from(60 * TICKS_PER_SECOND);
    cabinet::Uptime { hours: (minutes / 60).to_string(), minutes: format!("{:02}", minutes % 60) }.text()
}

pub fn draw_totals(canvas: &mut Canvas, area: Rect, accounts: &Accounts) {
    let stretches = [&accounts.since_collection(), &**accounts];
    let half = Rect { w: area.w / 2 - 4, ..area };
    let meters = METERS.map(|(name, figure)| (name.into(), stretches.map(figure)));
    draw_table(canvas, half, (text::METER, [text::SINCE_COLLECTION, text::FOR_LIFE]), meters);
    let games = GAMES.iter().map(|game| {
        let figure = |meters: &Meters| {
            let plays = meters.plays_of(game.info().id);
            text::PlaysAndTime { plays: plays.count, time: format::clock(plays.mean_ticks()) }.text()
        };
        (game.info().title.into(), stretches.map(figure))
    });
    let right = Rect { x: area.right() - half.w, ..half };
    draw_table(canvas, right, (text::GAME, [text::SINCE_COLLECTION, text::FOR_LIFE]), games);
    canvas.label(&text::PLAYS_LEGEND, line(right, DAYS_A_PAGE as i32), LABEL.right());
}

/// The latest first.
pub fn draw_days(canvas: &mut Canvas, area: Rect, accounts: &Accounts, page: usize) {
    let figures = |day: &Day| day.figures().map(|figure| text::Figure { figure }.text());
    let days = accounts.days.iter().rev().skip(page * DAYS_A_PAGE).take(DAYS_A_PAGE);
    let columns = [text::COINS, text::SERVICE, text::SPENT, text::PLAYS, text::CONTINUES, text::CHALLENGES];
    draw_table(canvas, area, (text::DAY, columns), days.map(|(date, day)| (date.to_string(), figures(day))));
    if accounts.days.is_empty() {
        canvas.label(&text::NO_DAYS, area, BODY.centered());
    }
}

fn line(table: Rect, row: i32) -> Rect {
    Rect::new(table.x + 10, table.y + 6 + PITCH * row, table.w - 20, PITCH)
}

fn draw_table<const COLUMNS: usize>(
    canvas: &mut Canvas,
    area: Rect,
    (corner, headings): (Message, [Message; COLUMNS]),
    rows: impl IntoIterator<Item = (String, [String; COLUMNS])>,
) {
    theme::well(canvas, area);
    let head = (corner.into(), headings.map(String::from));
    for (row, (name, figures)) in (0..).zip([head].into_iter().chain(rows)) {
        let line = line(area, row);
        if row % 2 == 1 {
            canvas.fill(Rect { x: line.x - 4, w: line.w + 8, ..line }, NIGHT);
        }
        let (width, ink) = (line.w / (COLUMNS as i32 + 1), if row == 0 { LABEL } else { BODY.color(WHITE) });
        canvas.label(&name, line, if row == 0 { LABEL } else { BODY });
        for (from_right, figure) in (1..).zip(figures.iter().rev()) {
            name::draw(canvas, figure, Rect { x: line.right() - width * from_right, w: width, ..line }, ink.right());
        }
    }
}
