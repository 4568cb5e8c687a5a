//! The way from a replay to its review: a plate in the corner, which shows what to press.

use crate::{
    arcade::world::World,
    input::{Button, Command, Device, Key, Pointer, Signal, menu},
    raster::{Canvas, Ramp, Rect, palette::WHITE},
    text::review as text,
    ui::{
        Glyphs,
        theme::{self, BODY},
        touch,
    },
};

pub const REVIEW: Command = Command::new("replay.review", text::REVIEW, &[Key::KeyR], &[Button::North]).by_letter();
const PLATE: Rect = Rect::new(4, 4, 92, 25);

/// A stick and two buttons have no North, so Start serves too once the replay has stopped.
fn has_start(is_stopped: bool, world: &World) -> bool {
    is_stopped && !matches!(world.devices.in_hand(), Device::Keyboard | Device::Pointer)
}

pub fn is_pressed(signal: &Signal, is_stopped: bool, world: &World) -> bool {
    match (signal, signal.pressed()) {
        (&Signal::Pointer(Pointer::Down(at)), _) => touch::reaches(PLATE, at),
        (_, Some(menu::PAUSE)) => has_start(is_stopped, world),
        (_, pressed) => pressed == Some(REVIEW),
    }
}

pub fn draw(canvas: &mut Canvas, is_stopped: bool, accent: Ramp, world: &World) {
    let device = world.devices.in_hand();
    if device == Device::Pointer {
        return theme::button(canvas, PLATE, &text::REVIEW, theme::Look::Normal, accent);
    }
    let command = if has_start(is_stopped, world) { menu::PAUSE } else { REVIEW };
    let glyphs = Glyphs::of(&[command], device, world.pad_face(), world.keymap());
    if glyphs.width() > 0 {
        let plate = Rect { w: glyphs.width() + BODY.width(&text::REVIEW) + 20, ..PLATE };
        theme::panel(canvas, plate, accent);
        glyphs.draw(canvas, plate.inset(6).origin());
        canvas.label(&text::REVIEW, plate.offset(-8, 0), BODY.color(WHITE).right());
    }
}
