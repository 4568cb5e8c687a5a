//! Who made what, and the licences of the fonts and the word data.

use super::shared::{BACK_HINT, is_back};
use crate::{
    arcade::{
        navigation::{Reply, Screen},
        world::World,
    },
    input::{Pointer, Signal, menu},
    raster::{Canvas, Rect, TextStyle, palette::*},
    text::{Message, console as text},
    ui::{
        Feedback, Hint,
        theme::{self, BODY, CAPTION, HEADING},
    },
};

const WINDOW: Rect = Rect::new(70, 26, 500, 302);
const PAGE: Rect = Rect::new(WINDOW.x + 20, WINDOW.y + 26, WINDOW.w - 52, 20 * LINE);
const LINE: i32 = 13;

/// Each heading and its paragraph.
const CREDITS: &[(Message, Message)] = &[
    (text::PENTACADE, text::CREDIT_PENTACADE),
    (text::CREDIT_TYPE_HEADING, text::CREDIT_TYPE),
    (text::CREDIT_WORDS_HEADING, text::CREDIT_WORDS),
    (text::CREDIT_COLOUR_HEADING, text::CREDIT_COLOUR),
];

/// A licence is shown in its own words, whatever the player's language.
const LICENCES: &[(Message, &str)] = &[
    (text::LICENCE_PENTACADE, include_str!("../../../LICENSE")),
    (text::LICENCE_TYPE, include_str!("../../../fonts/LICENSE.txt")),
    (text::LICENCE_WORDS, include_str!("../../../words/LICENSE.txt")),
];

pub struct Credits {
    lines: Vec<(String, TextStyle)>,
    first_shown: usize,
}

impl Credits {
    pub fn new() -> Self {
        let credits = CREDITS.iter().map(|(heading, paragraph)| (heading, paragraph.as_str(), BODY));
        let licences = LICENCES.iter().map(|(heading, licence)| (heading, *licence, CAPTION.color(CLOUD)));
        let mut lines = Vec::new();
        for (heading, body, body_style) in credits.chain(licences) {
            for (text, style) in [(heading.as_str(), HEADING.color(PINK)), (body, body_style)] {
                let text = text.trim().replace('\t', "    ");
                lines.extend(style.wrap(&text, PAGE.w).into_iter().map(|line| (line.to_owned(), style)));
            }
            lines.push((String::new(), BODY));
        }
        Self { lines, first_shown: 0 }
    }

    fn last_start(&self) -> usize {
        self.lines.len().saturating_sub((PAGE.h / LINE) as usize)
    }
}

impl Screen for Credits {
    fn name(&self) -> &'static str {
        "credits"
    }

    fn handle(&mut self, signal: &Signal, _world: &World, feedback: &mut Feedback) -> Reply {
        if is_back(signal, feedback) {
            return Reply::Close;
        }
        let lines = match (signal, signal.stepped().and_then(|command| command.direction())) {
            (Signal::Pointer(Pointer::Wheel(notches)), _) => 3 * notches,
            (_, Some((pages, lines))) => pages * (PAGE.h / LINE - 1) + lines,
            _ => 0,
        };
        self.first_shown = self.first_shown.saturating_add_signed(lines as isize).min(self.last_start());
        Reply::Nothing
    }

    fn draw(&self, _: &World, canvas: &mut Canvas) {
        theme::titled_dialog(canvas, WINDOW, &text::CREDITS, VIOLETS);
        for (row, (line, style)) in (0..PAGE.h / LINE).zip(&self.lines[self.first_shown..]) {
            canvas.text(line, PAGE.origin().offset(0, row * LINE + BODY.height() - style.height()), *style);
        }
        let track = Rect::new(PAGE.right() + 10, PAGE.y, 4, PAGE.h);
        canvas.fill_rounded(track, VOID);
        let thumb = (track.h - 24) * self.first_shown as i32 / self.last_start().max(1) as i32;
        canvas.fill_rounded(Rect { y: track.y + thumb, h: 24, ..track }, VIOLET);
    }

    fn hints(&self, _: &World) -> Vec<Hint> {
        vec![
            Hint::new(&[menu::UP, menu::DOWN], text::SCROLL),
            Hint::new(&[menu::LEFT], text::PAGE_UP),
            Hint::new(&[menu::RIGHT], text::PAGE_DOWN),
            BACK_HINT,
        ]
    }
}
