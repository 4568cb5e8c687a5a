//! The cabinet's accounts: since the last collection and for life, or day by day.

use super::ledger::{self, DAYS_A_PAGE};
use crate::{
    arcade::{
        cabinet::{Accounts, Cabinet},
        navigation::{CabinetRequest, Reply, Screen},
        screens::{
            dialog::Dialog,
            shared::{BACK_HINT, MOVE_HINT, SELECT_HINT, is_back},
        },
        world::World,
    },
    input::{Signal, menu},
    raster::{Canvas, Rect, palette::*},
    text::{Message, cabinet, operator as text},
    ui::{
        Feedback, Hint, Picker, row_of,
        theme::{self, BODY, Look},
        touch,
    },
};

const WINDOW: Rect = Rect::new(20, 18, 600, 312);
const SUMMARY: Rect = Rect::new(WINDOW.x + 18, WINDOW.y + 20, WINDOW.w - 36, 16);
const TABLES: Rect = Rect::new(WINDOW.x + 16, SUMMARY.bottom() + 4, WINDOW.w - 32, 222);
const BUTTONS: Rect = Rect { y: TABLES.bottom() + 9, h: touch::LEAST, ..TABLES };

#[derive(Clone, Copy)]
enum Button {
    Export,
    Turn,
    Collect,
    Earlier,
    Later,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum View {
    #[default]
    Totals,
    /// So many pages back from the latest.
    Days(usize),
}

#[derive(Default)]
pub struct Bookkeeping {
    view: View,
    picker: Picker,
}

impl Bookkeeping {
    fn buttons(&self) -> Vec<(Button, Message)> {
        let export = (Button::Export, cabinet::EXPORT);
        match self.view {
            View::Totals => vec![export, (Button::Turn, text::BY_DAY), (Button::Collect, text::COLLECT)],
            View::Days(_) => {
                vec![
                    export,
                    (Button::Turn, text::TOTALS),
                    (Button::Earlier, text::EARLIER),
                    (Button::Later, text::LATER),
                ]
            }
        }
    }

    fn places(&self) -> Vec<Rect> {
        row_of(4, BUTTONS, BUTTONS.w, 10).into_iter().take(self.buttons().len()).collect()
    }

    fn press(&mut self, button: Button, accounts: &Accounts) -> Reply {
        let last_page = accounts.days.len().saturating_sub(1) / DAYS_A_PAGE;
        self.view = match (button, self.view) {
            (Button::Export, _) => return Reply::Cabinet(CabinetRequest::Export),
            (Button::Collect, _) => {
                let message = text::CollectMessage { coins: accounts.since_collection().coins }.text();
                return Dialog::confirm(text::COLLECT_TITLE, message, text::COLLECT_YES, |_| {
                    Reply::Cabinet(CabinetRequest::Collect)
                });
            }
            (_, View::Totals) => View::Days(0),
            (Button::Turn, _) => View::Totals,
            (Button::Earlier, View::Days(page)) => View::Days(last_page.min(page + 1)),
            (Button::Later, View::Days(page)) => View::Days(page.saturating_sub(1)),
        };
        Reply::Nothing
    }
}

impl Screen for Bookkeeping {
    fn name(&self) -> &'static str {
        "operator"
    }

    fn handle(&mut self, signal: &Signal, world: &World, feedback: &mut Feedback) -> Reply {
        let places = self.places();
        if let (Some(chosen), Some(cabinet)) = (self.picker.handle(signal, &places, feedback), &world.cabinet) {
            feedback.beep("confirm");
            return self.press(self.buttons()[chosen].0, cabinet.accounts());
        }
        if is_back(signal, feedback) { Reply::Close } else { Reply::Nothing }
    }

    fn covers(&self) -> Rect {
        WINDOW.inset(8)
    }

    fn draw(&self, world: &World, canvas: &mut Canvas) {
        let Some(accounts) = world.cabinet.as_ref().map(Cabinet::accounts) else { return };
        theme::titled_dialog(canvas, WINDOW, &cabinet::BOOKKEEPING, BLUES);
        let collected = accounts.last_collection().map(|date| text::LastCollected { date: date.to_string() }.text());
        canvas.label(&collected.unwrap_or(text::NEVER_COLLECTED.into()), SUMMARY, BODY);
        canvas.label(&text::CreditsLeft { credits: accounts.credits }.text(), SUMMARY, BODY.right());
        match self.view {
            View::Totals => ledger::draw_totals(canvas, TABLES, accounts),
            View::Days(page) => ledger::draw_days(canvas, TABLES, accounts, page),
        }
        for (index, (place, (_, label))) in self.places().into_iter().zip(self.buttons()).enumerate() {
            theme::button(canvas, place, &label, Look::focused_if(index == self.picker.focus), BLUES);
        }
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        vec![Hint { commands: &[menu::LEFT, menu::RIGHT], ..MOVE_HINT }, SELECT_HINT, BACK_HINT]
    }
}
