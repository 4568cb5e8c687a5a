//! What the pointer does in the records.

use super::{Click, Focus, RecordsScreen};
use crate::{
    arcade::screens::records::{
        invitation,
        layout::{self, ROWS},
        scope::{Scope, Target},
        statistics,
    },
    input::Pointer,
    raster::{Point, Rect},
    ui::touch,
};

impl RecordsScreen {
    /// Follows the pointer, and gives what a press of it does.
    pub(super) fn point(&mut self, pointer: Pointer, scope: Scope) -> Option<Click> {
        match pointer {
            Pointer::Wheel(notches) => self.scroll(notches, scope),
            Pointer::Moved(point) => self.focus = self.hit(point, scope)?.0,
            Pointer::Down(point) => {
                if let Some(arrow) = layout::SCROLL_ARROWS.iter().position(|arrow| arrow.inset(-3).contains(point)) {
                    self.scroll((2 * arrow as i32 - 1) * ROWS as i32, scope);
                    return None;
                }
                let (focus, click) = self.hit(point, scope)?;
                self.focus = focus;
                return Some(click);
            }
            Pointer::Up(_) | Pointer::Secondary(_) => {}
        }
        None
    }

    /// What lies under the pointer.
    fn hit(&self, point: Point, scope: Scope) -> Option<(Focus, Click)> {
        // Of a row of choices, the one that is pointed at is so many steps from the one that is chosen.
        let among = |areas: Vec<Rect>, chosen: usize| {
            touch::nearest(&areas, point).map(|index| Click::Change(index as i32 - chosen as i32))
        };
        self.stops(scope).into_iter().find_map(|stop| {
            let click = match stop {
                Focus::Tabs => {
                    let (tabs, open) = self.tabs(scope.world);
                    among(layout::tabs(tabs.len()), open)
                }
                Focus::Games => among(layout::marquees(self.games.len()), self.game),
                Focus::Subject if touch::reaches(layout::HEADING_ARROWS[0], point) => Some(Click::Change(-1)),
                Focus::Subject => touch::reaches(layout::HEADING, point).then_some(Click::Change(1)),
                Focus::Body(Target::Charts) => {
                    among((0..statistics::charts(scope).len()).map(layout::chart_choice).collect(), self.chart)
                }
                Focus::Body(Target::Row(row)) => {
                    let in_view = row.checked_sub(self.top).filter(|&index| index < ROWS);
                    in_view.filter(|&index| layout::row(index).contains(point)).map(|_| Click::Choose)
                }
                Focus::Body(Target::Play { under }) => {
                    touch::reaches(invitation::button(under), point).then_some(Click::Choose)
                }
            };
            Some((stop, click?))
        })
    }
}
