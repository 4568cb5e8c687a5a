//! The cabinet's accounts on one page.

use std::path::Path;

use crate::{
    arcade::{
        cabinet::export,
        catalogue::GAMES,
        machine::Machine,
        screens::{BACK_HINT, Go, SELECT_HINT, Screen, is_back},
    },
    input::Signal,
    raster::{Canvas, Rect, palette::*},
    rules::TICKS_PER_SECOND,
    ui::{
        Hint, Picker, format, row_of,
        theme::{self, BODY, CAPTION, Look},
    },
};

const WINDOW: Rect = Rect::new(80, 50, 480, 252);
const FIGURES: Rect = Rect::new(WINDOW.x + 16, WINDOW.y + 24, WINDOW.w - 32, 42);
const TABLE: Rect = Rect::new(FIGURES.x, FIGURES.bottom() + 10, FIGURES.w, 126);
const EXPORT: Rect = Rect::new(260, TABLE.bottom() + 11, 120, 24);

pub struct Bookkeeping;

fn export(machine: &mut Machine) {
    let files = [("bookkeeping", export::bookkeeping(&machine.library)), ("scores", export::scores(&machine.library))];
    for (kind, csv) in files {
        machine
            .library
            .store
            .export(Path::new("exports").join(format!("{kind}-{}.csv", machine.today)), csv.into_bytes());
    }
    match machine.library.store.disk() {
        Some(disk) => machine.notices.inform(&format!("Exporting to {}", disk.folders.data.join("exports").display())),
        None => machine.notices.advise("There is no data folder to export to."),
    }
}

impl Screen for Bookkeeping {
    fn name(&self) -> &'static str {
        "operator"
    }

    fn handle(&mut self, signal: &Signal, machine: &mut Machine) -> Go {
        if Picker::default().handle(signal, &[EXPORT], &mut machine.feedback).is_some() {
            machine.feedback.beep("confirm");
            export(machine);
        }
        if is_back(signal, machine) { Go::Close } else { Go::Stay }
    }

    fn draw(&self, machine: &Machine, canvas: &mut Canvas) {
        let books = machine.library.books();
        let minutes = books.uptime_ticks / u64::from(60 * TICKS_PER_SECOND);
        let count = |count: u32| format::thousands(count.into());
        let figures = [
            ("COINS", count(books.coins)),
            ("SERVICE CREDITS", count(books.service_credits)),
            ("CREDITS PLAYED", count(books.credits_spent)),
            ("CREDITS LEFT", count(books.credits)),
            ("UPTIME", format!("{}h {:02}m", minutes / 60, minutes % 60)),
        ];
        theme::titled_dialog(canvas, WINDOW, "Bookkeeping", BLUES);
        for (place, (caption, figure)) in row_of(figures.len(), FIGURES, FIGURES.w, 4).into_iter().zip(figures) {
            theme::panel(canvas, place, SLATES);
            theme::stat(canvas, place, caption, &figure, SKY);
        }
        theme::well(canvas, TABLE);
        let line = |row: i32| Rect::new(TABLE.x + 14, TABLE.y + 5 + 19 * row, TABLE.w - 28, 19);
        let plays = GAMES.iter().map(|game| (game.info().title, books.plays_of(game.info().id)));
        let rows =
            plays.map(|(title, plays)| (BODY, [title.into(), count(plays.count), format::clock(plays.mean_ticks())]));
        for (row, (style, [game, plays, time])) in
            (0..).zip([(CAPTION, ["GAME", "PLAYS", "MEAN TIME"].map(String::from))].into_iter().chain(rows))
        {
            canvas.label(&game, line(row), style);
            canvas.label(&plays, line(row).offset(-130, 0), style.right());
            canvas.label(&time, line(row), style.right());
        }
        theme::button(canvas, EXPORT, "Export as CSV", Look::Focused, BLUES);
    }

    fn hints(&self, _: &Machine) -> Vec<Hint> {
        vec![SELECT_HINT, BACK_HINT]
    }
}
