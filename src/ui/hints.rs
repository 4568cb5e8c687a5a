//! The bar along the bottom that shows the controls which work now.

use std::ops::Range;

use super::{glyphs::Glyphs, stage::BAR, theme::LABEL, touch};
use crate::{
    input::{Command, Device, Keymap, PadFace, menu},
    raster::{Canvas, Color, Point, Rect, palette::*},
    text::Message,
};

const GAP: i32 = 10;
const NARROW_GAP: i32 = 6;
const MARGIN: i32 = 6;

/// What some commands do. A hint of one command is also a button for the pointer, and one of none tells it of a gesture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hint {
    pub commands: &'static [Command],
    pub label: Message,
    /// What is shown instead on a device that cannot give them.
    pub fallback: Option<&'static Hint>,
}

impl Hint {
    pub const fn new(commands: &'static [Command], label: Message) -> Self {
        Self { commands, label, fallback: None }
    }

    pub const fn gesture(label: Message) -> Self {
        Self::new(&[], label)
    }

    pub const fn or(self, fallback: &'static Self) -> Self {
        Self { fallback: Some(fallback), ..self }
    }
}

/// What decides the glyphs of a hint: the device in hand, and its player's bindings.
#[derive(Clone, Copy)]
pub struct Legend<'a> {
    pub device: Device,
    pub pad: PadFace,
    pub keymap: Keymap<'a>,
}

impl Legend<'_> {
    /// `hint` or its fallback, with its glyphs. Nothing if the device cannot give the commands of either.
    pub fn explain(self, hint: Hint) -> Option<(Hint, Glyphs)> {
        let glyphs = Glyphs::of(hint.commands, self.device, self.pad, self.keymap);
        if glyphs.width() == 0 { self.explain(*hint.fallback?) } else { Some((hint, glyphs)) }
    }
}

/// Hints laid out for one device. The last goes at the right, where Back and
/// Pause are always found; those that do not fit before it are left out.
pub struct HintBar(Vec<Shown>);

struct Shown {
    hint: Hint,
    /// A button for the pointer has none.
    glyphs: Option<Glyphs>,
    area: Rect,
    ink: Color,
    is_large: bool,
}

impl Shown {
    fn is_way_out(&self) -> bool {
        matches!(*self.hint.commands, [command] if command == menu::BACK || command.is_pause())
    }

    /// Only the corner of the stage is free, so only the button there can reach above the bar.
    fn reach(&self) -> Rect {
        let in_bar = self.area.inset(-GAP / 2).intersect(BAR);
        if !self.is_large {
            return in_bar;
        }
        Rect::new(in_bar.x, BAR.bottom() - touch::LEAST, BAR.right() - in_bar.x, touch::LEAST)
    }
}

impl HintBar {
    pub fn new(hints: &[Hint], device: Device, pad: PadFace, keymap: Keymap) -> Self {
        let mut shown = measure_all(hints, device, pad, keymap);
        let Some(last) = shown.pop().map(at_the_right) else { return Self(shown) };
        Self(in_a_row(shown, MARGIN..last.area.x, GAP).chain([last]).collect())
    }

    /// For the two halves of a keyboard: all but the last hint for each, on its own side and in its own ink.
    pub fn for_two(hints: &[Hint], pad: PadFace, sides: [(Keymap, Color); 2]) -> Self {
        let [mut left, mut right] = sides.map(|(keymap, ink)| {
            let shown = measure_all(hints, Device::Keyboard, pad, keymap);
            Vec::from_iter(shown.into_iter().map(|shown| Shown { ink, ..shown }))
        });
        left.pop();
        let Some(last) = right.pop().map(|last| at_the_right(Shown { ink: CLOUD, ..last })) else { return Self(left) };
        let right_width: i32 = right.iter().map(|shown| shown.area.w + NARROW_GAP).sum();
        let middle = (last.area.x - right_width).clamp(last.area.x / 2, BAR.center().x);
        let (left, right) =
            (in_a_row(left, MARGIN..middle, NARROW_GAP), in_a_row(right, middle..last.area.x, NARROW_GAP));
        Self(left.chain(right).chain([last]).collect())
    }

    /// Back or Pause is then as tall as a finger needs, and if it `shows` that, it stands out of the bar.
    pub fn with_large_way_out(mut self, shows: bool) -> Self {
        if let Some(last) = self.0.last_mut().filter(|last| last.glyphs.is_none() && last.is_way_out()) {
            last.is_large = true;
            if shows {
                last.area = Rect { y: last.reach().y, h: touch::LEAST - 1, ..last.area };
            }
        }
        self
    }

    /// Leaves out the hints that are in the way of something else.
    pub fn keeping_out_of(mut self, room: Option<Rect>) -> Self {
        self.0.retain(|shown| room.is_none_or(|room| shown.area.intersect(room).is_empty()));
        self
    }

    pub fn command_at(&self, point: Point) -> Option<Command> {
        let Shown { hint, .. } = self.0.iter().find(|shown| shown.reach().contains(point))?;
        (hint.commands.len() == 1).then(|| hint.commands[0])
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.fill(BAR, VOID);
        canvas.fill(Rect { h: 1, ..BAR }, INDIGO);
        for Shown { hint, glyphs, area, ink, .. } in &self.0 {
            if let Some(glyphs) = glyphs {
                glyphs.draw(canvas, area.origin());
                canvas.label(&hint.label, area.offset(0, -1), LABEL.color(*ink).right());
            } else if hint.commands.is_empty() {
                canvas.label(&hint.label, area.offset(0, -1), LABEL.color(*ink).centered());
            } else {
                if area.y < BAR.y {
                    canvas.fill_rounded(area.inset(-1), VOID);
                }
                canvas.fill_rounded(*area, DUSK);
                canvas.fill(Rect::new(area.x + 1, area.y, area.w - 2, 1), IRIS);
                canvas.label(&hint.label, area.offset(0, -1), LABEL.color(WHITE).centered());
            }
        }
    }
}

fn at_the_right(shown: Shown) -> Shown {
    Shown { area: Rect { x: BAR.right() - shown.area.w - MARGIN, ..shown.area }, ..shown }
}

/// As many as fit in `span`, from its left.
fn in_a_row(shown: Vec<Shown>, span: Range<i32>, gap: i32) -> impl Iterator<Item = Shown> {
    shown.into_iter().scan(span.start, move |x, shown| {
        let area = Rect { x: *x, ..shown.area };
        *x = area.right() + gap;
        (*x <= span.end).then_some(Shown { area, ..shown })
    })
}

fn measure_all(hints: &[Hint], device: Device, pad: PadFace, keymap: Keymap) -> Vec<Shown> {
    let measured = hints.iter().filter_map(|&hint| measure(hint, device, pad, keymap));
    measured.map(|(hint, glyphs, area)| Shown { hint, glyphs, area, ink: CLOUD, is_large: false }).collect()
}

/// A hint's glyphs and size, or nothing if `device` cannot give its commands.
fn measure(hint: Hint, device: Device, pad: PadFace, keymap: Keymap) -> Option<(Hint, Option<Glyphs>, Rect)> {
    let sized = |hint: Hint, width| Rect::new(0, BAR.y + 2, width + LABEL.width(&hint.label), Glyphs::HEIGHT);
    if device == Device::Pointer {
        if hint.commands.is_empty() {
            return Some((hint, None, sized(hint, 4)));
        }
        // Pointing at a thing already confirms it.
        let is_button = hint.commands.len() == 1 && hint.commands[0] != menu::CONFIRM;
        return is_button.then(|| (hint, None, sized(hint, 20)));
    }
    let (hint, glyphs) = Legend { device, pad, keymap }.explain(hint)?;
    let area = sized(hint, glyphs.width() + 4);
    Some((hint, Some(glyphs), area))
}
