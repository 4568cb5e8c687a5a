//! Up and Down go from the tabs to the games, the subject and the body; Left and Right change each.

use super::{Focus, Purpose, RecordsScreen};
use crate::arcade::{
    screens::{
        records::{
            invitation,
            layout::ROWS,
            scope::{Page, Scope, Tab, Target},
            statistics,
        },
        shared::cycle,
    },
    world::World,
};

impl RecordsScreen {
    /// All that can have the focus, from the top down.
    pub(super) fn stops(&self, scope: Scope) -> Vec<Focus> {
        let (rows, may_play) = (self.row_count(scope), self.purpose == Purpose::Watch);
        let last = match self.page {
            Page::Statistics if !statistics::charts(scope).is_empty() => Some(Target::Charts),
            _ => invitation::target(scope, rows).filter(|_| may_play && self.recent.is_read()),
        };
        let body = (0..rows).map(Target::Row).chain(last).map(Focus::Body);
        [Focus::Tabs, Focus::Games, Focus::Subject].into_iter().chain(body).collect()
    }

    /// Keeps the focus on something that is there, and in view.
    pub(super) fn settle(&mut self, world: &World) {
        if !self.stops(self.scope(world)).contains(&self.focus) {
            self.focus = Focus::Subject;
        }
        if let Focus::Body(Target::Row(row)) = self.focus {
            self.top = self.top.clamp((row + 1).saturating_sub(ROWS), row);
        }
    }

    pub(super) fn move_focus(&mut self, step: i32, world: &World) {
        let stops = self.stops(self.scope(world));
        let now = stops.iter().position(|&stop| stop == self.focus).unwrap_or(0);
        self.focus = stops[cycle(now, step, stops.len())];
    }

    /// Changes whatever has the focus. A long list turns by the page, and a short one leads to the next subject.
    pub(super) fn change(&mut self, step: i32, world: &World) {
        let scope = self.scope(world);
        match self.focus {
            Focus::Tabs => {
                let (tabs, open) = self.tabs(world);
                Tab { page: self.page, span: self.span } = tabs[cycle(open, step, tabs.len())];
                self.turn(Some(scope.subject.id).filter(|_| self.page != Page::Recent), world);
            }
            Focus::Games => {
                self.game = cycle(self.game, step, self.games.len());
                self.turn(None, world);
            }
            Focus::Body(Target::Charts) => self.chart = cycle(self.chart, step, statistics::charts(scope).len()),
            Focus::Body(Target::Row(_)) if self.row_count(scope) > ROWS => self.scroll(step * ROWS as i32, scope),
            Focus::Subject | Focus::Body(_) => {
                self.subject = cycle(self.subject, step, self.subjects(scope.game, world).len());
                (self.chart, self.top, self.focus) = (0, 0, Focus::Subject);
            }
        }
    }

    /// The focus goes along, so that it stays in view.
    pub(super) fn scroll(&mut self, rows: i32, scope: Scope) {
        let count = self.row_count(scope);
        self.top = self.top.saturating_add_signed(rows as isize).min(count.saturating_sub(ROWS));
        if let Focus::Body(Target::Row(row)) = &mut self.focus {
            *row = row.saturating_add_signed(rows as isize).min(count - 1).clamp(self.top, self.top + ROWS - 1);
        }
    }
}
