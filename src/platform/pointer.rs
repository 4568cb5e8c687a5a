//! The mouse and the touch screen, as one pointer on the frame.

use winit::{
    dpi::PhysicalPosition,
    event::{MouseButton, MouseScrollDelta, Touch, TouchPhase, WindowEvent},
};

use super::placement::Placement;
use crate::{input::Pointer, raster::Point};

/// How far a touchpad scrolls for one notch.
const PIXELS_PER_NOTCH: f64 = 40.0;

#[derive(Default)]
pub struct Pointing {
    mouse: Option<PhysicalPosition<f64>>,
    /// The window has not moved under the mouse since its position was last given.
    is_settled: bool,
    /// Only the first finger down counts.
    finger: Option<u64>,
    scrolled: f64,
}

impl Pointing {
    pub fn translate(&mut self, event: &WindowEvent, placement: Placement) -> Vec<Pointer> {
        let to_frame =
            |at: PhysicalPosition<f64>| placement.to_frame(Point::new(at.x.floor() as i32, at.y.floor() as i32));
        match *event {
            WindowEvent::CursorMoved { position, .. } => {
                // A window that opens or grows under a resting mouse is told where it is. That is no move.
                let was_settled = std::mem::replace(&mut self.is_settled, true);
                let moved = self
                    .mouse
                    .replace(position)
                    .is_some_and(|before| was_settled && to_frame(before) != to_frame(position));
                Vec::from_iter(moved.then(|| Pointer::Moved(to_frame(position))))
            }
            WindowEvent::MouseInput { state, button, .. } => {
                match (button, state.is_pressed(), self.mouse.map(to_frame)) {
                    (MouseButton::Left, true, Some(at)) => vec![Pointer::Moved(at), Pointer::Down(at)],
                    (MouseButton::Left, false, Some(at)) => vec![Pointer::Up(at)],
                    (MouseButton::Right, true, Some(at)) => vec![Pointer::Secondary(at)],
                    _ => Vec::new(),
                }
            }
            WindowEvent::MouseWheel { delta, .. } => {
                self.scrolled -= match delta {
                    MouseScrollDelta::LineDelta(_, lines) => f64::from(lines),
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_PER_NOTCH,
                };
                let notches = self.scrolled.trunc();
                self.scrolled -= notches;
                Vec::from_iter((notches != 0.0).then_some(Pointer::Wheel(notches.clamp(-100.0, 100.0) as i32)))
            }
            WindowEvent::Touch(Touch { id, phase, location, .. }) => self.touch(id, phase, to_frame(location)),
            WindowEvent::Resized(_) | WindowEvent::Moved(_) | WindowEvent::CursorEntered { .. } => {
                self.is_settled = false;
                Vec::new()
            }
            WindowEvent::Focused(false) => {
                self.finger = None;
                Vec::new()
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn touch(&mut self, id: u64, phase: TouchPhase, at: Point) -> Vec<Pointer> {
        match phase {
            TouchPhase::Started if self.finger.is_none() => {
                self.finger = Some(id);
                // A finger does not hover first, so a tap can ask about what a click would choose.
                vec![Pointer::Down(at)]
            }
            TouchPhase::Moved if self.finger == Some(id) => vec![Pointer::Moved(at)],
            TouchPhase::Ended | TouchPhase::Cancelled if self.finger == Some(id) => {
                self.finger = None;
                vec![Pointer::Up(at)]
            }
            _ => Vec::new(),
        }
    }
}
