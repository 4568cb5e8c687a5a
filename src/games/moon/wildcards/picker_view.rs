//! The screen on which wildcards are chosen.

use super::{
    emblem,
    picker::{Picker, Purpose, Spot},
    voyage_view,
};
use crate::{
    games::moon::{
        assets::{self, Mood},
        layout::wildcards::picker as layout,
        wording,
    },
    raster::{Canvas, palette::*},
    rules::{
        Ending,
        moon::{Round, Side, Wildcard, levels},
    },
    text::{Message, moon as text},
    ui::{
        STAGE,
        theme::{self, BODY, HEADING, Icon, LABEL, Look},
    },
};

pub fn draw(round: &Round, picker: &Picker, board_name: &str, canvas: &mut Canvas) {
    theme::scenery(canvas, &assets::BACKDROP, STAGE);
    theme::titled_dialog(canvas, layout::DIALOG, &title(round, picker), VIOLETS);
    let next_voyage = round.progress().filter(|_| picker.purpose == Purpose::Sail);
    let level = next_voyage.map(|voyage| voyage.level()).or(round.terms.opponent.level()).unwrap_or(1);
    let subtitle = match next_voyage {
        Some(voyage) => {
            voyage_view::draw_route(voyage, canvas);
            let (own, moon) = (round.points(Side::Player), round.points(Side::Moon));
            text::PortScore { own, moon, level }.text()
        }
        None => text::PickerBoard { level, board: board_name }.text(),
    };
    canvas.label(&subtitle, layout::SUBTITLE, BODY.centered());
    (0..picker.cells()).for_each(|index| draw_cell(picker, index, canvas));
    match picker.offered.get(picker.explained) {
        Some(&wildcard) => emblem::explain(canvas, wildcard, layout::EXPLANATION),
        None => {
            let remark =
                if round.board_ending() == Some(Ending::Won) { text::PORT_ALL_WON } else { text::PORT_NO_PRIZE };
            let mood = if round.board_ending() == Some(Ending::Won) { Mood::Upset } else { Mood::Glad };
            canvas.sprite_centered(assets::face(round.terms.opponent, Side::Moon, mood), layout::cell(0, 1).center());
            canvas.label(&remark, layout::EXPLANATION, HEADING.centered());
        }
    }
    draw_moons_wildcards(levels::of(level).wildcards, canvas);
    draw_button(picker, canvas);
}

fn title(round: &Round, picker: &Picker) -> Message {
    match (picker.purpose, round.board_ending()) {
        (Purpose::Take, _) => text::PICKER_TITLE,
        (Purpose::Sail, Some(Ending::Won)) if picker.offered.is_empty() => text::PORT_WON,
        (Purpose::Sail, Some(Ending::Won)) => text::PORT_PRIZE,
        (Purpose::Sail, _) => text::PORT_LOST,
    }
}

fn draw_cell(picker: &Picker, index: usize, canvas: &mut Canvas) {
    let cell = layout::cell(index, picker.cells());
    let Some(&wildcard) = picker.offered.get(index) else {
        canvas.sprite(assets::wildcard(None), layout::picture(cell).origin());
        return theme::icon(canvas, Icon::Lock, layout::picture(cell).center(), IRIS);
    };
    let is_picked = picker.picked.contains(&wildcard);
    if is_picked {
        theme::panel(canvas, cell, CYANS);
        theme::icon(canvas, Icon::Check, layout::tick(cell), ICE);
    }
    emblem::draw(canvas, wildcard, layout::picture(cell));
    let style = if is_picked { BODY.color(WHITE) } else { BODY };
    canvas.label(&wording::wildcard(wildcard).title, layout::name(cell), style.centered());
    if picker.focus == Spot::Cell(index) {
        theme::focus(canvas, cell.inset(1), GOLDS);
    }
}

fn draw_moons_wildcards(wildcards: &[Wildcard], canvas: &mut Canvas) {
    if !wildcards.is_empty() {
        canvas.label(&text::MOON_HOLDS, layout::MOONS_LABEL, LABEL.color(BLUSH).right());
    }
    for (index, &wildcard) in wildcards.iter().enumerate() {
        emblem::draw(canvas, wildcard, layout::moons_wildcard(index));
    }
}

fn draw_button(picker: &Picker, canvas: &mut Canvas) {
    let look = Look::focused_if(picker.focus == Spot::Button);
    let (label, look) = match (picker.lacking(), picker.purpose) {
        (0, Purpose::Take) => (text::PICKER_PLAY.into(), look),
        (0, Purpose::Sail) => (text::PICKER_SAIL.into(), look),
        (count, _) => (text::PickerLacking { count }.text(), Look::Disabled),
    };
    theme::button(canvas, layout::BUTTON, &label, look, VIOLETS);
    if picker.focus == Spot::Button {
        theme::focus(canvas, layout::BUTTON, GOLDS);
    }
}
