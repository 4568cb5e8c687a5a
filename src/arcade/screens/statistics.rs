//! Everything played so far, in figures and charts.

use super::shared::{BACK_HINT, CHANGE_HINT, UP_DOWN_HINT, cycle, is_back};
use crate::{
    arcade::{
        game_list::GameRef,
        navigation::{Reply, Screen},
        world::World,
    },
    games::{Info, Role, Streak, Tally},
    input::Signal,
    raster::{Canvas, Rect, palette::*},
    rules::{Ending, Outcome},
    text::console as text,
    ui::{
        Feedback, Hint, List, Row, Selection,
        chart::{self, Bar, Plot},
        format, row_of,
        theme::{self, BODY, CAPTION, Icon},
    },
};

const WINDOW: Rect = Rect::new(60, 30, 520, 296);
const ROWS: Rect = Rect::new(190, WINDOW.y + 22, 260, List::height_of(2));
const FIGURES: Rect = Rect::new(WINDOW.x + 16, ROWS.bottom() + 8, WINDOW.w - 32, 42);
const RECENT: Rect = Rect::new(FIGURES.x, FIGURES.bottom() + 22, 290, 144);
const SPREAD: Rect = Rect::new(RECENT.right() + 10, RECENT.y, FIGURES.w - RECENT.w - 10, RECENT.h);

pub struct Statistics {
    games: Vec<GameRef>,
    game: usize,
    category: usize,
    list: List,
}

impl Statistics {
    pub fn new(games: Vec<GameRef>) -> Self {
        Self { games, game: 0, category: 0, list: List::new(ROWS) }
    }

    fn tally<'a>(&self, world: &'a World) -> Option<(&'a str, &'a Tally)> {
        tallies_by_title(self.games[self.game].info(), world).get(self.category).copied()
    }

    fn rows(&self, world: &World) -> Vec<Row> {
        let category = self.tally(world).map_or(text::NO_KINDS_YET.into(), |(name, _)| BODY.shorten(name, 86));
        vec![Row::adjustable(text::GAME, self.games[self.game].info().title), Row::adjustable(text::KIND, category)]
    }
}

impl Screen for Statistics {
    fn name(&self) -> &'static str {
        "statistics"
    }

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        if is_back(signal, feedback) {
            return Reply::Close;
        }
        let categories = world.data.progress(self.games[self.game].info()).tallies.len();
        match self.list.handle(signal, &self.rows(world), feedback) {
            Some(Selection::Adjusted(0, step)) => {
                (self.game, self.category) = (cycle(self.game, step, self.games.len()), 0)
            }
            Some(Selection::Adjusted(_, step)) => self.category = cycle(self.category, step, categories),
            _ => {}
        }
        Reply::Nothing
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let info = self.games[self.game].info();
        theme::titled_dialog(canvas, WINDOW, &text::STATISTICS, info.accent);
        self.list.draw(canvas, &self.rows(world), info.accent);
        let Some((title, tally)) = self.tally(world) else {
            let empty = Rect { h: RECENT.bottom() - FIGURES.y, ..FIGURES };
            theme::well(canvas, empty);
            canvas.sprite_centered(info.logo.whole(), empty.center().offset(0, -22));
            return canvas.label(&text::NO_STATISTICS_YET, empty.offset(0, 44), BODY.centered());
        };
        let is_daily = info.mode_with(Role::Daily).is_some_and(|daily| daily.title.as_str() == title);
        draw_figures(canvas, info, tally, if is_daily { world.data.daily_streak(world.today) } else { tally.wins() });
        draw_recent(canvas, info, &tally.recent);
        draw_spread(canvas, info, tally, world);
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        vec![UP_DOWN_HINT, CHANGE_HINT, BACK_HINT]
    }
}

/// A game's statistics, in order of title. A category that a later release added goes by its id.
fn tallies_by_title<'a>(info: &Info, world: &'a World) -> Vec<(&'a str, &'a Tally)> {
    let title = |id: &'a String| info.category(id).map_or(id.as_str(), |category| category.title.as_str());
    let mut tallies: Vec<_> = world.data.progress(info).tallies.iter().map(|(id, tally)| (title(id), tally)).collect();
    tallies.sort_by_key(|&(title, _)| title);
    tallies
}

fn draw_figures(canvas: &mut Canvas, info: &Info, tally: &Tally, streak: Streak) {
    let figures = [
        (text::FIGURE_PLAYED, format::thousands(tally.played.into())),
        (text::FIGURE_WON, format!("{}%", tally.win_percent())),
        (text::FIGURE_STREAKS, format!("{} / {}", streak.now, streak.best)),
        (text::FIGURE_BEST_SCORE, format::thousands(tally.best_score)),
        (text::FIGURE_FASTEST_WIN, tally.best_ticks.map_or("-".into(), format::clock)),
    ];
    for (place, (caption, figure)) in row_of(figures.len(), FIGURES, FIGURES.w, 5).into_iter().zip(figures) {
        theme::panel(canvas, place, SLATES);
        theme::stat(canvas, place, &caption, &theme::FIGURE.shorten(&figure, place.w - 6), info.accent.light);
    }
}

/// Points where the game has them, and otherwise times.
fn draw_recent(canvas: &mut Canvas, info: &Info, recent: &[Outcome]) {
    let by_points = recent.iter().any(|outcome| outcome.score > 0);
    let value = |outcome: &Outcome| if by_points { outcome.score } else { outcome.ticks.into() };
    let top = recent.iter().map(value).max().unwrap_or(0);
    let games = recent.len();
    let caption = if by_points { text::RecentPoints { games }.text() } else { text::RecentTimes { games }.text() };
    canvas.text(&caption, RECENT.origin().offset(2, -12), CAPTION);
    let plot =
        Plot::new(canvas, RECENT, top, &if by_points { format::thousands(top) } else { format::clock(top as u32) });
    let some_won = recent.iter().any(|outcome| outcome.ending == Ending::Won);
    for (index, outcome) in recent.iter().enumerate() {
        let won = outcome.ending == Ending::Won;
        let column = plot.column(
            canvas,
            index,
            recent.len(),
            value(outcome),
            if won || !some_won { info.accent } else { SLATES },
        );
        if won {
            canvas.disc(column.origin().offset(column.w / 2, -4), 1, WHITE);
        }
    }
    if some_won {
        canvas.text(&text::WON_LEGEND, RECENT.origin().offset(RECENT.w - 2, -12), CAPTION.color(CLOUD).right());
    }
}

/// The game's own histogram, or else how its games are spread over its kinds.
fn draw_spread(canvas: &mut Canvas, info: &Info, tally: &Tally, world: &World) {
    let bar =
        |label: String, count: u32| Bar { label: CAPTION.shorten(&label, 70), value: count.into(), ramp: info.accent };
    let (caption, bars): (_, Vec<Bar>) = match info.histogram.filter(|_| !tally.histogram.is_empty()) {
        Some(caption) => {
            (caption, tally.histogram.iter().map(|(bucket, &count)| bar(bucket.to_string(), count)).collect())
        }
        None => (
            text::GAMES_BY_KIND,
            tallies_by_title(info, world).into_iter().map(|(title, tally)| bar(title.into(), tally.played)).collect(),
        ),
    };
    canvas.text(&caption, SPREAD.origin().offset(2, -12), CAPTION);
    theme::panel(canvas, SPREAD, SLATES);
    chart::bars(canvas, Rect { h: SPREAD.h - 32, ..SPREAD.inset(9) }, &bars[..bars.len().min(11)]);
    let footer = Rect::new(SPREAD.x + 24, SPREAD.bottom() - 21, SPREAD.w - 30, 13);
    theme::icon(canvas, Icon::Clock, footer.origin().offset(-9, 6), MIST);
    canvas.label(
        &text::TimePlayed { time: format::clock(tally.total_ticks.try_into().unwrap_or(u32::MAX)) }.text(),
        footer,
        CAPTION.color(CLOUD),
    );
}
