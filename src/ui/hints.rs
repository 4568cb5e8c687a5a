//! The bar along the bottom that shows the controls which work now.

use super::{glyphs::Glyphs, theme::LABEL};
use crate::{
    input::{Command, Device, Keymap, PadFace, menu},
    raster::{Canvas, HEIGHT, Point, Rect, WIDTH, palette::*},
    text::Message,
};

pub const BAR: Rect = Rect::new(0, HEIGHT - 16, WIDTH, 16);
/// All of the screen above the bar.
pub const STAGE: Rect = Rect::new(0, 0, WIDTH, BAR.y);
const GAP: i32 = 10;

/// What some commands do. A hint of one command is also a button for the pointer.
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
pub struct HintBar(Vec<(Hint, Option<Glyphs>, Rect)>);

impl HintBar {
    pub fn new(hints: &[Hint], device: Device, pad: PadFace, keymap: Keymap) -> Self {
        let mut shown: Vec<_> = hints.iter().filter_map(|&hint| measure(hint, device, pad, keymap)).collect();
        let Some((hint, glyphs, area)) = shown.pop() else { return Self(shown) };
        let last = Rect { x: BAR.right() - area.w - 6, ..area };
        let mut x = 6;
        shown.retain_mut(|(_, _, area)| {
            area.x = x;
            x = area.right() + GAP;
            x <= last.x
        });
        shown.push((hint, glyphs, last));
        Self(shown)
    }

    pub fn command_at(&self, point: Point) -> Option<Command> {
        let (hint, ..) = self.0.iter().find(|(_, _, area)| area.inset(-GAP / 2).intersect(BAR).contains(point))?;
        (hint.commands.len() == 1).then(|| hint.commands[0])
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.fill(BAR, VOID);
        canvas.fill(Rect { h: 1, ..BAR }, INDIGO);
        for (hint, glyphs, area) in &self.0 {
            if let Some(glyphs) = glyphs {
                glyphs.draw(canvas, area.origin());
                canvas.label(&hint.label, area.offset(0, -1), LABEL.color(CLOUD).right());
            } else {
                canvas.fill_rounded(*area, DUSK);
                canvas.fill(Rect::new(area.x + 1, area.y, area.w - 2, 1), IRIS);
                canvas.label(&hint.label, area.offset(0, -1), LABEL.color(WHITE).centered());
            }
        }
    }
}

/// A hint's glyphs and size, or nothing if `device` cannot give its commands.
fn measure(hint: Hint, device: Device, pad: PadFace, keymap: Keymap) -> Option<(Hint, Option<Glyphs>, Rect)> {
    let sized = |hint: Hint, width| Rect::new(0, BAR.y + 2, width + LABEL.width(&hint.label), Glyphs::HEIGHT);
    if device == Device::Pointer {
        // Pointing at a thing already confirms it.
        let is_button = hint.commands.len() == 1 && hint.commands[0] != menu::CONFIRM;
        return is_button.then(|| (hint, None, sized(hint, 20)));
    }
    let (hint, glyphs) = Legend { device, pad, keymap }.explain(hint)?;
    let area = sized(hint, glyphs.width() + 4);
    Some((hint, Some(glyphs), area))
}
