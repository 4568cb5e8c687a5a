//! The plate over the keys that offers the quick keys to someone with a stick, and then says how they work.

use crate::{
    games::{
        Audience, View,
        words::{
            controls::cursor::Cursor,
            info::{commands::ERASE, settings::QUICK_KEYS},
            layout::quick as layout,
            memory::Memory,
        },
    },
    input::Device,
    raster::{Canvas, palette::*},
    rules::words::Round,
    text::words_play as text,
    ui::{
        Hint,
        theme::{self, BODY},
    },
};

/// The offer is made before each of so many guesses, and then leaves the player in peace.
const OFFERED_ROWS: usize = 3;

pub fn draw(cursor: &Cursor, view: &View<Round, Memory>, canvas: &mut Canvas) {
    let (round, progress) = (view.rules, cursor.switch.progress());
    let (lead, label, rows) = if view.settings.is_on(&QUICK_KEYS) {
        (text::OFFER_HOW, text::OFFER_ALL_KEYS, 1)
    } else {
        (text::OFFER_WHY, text::OFFER_QUICK_KEYS, OFFERED_ROWS)
    };
    let has_stick = view.audience == Audience::Player && matches!(view.device, Device::Pad | Device::Panel);
    // The meaning's slip lies in the same place.
    let is_due = round.guesses().len() < rows && round.is_row_empty() && !round.is_meaning_shown();
    if !has_stick || round.is_over() || !(is_due || progress.is_some()) {
        return;
    }
    let Some((_, button)) = view.legend.and_then(|legend| legend.explain(Hint::new(&[ERASE], label))) else { return };
    let (plate, [lead_place, button_place, label_place]) =
        layout::offer([BODY.width(&lead), button.width(), BODY.width(&label)]);
    theme::panel(canvas, plate, CYANS);
    canvas.label(&lead, lead_place, BODY.color(WHITE));
    button.draw(canvas, button_place.origin());
    canvas.label(&label, label_place, BODY.color(CYANS.light));
    if let Some(progress) = progress {
        canvas.fill(layout::hold_meter(plate, progress), GOLD);
    }
}
