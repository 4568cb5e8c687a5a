//! What the console knows of the controls in people's hands.

mod devices;
mod press_guard;
mod select_and_start;
#[cfg(test)]
mod tests;
mod unknown_pads;

pub use devices::Devices;
pub use press_guard::{PressGuard, is_push};
pub use select_and_start::SelectAndStart;
pub use unknown_pads::{WizardTrigger, needs_setting_up};
