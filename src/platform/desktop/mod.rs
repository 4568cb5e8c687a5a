//! What winit does not tell: what the keys type before they are pressed, and whether windows take turns at the focus.

#[cfg(target_os = "linux")]
pub(super) mod wayland;
#[cfg(target_os = "linux")]
mod x11;

use winit::window::Window;

use crate::input::Key;

#[derive(Default)]
pub struct Desktop {
    /// What keys type by themselves. Those that are missing are learnt as they are pressed.
    pub layout: Vec<(Key, char)>,
    /// Asking again would show a switch to another of the player's layouts.
    pub follows_switches: bool,
    /// No window manager runs, so no window is ever given the focus.
    pub is_unmanaged: bool,
}

impl Desktop {
    /// Asks the system that `window` is on. Whatever fails is simply not known.
    #[cfg(target_os = "linux")]
    pub fn of(window: &Window) -> Self {
        use winit::{
            keyboard::PhysicalKey,
            platform::scancode::PhysicalKeyExtScancode,
            raw_window_handle::{HasDisplayHandle, RawDisplayHandle},
        };
        /// X11 and Wayland number keys this much higher than the kernel does.
        const KEYCODE_OFFSET: u32 = 8;

        let is_wayland =
            window.display_handle().is_ok_and(|display| matches!(display.as_raw(), RawDisplayHandle::Wayland(_)));
        let (symbols, is_unmanaged) = if is_wayland {
            (wayland::symbols().unwrap_or_default(), false)
        } else {
            x11::symbols_and_whether_unmanaged().unwrap_or_default()
        };
        let cap = |(keycode, symbol): (u32, xkeysym::Keysym)| {
            let PhysicalKey::Code(code) = PhysicalKey::from_scancode(keycode.checked_sub(KEYCODE_OFFSET)?) else {
                return None;
            };
            Some((super::keyboard::key_at(code)?, symbol.key_char()?))
        };
        Self { layout: symbols.into_iter().filter_map(cap).collect(), follows_switches: !is_wayland, is_unmanaged }
    }

    #[cfg(not(target_os = "linux"))]
    pub fn of(_: &Window) -> Self {
        Self::default()
    }
}
