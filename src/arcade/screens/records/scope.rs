//! What the pages share: which records are on show, and what can be chosen among them.

use jiff::civil::Date;

use crate::{
    arcade::{
        data::{Entry, Records, Span},
        game_list::GameRef,
        world::World,
    },
    games::{Category, Info, Inks, Tally},
    raster::{Canvas, Rect, TextStyle},
    text::{Message, console, records as text, tables},
    ui::theme::{BODY, HEADING},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    TopTen,
    Statistics,
    Recent,
}

impl Page {
    pub const ALL: [Self; 3] = [Self::TopTen, Self::Statistics, Self::Recent];

    pub fn title(self) -> Message {
        match self {
            Self::TopTen => console::TOP_TEN,
            Self::Statistics => console::STATISTICS,
            Self::Recent => text::RECENT_GAMES,
        }
    }
}

/// A page, and for the top ten how far back it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tab {
    pub page: Page,
    pub span: Span,
}

impl Tab {
    pub const fn of(page: Page) -> Self {
        Self { page, span: Span::AllTime }
    }

    /// A public top ten has one for each span.
    pub fn all(world: &World) -> Vec<Self> {
        let recent = [Span::Today, Span::Week].into_iter().filter(|_| world.policy().has_public_tables);
        recent.map(|span| Self { page: Page::TopTen, span }).chain(Page::ALL.map(Self::of)).collect()
    }

    pub fn title(self, world: &World) -> Message {
        match self.span {
            Span::Today => tables::TODAY,
            Span::Week => tables::THIS_WEEK,
            Span::AllTime if self.page == Page::TopTen && world.policy().has_public_tables => tables::ALL_TIME,
            Span::AllTime => self.page.title(),
        }
    }
}

/// What the focus can rest on in the body of a page, from the top down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A line of a list, by its place in the whole list.
    Row(usize),
    /// The choice of chart.
    Charts,
    /// The button of an invitation, which lies under so many rows.
    Play { under: usize },
}

/// The records of one game and one of its modes or categories.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub game: GameRef,
    pub subject: Category,
    pub span: Span,
    pub world: &'a World,
}

impl<'a> Scope<'a> {
    pub fn info(self) -> &'static Info {
        self.game.info()
    }

    pub fn records(self) -> &'a Records {
        self.world.data.records(self.info())
    }

    pub fn table(self) -> Vec<&'a Entry> {
        if self.span == Span::AllTime {
            return self.records().whole_table(self.subject.mode).iter().collect();
        }
        self.records().table_of(self.subject.mode, self.span, self.world.today)
    }

    pub fn tally(self) -> Option<&'a Tally> {
        self.world.data.progress(self.info()).tallies.get(self.subject.id)
    }

    pub fn inks(self) -> Inks {
        self.info().menu.inks
    }

    pub fn heading(self) -> TextStyle {
        HEADING.plain().color(self.inks().heading)
    }

    pub fn body(self) -> TextStyle {
        BODY.color(self.inks().body)
    }

    pub fn quiet(self) -> TextStyle {
        BODY.color(self.inks().quiet)
    }

    /// Sets `area` a little apart from the board, whether that is paper or dark.
    pub fn tint(self, canvas: &mut Canvas, area: Rect) {
        let ink = self.inks().body;
        canvas.blend(area, ink, 14);
        if canvas.is_high_contrast() {
            canvas.outline(area, ink);
        }
    }

    pub fn rule(self, canvas: &mut Canvas, area: Rect) {
        canvas.blend(area, self.inks().quiet, 110);
    }

    pub fn day(self, date: Date) -> String {
        let today = self.world.today;
        let (day, month) = (i32::from(date.day()), i32::from(date.month()));
        match date {
            _ if date == today => text::TODAY.into(),
            _ if today.yesterday().ok() == Some(date) => text::YESTERDAY.into(),
            _ => text::Date { day, month: text::Month { month }.text(), year: date.year().to_string() }.text(),
        }
    }
}
