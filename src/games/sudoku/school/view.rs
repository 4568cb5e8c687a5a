//! Draws the list of lessons, and the lesson in hand.

use super::{
    buttons::{Button, Phase},
    desk::Desk,
    legend,
    lessons::{Learning, how_to_spot, lesson_of},
};
use crate::{
    games::{
        View,
        course::{Tone, draw_card, draw_note},
        sudoku::{
            assets,
            cues::effects::Effects,
            layout::school::{self as layout, CARD, NOTE},
            view::{
                diagram::Inks,
                look,
                paper::{Aids, Kept, Paper},
                parts,
            },
        },
    },
    raster::{Canvas, Font, TextStyle, palette::*},
    rules::sudoku::{Cell, school::School},
    text::sudoku_school as text,
    ui::{
        STAGE,
        theme::{self, BODY, LABEL, Look},
    },
};

pub fn draw(kept: &Kept, desk: &Desk, effects: &Effects, view: &View<School, Learning>, canvas: &mut Canvas) {
    let (school, marks) = (view.rules, view.memory.after(view.rules).marks);
    let draw_room = |canvas: &mut Canvas| theme::scenery(canvas, &assets::MENU_ROOM, STAGE);
    let Some(lesson) = school.lesson().map(lesson_of) else {
        draw_room(canvas);
        return desk.list.draw(canvas, &marks, ORANGES, |_| None, |canvas| draw_example(desk, school, canvas));
    };
    let aids = Aids { look: look::Look::of(view.settings), ..Aids::NONE };
    let paper = Paper::for_study(&desk.page.game, &desk.page.diagram, effects);
    paper.draw_in_room(&aids, kept, layout::PAPER_SHIFT, draw_room, canvas);
    draw_card(canvas, CARD, lesson, school.run(), marks.best(lesson), ORANGES);
    if desk.is_waiting {
        draw_note(canvas, NOTE, &text::FINDING, Tone::Plain, ORANGES);
    } else {
        draw_note(canvas, NOTE, &desk.page.words, desk.page.tone, ORANGES);
        legend::draw(&desk.page, canvas);
        match &desk.choices {
            Some(choices) => choices.draw(canvas, NOTE, ORANGES),
            None => draw_buttons(desk, school, canvas),
        }
    }
    let canvas = &mut canvas.shifted(layout::PAPER_SHIFT, 0);
    if Phase::of(school) == Phase::Seeking {
        parts::cursor(canvas, desk.cursor);
    }
    effects.draw(canvas);
}

fn draw_buttons(desk: &Desk, school: &School, canvas: &mut Canvas) {
    let is_last_leaf = desk.leaf + 1 == desk.page.leaves;
    for (index, (button, place)) in desk.buttons(school).into_iter().enumerate() {
        let look = match button {
            _ if desk.focus.is_some_and(|picker| picker.focus == index) => Look::Focused,
            Button::Earlier if desk.leaf == 0 => Look::Disabled,
            Button::Later if is_last_leaf => Look::Disabled,
            _ => Look::Normal,
        };
        theme::button(canvas, place, button.label(desk.is_at_explanation(school) && !is_last_leaf), look, ORANGES);
    }
}

fn draw_example(desk: &Desk, school: &School, canvas: &mut Canvas) {
    parts::small_grid(canvas, layout::EXAMPLE);
    for cell in Cell::all() {
        let area = layout::EXAMPLE.cell(cell);
        if let Some((color, alpha)) = desk.page.diagram.tint(cell, &Inks::LIGHT) {
            canvas.blend(area, color, alpha);
        }
        if let Some(digit) = desk.page.game.entries().get(cell) {
            canvas.label(parts::numeral(digit), area, TextStyle::new(Font::Body, COCOA).centered());
        } else if desk.page.diagram.concerns(cell) {
            canvas.outline(area.inset(2), CRIMSON);
        }
    }
    canvas.label(&text::HOW_TO_SPOT, layout::SPOTTING_TITLE, LABEL.color(GOLD));
    canvas.paragraph(&how_to_spot(desk.subject(school).technique()), layout::SPOTTING, BODY);
}
