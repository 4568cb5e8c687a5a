//! The records: which page, game and subject are on show, and what choosing a row does.

mod moving;
mod pointing;

use super::{
    invitation, layout,
    recent::{self, Recent},
    recent_view,
    scope::{Page, Scope, Tab, Target},
    statistics, surround, top_ten, watching,
};
use crate::{
    arcade::{
        data::Span,
        game_list::{GAMES, GameRef},
        navigation::{Layer, Reply, Screen},
        screens::{
            replay::ReplayScreen,
            shared::{BACK_HINT, CHANGE_HINT, UP_DOWN_HINT, draw_credit_line, is_back},
            starting::start_or_ask,
        },
        world::World,
    },
    games::{Category, Info, Mode, Ranking},
    input::{Signal, menu},
    raster::{Canvas, palette::VOID},
    text::{console, records as text},
    ui::{Feedback, Hint, STAGE, theme},
};

/// What choosing a score does.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Watch,
    /// The operator's, who sees only the top tens.
    Remove,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Focus {
    Tabs,
    Games,
    Subject,
    Body(Target),
}

/// What a click does, besides moving the focus.
#[derive(Clone, Copy)]
enum Click {
    /// It changes what has the focus by so many steps.
    Change(i32),
    Choose,
}

pub struct RecordsScreen {
    games: Vec<GameRef>,
    /// The game whose menu opened it, and whose tune plays on.
    opener: Option<&'static Info>,
    purpose: Purpose,
    page: Page,
    span: Span,
    game: usize,
    subject: usize,
    chart: usize,
    focus: Focus,
    /// The first row in view.
    top: usize,
    /// Empty unless its page is open.
    recent: Recent,
    /// How many of the game's rounds had been recorded when the page was turned to.
    rounds_seen: u64,
    has_just_read: bool,
}

impl RecordsScreen {
    /// Opens on the first game that has something on `page`.
    pub fn new(page: Page, world: &World) -> Self {
        let mut screen = Self::of(world.offered_games(), page, Purpose::Watch);
        let has_records = |&game: &usize| screen.first_with_records(screen.games[game], world).is_some();
        screen.game = (0..screen.games.len()).find(has_records).unwrap_or(0);
        screen.turned(world)
    }

    /// Opens on the top ten of `mode`, or on its recent games if it keeps none.
    pub fn of_game(opener: &'static Info, mode: &Mode, world: &World) -> Self {
        let has = |subjects: Vec<Category>| subjects.iter().any(|subject| subject.id == mode.id);
        let is_only_recent = mode.ranking == Ranking::Unranked && has(recent::subjects(opener));
        let screen =
            Self::of(world.offered_games(), if is_only_recent { Page::Recent } else { Page::TopTen }, Purpose::Watch);
        let game = screen.games.iter().position(|offered| offered.info().id == opener.id).unwrap_or(0);
        let mut screen = Self { game, opener: Some(opener), focus: Focus::Subject, ..screen };
        screen.turn(Some(mode.id), world);
        screen
    }

    pub fn for_removing(world: &World) -> Self {
        Self::of(GAMES.to_vec(), Page::TopTen, Purpose::Remove).turned(world)
    }

    fn of(games: Vec<GameRef>, page: Page, purpose: Purpose) -> Self {
        let (focus, recent) = (Focus::Games, Recent::default());
        Self {
            games,
            opener: None,
            purpose,
            page,
            span: Span::AllTime,
            game: 0,
            subject: 0,
            chart: 0,
            focus,
            top: 0,
            recent,
            rounds_seen: 0,
            has_just_read: false,
        }
    }

    fn turned(mut self, world: &World) -> Self {
        self.turn(None, world);
        self
    }

    fn tab(&self) -> Tab {
        Tab { page: self.page, span: self.span }
    }

    /// Those on show, and which of them is open.
    fn tabs(&self, world: &World) -> (Vec<Tab>, usize) {
        let mut tabs = Tab::all(world);
        tabs.retain(|tab| self.purpose == Purpose::Watch || tab.page == Page::TopTen);
        let open = tabs.iter().position(|&tab| tab == self.tab()).unwrap_or(0);
        (tabs, open)
    }

    fn subjects(&self, game: GameRef, world: &World) -> Vec<Category> {
        match self.page {
            Page::TopTen => top_ten::subjects(game, world),
            Page::Statistics => statistics::subjects(game.info(), world),
            Page::Recent => recent::subjects(game.info()),
        }
    }

    fn first_with_records(&self, game: GameRef, world: &World) -> Option<usize> {
        let mut scopes =
            self.subjects(game, world).into_iter().map(|subject| Scope { game, subject, span: self.span, world });
        scopes.position(|scope| match self.page {
            Page::TopTen => !scope.table().is_empty(),
            Page::Statistics => !statistics::charts(scope).is_empty(),
            Page::Recent => true,
        })
    }

    fn scope<'a>(&self, world: &'a World) -> Scope<'a> {
        let game = self.games[self.game];
        let subjects = self.subjects(game, world);
        Scope { game, subject: subjects[self.subject.min(subjects.len() - 1)], span: self.span, world }
    }

    /// Readies a new page or game, on the `wanted` subject if it has that, or else on the first with something to show.
    fn turn(&mut self, wanted: Option<&str>, world: &World) {
        let game = self.games[self.game];
        let kept = self.subjects(game, world).iter().position(|subject| Some(subject.id) == wanted);
        self.subject = kept.or_else(|| self.first_with_records(game, world)).unwrap_or(0);
        self.recent = if self.page == Page::Recent { Recent::of(game.info(), world) } else { Recent::default() };
        (self.chart, self.top, self.rounds_seen) = (0, 0, world.data.records(game.info()).rounds);
    }

    fn row_count(&self, scope: Scope) -> usize {
        match self.page {
            Page::TopTen => scope.table().len(),
            Page::Statistics => 0,
            Page::Recent => self.recent.rows(scope.subject).len(),
        }
    }

    fn choose(&mut self, target: Target, scope: Scope) -> Reply {
        match target {
            Target::Row(row) if self.page == Page::Recent => self.recent.watch(scope, row),
            Target::Row(row) => match (scope.table().get(row), self.purpose) {
                (None, _) => Reply::Nothing,
                (Some(entry), Purpose::Remove) => top_ten::ask_to_remove(scope, entry),
                (Some(entry), Purpose::Watch) => {
                    watching::watch(entry.replay.as_deref(), scope.world).unwrap_or_else(ReplayScreen::refuse)
                }
            },
            Target::Play { .. } => start_or_ask(scope.world, scope.game, scope.subject.mode),
            Target::Charts => {
                self.change(1, scope.world);
                Reply::Nothing
            }
        }
    }
}

impl Screen for RecordsScreen {
    fn name(&self) -> &'static str {
        match self.page {
            Page::TopTen => "scores",
            Page::Statistics => "statistics",
            Page::Recent => "recent",
        }
    }

    fn layer(&self) -> Layer {
        Layer::Full
    }

    fn game(&self, _: &World) -> Option<&'static Info> {
        self.opener
    }

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        if is_back(signal, feedback) {
            return Reply::Close;
        }
        let (scope, before) = (self.scope(world), (self.focus, self.top));
        let click = match (signal, signal.stepped().and_then(|command| command.direction())) {
            (&Signal::Pointer(pointer), _) => self.point(pointer, scope),
            (_, Some((0, down))) => {
                self.move_focus(down, world);
                None
            }
            (_, Some((right, _))) => Some(Click::Change(right)),
            (_, None) => (signal.pressed() == Some(menu::CONFIRM)).then_some(Click::Choose),
        };
        let (sound, reply) = match (click, self.focus) {
            (Some(Click::Choose), Focus::Body(target)) => (Some("confirm"), self.choose(target, scope)),
            (Some(Click::Choose), _) => {
                self.move_focus(1, world);
                (Some("move"), Reply::Nothing)
            }
            (Some(Click::Change(step)), _) if step != 0 => {
                self.change(step, world);
                (Some("page"), Reply::Nothing)
            }
            _ => (((self.focus, self.top) != before).then_some("move"), Reply::Nothing),
        };
        sound.into_iter().for_each(|sound| feedback.beep(sound));
        self.settle(world);
        reply
    }

    fn tick(&mut self, world: &World, _: &mut Feedback) -> Reply {
        self.has_just_read = !self.recent.is_read();
        if self.has_just_read {
            self.recent.read_more(self.games[self.game].info(), world);
        }
        Reply::Nothing
    }

    fn is_still(&self, _: &World) -> bool {
        !self.has_just_read
    }

    /// A game may have been played, or a score removed.
    fn uncovered(&mut self, world: &World) -> Reply {
        let scope = self.scope(world);
        if scope.records().rounds != self.rounds_seen {
            self.turn(Some(scope.subject.id), world);
        }
        self.settle(world);
        Reply::Nothing
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let (scope, focus) = (self.scope(world), self.focus);
        let info = scope.info();
        theme::scenery(canvas, info.backdrop, STAGE);
        surround::draw_tabs(canvas, &self.tabs(world).0, self.tab(), focus == Focus::Tabs, info.accent, world);
        if self.purpose == Purpose::Remove {
            canvas.label(&text::REMOVE_A_SCORE, layout::TABS.offset(10, 0), theme::HEADING.outline(VOID));
        }
        surround::draw_marquees(canvas, &self.games, self.game, focus == Focus::Games);
        surround::draw_card(canvas, scope);
        surround::draw_board(canvas, scope);
        let subjects = self.subjects(scope.game, world).len();
        surround::draw_subjects(canvas, info, self.subject, subjects, focus == Focus::Subject);
        let row = if let Focus::Body(Target::Row(row)) = focus { Some(row) } else { None };
        let figures = match self.page {
            Page::TopTen => {
                top_ten::draw(canvas, scope, self.top, row);
                top_ten::plate_figures(scope)
            }
            Page::Statistics => {
                statistics::draw(canvas, scope, self.chart, focus == Focus::Body(Target::Charts));
                statistics::plate_figures(scope)
            }
            Page::Recent => {
                recent_view::draw(canvas, scope, &self.recent, self.top, row);
                recent_view::plate_figures(scope, &self.recent)
            }
        };
        surround::draw_plate(canvas, scope, figures);
        if let Some(stop @ Focus::Body(Target::Play { under })) = self.stops(scope).pop() {
            invitation::draw_button(canvas, scope, under, focus == stop);
        }
    }

    fn draw_in_bar(&self, world: &World, canvas: &mut Canvas) {
        draw_credit_line(world, canvas);
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        let confirm = |label| Hint::new(&[menu::CONFIRM], label);
        let action = match (self.focus, self.purpose) {
            (Focus::Body(Target::Row(_)), Purpose::Watch) => confirm(text::WATCH_REPLAY),
            (Focus::Body(Target::Row(_)), Purpose::Remove) => confirm(console::REMOVE),
            (Focus::Body(Target::Play { .. }), _) => confirm(text::PLAY),
            _ => CHANGE_HINT,
        };
        vec![UP_DOWN_HINT, action, BACK_HINT]
    }
}
