//! Drawing the panel under the cards: the chosen card's modes, then one mode's blurb and options, then its record.

use super::{
    cards::Choice,
    cursor::{Cursor, Focus},
    layout::{self, BLURB, CHOICES, FOOTNOTE, PANEL, PLAY, RECORD},
    standing::{Standing, Try},
};
use crate::{
    arcade::{
        data::Person,
        game_list::GameRef,
        screens::{badges::Badge, dialog::Item},
        world::World,
    },
    games::{Info, Inks, Mode, Ranking, Role},
    raster::{Canvas, Point, Rect, TextStyle, palette::*},
    text::{console, menu as text, today},
    ui::{
        Value,
        theme::{self, BODY, FIGURE, HEADING, Icon, Look},
    },
};

pub fn draw(canvas: &mut Canvas, cursor: &Cursor, game: GameRef, world: &World) {
    let (info, choice) = (game.info(), cursor.choice());
    canvas.blend(Rect::new(PANEL.x + 3, PANEL.bottom() - 1, PANEL.w - 2, 4), VOID, 120);
    canvas.sprite(info.menu.panel.whole(), PANEL.origin());
    if cursor.card().choices.len() > 1 {
        draw_choices(canvas, cursor, info, world);
    } else {
        draw_only_choice(canvas, choice, info, world);
    }
    let style = BODY.color(info.menu.inks.body);
    let blurb = match choice {
        Choice::New(mode) => mode.blurb,
        Choice::Finished(..) => text::FINISHED_BLURB,
        Choice::Saved(..) => text::CONTINUE_BLURB,
    };
    if let Some(headway) = cursor.card().headway() {
        paragraph_amid(canvas, &blurb, BLURB.offset(0, 10), style);
        canvas.label(
            &headway.sentence(),
            layout::option(0).offset(0, 4),
            HEADING.color(info.menu.inks.heading).plain().centered(),
        );
    } else if choice.options().is_empty() {
        paragraph_amid(canvas, &blurb, Rect { y: CHOICES.y, h: CHOICES.h, ..BLURB }, style);
    } else {
        let faces_program = choice.mode().seating.takes_program && world.program.is_some();
        // Where the options leave no line for it, the sentence of the one in hand takes the blurb's place.
        match cursor.option().filter(|_| layout::under_options(choice.options().len()).is_none()) {
            _ if faces_program && cursor.option().is_none_or(|option| option.id == choice.options()[0].id) => {
                paragraph_amid(canvas, &text::PROGRAM_BLURB, BLURB, style);
            }
            Some(option) => paragraph_amid(canvas, &Item::start_option(world, game, option).help, BLURB, style),
            None => paragraph_amid(canvas, &blurb, BLURB, style),
        }
        draw_options(canvas, cursor, game, world);
    }
    draw_record(canvas, choice, info, world);
    draw_button(canvas, cursor, info, world);
}

fn draw_button(canvas: &mut Canvas, cursor: &Cursor, game: &Info, world: &World) {
    let is_practice =
        Standing::in_mode_of(cursor.choice(), game, world).daily.is_some_and(|daily| daily.today == Try::Over);
    let label = match cursor.choice() {
        Choice::Finished(..) => today::SEE_RESULT.into(),
        Choice::New(mode) if is_practice && world.pricing().price_of(mode) == 0 => today::PRACTICE.into(),
        Choice::New(mode) => text::PlayFor { credits: world.pricing().price_of(mode) }.text(),
        Choice::Saved(..) => text::CARD_CONTINUE.into(),
    };
    theme::button(canvas, PLAY, "", Look::focused_if(cursor.is_open()), game.accent);
    let style = if HEADING.width(&label) < PLAY.w - 12 { HEADING } else { BODY.color(WHITE).shadow(VOID) };
    canvas.label(&label, PLAY.offset(0, -1), style.centered());
}

/// Draws `text` in the middle of `area`, in lines of about the same length so that no word is left alone.
pub fn paragraph_amid(canvas: &mut Canvas, text: &str, area: Rect, style: TextStyle) {
    let lines = style.wrap(text, area.w).len();
    let narrower = (area.w / 2..=area.w).rev().step_by(8);
    let width = narrower.take_while(|&width| style.wrap(text, width).len() == lines).last().unwrap_or(area.w);
    let height = (lines as i32 - 1) * style.line_height() + style.height();
    canvas.paragraph(text, Rect::around(area.center(), width, height), style.centered());
}

/// A rim round what is chosen, filled in while it is what the stick would change.
fn mark(canvas: &mut Canvas, area: Rect, inks: Inks, is_live: bool) {
    if is_live {
        canvas.fill_rounded(area, inks.heading);
        canvas.fill_rounded(area.inset(1), inks.marker);
    } else {
        for side in [Rect { x: area.x + 1, w: area.w - 2, ..area }, Rect { y: area.y + 1, h: area.h - 2, ..area }] {
            canvas.clipped(side).outline(area, inks.rule);
        }
    }
}

/// A list of one would look like a choice, so it is set as a heading over what the mode asks for.
fn draw_only_choice(canvas: &mut Canvas, choice: Choice, game: &Info, world: &World) {
    let inks = game.menu.inks;
    let aim = match choice.mode() {
        mode if mode.role == Role::Tutorial => text::AIM_LEARN,
        mode if mode.seating.has_bots => text::AIM_RIVAL_OR_BOT,
        mode if mode.players > 1 => text::AIM_RIVAL,
        Mode { ranking: Ranking::Points, .. } => text::AIM_POINTS,
        Mode { ranking: Ranking::Margin | Ranking::Boards, .. } => text::AIM_WIN,
        Mode { ranking: Ranking::Time, .. } => text::AIM_TIME,
        Mode { ranking: Ranking::Fewest, .. } => text::AIM_FEWEST,
        Mode { ranking: Ranking::Unranked, .. } => text::AIM_NONE,
    };
    let middle = CHOICES.center();
    canvas.text(&choice.title(game, world), middle.offset(0, -18), HEADING.color(inks.heading).plain().centered());
    canvas.fill(Rect::around(middle, 72, 1), inks.rule);
    for (width, height) in [(5, 1), (3, 3), (1, 5)] {
        canvas.fill(Rect::around(middle, width, height), inks.heading);
    }
    canvas.text(&aim, middle.offset(0, 8), BODY.color(inks.quiet).centered());
}

fn draw_choices(canvas: &mut Canvas, cursor: &Cursor, game: &Info, world: &World) {
    let (card, inks) = (cursor.card(), game.menu.inks);
    let shown = layout::shown_choices(card.choices.len(), card.chosen);
    for (index, row) in layout::choices(card.choices.len(), card.chosen) {
        if index == card.chosen {
            mark(canvas, row, inks, cursor.is_open());
            theme::icon(canvas, Icon::Right, Point::new(row.x + 10, row.center().y), inks.heading);
        }
        canvas.label(&card.choices[index].title(game, world), row.offset(20, 0), BODY.color(inks.body));
        let more = match index {
            _ if index == shown.start && index > 0 => Icon::Up,
            _ if index + 1 == shown.end && shown.end < card.choices.len() => Icon::Down,
            _ => continue,
        };
        theme::icon(canvas, more, Point::new(row.right() - 9, row.center().y), inks.quiet);
    }
}

fn draw_options(canvas: &mut Canvas, cursor: &Cursor, game: GameRef, world: &World) {
    let (inks, options) = (game.info().menu.inks, cursor.choice().options());
    for (index, option) in options.iter().enumerate() {
        let row = layout::option(index);
        let value = layout::value_of(row);
        let shown = match Item::start_option(world, game, option).row.value {
            Value::Adjustable(shown) | Value::Note(shown) => shown,
            Value::Toggle(is_on) => if is_on { console::ON } else { console::OFF }.into(),
            Value::None => String::new(),
        };
        canvas.label(&option.label, row.offset(4, 0), BODY.color(inks.heading));
        mark(canvas, value, inks, cursor.focus == Focus::Inside(index));
        canvas.label(&shown, value, BODY.color(inks.body).centered());
        theme::icon(canvas, Icon::Left, Point::new(value.x + 9, value.center().y), inks.heading);
        theme::icon(canvas, Icon::Right, Point::new(value.right() - 10, value.center().y), inks.heading);
    }
    if let Some((option, line)) = cursor.option().or(options.first()).zip(layout::under_options(options.len())) {
        canvas.label(&Item::start_option(world, game, option).help, line.offset(4, 1), BODY.color(inks.quiet));
    }
}

/// The best, or an invitation to set one.
fn draw_record(canvas: &mut Canvas, choice: Choice, game: &Info, world: &World) {
    let (mode, inks, standing) = (choice.mode(), game.menu.inks, Standing::in_mode_of(choice, game, world));
    let footnote = footnote(mode, &standing, world);
    let area = Rect { h: RECORD.h + if footnote.is_empty() { FOOTNOTE.h } else { 0 }, ..RECORD };
    let style = BODY.color(inks.quiet).centered();
    match &standing.best {
        Some(best) => draw_best(canvas, area, best, world.data.person(), inks),
        None if mode.ranking == Ranking::Unranked => paragraph_amid(canvas, &text::JUST_FOR_FUN, area, style),
        None => {
            Badge::Trophy.draw(canvas, area.center().offset(0, -9));
            canvas.text(&text::NO_BEST_YET, area.center().offset(0, 7), style);
        }
    }
    canvas.label(&footnote, FOOTNOTE, style.color(inks.heading));
}

fn draw_best(canvas: &mut Canvas, area: Rect, best: &str, person: Person, inks: Inks) {
    let caption = if person == Person::Guest { text::BEST_TO_BEAT } else { text::YOUR_BEST };
    let top = area.center().offset(0, -18);
    canvas.text(&caption, top, BODY.color(inks.quiet).centered());
    let small = FIGURE.color(inks.heading).plain().centered();
    let figure = if small.scale(2).width(best) <= area.w { small.scale(2) } else { small };
    canvas.label(best, Rect { y: top.y + 14, h: 22, ..area }, figure);
}

fn footnote(mode: &Mode, standing: &Standing, world: &World) -> String {
    let is_guest = world.data.person() == Person::Guest;
    match (standing.leader, standing.daily) {
        (Some(top), _) if is_guest => text::HeldBy { initials: top.public_initials() }.text(),
        (Some(top), _) => text::Leader { initials: &top.initials, figure: top.figure(mode.ranking) }.text(),
        // A cabinet forgets its guests, so they can have no streak.
        (None, Some(daily)) if !is_guest => text::Streak { days: daily.streak }.text(),
        _ if mode.players > 1 => mode.player_count(),
        _ => String::new(),
    }
}
