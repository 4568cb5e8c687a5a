//! Who made what, and the licences of the fonts and the word data.

use super::{BACK_HINT, Go, Screen, is_back};
use crate::{
    arcade::machine::Machine,
    input::{Pointer, Signal, menu},
    raster::{Canvas, Rect, Text, palette::*},
    ui::{
        Hint,
        theme::{self, BODY, CAPTION, HEADING},
    },
};

const WINDOW: Rect = Rect::new(70, 26, 500, 302);
const PAGE: Rect = Rect::new(WINDOW.x + 20, WINDOW.y + 26, WINDOW.w - 52, 20 * LINE);
const LINE: i32 = 13;

const SECTIONS: &[(&str, &str, &str)] = &[
    (
        "Pentacade",
        "Five games, drawn pixel by pixel and played on five kinds of oscillator. The code, art and music are the \
         project's own, under the MIT licence.",
        "",
    ),
    ("Type", "Galmuri, by Lee Minseo, under the SIL Open Font Licence.", ""),
    (
        "Words",
        "The word lists come from SCOWL, by Kevin Atkinson, and some meanings from Princeton University's WordNet.",
        "",
    ),
    (
        "Colour",
        "CIEDE2000 as set out by Sharma, Wu and Dalal; colour vision after Brettel, Viénot and Mollon, with the matrices of DaltonLens, by Nicolas Burrus.",
        "",
    ),
    ("Pentacade's licence", "", include_str!("../../../LICENSE")),
    ("Galmuri's licence", "", include_str!("../../../fonts/LICENSE.txt")),
    ("The word data's licences", "", include_str!("../../../words/LICENSE.txt")),
];

pub struct Credits {
    lines: Vec<(String, Text)>,
    first_shown: usize,
}

impl Credits {
    pub fn new() -> Self {
        let mut lines = Vec::new();
        for &(heading, text, licence) in SECTIONS {
            for (text, style) in [(heading, HEADING.color(PINK)), (text, BODY), (licence, CAPTION.color(CLOUD))] {
                let text = text.trim().replace('\t', "    ");
                lines.extend(
                    style
                        .wrap(&text, PAGE.w)
                        .into_iter()
                        .filter(|_| !text.is_empty())
                        .map(|line| (line.to_owned(), style)),
                );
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

    fn handle(&mut self, signal: &Signal, machine: &mut Machine) -> Go {
        if is_back(signal, machine) {
            return Go::Close;
        }
        let lines = match (signal, signal.stepped().and_then(|command| command.direction())) {
            (Signal::Pointer(Pointer::Wheel(notches)), _) => 3 * notches,
            (_, Some((pages, lines))) => pages * (PAGE.h / LINE - 1) + lines,
            _ => 0,
        };
        self.first_shown = self.first_shown.saturating_add_signed(lines as isize).min(self.last_start());
        Go::Stay
    }

    fn draw(&self, _: &Machine, canvas: &mut Canvas) {
        theme::titled_dialog(canvas, WINDOW, "Credits", VIOLETS);
        for (row, (line, style)) in (0..PAGE.h / LINE).zip(&self.lines[self.first_shown..]) {
            canvas.text(line, PAGE.origin().offset(0, row * LINE + BODY.height() - style.height()), *style);
        }
        let track = Rect::new(PAGE.right() + 10, PAGE.y, 4, PAGE.h);
        canvas.fill_rounded(track, VOID);
        let thumb = (track.h - 24) * self.first_shown as i32 / self.last_start().max(1) as i32;
        canvas.fill_rounded(Rect { y: track.y + thumb, h: 24, ..track }, VIOLET);
    }

    fn hints(&self, _: &Machine) -> Vec<Hint> {
        vec![
            Hint::new(&[menu::UP, menu::DOWN], "Scroll"),
            Hint::new(&[menu::LEFT], "Page up"),
            Hint::new(&[menu::RIGHT], "Page down"),
            BACK_HINT,
        ]
    }
}
