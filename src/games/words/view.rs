//! Draws the desk: the board, the keyboard and the cards beside them.

use std::collections::BTreeMap;

use super::{
    Words,
    info::BACKDROP,
    keyboard,
    layout::{self, LEGEND, MIDDLE, SLIP, TICKET, TILE, TRAY},
    tiles::{Face, Size},
};
use crate::{
    games::{Audience, MINIATURE, ViewOf},
    raster::{Canvas, Font, Point, Rect, Sheet, Sprite, TextStyle, ease, palette::*, sheet},
    rules::words::{Action, Mark, Round, TRIES},
    ui::{
        format,
        theme::{self, BODY, CAPTION, Icon},
    },
};

static FRAMES: Sheet = sheet!("words/frames.png");
static CARD: Sheet = sheet!("words/card.png");
const FRAME_CELL: i32 = 32;
const FRAME_BORDER: i32 = 12;

pub const SLIP_TEXT: TextStyle = BODY.color(COCOA).centered();
const PRINT: TextStyle = TextStyle::new(Font::Bold, COCOA).centered();
const SMALL_PRINT: TextStyle = CAPTION.color(WALNUT).centered();

/// The columns of the sheet of frames.
#[derive(Clone, Copy)]
pub enum Frame {
    /// The iron frame that type is locked in.
    Chase,
    Tray,
    Slip,
}

impl Frame {
    pub fn draw(self, canvas: &mut Canvas, area: Rect) {
        let border = if matches!(self, Self::Slip) { 6 } else { FRAME_BORDER };
        canvas.nine_slice(FRAMES.cell(FRAME_CELL, FRAME_CELL, self as i32, 0), border, area);
    }
}

impl Words {
    pub(super) fn draw_desk(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        let (round, length) = (view.rules, view.rules.answer().len());
        canvas.sprite(BACKDROP.whole(), Point::default());
        draw_ticket(view, self.shown_row(round), canvas);
        let is_in_suspense = round.is_over() && !self.has_ended(round);
        draw_legend(
            view,
            if is_in_suspense { self.streak } else { view.tally.map_or(0, |tally| tally.streak) },
            canvas,
        );
        Frame::Chase.draw(canvas, layout::board(length).inset(-10));
        self.draw_keyboard(view, canvas);
        if view.audience == Audience::Paused {
            return (0..TRIES).for_each(|row| draw_empty_row(length, row, None, canvas));
        }
        // The hinted letter shows in every row to come, so that typing over it does not hide it.
        (round.guesses().len() + 1..TRIES)
            .for_each(|row| draw_empty_row(length, row, self.hinted_letter(round), canvas));
        if round.guesses().len() < TRIES {
            self.draw_open_row(view, canvas);
        }
        (0..round.guesses().len()).for_each(|row| self.draw_guess(view, row, canvas));
        if round.is_meaning_shown() {
            self.draw_meaning(view, canvas);
        }
        if let Some(reason) = self.show.refusal() {
            let row = layout::row(length, round.guesses().len());
            // Under the last row is the hint.
            let y = if round.guesses().len() + 1 == TRIES { row.y - 16 } else { row.bottom() + 16 };
            let plate = Rect::around(Point::new(MIDDLE, y), BODY.width(reason) + 24, 23);
            theme::panel(canvas, plate, REDS);
            canvas.label(reason, plate, BODY.color(WHITE).centered());
        }
        self.show.particles.draw(canvas);
        if let Some(banner) = &self.show.banner {
            banner.draw(canvas, TRAY.center().offset(0, -8));
        }
    }

    /// Whether the round has been seen to end. Until its last tile turns, nothing may give that away.
    fn has_ended(&self, round: &Round) -> bool {
        round.is_over() && self.show.is_revealed(round.guesses().len() - 1, round.answer().len() - 1)
    }

    /// The place and the letter of the second hint, while they are of use.
    fn hinted_letter(&self, round: &Round) -> Option<(usize, char)> {
        let place = round.place_shown().filter(|_| !self.has_ended(round))?;
        Some((place, round.answer().letter(place)?))
    }

    /// The try to name on the ticket. It moves on only when the last guess has been seen to miss.
    fn shown_row(&self, round: &Round) -> usize {
        let last = round.answer().len() - 1;
        let missed = |&(row, &guess): &(usize, &_)| guess != round.answer() && self.show.is_revealed(row, last);
        round.guesses().iter().enumerate().filter(missed).count()
    }

    fn draw_guess(&self, view: &ViewOf<Self>, row: usize, canvas: &mut Canvas) {
        let guess = view.rules.guesses()[row];
        for (place, (letter, mark)) in guess.letters().zip(view.rules.marks(row)).enumerate() {
            let face = Face::of(self.show.is_revealed(row, place).then_some(mark), view.settings);
            let (home, sprite) = (layout::tile(guess.len(), row, place), face.tile(Some(letter)));
            let upright = ease::ease_out((2.0 * self.show.flip(row, place) - 1.0).abs());
            let height = ease::mix(1, TILE / 2, upright * upright) * 2;
            if view.is_calm() {
                canvas.sprite(sprite, home.origin());
            } else if height < TILE {
                canvas.sprite_stretched(sprite, Rect::around(home.center(), TILE, height));
            } else {
                let hop = if guess == view.rules.answer() { self.show.hop(place) } else { 0 };
                canvas.sprite(sprite, home.origin().offset(0, -hop));
            }
        }
    }

    fn draw_open_row(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        let (round, motion) = (view.rules, i32::from(!view.is_calm()));
        let (length, row) = (round.answer().len(), round.guesses().len());
        if self.has_ended(round) {
            return draw_empty_row(length, row, None, canvas);
        }
        let mut canvas = canvas.shifted(motion * self.show.shake(), 0);
        // The typed tiles go last, so that the newest swells over its neighbours.
        for place in (round.typed().len()..length).chain(0..round.typed().len()) {
            let home = layout::tile(length, row, place);
            let typed = round.typed().letter(place);
            let sprite = if typed.is_some() { Face::Plain.tile(typed) } else { slot(place, self.hinted_letter(round)) };
            match motion * self.show.swell(place) {
                0 => canvas.sprite(sprite, home.origin()),
                swell => canvas.sprite_stretched(sprite, home.inset(-swell)),
            }
            if place == round.typed().len() {
                canvas.outline(home, TAN);
                canvas.fill(Rect::new(home.x + 8, home.bottom() - 4, TILE - 16, 2), CREAM);
            }
        }
        if self.show.refusal().is_some() {
            canvas.outline(layout::row(length, row).inset(-1), RED);
        }
    }

    fn draw_meaning(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        let whole = Rect::around(SLIP, SLIP_TEXT.width(&self.meaning) + 20, 21);
        let width = if view.is_calm() { whole.w } else { ease::mix(16, whole.w, self.show.unrolled()) };
        let slip = Rect::around(SLIP, width, whole.h);
        Frame::Slip.draw(canvas, slip);
        canvas.clipped(slip.inset(3)).label(&self.meaning, whole.offset(0, -1), SLIP_TEXT);
    }

    /// The best that the turned tiles and the hint have shown of each letter.
    fn known_letters(&self, round: &Round) -> BTreeMap<char, Mark> {
        let mut known = BTreeMap::new();
        for (row, guess) in round.guesses().iter().enumerate() {
            let marked = guess.letters().zip(round.marks(row)).enumerate();
            for (_, (letter, mark)) in marked.filter(|&(place, _)| self.show.is_revealed(row, place)) {
                let best = known.entry(letter).or_insert(mark);
                *best = mark.max(*best);
            }
        }
        known.extend(round.place_shown().and_then(|place| Some((round.answer().letter(place)?, Mark::Exact))));
        known
    }

    fn draw_keyboard(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        let keys = keyboard::keys(view.settings);
        let left = keys.iter().map(|(_, place)| place.x).min().unwrap_or(TRAY.x) - 8;
        Frame::Tray.draw(canvas, Rect { x: left, w: 2 * (MIDDLE - left), ..TRAY });
        Frame::Tray.draw(canvas, layout::HINT_KEY.inset(-6));
        let known = if view.audience == Audience::Paused { BTreeMap::new() } else { self.known_letters(view.rules) };
        for &(key, home) in &keys {
            let place = home.offset(0, if self.show.is_down(key) { 2 } else { 0 });
            match key {
                Action::Type(letter) => {
                    Face::of(known.get(&letter).copied(), view.settings).draw(
                        canvas,
                        Size::Key,
                        Some(letter),
                        place.origin(),
                    );
                }
                Action::Submit => draw_wide_key(canvas, place, "Enter", Face::Plain),
                Action::Erase => draw_wide_key(canvas, place, "Erase", Face::Plain),
                Action::Hint => {
                    let face = if view.rules.has_hint() { Face::Plain } else { Face::Absent };
                    draw_wide_key(canvas, place, "   Hint", face);
                    theme::icon(canvas, Icon::Bulb, Point::new(place.x + 12, place.y + 11), face.ink());
                }
            }
        }
        let focus = match view.audience {
            Audience::Player if !self.has_ended(view.rules) => self.cursor.shown(view.device),
            Audience::Spectator => self.show.last_key(),
            Audience::Player | Audience::Paused => None,
        };
        if let Some(&(_, place)) = keys.iter().find(|&&(key, _)| Some(key) == focus) {
            for (margin, color) in (0..).zip([VOID, CYAN, CYAN, ICE, VOID]) {
                canvas.outline(place.inset(-margin), color);
            }
        }
    }

    pub(super) fn draw_small_board(&self, view: &ViewOf<Self>, canvas: &mut Canvas) {
        let (round, side) = (view.rules, Size::Tiny.area().w);
        let length = round.answer().len();
        let pitch = (side + 1).min(MINIATURE.w / length as i32);
        let left = (MINIATURE.w - pitch * length as i32) / 2;
        canvas.fill(MINIATURE, COCOA);
        canvas.fill(Rect::new(left - 5, 0, pitch * length as i32 + 9, MINIATURE.h), WALNUT);
        canvas.fill(Rect::new(left - 2, 0, pitch * length as i32 + 3, MINIATURE.h), VOID);
        for row in 0..TRIES {
            let word = round.guesses().get(row).copied().or((row == round.guesses().len()).then_some(round.typed()));
            let marks = round.marks(row);
            for place in 0..length {
                let letter = word.and_then(|word| word.letter(place));
                let mark = marks.get(place).copied().filter(|_| self.show.is_revealed(row, place));
                let face = if letter.is_some() { Face::of(mark, view.settings) } else { Face::Empty };
                let hop = if word == Some(round.answer()) && !view.is_calm() { self.show.hop(place) / 4 } else { 0 };
                face.draw(
                    canvas,
                    Size::Tiny,
                    letter,
                    Point::new(left + place as i32 * pitch, row as i32 * (side + 1) - hop),
                );
            }
        }
    }
}

fn slot(place: usize, hint: Option<(usize, char)>) -> Sprite<'static> {
    Face::Empty.tile(hint.filter(|&(hinted, _)| hinted == place).map(|(_, letter)| letter))
}

fn draw_empty_row(length: usize, row: usize, hint: Option<(usize, char)>, canvas: &mut Canvas) {
    (0..length).for_each(|place| canvas.sprite(slot(place, hint), layout::tile(length, row, place).origin()));
}

fn draw_wide_key(canvas: &mut Canvas, place: Rect, label: &str, face: Face) {
    canvas.nine_slice(face.blank(Size::Key), 6, place);
    canvas.label(label, place.offset(0, -1), BODY.color(face.ink()).centered());
}

fn draw_card(card: Rect, title: &str, canvas: &mut Canvas) {
    canvas.sprite(CARD.whole(), card.origin().offset(0, -8));
    canvas.text(title, Point::new(card.center().x, card.y + 15), PRINT.color(CRIMSON));
}

/// A caption over a figure, from the middle of its top edge.
fn draw_entry(at: Point, caption: &str, figure: &str, canvas: &mut Canvas) {
    canvas.text(caption, at, SMALL_PRINT);
    canvas.text(figure, at.offset(0, 11), PRINT);
}

fn draw_ticket(view: &ViewOf<Words>, row: usize, canvas: &mut Canvas) {
    draw_card(TICKET, &view.mode.title, canvas);
    let round = view.rules;
    let entries = [
        ("TRY", format!("{} of {TRIES}", (row + 1).min(TRIES))),
        ("WORTH", format::thousands(round.worth(row))),
        ("BEST", view.best.map_or("—".to_owned(), format::thousands)),
    ];
    for (index, (caption, figure)) in (0..).zip(entries) {
        draw_entry(Point::new(TICKET.center().x, TICKET.y + 43 + 33 * index), caption, &figure, canvas);
    }
}

fn draw_legend(view: &ViewOf<Words>, streak: u32, canvas: &mut Canvas) {
    draw_card(LEGEND, "Marks", canvas);
    for (index, (mark, name)) in
        (0..).zip([(Mark::Exact, "Right place"), (Mark::Present, "Elsewhere"), (Mark::Absent, "Not in it")])
    {
        let at = LEGEND.origin().offset(14, 42 + 20 * index);
        Face::of(Some(mark), view.settings).draw(canvas, Size::Small, Some('a'), at);
        canvas.text(name, at.offset(21, 3), BODY.color(COCOA));
    }
    draw_entry(Point::new(LEGEND.center().x, LEGEND.y + 109), "STREAK", &format::thousands(streak.into()), canvas);
}
